// The roll that the player owes, typed on a large keypad.

import { bringIntoView, button } from "../components/controls.js";
import { hint, pickMany, pills, rollInto, submit, text, toggle } from "../components/fields.js";
import { h } from "../lib/dom.js";
import { formFor } from "../lib/form.js";
import { Refusal, send } from "../lib/server.js";
import { counted, joined } from "../lib/words.js";
/** @import { Content } from "../lib/dom.js" */
/** @import { Form, Values } from "../lib/form.js" */
/** @import { D20ToRoll, PublicPrompt } from "../lib/types.js" */

/**
 * One number of a roll. `usual` stands until something is typed, and `dice` is what the kit would roll for it.
 * @typedef {{ name: string, label: string, dice?: string, usual?: number | null }} Box
 */
/**
 * What a question asks for: its numbers, its other choices, and how those become the fields of an answer.
 * @typedef {{ boxes: Box[], choices?: Content, answer: (numbers: Values) => Values }} Asking
 */

const MOST_DIGITS = 4;

/** @type {(form: Form, d20: D20ToRoll, isMirrored: boolean) => Asking} */
function askingForAD20(form, d20, isMirrored) {
  const ownEdge = form.get("edge", /** @type {string | undefined} */ (undefined));
  /** @type {(edge: string, label: string) => Content} */
  const edgeButton = (edge, label) =>
    button(label, () => form.set("edge", ownEdge === edge ? undefined : edge), {
      class: "pill",
      "aria-pressed": String(ownEdge === edge),
    });
  const inspiration = d20.inspired && toggle(form, "inspiration", "★ Inspiration");
  // The edge of a mirrored roll is the foe's.
  const mirroredEdge =
    isMirrored && d20.edge && `Roll twice: the ${d20.edge === "advantage" ? "lower" : "higher"} counts`;
  return {
    boxes: [
      { name: "d20", label: "d20", dice: "d20" },
      ...(d20.edge || ownEdge ? [{ name: "second_d20", label: "Second d20", dice: "d20" }] : []),
      ...(isMirrored ? [] : [{ name: "bonus", label: "Your bonus", usual: d20.bonus }]),
    ],
    choices: [
      hint(joined([mirroredEdge, ...d20.reasons, ...d20.reminders], ". ")),
      pills(
        "",
        !isMirrored && edgeButton("advantage", "Advantage"),
        !isMirrored && edgeButton("disadvantage", "Disadvantage"),
        inspiration,
      ),
    ],
    answer: (numbers) => ({ ...numbers, edge: ownEdge, inspiration: inspiration && inspiration.value }),
  };
}

/** @type {(form: Form, prompt: PublicPrompt) => Asking} */
function askingForDice(form, { dice = [], riders = [] }) {
  const picked = pickMany(
    form,
    "riders",
    "",
    riders.map(({ name, label }) => [name, label]),
  );
  const added = riders.filter(({ name }) => picked.value.includes(name));
  const boxes = [{ name: "", dice }, ...added].flatMap((source) =>
    source.dice.map((term, at) => ({ name: `rolled ${source.name} ${at}`, ...term })),
  );
  return {
    boxes,
    choices: picked,
    answer: (numbers) => ({ rolled: boxes.map(({ name }) => numbers[name]), riders: picked.value }),
  };
}

/** @type {(form: Form, prompt: PublicPrompt) => Asking} */
function asking(form, prompt) {
  if (prompt.d20) return askingForAD20(form, prompt.d20, Boolean(prompt.mirrored));
  if (prompt.dice) return askingForDice(form, prompt);
  return { boxes: [{ name: "amount", label: "Damage" }], answer: (numbers) => numbers };
}

/** @type {(form: Form, box: Box, lastKey: string) => Content} */
function keypad(form, { name, dice, usual }, lastKey) {
  // The first digit takes the place of a usual number.
  const typed = form.get(name, "");
  const shown = form.get(name, String(usual ?? ""));
  /** @type {(face: string, becomes: string, ariaLabel?: string) => Content} */
  const key = (face, becomes, ariaLabel) =>
    button(face, () => form.set(name, becomes), { "data-repeats": true, "aria-label": ariaLabel });
  const digit = (/** @type {string} */ face) => key(face, (typed + face).slice(0, MOST_DIGITS));
  return h(
    "div",
    { class: "wide keypad" },
    [..."123456789"].map(digit),
    key("⌫", shown.slice(0, -1), "Delete"),
    digit("0"),
    // A new button for each box, so that the guard against double taps does not hold up a quick typist.
    submit(lastKey, { key: name, class: "primary" }),
    dice && button("No dice? Roll for me", () => rollInto(form, name, dice), { class: "lesser" }),
    name === "bonus" &&
      button("Plus or minus", () => form.set(name, shown.startsWith("-") ? shown.slice(1) : `-${shown}`), {
        class: "lesser",
      }),
  );
}

/** @param {PublicPrompt} prompt */
function rollForm(prompt) {
  const form = formFor(`roll ${prompt.prompt} ${prompt.kind}`);
  const { boxes, choices, answer } = asking(form, prompt);
  const shownIn = (/** @type {Box} */ { name, usual }) => form.get(name, String(usual ?? "")).trim();
  const blanks = boxes.filter((box) => !/^[-+]?\d+$/.test(shownIn(box)));
  const inHand = boxes.find(({ name }) => name === form.get("in hand", "")) ?? boxes[0];
  const nextBlank = blanks.find((box) => box !== inHand);

  function finish() {
    if (blanks.includes(inHand)) throw new Refusal(`Type a number for ${inHand.label.toLowerCase()}.`);
    if (nextBlank) return form.set("in hand", nextBlank.name);
    const numbers = Object.fromEntries(boxes.map((box) => [box.name, Number(shownIn(box))]));
    return send({ type: "answer", prompt: prompt.prompt, ...answer(numbers) });
  }

  const fields = boxes.map((box) =>
    text(form, box.name, box.label, {
      value: String(box.usual ?? ""),
      // The phone's own keyboard would cover ours.
      inputmode: "none",
      class: box === inHand && "in-hand",
      onfocus: () => form.set("in hand", box.name),
    }),
  );
  const keys = keypad(form, inHand, nextBlank ? "Next" : "Done");
  return form.draw([h("div", { class: "wide boxes" }, fields), choices, keys], finish);
}

/** @param {PublicPrompt} prompt */
const failureWithNoRoll = (prompt) => [
  h("p", {}, `${prompt.d20?.fails}, so this fails with no roll.`),
  button("So be it", () => send({ type: "answer", prompt: prompt.prompt }), { class: "primary" }),
];

/**
 * The oldest roll that the player can answer, and a line for each that the GM will type.
 * @param {PublicPrompt[]} prompts Those whose roller is this seat's character.
 * @returns {Content}
 */
export function rollsOwed(prompts) {
  const [first, ...later] = prompts.filter((each) => each.prompt);
  const forTheGm = prompts.filter((each) => !each.prompt);
  return [
    first &&
      h(
        "section",
        { key: first.prompt, class: "panel question roll", onmount: bringIntoView },
        h("h2", { "aria-live": "polite" }, first.text),
        later.length > 0 && h("p", { class: "quiet small" }, `Then ${counted(later.length, "more roll")}`),
        first.d20?.fails ? failureWithNoRoll(first) : rollForm(first),
      ),
    forTheGm.map((each) => h("p", { class: "panel question" }, each.text)),
  ];
}
