// Using a move: tap its targets, add what applies, and go. Dice that are not typed here are asked for in the grid.

import { attackCount, flankingToggle } from "../../components/attack_options.js";
import { button } from "../../components/controls.js";
import {
  d20,
  hint,
  number,
  optionsOf,
  pick,
  pickMany,
  pills,
  rolledDice,
  secondD20,
  submit,
  text,
  toggle,
} from "../../components/fields.js";
import { finishWith } from "../../components/sheet.js";
import { isKnown } from "../../components/stats/words.js";
import { h } from "../../lib/dom.js";
import { caughtUp, fetched } from "../../lib/fetched.js";
import { joined } from "../../lib/words.js";
import { blankDice, hasKeyboard, runningOn } from "../fight/dice_entry.js";
import { blockOf } from "../fight/printed.js";
import { openSheetAbout, withId } from "../game.js";
import { moveNumbers, riderNumbers } from "./move_numbers.js";
import { defenceSwitches, distancePicker, edgePicker, inspirationToggle, readyToggle } from "./roll_options.js";
import { targetPicker } from "./targets.js";
/** @import { Option } from "../../components/fields.js" */
/** @import { Content } from "../../lib/dom.js" */
/** @import { Form, Values } from "../../lib/form.js" */
/** @import { GmCombatant, GmView, Move, MoveView, UsePreview } from "../../lib/types.js" */

/**
 * Why a creature cannot use a move or a spell now. A group can while any of its members can.
 * @type {(user: GmCombatant, name: string) => string | undefined}
 */
export function whyNot({ members }, name) {
  const reasons = members.map(({ unavailable }) => unavailable[name]);
  return reasons.every(Boolean) ? (reasons.find((each) => each !== "dead") ?? reasons[0]) : undefined;
}

/** @type {(view: GmView, user: GmCombatant) => { chosen?: GmCombatant, member?: number }} Whom it last attacked in this turn. */
function lastTarget(view, user) {
  const row = view.actions
    .filter((each) => each.kind === "attack" && each.by === user.name)
    .at(-1)
    ?.rows.at(-1);
  const chosen = withId(view, row?.combatant);
  const body = row && chosen?.members[row.member - 1];
  return body && !body.dead && body.hp !== 0 ? { chosen, member: row.member } : {};
}

/** @param {string[]} parts Such as "Bite, Claw ×2". */
const routineInWords = (parts) =>
  [...new Set(parts)]
    .map((name) => ({ name, count: parts.filter((each) => each === name).length }))
    .map(({ name, count }) => (count > 1 ? `${name} ×${count}` : name))
    .join(", ");

/**
 * The choices of how an attack is made: by whom of a group, in which routine, how often, and with which damage.
 * @type {(form: Form, user: GmCombatant, listed?: MoveView) => { fields: Content, given: Values, isMany: boolean }}
 */
function attackChoices(form, user, listed) {
  const routines = listed?.routines ?? [];
  const routine = pick(
    form,
    "routine",
    "",
    routines.map((parts, at) => [at, routineInWords(parts)]),
    0,
  );
  const parts = routines[routine.value ?? 0] ?? [];
  /** @type {Option<number>[]} */
  const able = user.members.flatMap(({ unavailable }, at) =>
    unavailable[listed?.name ?? ""] ? [] : [[at + 1, `#${at + 1}`]],
  );
  const members = pickMany(form, "members", `Who attacks: all ${able.length}, unless you pick`, able);
  const times = attackCount(form, "");
  const isGroup = user.count > 1;
  return {
    fields: [routines.length > 1 && routine, isGroup && members, !isGroup && parts.length === 0 && times],
    given: { parts: routine.value ? parts : undefined, members: members.value, times: times.value },
    isMany: parts.length > 1 || times.value !== 1 || (isGroup && (members.value.length || able.length) > 1),
  };
}

/** @type {(form: Form, move: Partial<Move>) => Content} */
const otherDamage = (form, { alternatives = [], damage }) =>
  alternatives.map((other) => {
    const isOn = form.get("damage", damage) === other.damage;
    return button(joined([other.damage, other.when], " "), () => form.set("damage", isOn ? damage : other.damage), {
      class: "pill",
      "aria-pressed": String(isOn),
    });
  });

/**
 * What each attack, or the first, may have added to it.
 * @type {(form: Form, view: GmView, user: GmCombatant, move: Partial<Move>, listed?: MoveView, preview?: UsePreview) => Content}
 */
function attackOptions(form, view, user, move, listed, preview) {
  const runUps = optionsOf(preview?.run_ups_ft ?? [], (feet) => `${feet} ft`);
  /** @type {Option<string>[]} */
  const riders = listed?.riders.map(({ name, label }) => [name, label]) ?? [];
  const isMelee = isKnown(move.reach) || !move.range;
  const asksDistance = form.typed.has("within_5_ft") || preview?.notes.some((each) => each.includes("5 ft"));
  return [
    riders.length > 0 && pickMany(form, "riders", "", riders),
    pills(
      "",
      otherDamage(form, move),
      isMelee && flankingToggle(form, view),
      readyToggle(form, view, user),
      preview?.d20 && inspirationToggle(form, withId(view, preview.roller)),
    ),
    edgePicker(form),
    asksDistance && distancePicker(form),
    view.settings.momentum && isMelee && pick(form, "straight_ft", "", [[null, "No run-up"], ...runUps], null),
  ];
}

/** @type {(form: Form, view: GmView, preview?: UsePreview) => Content} The dice that can be typed before going. */
function diceFields(form, view, preview) {
  const isTheKits = view.settings.roll_for_foes && !withId(view, preview?.roller)?.is_character;
  if (!preview || isTheKits) return null;
  const needsItsD20 = [...form.typed].some(([name, typed]) => typed && /^(rolled|inspiration|second_d20)/.test(name));
  return runningOn(
    preview.d20 && d20(form, { required: needsItsD20 }),
    preview.d20?.edge && secondD20(form),
    rolledDice(form, preview.dice),
  );
}

/** @param {MouseEvent} event After a tap on a target or an option, the dice can be typed at once. */
function moveOnToTheDice({ detail, target }) {
  if (!detail || !(target instanceof HTMLInputElement) || !target.closest(".pill") || target.closest("details")) return;
  const isOneOfMany = target.type === "checkbox" && target.closest(".targets");
  if (isOneOfMany && !hasKeyboard()) return;
  const focusFirst = () =>
    blankDice(target.form)
      .at(0)
      ?.focus({ preventScroll: Boolean(isOneOfMany) });
  focusFirst();
  // A rider's own dice come with the preview.
  caughtUp().then(() => document.activeElement?.matches("input:not(.pill input), select") || focusFirst());
}

/** @type {(form: Form, view: GmView) => Content} */
const seldomUsed = (form, { settings }) => [
  number(form, "ac", "AC for these attacks", { max: 99 }),
  number(form, "crit_on", "Critical hit from", { min: 2, max: 20, placeholder: 20 }),
  settings.momentum && number(form, "far_ft", "Another run-up, in feet"),
  pills("", toggle(form, "ignore_conditions", "Ignore conditions"), toggle(form, "waive", "Waive the limits")),
];

/** @type {(form: Form) => Values} What the attack's options hold, for its preview and its command. */
const attackValues = (form) => ({
  ...form.choicesIn("flanking", "edge", "within_5_ft", "ignore_conditions"),
  straight_ft: form.numberIn("far_ft") ?? form.numberIn("straight_ft"),
  ac: form.numberIn("ac"),
  crit_on: form.numberIn("crit_on"),
});

/** @type {(combatant: GmCombatant, name?: string) => void} With no name, it is a new move, whose numbers are typed. */
export const openUseSheet = (combatant, name) =>
  openSheetAbout(combatant, (user, view, form) => {
    const listed = user.moves.find((each) => each.name === name);
    const spell = user.spells.find((each) => each.name === name);
    /** @type {Partial<Move>} */
    const move = listed?.move ?? (spell ? { slot: spell.level, magical: true } : {});
    const newName = name ? undefined : text(form, "move", "Name", { required: true, autofocus: true, wide: true });
    const numbers = moveNumbers(form, user, move);
    const steps = listed?.routines[0]?.map((part) => user.moves.find((each) => each.name === part)?.move) ?? [];
    const first = steps[0] ?? move;
    const isAttack = isKnown(first.bonus) || "bonus" in numbers.changes;
    const hasSave = isKnown(first.save_dc) || "save_ability" in numbers.changes;
    const choices = isAttack ? attackChoices(form, user, listed) : undefined;
    const many = !choices || choices.isMany;
    const isOptional = !isAttack && !hasSave;
    const to = targetPicker(form, view, {
      ...(!many && lastTarget(view, user)),
      ...{ user, many, isAttack, isOptional, isArea: !isAttack },
    });
    const hindrance = name && !numbers.changes.slot && whyNot(user, name);
    const riding = riderNumbers(form, user);
    const needsAnotherSlot = [name ?? "", ...form.get("riders", [])].some((each) =>
      whyNot(user, each)?.includes("slots"),
    );
    const draft = {
      who: user.id,
      move: name ?? newName?.value,
      to: to.value.length > 0 ? to.value : undefined,
      ...numbers.changes,
      ...choices?.given,
      ...(isAttack && { ...attackValues(form), riders: riding.riders }),
      waive: Boolean(hindrance) || form.get("waive", false),
    };
    const typedD20 = { d20: form.numberIn("d20"), second_d20: form.numberIn("second_d20") };
    /** @type {UsePreview | undefined} */
    const preview = fetched("/gm/preview/use", { body: { ...draft, ...(!many && typedD20) } });
    const dice = diceFields(form, view, preview);
    const printed = blockOf(user).moves?.find((each) => each.name === name)?.text;
    const keep = toggle(form, "keep", "Keep these numbers", !listed && !("slot" in numbers.changes));
    const changeable = [numbers.fields, Object.keys(numbers.changes).length > 0 && pills("", keep)];
    const verb = (isAttack && "Attack") || (hasSave && "Ask for the saves") || (spell ? "Cast" : "Use");

    const fields = [
      newName,
      listed?.summary && h("p", { class: "wide numbers" }, joined([listed.summary, listed.limit])),
      printed && h("p", { class: "wide printed", tabindex: 0 }, printed),
      !listed && changeable,
      h(
        "div",
        { class: "contents", onclick: moveOnToTheDice },
        to,
        h(
          "div",
          { class: "wide choices" },
          choices?.fields,
          isAttack
            ? attackOptions(form, view, user, first, listed, preview)
            : hasSave && pills("", readyToggle(form, view, user)),
        ),
        defenceSwitches(form, to.picked, ({ phrase }) => Boolean(preview?.defences.includes(phrase))),
      ),
      preview && preview.notes.length > 0 && h("p", { class: "wide reasons" }, `${preview.notes.join(". ")}.`),
      dice,
      hint(dice && preview?.verdict),
      (listed || isAttack) &&
        h(
          "details",
          { class: "wide", open: needsAnotherSlot },
          h("summary", {}, "Change it for this once"),
          h("div", { class: "fields" }, riding.fields, listed && changeable, isAttack && seldomUsed(form, view)),
        ),
      h(
        "div",
        { class: "wide actions sticky roomy" },
        submit(hindrance ? `${verb} anyway (${hindrance})` : verb, { class: "primary" }),
        dice && preview?.has_dice && submit("Roll for me", { value: "roll", class: "" }),
      ),
    ];

    /** @type {(values: Values, pressed: string) => Promise<void>} */
    async function use({ d20, second_d20, rolled, inspiration, battle_ready, defences, keep }, pressed) {
      const typed = { d20, second_d20, rolled, inspiration };
      const roll = pressed === "roll";
      await finishWith({ type: "use", ...draft, ...typed, battle_ready, defences, keep, roll });
      await caughtUp();
      if (hasKeyboard()) blankDice(document.querySelector("#prompts .action .roll.open")).at(0)?.focus();
    }
    return { title: `${user.name}: ${name ?? "a new move"}`, body: form.draw(fields, use) };
  });
