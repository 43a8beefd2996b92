// Questions for the GM, each with its answers a tap away.

import { boldFace, spoken } from "../cards.js";
import { button, h } from "../dom.js";
import { send } from "../server.js";
import { openCardSheet } from "./card_sheet.js";
import { openAddSheet } from "./combatant_sheet.js";

const answer = (label, command, attributes) => button(label, () => send(command), attributes);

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
  legendary: ({ who, after }) => [`${who} may take a legendary action after ${after}’s turn.`],
};

export function promptPanel(prompt, view) {
  const [question, answers] = QUESTIONS[prompt.kind](prompt, view);
  const picture = prompt.picture && h("img", { class: "snapshot", src: `/gm/pictures/${prompt.picture}.jpg`, alt: "What the camera saw" });
  return h(
    "div",
    { class: ["panel", answers && "question"] },
    h("div", { class: "beside" }, picture, h("p", {}, question)),
    answers && h("div", { class: "actions" }, answers),
  );
}
