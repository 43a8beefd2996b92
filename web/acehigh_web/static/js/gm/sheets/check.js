// Ability checks, and recalling a monster.

import { button } from "../../components/controls.js";
import {
  bonus,
  d20,
  hint,
  more,
  number,
  pick,
  pickMany,
  pills,
  rollInto,
  select,
  submit,
  text,
  toggle,
} from "../../components/fields.js";
import { asOptions } from "../../components/lineup.js";
import { finishWith } from "../../components/sheet.js";
import { h } from "../../lib/dom.js";
import { fetched } from "../../lib/fetched.js";
import { joined } from "../../lib/words.js";
import { characters, openSheet, withId } from "../game.js";
import { suggestedMonsters } from "../monsters.js";
import { edgePicker, inspirationToggle, readyToggle } from "./roll_options.js";
/** @import { Content } from "../../lib/dom.js" */
/** @import { Field, Form } from "../../lib/form.js" */
/** @import { CheckPreview, GmCombatant, GmView } from "../../lib/types.js" */

const FAILURES_OFFERED = 6;

/** @type {(form: Form, rollers: GmCombatant[], preferred?: GmCombatant) => Field<string | undefined>} */
function rollerPicker(form, rollers, preferred) {
  const first = rollers.find((each) => each.id === preferred?.id) ?? rollers.at(0);
  const who = pick(form, "who", "Who rolls", asOptions(rollers), first?.id);
  return { ...who, fault: !who.value && "Pick who rolls." };
}

/** @type {(draft: Record<string, unknown>) => CheckPreview | undefined} */
const previewOf = (draft) => fetched("/gm/preview/check", { body: draft });

/**
 * The two d20s of a roll with an edge, and one button that rolls both. The second may stay blank.
 * @type {(form: Form, isRolled: boolean) => Content}
 */
function twoD20s(form, isRolled) {
  const rollBoth = () => Promise.all([rollInto(form, "d20", "d20"), rollInto(form, "second_d20", "d20")]);
  return [
    number(form, "d20", "d20", { min: 1, max: 20, required: isRolled }),
    h(
      "div",
      { class: "die" },
      number(form, "second_d20", "Second d20", { min: 1, max: 20 }),
      button("Roll", rollBoth, { "aria-label": "Roll both d20s for me" }),
    ),
  ];
}

/**
 * What to know before the die is rolled, and then the die.
 * @type {(form: Form, view: GmView, who?: string, preview?: CheckPreview, isRolled?: boolean) => Content}
 */
function rollFields(form, view, who, preview, isRolled = true) {
  const roller = withId(view, who);
  return [
    hint(preview?.advice),
    preview?.edge ? twoD20s(form, isRolled) : d20(form, { required: isRolled }),
    bonus(form, "bonus", "Bonus"),
    pills("", readyToggle(form, view, roller), inspirationToggle(form, roller)),
  ];
}

/**
 * The latest failures, each a tap that names the same challenge and approach.
 * @type {(form: Form, view: GmView) => Content}
 */
function pastFailures(form, { attempts }) {
  const latest = attempts.slice(-FAILURES_OFFERED).reverse();
  const buttons = latest.map(({ challenge, approach, who }) =>
    button(`${joined([challenge, approach])} (${who.join(", ")})`, () => {
      form.set("challenge", challenge);
      form.set("approach", approach);
    }),
  );
  return buttons.length > 0 && [hint("Failed before"), h("div", { class: "wide actions small" }, buttons)];
}

/** @param {GmCombatant} [preferred] Who rolls, unless the GM picks another. */
export const openCheckSheet = (preferred) =>
  openSheet((view, form) => {
    const party = characters(view);
    const who = rollerPicker(
      form,
      view.combatants.filter((each) => party.includes(each) || each.id === preferred?.id),
      preferred,
    );
    const helpers = pickMany(form, "helpers", "Helpers, with a fitting proficiency or ability", asOptions(party));
    const challenge = text(form, "challenge", "Challenge", { placeholder: "The vault door", maxlength: 120 });
    const approach = text(form, "approach", "Approach", { placeholder: "Picking the lock", maxlength: 120 });
    const edge = edgePicker(form, "With ");
    const preview = previewOf({
      who: who.value,
      helpers: helpers.value,
      edge: edge.value,
      challenge: challenge.value,
      approach: approach.value,
    });
    const retry = preview?.retry && [
      h("p", { class: "wide problem", role: "status" }, preview.retry),
      pills("", toggle(form, "waive", "Allow it")),
    ];
    const passive = toggle(form, "passive", "Passive score");
    const fields = [
      who,
      helpers,
      view.settings.no_retries && [challenge, approach, retry, pastFailures(form, view)],
      rollFields(form, view, who.value, preview, !passive.value),
      number(form, "dc", "DC", { max: 99 }),
      submit("Check"),
      more(
        edge,
        select(form, "passed", "Outcome", [
          [null, "By the DC"],
          [true, "It succeeds"],
          [false, "It fails"],
        ]),
        pills("", passive),
      ),
    ];
    return { title: "An ability check", body: form.draw(fields, (given) => finishWith({ type: "check", ...given })) };
  });

/** @type {(preferred?: GmCombatant, foe?: GmCombatant) => void} */
export const openRecallSheet = (preferred, foe) =>
  openSheet((view, form) => {
    const likely = foe ?? view.combatants.find((each) => each.side === "foe" && !each.hidden && !each.lair_rank);
    const who = rollerPicker(form, characters(view), preferred);
    const edge = edgePicker(form, "With ");
    const monster = text(form, "monster", "Monster", {
      value: likely?.name,
      list: "monster-names",
      required: true,
      wide: true,
    });
    const fields = [
      who,
      monster,
      suggestedMonsters("monster-names", monster.value).list,
      rollFields(form, view, who.value, previewOf({ who: who.value, monster: monster.value, edge: edge.value })),
      pills("", toggle(form, "waive", "They could know of it anyway")),
      submit("Recall"),
      more(edge),
    ];
    return { title: "Recall a monster", body: form.draw(fields, (given) => finishWith({ type: "recall", ...given })) };
  });
