// Conditions, and the saving throws that bring them.

import { h, redraw } from "../dom.js";
import { diceFields, more, number, pick, pills, select, submit, text, toggle } from "../forms.js";
import { currentView } from "../server.js";
import { openForm } from "../sheet.js";
import { readyToggle } from "./attack_sheet.js";
import { acting, asOptions, conditionalDefence, targetPicker, withoutPicks } from "./targets.js";

const ABILITIES = ["Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma"].map((each) => [each, each.slice(0, 3)]);
const CONDITIONS = "blinded charmed deafened frightened grappled incapacitated invisible paralyzed petrified poisoned prone restrained stunned unconscious"
  .split(" ")
  .map((each) => [each, each]);

function durationFields() {
  const everyone = asOptions(currentView().combatants);
  return [
    select("until", "Until", [[null, "It is removed"], ["start", "The start of a turn"], ["end", "The end of a turn"]], null),
    select("turn_of", "Whose turn", [[null, "Its own"], ...everyone], null),
    number("rounds", "Or for rounds", { min: 1 }),
    select("concentration_of", "Concentration", [[null, "None"], ...everyone], null),
  ];
}

export function openConditionSheet(target) {
  const picker = targetPicker({ chosen: target, many: true });
  openForm(
    "A condition",
    [
      picker.node,
      pick("name", "Condition", CONDITIONS, "prone"),
      text("other", "Or another, such as Bless", { wide: true }),
      durationFields(),
      number("save_dc", "A save ends it: DC", { max: 99 }),
      select("save_ability", "Which save", [[null, "Any"], ...ABILITIES.map(([each]) => [each, each])], null),
      submit("Apply"),
    ],
    ({ other, ...given }) => ({ type: "condition", to: picker.targets(), ...withoutPicks(given), name: other ?? given.name }),
  );
}

export function openSaveSheet() {
  const caster = acting();
  const picker = targetPicker({ many: true });
  const rolls = diceFields({ required: true });
  const damage = text("damage", "Damage, if any", { placeholder: "8d6 fire, or 28", maxlength: 200, autocapitalize: "none" });
  const defences = h("div", { class: "contents" });
  damage.addEventListener("input", (event) => rolls.show(event.target.value));
  picker.node.addEventListener("change", () => redraw(defences, picker.picked(), () => conditionalDefence(picker.picked())));
  openForm(
    caster ? `${caster.name} forces a save` : "Saving throws",
    [
      picker.node,
      pick("ability", "Save", ABILITIES, "Dexterity"),
      number("dc", "DC", { max: 99, required: true }),
      damage,
      rolls.node,
      defences,
      pills("", caster && readyToggle(caster), toggle("half_on_save", "Half on a save", true), toggle("repeats", "Repeated each turn")),
      text("name", "Condition on a failure, if any", { wide: true }),
      submit("Ask for the saves"),
      more(select("source", "Caster", [[null, "Nobody"], ...asOptions(currentView().combatants)], caster?.id ?? null, true), durationFields()),
    ],
    (given) => ({ type: "save", to: picker.targets(), ...withoutPicks(given) }),
  );
}

export const openConcentrationSheet = (caster) =>
  openForm(
    `${caster.name} concentrates`,
    [
      text("spell", "Spell", { required: true, autofocus: true, wide: caster.count === 1 }),
      caster.count > 1 && number("member", "Which of them", { min: 1, max: caster.count, value: 1 }),
      submit("Concentrate"),
    ],
    (given) => ({ type: "concentrate", who: caster.id, ...given }),
  );
