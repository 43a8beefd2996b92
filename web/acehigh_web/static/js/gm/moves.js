// What the GM does most, each with its button and its key.

import { openPotionSheet } from "../character_moves.js";
import { button, h } from "../dom.js";
import { ask, currentView, orToast, send } from "../server.js";
import { finishWith, openSheet } from "../sheet.js";
import { summaryTable } from "../summary.js";
import { openAttackSheet } from "./attack_sheet.js";
import { openCheckSheet, openRecallSheet } from "./check_sheets.js";
import { openAddSheet } from "./combatant_sheet.js";
import { openDamageSheet } from "./damage_sheet.js";
import { openConditionSheet, openSaveSheet } from "./effect_sheets.js";
import { acting, characters } from "./targets.js";

function openInspireSheet() {
  const give = (each) => button(each.name, () => finishWith({ type: "inspire", to: each.id }), { disabled: each.inspired });
  openSheet("A face-down card for", h("div", { class: "actions" }, characters().map(give)));
}

function openPotion() {
  if (acting()) return openPotionSheet(acting());
  openSheet("Who uses it", h("div", { class: "actions" }, characters().map((each) => button(each.name, () => openPotionSheet(each)))));
}

export const openLogSheet = () =>
  orToast(
    ask("GET", "/api/log").then(({ lines }) => {
      const { summary } = currentView();
      const line = ({ text, working, heading, secret }) =>
        h("li", { class: secret && "secret" }, heading ? h("h3", {}, text) : text, secret && " (only you)", working && h("span", { class: "working" }, working));
      const link = (label, view) => h("a", { class: "button", href: `/api/log.md?view=${view}` }, label);
      openSheet(
        "The log",
        h("div", { class: "actions" }, link("Markdown for players", "table"), link("With your secrets", "gm")),
        summary && summaryTable(summary.scores),
        h("ol", { class: "log" }, lines.map(line)),
      );
      document.querySelector(".log li:last-child")?.scrollIntoView();
    }),
  );

const anyone = (view) => view.combatants.length > 0;
const MOVES = [
  { key: "a", label: "Attack", open: () => openAttackSheet(), when: anyone },
  { key: "d", label: "Damage", open: () => openDamageSheet(), when: anyone },
  { key: "s", label: "Save", open: openSaveSheet, when: anyone },
  { key: "c", label: "Check", open: openCheckSheet, when: anyone },
  { key: "o", label: "Condition", open: () => openConditionSheet(), when: anyone },
  { key: "k", label: "Recall", open: () => openRecallSheet(), when: (view) => anyone(view) && view.settings.monster_knowledge },
  { key: "p", label: "Potion", open: openPotion, when: anyone },
  { key: "i", label: "Inspire", open: openInspireSheet, when: (view) => anyone(view) && view.settings.inspiration },
];

const IN_THE_BAR = 4;

export function moveButtons(view) {
  const buttons = () => MOVES.filter((move) => move.when(view)).map(({ label, open }) => button(label, open));
  const openMore = () => openSheet("More", h("div", { class: "actions" }, buttons().slice(IN_THE_BAR)));
  return anyone(view) && [buttons().slice(0, IN_THE_BAR), button("More", openMore)];
}

const OTHER_KEYS = [
  { key: "r", label: "Grant Battle Ready", open: () => send({ type: "grant_ready" }) },
  { key: "h", label: "Hold the turn", open: () => send({ type: "hold_turn" }) },
  { key: "q", label: "Go to the first question", open: () => document.querySelector("#prompts :is(div.panel, [open].panel) :is(input, button)")?.focus() },
  { key: "+", label: "Add someone", open: openAddSheet },
  { key: "l", label: "The log", open: openLogSheet },
  { key: "?", label: "This list", open: openKeysSheet },
];

export function openKeysSheet() {
  const rows = [
    ["Space, → or N", "Next"],
    ["← or B", "Back"],
    ["1 to 8", "That seat’s button; hold for a Joker"],
    ["Z, Y", "Undo, Redo"],
    ...[...MOVES, ...OTHER_KEYS].map(({ key, label }) => [key.toUpperCase(), label]),
  ];
  openSheet("Keyboard", h("dl", { class: "keys" }, rows.map(([keys, label]) => [h("dt", {}, keys), h("dd", {}, label)])));
}

export const SHORTCUTS = Object.fromEntries(
  [...MOVES, ...OTHER_KEYS].map(({ key, open, when = () => true }) => [key, () => currentView() && when(currentView()) && open()]),
);
