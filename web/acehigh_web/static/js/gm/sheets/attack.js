// One attack: the target, the d20 and the damage. Dice that are left blank are asked for if it hits.

import { flankingToggle } from "../../components/attack_options.js";
import { button, focusOn } from "../../components/controls.js";
import {
  bonus,
  d20,
  diceText,
  hint,
  more,
  number,
  optionsOf,
  pick,
  pills,
  rolledDice,
  secondD20,
  select,
  submit,
  toggle,
} from "../../components/fields.js";
import { asOptions } from "../../components/lineup.js";
import { finishWith } from "../../components/sheet.js";
import { signed } from "../../components/stats/words.js";
import { h } from "../../lib/dom.js";
import { fetched } from "../../lib/fetched.js";
import { possessive } from "../../lib/words.js";
import { openSheetAbout, withId } from "../game.js";
import { defenceSwitches, distancePicker, edgePicker, inspirationToggle, readyToggle } from "./roll_options.js";
import { targetPicker } from "./targets.js";
/** @import { Option } from "../../components/fields.js" */
/** @import { Content } from "../../lib/dom.js" */
/** @import { Field, Form, Values } from "../../lib/form.js" */
/** @import { AttackPreview, GmCombatant, GmView, WeaponView } from "../../lib/types.js" */

/** @type {(form: Form, attacker: GmCombatant) => Content} */
function weaponButtons(form, attacker) {
  /** @param {WeaponView} weapon */
  function weaponButton(weapon) {
    const label = weapon.name || `${signed(weapon.bonus)} ${weapon.damage}`;
    return button(label, () => {
      form.set(`weapon of ${attacker.id}`, weapon);
      form.forget("bonus", "damage");
    });
  }
  return attacker.weapons.length > 1 && h("div", { class: "wide actions small" }, attacker.weapons.map(weaponButton));
}

/** @param {MouseEvent} event Arrow keys click their way through the targets too, and must not be taken for a choice. */
function moveOnToTheD20({ detail, target }) {
  if (detail && target instanceof HTMLInputElement) focusOn("#sheet [name=d20]");
}

/** @type {(form: Form, attacker: GmCombatant) => Field<number | null | undefined> | undefined} */
function memberPicker(form, { count, members }) {
  /** @type {Option<number | null>[]} */
  const living = members.flatMap((member, at) => (member.dead ? [] : [[at + 1, `#${at + 1}`]]));
  return count > 1 ? select(form, "source_member", "Which of them", [[null, "Any"], ...living]) : undefined;
}

/** @type {(form: Form, view: GmView) => Content} */
function seldomUsed(form, { settings }) {
  return [
    select(form, "hit", "Outcome", [
      [null, "By the AC"],
      [true, "It hits"],
      [false, "It misses"],
    ]),
    number(form, "cover_ac", "AC for this attack", { max: 99 }),
    number(form, "crit_on", "Critical hit from", { min: 2, max: 20, placeholder: 20 }),
    settings.momentum && number(form, "far_ft", "Another run-up, in feet"),
    edgePicker(form, "The attacker has "),
    pills(
      "",
      toggle(form, "ignore_conditions", "Ignore conditions"),
      settings.momentum && toggle(form, "waive", "A second run-up"),
      settings.defense_rolls && toggle(form, "portent_reversed", "Portent: 21 minus the die"),
    ),
  ];
}

/** @type {(firstAttacker: GmCombatant, chosen?: GmCombatant) => void} */
export const openAttackSheet = (firstAttacker, chosen) =>
  openSheetAbout(firstAttacker, (first, view, form) => {
    const { settings } = view;
    const attackers = view.combatants.filter((each) => each.in_play || each.id === first.id);
    const who = select(form, "who", "Attacker", asOptions(attackers), { value: first.id });
    const attacker = withId(view, who.value) ?? first;
    const whichOfThem = memberPicker(form, attacker);
    const to = targetPicker(form, view, { chosen, user: attacker, isAttack: true });
    const target = to.picked.at(0);
    const weapon = form.get(`weapon of ${attacker.id}`, attacker.weapons.at(0));
    const damage = diceText(form, "damage", "Damage", {
      value: weapon?.damage,
      placeholder: "1d8+3 slashing, or 9",
      wide: true,
    });
    const runUpFt = form.numberIn("far_ft") ?? form.numberIn("straight_ft");
    /** @type {AttackPreview | undefined} */
    const preview = fetched("/gm/preview/attack", {
      body: {
        who: attacker.id,
        source_member: whichOfThem?.value,
        to: target?.id,
        member: to.value.at(0)?.member,
        ...form.choicesIn("edge", "ignore_conditions", "within_5_ft"),
        damage: damage.value,
        straight_ft: runUpFt,
      },
    });
    const roller = withId(view, preview?.roller) ?? attacker;
    const runUps = optionsOf(preview?.run_ups_ft ?? []);

    const reminders = to.value.flatMap(({ member }) => target?.members[member - 1].reminders ?? []);
    const isCritical = (form.numberIn("d20") ?? 0) >= (form.numberIn("crit_on") ?? 20);

    const fields = [
      h("div", { class: "contents", onclick: moveOnToTheD20 }, to),
      weaponButtons(form, attacker),
      d20(form, { autofocus: Boolean(chosen) }),
      preview?.edge && secondD20(form),
      bonus(form, "bonus", "Attack bonus", weapon?.bonus),
      target?.ac === null && number(form, "ac", `${possessive(target.name)} AC`, { max: 99 }),
      hint(preview?.advice),
      reminders.length > 0 && !form.get("ignore_conditions", false) && distancePicker(form),
      pills(
        "",
        flankingToggle(form, view),
        roller === attacker && readyToggle(form, view, attacker),
        inspirationToggle(form, roller),
      ),
      settings.momentum && pick(form, "straight_ft", "Run-up, in feet", [[null, "None"], ...runUps], null),
      damage,
      rolledDice(form, preview?.dice ?? []),
      hint(isCritical && preview?.is_plain_number && "A critical hit adds to the dice: type them, such as 1d8+3."),
      defenceSwitches(form, to.picked, ({ nonmagical }) => nonmagical),
      submit("Attack"),
      more(who, whichOfThem, seldomUsed(form, view)),
    ];

    /** @param {Values} values */
    function attack({ far_ft, cover_ac, ...given }) {
      const [{ who: to, member }] = given.to;
      const type = preview?.command ?? "attack";
      return finishWith({
        type,
        ...given,
        to,
        member,
        straight_ft: far_ft ?? given.straight_ft,
        ac: cover_ac ?? given.ac,
      });
    }
    return { title: `${attacker.name} attacks`, body: form.draw(fields, attack) };
  });
