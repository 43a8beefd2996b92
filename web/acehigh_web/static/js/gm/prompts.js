// Questions for the GM, each with its answers a tap away.

import { boldFace, spoken } from "../cards.js";
import { button, byId, h, keepInStep } from "../dom.js";
import { rollForm } from "../roll_prompt.js";
import { send } from "../server.js";
import { finishWith, openSheet } from "../sheet.js";
import { deckGrid, openCardSheet } from "./card_sheet.js";
import { openAddSheet } from "./combatant_sheet.js";

const answer = (label, command, attributes) => button(label, () => send(command), attributes);

const skip = ({ prompt }, label) => answer(label, { type: "dismiss", prompt });

function guesses({ guesses: cards, who, slot }) {
  return [
    cards.map((card) => answer(boldFace(card), { type: "correct", who, slot, card }, { class: "chip" })),
    button("Another", () => openCardSheet(who, slot)),
    answer("Not a new card", { type: "discard", who, slot }),
  ];
}

const QUESTIONS = {
  unsure_card: (prompt) => [
    `Which card is ${prompt.who}’s?`,
    guesses({ ...prompt, guesses: prompt.guesses.length ? prompt.guesses : ["JOKER"] }),
  ],
  duplicate_card: (prompt) => [
    `${prompt.who}’s ${spoken(prompt.card)} has been dealt since the last shuffle. Shuffled, or misread?`,
    [answer("I shuffled", { type: "shuffled" }, { class: "primary" }), guesses(prompt)],
  ],
  card_order: ({ names }) => [
    `The cards for ${names.join(", ")} landed together. Does each have the right one?`,
    [
      answer("They are right", { type: "confirm_order" }, { class: "primary" }),
      button(`Swap ${names[0]}’s`, () => openCardSheet(names[0], 0)),
    ],
  ],
  stray_card: ({ card, sighting }, view) => {
    const waiting = view.combatants.filter((each) => each.cards_owed);
    const question = waiting.length ? "Whose is it?" : view.phase === "acting" ? "New round, or a newcomer?" : "Is it for a newcomer?";
    return [
      `${card ? `The ${spoken(card)}` : "A card"} has landed. ${question}`,
      [
        waiting.map((each) => answer(each.name, { type: "give_stray", sighting, to: each.id })),
        view.phase === "acting" && answer("New round", { type: "new_round", turn: view.turn }),
        button("Newcomer", openAddSheet),
        answer("Ignore it", { type: "ignore_stray", sighting }),
      ],
    ];
  },
  inspiration_card: (prompt) => {
    const turned = (card) => ({ type: "answer", prompt: prompt.prompt, card });
    const pickCard = () => openSheet(`${prompt.who}’s inspiration card`, deckGrid(null, (card) => finishWith(turned(card))));
    const seen = prompt.guesses.map((card) => answer(boldFace(card), turned(card), { class: "chip" }));
    return [`${prompt.text}, under the camera or for you to name.`, [seen, button("Name the card", pickCard, { class: "primary" }), skip(prompt, "Cancel the roll")]];
  },
  legendary: ({ who, after }) => [`${who} may take a legendary action after ${after}’s turn.`],
};

// A house rule's question says what it needs, so a new rule needs nothing here.
const wantsARoll = (prompt) => prompt.d20 || prompt.dice;

// Only one is unfolded at a time, or a fireball's saves would push the roster off a phone's screen.
const rollPanel = (prompt) => h("details", { class: "panel question", name: "roll" }, h("summary", {}, prompt.text), rollForm(prompt, skip(prompt, "Skip")));

function ruleQuestion(prompt) {
  const approve = prompt.approve && answer(prompt.approve, { type: "answer", prompt: prompt.prompt }, { class: "primary" });
  return [prompt.text, [approve, skip(prompt, approve ? "Not now" : "Done")]];
}

function promptPanel(prompt, view) {
  if (wantsARoll(prompt)) return rollPanel(prompt);
  const [question, answers] = (QUESTIONS[prompt.kind] ?? ruleQuestion)(prompt, view);
  const picture = prompt.picture && h("img", { class: "snapshot", src: `/gm/pictures/${prompt.picture}.jpg`, alt: "What the camera saw" });
  return h(
    "div",
    { class: ["panel", answers && "question"] },
    h("div", { class: "beside" }, picture, h("p", {}, question)),
    answers && h("div", { class: "actions" }, answers),
  );
}

let newestAsked = 0;

export function drawPrompts(view) {
  const waiting = view.combatants.filter((each) => each.cards_owed).map((each) => each.id);
  const keyOf = (prompt) => (wantsARoll(prompt) ? String(prompt.prompt) : JSON.stringify([prompt, view.turn, waiting]));
  keepInStep(byId("prompts"), view.prompts, keyOf, (prompt) => promptPanel(prompt, view));
  const rolls = [...byId("prompts").children].filter((panel) => panel.name === "roll");
  if (rolls.length > 0 && !rolls.some((panel) => panel.open)) rolls[0].open = true;
  const newest = Math.max(0, ...view.prompts.map((prompt) => prompt.prompt ?? 0));
  if (newest > newestAsked && !document.activeElement.closest("main input")) byId("prompts").scrollIntoView({ block: "nearest" });
  newestAsked = newest;
}
