// One roll on one line: its dice, its verdict and its options. An answered one keeps its place, and can be changed.

import { flankingToggle } from "../../components/attack_options.js";
import { button, commandButton } from "../../components/controls.js";
import {
  bonus,
  diceFieldName,
  number,
  optionsOf,
  pickMany,
  pills,
  select,
  submit,
  toggle,
} from "../../components/fields.js";
import { signed } from "../../components/stats/words.js";
import { h } from "../../lib/dom.js";
import { caughtUp } from "../../lib/fetched.js";
import { formFor } from "../../lib/form.js";
import { send } from "../../lib/server.js";
import { joined } from "../../lib/words.js";
import { facts, MOST_HIT_POINTS, withName } from "../game.js";
import { distancePicker, edgePicker, readyToggle } from "../sheets/roll_options.js";
import { blankDice, runningOn } from "./dice_entry.js";
/** @import { Option } from "../../components/fields.js" */
/** @import { Content } from "../../lib/dom.js" */
/** @import { Form, Submit, Values } from "../../lib/form.js" */
/** @import { AnsweredView, DiceToRoll, GmView, QuestionPrompt } from "../../lib/types.js" */

/** @typedef {QuestionPrompt | AnsweredView} Roll */

/** @param {Roll} roll Whether it still waits for its answer. */
export const isOpen = (roll) => "gms" in roll;

/** @type {(form: Form, name: string, label: string, value?: number) => Content} */
const d20Field = (form, name, label, value) =>
  h(
    "div",
    { class: "d20" },
    number(form, name, label, {
      value,
      min: 1,
      max: 20,
      required: name === "d20",
      placeholder: name === "d20" ? "d20" : "2nd",
      "data-dice": "d20",
      onfocus: (/** @type {Event} */ event) => /** @type {HTMLInputElement} */ (event.target).select(),
    }),
  );

/** @type {(form: Form, terms: DiceToRoll[]) => Content} */
function diceFields(form, terms) {
  const fields = terms.map(({ dice, label }, at) =>
    number(form, diceFieldName(terms, at), label, { required: true, "data-dice": dice }),
  );
  return form.field(
    "rolled",
    fields.map(({ value }) => value),
    fields,
  );
}

/** @type {(form: Form) => boolean} */
const isUnfolded = (form) => form.get("more", false);

/** @type {(form: Form, roll: Roll) => Content} */
const moreButton = (form, { text }) =>
  button("⋯", () => form.set("more", !isUnfolded(form)), {
    class: "unfold",
    "aria-label": `More for ${text}`,
    "aria-expanded": String(isUnfolded(form)),
  });

/** @param {Form} form */
const hasTyping = (form) =>
  [...form.typed].some(([name, typed]) => /^(d20|second_d20|amount|rolled)/.test(name) && typed !== "");

/**
 * @param {Form} form
 * @param {Roll} roll
 * @param {{ label: Content, controls: Content, below: Content, submit: Submit }} parts
 */
function line(form, roll, { label, controls, below, submit: onsubmit }) {
  const drawn = form.draw(
    [
      h("p", { class: "asked" }, label),
      h("div", { class: "controls" }, runningOn(controls), moreButton(form, roll)),
      below,
    ],
    onsubmit,
  );
  const attributes = { key: `${roll.prompt} ${isOpen(roll)}`, class: ["fields roll", isOpen(roll) && "open"] };
  return { ...drawn, attributes: { ...drawn.attributes, ...attributes, "aria-label": roll.text } };
}

/** @param {Roll} roll */
const bonusInWords = ({ d20, mirrored, kind }) =>
  typeof d20?.bonus === "number" && !mirrored && kind !== "death_save" && h("b", { class: "bonus" }, signed(d20.bonus));

/**
 * Sends an answer that was typed, and moves on to the next blank die: in the same row, or else further down.
 * @type {(answer: () => Promise<void>) => Promise<void>}
 */
async function answerAndMoveOn(answer) {
  const row = document.activeElement?.closest("#prompts .result");
  await answer();
  await caughtUp();
  if (document.activeElement?.matches("input, textarea")) return;
  const blank = blankDice(document.getElementById("prompts")).filter((field) => field.closest(".roll.open"));
  const isFurther = (/** @type {Element} */ field) =>
    row?.isConnected && row.compareDocumentPosition(field) & Node.DOCUMENT_POSITION_FOLLOWING;
  (blank.find(isFurther) ?? blank.at(0))?.focus();
}

/** @type {(form: Form, prompt: QuestionPrompt, view: GmView) => Content} */
function attackOptions(form, prompt, view) {
  /** @type {Option<string | null>[]} */
  const others = view.combatants
    .filter((each) => each.in_play && !each.lair_rank)
    .flatMap(({ id, members }) => members.flatMap(({ name, dead }, at) => (dead ? [] : [[`${at + 1} ${id}`, name]])));
  const attacker = withName(view, prompt.roller);
  return [
    pills("", flankingToggle(form, view), !prompt.mirrored && readyToggle(form, view, attacker)),
    select(form, "aim", "Another target", [[null, prompt.name], ...others]),
    number(form, "ac", "AC for this attack", { max: 99 }),
  ];
}

/** @type {(form: Form, prompt: QuestionPrompt, view: GmView) => Content} */
function seldomUsed(form, prompt, view) {
  const { d20, mirrored } = prompt;
  return h(
    "div",
    { class: "fields options" },
    d20 && [
      edgePicker(form, mirrored ? "The foe has " : ""),
      pills(
        "",
        (d20.reasons.length > 0 || d20.fails) && toggle(form, "ignore_conditions", "Ignore conditions"),
        mirrored && toggle(form, "portent_reversed", "Portent: 21 minus the die"),
      ),
      d20.bonus !== null && bonus(form, "bonus", mirrored ? "The foe’s bonus" : "Bonus", d20.bonus),
    ],
    prompt.kind === "attack_roll" && d20 && attackOptions(form, prompt, view),
    prompt.amount && prompt.dice?.length ? number(form, "amount", "Or the total", { max: MOST_HIT_POINTS }) : null,
    commandButton("Skip", { type: "dismiss", prompt: prompt.prompt }),
  );
}

/** @type {(form: Form, prompt: QuestionPrompt) => Content} */
function totalFields(form, { dice = [], amount }) {
  if (!amount || dice.length > 0) return null;
  return [
    number(form, "amount", "Damage", { max: MOST_HIT_POINTS, required: true, "data-dice": `d${MOST_HIT_POINTS}` }),
    select(form, "damage_type", "Type", [[null, "any"], ...optionsOf(facts.damage_types)]),
  ];
}

/**
 * What stays chosen when the options are folded away, or when a button answers in place of the dice.
 * @type {(form: Form) => Values}
 */
function optionsIn(form) {
  const [, member, to] = /^(\d+) (.*)/.exec(form.get("aim", "") ?? "") ?? [];
  return {
    ...form.choicesIn(
      "edge",
      "ignore_conditions",
      "portent_reversed",
      "within_5_ft",
      "flanking",
      "battle_ready",
      "riders",
    ),
    bonus: form.numberIn("bonus"),
    ac: form.numberIn("ac"),
    amount: form.numberIn("amount"),
    ...(to && { to, member: Number(member) }),
  };
}

/** @type {(prompt: QuestionPrompt, label: string, view: GmView) => Content} */
function openLine(prompt, label, view) {
  const { d20, verdicts } = prompt;
  const roller = withName(view, prompt.roller);
  // Riders whose own slots are spent are left out. With a higher slot they have other dice, which the move's sheet asks for.
  const riders = prompt.riders?.filter(({ name }) => !roller?.members[0].unavailable[name]) ?? [];
  const form = formFor(`roll ${prompt.prompt} ${prompt.kind}`);
  const answer = (/** @type {Values} */ given) =>
    send({ type: "answer", prompt: prompt.prompt, ...optionsIn(form), ...given });
  const heeded = form.get("ignore_conditions", false) ? undefined : d20;
  const isRolled = Boolean(d20) && !heeded?.fails;
  // Either distance may bring an edge, as against someone who is prone.
  const mayHaveEdge = Boolean(heeded?.edge || form.get("edge", null)) || form.typed.has("within_5_ft");
  const riding = pickMany(
    form,
    "riders",
    "",
    riders.map((each) => [each.name, each.label]),
  );
  const ridersDice = riders.filter((each) => riding.value.includes(each.name)).flatMap((each) => each.dice);
  const dice = prompt.dice && !form.get("amount", "") ? [...prompt.dice, ...ridersDice] : [];
  const inspiration = isRolled && d20?.inspired && toggle(form, "inspiration", "Inspiration card");
  const rollForMe = () => answer({ roll: true, inspiration: form.get("inspiration", false) });
  const notes = heeded ? [heeded.fails && `${heeded.fails}: it fails`, ...heeded.reasons, ...heeded.reminders] : [];

  const controls = [
    isRolled && [d20Field(form, "d20", "d20"), mayHaveEdge && d20Field(form, "second_d20", "Second d20")],
    isRolled &&
      d20?.bonus === null &&
      h("div", { class: "d20" }, bonus(form, "bonus", "Bonus", null, { placeholder: "+?" })),
    dice.length > 0 && diceFields(form, dice),
    totalFields(form, prompt),
    hasTyping(form) || (prompt.amount && !prompt.can_roll)
      ? submit("Done", { key: "done", class: "primary settle" })
      : (isRolled || dice.length > 0) && button("Roll", rollForMe, { key: "roll", class: "settle" }),
    verdicts?.map((words, at) =>
      button(words, () => answer({ passed: at === 0 }), { class: ["verdict", heeded?.fails && at === 1 && "primary"] }),
    ),
  ];
  const below = [
    notes.some(Boolean) && h("p", { class: "reasons" }, joined(notes, ". ")),
    prompt.kind === "attack_roll" && heeded?.reminders.some((each) => each.includes("5 ft")) && distancePicker(form),
    pills("", inspiration),
    riders.length > 0 && riding,
    isUnfolded(form) && seldomUsed(form, prompt, view),
  ];
  return line(form, prompt, {
    label: [label, " ", bonusInWords(prompt)],
    controls,
    below,
    submit: ({ d20: die, second_d20, rolled, damage_type, inspiration: card }) =>
      answerAndMoveOn(() => answer({ d20: die, second_d20, rolled, damage_type, inspiration: card })),
  });
}

/** @type {(answered: AnsweredView, label: string, view: GmView) => Content} */
function answeredLine(answered, label, view) {
  const { prompt, given, passed, verdicts, resistances_left } = answered;
  const form = formFor(`answered ${prompt} ${JSON.stringify(given)}`);
  const change = (/** @type {Values} */ values) => send({ type: "answer", prompt, change: true, ...values });
  const ofThisRow = view.answered.filter((each) => (answered.row ? each.row === answered.row : each === answered));
  const controls = [
    answered.d20 && [
      d20Field(form, "d20", "d20", given.d20),
      given.second_d20 && d20Field(form, "second_d20", "Second d20", given.second_d20),
    ],
    hasTyping(form) ? submit("Done", { class: "primary settle" }) : h("span", { class: "settle" }),
    verdicts?.map((words, at) => {
      const isSo = passed === (at === 0);
      return button(words, () => isSo || change({ passed: at === 0 }), {
        class: "verdict",
        "aria-pressed": String(isSo),
      });
    }),
  ];
  const below = [
    resistances_left > 0 &&
      commandButton(
        `Legendary Resistance (${resistances_left} left)`,
        { type: "legendary_resistance", prompt },
        { class: "primary resist" },
      ),
    isUnfolded(form) &&
      h(
        "div",
        { class: "actions options" },
        ofThisRow.map((each) =>
          commandButton(`Take back: ${each.text}`, { type: "take_back", prompt: each.prompt }, { key: each.prompt }),
        ),
      ),
  ];
  return line(form, answered, {
    label: [label, " ", answered.kind !== "attack_roll" && bonusInWords(answered)],
    controls,
    below,
    submit: (typed) => change({ ...given, passed: undefined, rolled: undefined, ...typed }),
  });
}

/** @type {(roll: Roll, label: string, view: GmView) => Content} */
export const rollLine = (roll, label, view) =>
  isOpen(roll) ? openLine(roll, label, view) : answeredLine(roll, label, view);
