// One attack: the target, the d20 and the damage. Dice that are left blank are asked for if it hits.

import { button, h, redraw } from "../dom.js";
import { bonus, d20, diceFields, form, hint, more, number, pick, pills, select, submit, text, toggle, values } from "../forms.js";
import { edgeFields } from "../roll_prompt.js";
import { currentView } from "../server.js";
import { finishWith, openSheet } from "../sheet.js";
import { acting, asOptions, conditionalDefence, targetPicker, withoutPicks } from "./targets.js";

export const readyToggle = (combatant) =>
  currentView().order.some((place) => place.id === combatant.id && place.battle_ready) &&
  toggle("battle_ready", `Battle Ready +${currentView().battle_ready_bonus}`);

export const inspirationToggle = (combatant) => combatant?.inspired && toggle("inspiration", "Inspiration card");

function runUps({ momentum, momentum_after_ft: after, momentum_step_ft: step }) {
  const feet = [1, 2, 3, 4].map((dice) => after + dice * step);
  return momentum && pick("straight_ft", "Run-up, in feet", [[null, "None"], ...feet.map((each) => [each, String(each)])], null);
}

export function openAttackSheet({ attacker = acting() ?? currentView().combatants[0], target } = {}) {
  const { settings, combatants } = currentView();
  const picker = targetPicker({ chosen: target, except: attacker });
  const [weapon] = attacker.weapons;
  const rolls = diceFields();
  const [againstAc, toggles, defences] = [1, 2, 3].map(() => h("div", { class: "contents" }));
  const defenderRolls = () => settings.defense_rolls && !attacker.is_character && picker.picked().some((each) => each.is_character);
  const living = attacker.members.flatMap((member, at) => (member.dead ? [] : [[at + 1, `#${at + 1}`]]));
  const hindered = attacker.members.some((member) => member.edge);

  function arm({ bonus, damage }) {
    Object.assign(node.elements.bonus, { value: bonus });
    Object.assign(node.elements.damage, { value: damage });
    refresh();
  }

  function refresh() {
    const given = values(node);
    const [chosen] = picker.picked();
    const extra = Math.floor(((given.far_ft ?? given.straight_ft ?? 0) - settings.momentum_after_ft) / settings.momentum_step_ft);
    const momentum = `${extra}d${settings.momentum_die}`;
    rolls.show(given.damage ?? "", extra > 0 ? [{ dice: momentum, label: `${momentum} momentum` }] : []);
    redraw(againstAc, [chosen?.id], () => [
      chosen?.ac === null && number("ac", `${chosen.name}’s AC`, { max: 99 }),
      hint(defenderRolls() && `${chosen.name} rolls this d20 to defend.${hindered ? " They have advantage." : ""}`),
      hint(!defenderRolls() && hindered && `${attacker.name} has disadvantage: type the lower d20.`),
    ]);
    redraw(toggles, [defenderRolls() && chosen.id], () => [
      !defenderRolls() && readyToggle(attacker),
      inspirationToggle(defenderRolls() ? chosen : attacker),
    ]);
    redraw(defences, [chosen?.id], () => conditionalDefence(picker.picked()));
  }

  const otherAttacker = select("attacker", "Attacker", asOptions(combatants.filter((each) => each.in_play)), attacker.id);
  otherAttacker.addEventListener("change", () => openAttackSheet({ attacker: combatants.find((each) => each.id === values(otherAttacker).attacker) }));
  const weaponButton = (each) => button(each.name || `${each.bonus < 0 ? "" : "+"}${each.bonus} ${each.damage}`, () => arm(each));
  const node = form(
    [
      picker.node,
      attacker.weapons.length > 1 && h("div", { class: "wide actions small" }, attacker.weapons.map(weaponButton)),
      d20(),
      bonus("bonus", "Attack bonus", weapon?.bonus),
      againstAc,
      h("div", { class: "wide pills" }, settings.flanking && toggle("flanking", `Flanking +${settings.flanking_bonus}`), toggles),
      runUps(settings),
      text("damage", "Damage", { value: weapon?.damage, placeholder: "1d8+3 slashing, or 9", maxlength: 200, autocapitalize: "none", wide: true }),
      rolls.node,
      defences,
      submit("Attack"),
      more(
        otherAttacker,
        attacker.count > 1 && select("source_member", "Which of them", [[null, "Any"], ...living], null),
        select("hit", "Outcome", [[null, "By the AC"], [true, "It hits"], [false, "It misses"]], null),
        number("cover_ac", "AC for this attack", { max: 99 }),
        number("crit_on", "Critical hit from", { min: 2, max: 20, placeholder: 20 }),
        settings.momentum && number("far_ft", "Another run-up, in feet"),
        edgeFields("The attacker has "),
        pills("", settings.momentum && toggle("waive", "A second run-up"), settings.defense_rolls && toggle("portent_reversed", "Portent: 21 minus the die")),
      ),
    ],
    (all) => {
      const { attacker: who, far_ft, cover_ac, ...given } = withoutPicks(all);
      const [{ who: to, member }] = picker.targets();
      const type = defenderRolls() ? "defend" : "attack";
      return finishWith({ type, who, to, member, ...given, straight_ft: far_ft ?? given.straight_ft, ac: cover_ac ?? given.ac });
    },
  );
  node.addEventListener("input", refresh);
  // Arrow keys move through the targets, and must not be taken for a choice.
  picker.node.addEventListener("click", (event) => event.detail && event.target.matches("input") && node.elements.d20.focus());
  openSheet(`${attacker.name} attacks`, node);
  refresh();
  if (target) node.elements.d20.focus();
}
