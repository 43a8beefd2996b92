// Conditions, the saving throws that bring them, and concentration.

import {
  diceText,
  more,
  number,
  optionsOf,
  pick,
  pills,
  rolledDice,
  select,
  submit,
  text,
  toggle,
} from "../../components/fields.js";
import { asOptions } from "../../components/lineup.js";
import { finishWith } from "../../components/sheet.js";
import { CONDITIONS } from "../../components/stats/words.js";
import { fetched } from "../../lib/fetched.js";
import { openSheet, openSheetAbout, withId } from "../game.js";
import { defenceSwitches, readyToggle } from "./roll_options.js";
import { targetPicker, typePicker } from "./targets.js";
/** @import { Content } from "../../lib/dom.js" */
/** @import { Form } from "../../lib/form.js" */
/** @import { DicePreview, GmCombatant, GmView } from "../../lib/types.js" */

const ABILITIES = ["Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma"];
const SHORT_ABILITIES = optionsOf(ABILITIES, (ability) => ability.slice(0, 3));

/** @type {(form: Form, view: GmView, isNamed?: boolean) => Content} `isNamed` if the form asks for the spell already. */
function durationFields(form, view, isNamed = false) {
  const everyone = asOptions(view.combatants);
  return [
    select(form, "until", "Until", [
      [null, "It is removed"],
      ["start", "The start of a turn"],
      ["end", "The end of a turn"],
    ]),
    select(form, "turn_of", "Whose turn", [[null, "Its own"], ...everyone]),
    number(form, "rounds", "Or for rounds", { min: 1 }),
    select(form, "concentration_of", "Concentration", [[null, "None"], ...everyone]),
    form.get("concentration_of", null) && !isNamed && text(form, "spell", "On which spell"),
  ];
}

/** @param {GmCombatant} [chosen] */
export const openConditionSheet = (chosen) =>
  openSheet((view, form) => {
    const fields = [
      targetPicker(form, view, { chosen, many: true }),
      pick(form, "name", "Condition", optionsOf(CONDITIONS), "prone"),
      text(form, "other", "Or another, such as Bless", { wide: true }),
      durationFields(form, view),
      number(form, "save_dc", "A save ends it: DC", { max: 99 }),
      select(form, "save_ability", "Which save", [[null, "Any"], ...optionsOf(ABILITIES)]),
      pills("", toggle(form, "waive", "Despite any immunity")),
      submit("Apply"),
    ];
    return {
      title: "A condition",
      body: form.draw(fields, ({ other, ...given }) =>
        finishWith({ type: "condition", ...given, name: other ?? given.name }),
      ),
    };
  });

/** @param {GmCombatant} [firstCaster] */
export const openSaveSheet = (firstCaster) =>
  openSheet((view, form) => {
    const source = select(form, "source", "Caster", [[null, "Nobody"], ...asOptions(view.combatants)], {
      value: withId(view, firstCaster?.id)?.id,
      wide: true,
    });
    const caster = withId(view, source.value);
    const to = targetPicker(form, view, { many: true, isArea: true, user: caster });
    const damage = diceText(form, "damage", "Damage, if any", { placeholder: "8d6 fire, or 28" });
    const namesAType = /[a-z]{3}/i.test(damage.value ?? "");
    /** @type {DicePreview | undefined} */
    const preview = fetched("/gm/preview/dice", { body: { damage: damage.value } });
    const fields = [
      to,
      pick(form, "ability", "Save", SHORT_ABILITIES, "Dexterity"),
      number(form, "dc", "DC", { max: 99, required: true }),
      damage,
      rolledDice(form, preview?.dice ?? [], { required: true }),
      damage.value && !namesAType && typePicker(form, to.picked),
      damage.value && defenceSwitches(form, to.picked),
      pills(
        "",
        readyToggle(form, view, caster),
        toggle(form, "half_on_save", "Half on a save", true),
        toggle(form, "repeats", "Repeated each turn"),
        toggle(form, "magical", "Magic", Boolean(form.get("spell", "") || form.get("concentration_of", null))),
      ),
      text(form, "name", "Condition on a failure, if any"),
      text(form, "spell", "Spell, if it is one"),
      submit("Ask for the saves"),
      more(source, durationFields(form, view, true)),
    ];
    return {
      title: caster ? `${caster.name} forces a save` : "Saving throws",
      body: form.draw(fields, (given) => finishWith({ type: "save", ...given })),
    };
  });

/** @param {GmCombatant} combatant */
export const openConcentrationSheet = (combatant) =>
  openSheetAbout(combatant, (caster, _, form) => {
    const fields = [
      text(form, "spell", "Spell", { required: true, autofocus: true, wide: caster.count === 1 }),
      caster.count > 1 && number(form, "member", "Which of them", { min: 1, max: caster.count, value: 1 }),
      pills("", toggle(form, "unbreakable", "Damage cannot break it")),
      submit("Concentrate"),
    ];
    return {
      title: `${caster.name} concentrates`,
      body: form.draw(fields, (given) => finishWith({ type: "concentrate", who: caster.id, ...given })),
    };
  });
