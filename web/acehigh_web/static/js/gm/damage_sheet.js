// Plain damage or healing, to one target or many.

import { h, redraw } from "../dom.js";
import { more, number, pick, pills, select, submit, toggle } from "../forms.js";
import { currentView } from "../server.js";
import { openForm } from "../sheet.js";
import { acting, asOptions, conditionalDefence, targetPicker, withoutPicks } from "./targets.js";

const DAMAGE_TYPES = [...document.querySelectorAll("#damage-types option")].map((option) => option.value);

// Only the types that would change anything are offered.
function defenceFields(targets) {
  const defences = targets.flatMap((each) => [...each.resistances, ...each.immunities, ...each.vulnerabilities]).join();
  const types = DAMAGE_TYPES.filter((type) => defences.includes(type));
  return [types.length > 0 && pick("damage_type", "Type", [[null, "other"], ...types.map((type) => [type, type])], null), conditionalDefence(targets)];
}

export function openDamageSheet(target) {
  const picker = targetPicker({ chosen: target, many: true });
  const defences = h("div", { class: "contents" });
  const refresh = () => redraw(defences, picker.picked(), () => defenceFields(picker.picked()));
  const source = acting()?.id === target?.id ? null : (acting()?.id ?? null);
  const instead = (label, value) => submit(label, { value, class: "" });
  picker.node.addEventListener("change", refresh);
  openForm(
    target ? `${target.name}${target.max_hp ? `: ${target.hp} hit points` : ""}` : "Damage",
    [
      number("amount", "Amount", { max: 99999, required: true, autofocus: true, wide: true }),
      h("div", { class: "wide actions" }, submit("Damage", { value: "damage", class: "primary" }), instead("Heal", "heal"), instead("Temporary", "temp_hp")),
      picker.node,
      defences,
      more(
        select("source", "From", [[null, "Nobody"], ...asOptions(currentView().combatants)], source),
        select("shock", "System shock", [[null, "By the rule"], [true, "Call for a save"], [false, "Leave this out"]], null),
        pills("", toggle("critical", "A critical hit")),
        instead("Set hit points to this", "set_hp"),
      ),
    ],
    (given, type) => ({ type, to: picker.targets(), ...(type === "damage" ? withoutPicks(given) : { amount: given.amount }) }),
  );
  refresh();
}
