// Plain damage or healing, to one target or many.

import { buttonRow, more, number, pills, select, submit, toggle } from "../../components/fields.js";
import { asOptions } from "../../components/lineup.js";
import { finishWith } from "../../components/sheet.js";
import { counted } from "../../lib/words.js";
import { MOST_HIT_POINTS, openSheet, withId } from "../game.js";
import { defenceSwitches } from "./roll_options.js";
import { targetPicker, typePicker } from "./targets.js";
/** @import { Submit } from "../../lib/form.js" */
/** @import { GmCombatant } from "../../lib/types.js" */

/** @type {Submit} */
function apply(given, type) {
  const isNoDamage = type === "heal" || type === "temp_hp" || type === "set_hp";
  return finishWith(isNoDamage ? { type, to: given.to, amount: given.amount } : { type: "damage", ...given });
}

/** @type {(dealer?: GmCombatant, first?: GmCombatant, member?: number) => void} `first` is the target that is ticked to begin with. */
export function openDamageSheet(dealer, first, member) {
  openSheet((view, form) => {
    const chosen = withId(view, first?.id);
    const to = targetPicker(form, view, { chosen, member, many: true, evenTheDead: true });
    const source = dealer?.id === chosen?.id ? null : withId(view, dealer?.id)?.id;
    const fields = [
      number(form, "amount", "Amount", { max: MOST_HIT_POINTS, required: true, autofocus: true, wide: true }),
      buttonRow(
        submit("Damage", { class: "primary" }),
        submit("Heal", { value: "heal", class: "" }),
        submit("Temporary", { value: "temp_hp", class: "" }),
      ),
      to,
      typePicker(form, to.picked),
      defenceSwitches(form, to.picked),
      more(
        select(form, "source", "From", [[null, "Nobody"], ...asOptions(view.combatants)], { value: source }),
        select(form, "shock", "System shock", [
          [null, "By the rule"],
          [true, "Call for a save"],
          [false, "Leave this out"],
        ]),
        pills("", toggle(form, "critical", "A critical hit")),
        submit("Set hit points to this", { value: "set_hp", class: "" }),
      ),
    ];
    const patient = (member && chosen?.members[member - 1]) || chosen;
    const left = typeof patient?.hp === "number" ? `: ${counted(patient.hp, "hit point")}` : "";
    return { title: patient ? patient.name + left : "Damage", body: form.draw(fields, apply) };
  });
}
