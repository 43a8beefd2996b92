// The grid: a card for each action of this turn, with a row for each attack or target, and the rolls that it leads to.

import { bringIntoView, commandButton } from "../../components/controls.js";
import { h } from "../../lib/dom.js";
import { capital, counted, joined } from "../../lib/words.js";
import { isOpen, rollLine } from "./roll_line.js";
/** @import { Content } from "../../lib/dom.js" */
/** @import { ActionView, GmView, Prompt, QuestionPrompt, RowView } from "../../lib/types.js" */
/** @import { Roll } from "./roll_line.js" */

const OUTCOMES = {
  hit: "Hit",
  critical_hit: "Critical hit",
  miss: "Miss",
  critical_miss: "Natural 1",
  saved: "Saved",
  failed: "Failed",
  skipped: "Skipped",
};
/** The kinds of question that a row of each kind of action begins with. */
const FIRST_ROLLS = { attack: ["attack_roll"], save: ["save", "saving_attack"], other: [""] };

/** @type {(prompt: Prompt) => boolean} */
export const wantsARoll = (prompt) => "d20" in prompt || "dice" in prompt || "verdicts" in prompt;

/** @type {(roll: Roll, name: string) => string} Its words, without the name that its row already has. */
function shortened(roll, name) {
  const lead = [`${name}: `, `${name} `].find((each) => roll.text.startsWith(each));
  if (isOpen(roll) && roll.kind === "damage_roll") return "Damage";
  return lead ? capital(roll.text.slice(lead.length)) : roll.text;
}

/** @type {(row: RowView, action: ActionView) => string} */
function rowTitle({ name, by, move }, action) {
  if (action.kind !== "attack") return name;
  const member = by !== action.by && by?.replace(`${action.by} `, "");
  return joined([member, move !== action.name && move, `→ ${name}`], " ");
}

/** @param {RowView} row */
const outcomeLine = ({ outcome, damage, marks, working }) =>
  (outcome || damage !== null || marks.length > 0) &&
  h(
    "p",
    { class: "outcome" },
    h(
      "strong",
      { class: outcome },
      joined([outcome && OUTCOMES[outcome], damage !== null && `${damage} damage`], ", "),
    ),
    marks.map((mark) => h("span", { class: "tag" }, mark)),
    h("span", { class: "sum" }, working),
  );

/** @type {(row: RowView, action: ActionView, rolls: Roll[], view: GmView) => Content} */
function resultRow(row, action, rolls, view) {
  const own = rolls.filter((each) => each.row === row.id);
  const first = own.find((each) => FIRST_ROLLS[action.kind].includes(each.kind));
  const title = rowTitle(row, action);
  return h(
    "li",
    { key: row.id, class: "result" },
    first ? rollLine(first, title, view) : h("p", { class: "asked" }, title),
    outcomeLine(row),
    h(
      "div",
      { class: "following stack" },
      own.map((each) => each !== first && rollLine(each, shortened(each, row.name), view)),
    ),
  );
}

/** @param {ActionView} action What to read out: each target's damage from attacks, or how many saved. */
function tally({ kind, rows, save }) {
  const count = (/** @type {string} */ outcome) => rows.filter((row) => row.outcome?.endsWith(outcome)).length;
  if (kind !== "attack") {
    return joined([save, ...["saved", "failed"].map((each) => count(each) && `${count(each)} ${each}`)]);
  }
  /** @type {Map<string, number>} */
  const taken = new Map();
  for (const { name, damage } of rows) if (damage !== null) taken.set(name, (taken.get(name) ?? 0) + damage);
  const hits = rows.some((row) => row.outcome) && counted(count("hit"), "hit");
  return joined([hits, ...[...taken].map(([name, damage]) => `${name} takes ${damage}`)]);
}

/** @type {(rolls: Roll[], view: GmView) => Content} */
const rowsOfTheirOwn = (rolls, view) =>
  rolls.map((roll) =>
    h(
      "li",
      {
        key: `roll ${roll.prompt}`,
        class: "result",
        onmount: isOpen(roll) && roll.action === null ? bringIntoView : undefined,
      },
      rollLine(roll, roll.text, view),
      "working" in roll && h("p", { class: "outcome" }, h("span", { class: "sum" }, roll.working)),
    ),
  );

/** @type {(action: ActionView, rolls: Roll[], view: GmView) => Content} */
function actionCard(action, rolls, view) {
  const own = rolls.filter((each) => each.action === action.id);
  const isWaiting = own.some(isOpen);
  return h(
    "details",
    {
      key: action.id,
      class: ["panel action", isWaiting && "question"],
      open: isWaiting || action === view.actions.at(-1),
      onmount: bringIntoView,
    },
    h("summary", {}, h("strong", {}, action.title), h("span", { class: "working" }, tally(action))),
    h(
      "ul",
      {},
      rowsOfTheirOwn(
        own.filter((each) => each.row === null),
        view,
      ),
      action.rows.map((row) => resultRow(row, action, own, view)),
    ),
  );
}

/**
 * Every roll that is open, and those of this turn that can still be changed. The newest action comes first.
 * @type {(view: GmView, options: { onlyOpen: boolean }) => Content}
 */
export function rollGrid(view, { onlyOpen }) {
  const open = /** @type {QuestionPrompt[]} */ (view.prompts.filter(wantsARoll));
  const answered = view.answered.filter((each) => each.verdicts);
  const rolls = [...open, ...answered].sort((one, other) => one.prompt - other.prompt);
  const actions = view.actions.filter(({ id }) => !onlyOpen || open.some((each) => each.action === id));
  const hasACard = (/** @type {Roll} */ roll) => view.actions.some(({ id }) => id === roll.action);
  const loose = (onlyOpen ? open : rolls).filter((each) => !hasACard(each));
  return [
    view.foes_owe > 0 &&
      commandButton(`Roll for foes (${view.foes_owe})`, { type: "roll_for_foes" }, { class: "primary roll-for-foes" }),
    loose.length > 0 &&
      h("ul", { class: ["panel action", loose.some(isOpen) && "question"] }, rowsOfTheirOwn(loose, view)),
    actions.reverse().map((action) => actionCard(action, rolls, view)),
  ];
}
