// "Teach my deck": a suit at a time, with every lesson open to being taken back.

import { SUITS } from "../cards.js";
import { button, byId, h, setChildren } from "../dom.js";
import { form, submit, text } from "../forms.js";
import { ask, currentView, onFile, orToast } from "../server.js";
import { closeSheet, openSheet, showProblem } from "../sheet.js";

const STEPS = [
  ...Object.entries(SUITS).map(([suit, { word }]) => ({ suit, word, layout: `Lay the 13 ${word} face up and apart, in reading order: Ace, 2, 3 and so on up to King. Two or three rows are fine.` })),
  { suit: "JOKER", word: "Jokers", layout: "Lay both Jokers face up and apart." },
];
const ALL_FACES = 53;

const progress = (deck) => [
  h("progress", { max: ALL_FACES, value: deck.known.length, "aria-label": "Cards taught" }),
  h("p", { class: "quiet small" }, `${deck.known.length} of ${ALL_FACES} faces taught`),
];

function teach(deck, number) {
  draw(deck);
  if (number === STEPS.length) return openSheet("All taught", progress(deck), button("Done", closeSheet, { class: "primary" }));
  const { suit, word, layout } = STEPS[number];
  const status = h("p", { class: "quiet", role: "status" });
  const learn = (photo) => {
    status.textContent = "Learning…";
    ask("POST", `/gm/deck/suits/${suit}`, photo)
      .then((taught) => teach(taught, number + 1), showProblem)
      .finally(() => (status.textContent = ""));
  };
  openSheet(
    `Step ${number + 1} of ${STEPS.length}: ${word}`,
    progress(deck),
    h("p", {}, `${layout} Clear other cards away.`),
    h(
      "div",
      { class: "actions" },
      currentView().devices.camera?.live && button("Learn from the camera", () => learn(), { class: "primary" }),
      h("label", { class: "button" }, "Use a photo", onFile(h("input", { type: "file", accept: "image/*" }), "photo", learn)),
      button("Skip", () => teach(deck, number + 1)),
    ),
    status,
  );
}

function nameNewDeck() {
  const fields = [text("name", "Name", { required: true, maxlength: 40, autofocus: true, wide: true }), submit("Teach it")];
  openSheet("A new deck", form(fields, (given) => ask("PUT", "/gm/deck", given).then((deck) => teach(deck, 0), showProblem)));
}

function draw(deck) {
  const choice = h("select", { "aria-label": "Deck in use" }, deck.decks.map((name) => h("option", { selected: name === deck.in_use }, name)));
  choice.addEventListener("change", () => orToast(ask("PUT", "/gm/deck", { name: choice.value }).then(draw)));
  const lesson = ({ id, title }) =>
    h("li", {}, h("p", { class: "who" }, title), button("Take back", () => orToast(ask("DELETE", `/gm/deck/lessons/${id}`).then(draw))));
  setChildren(
    byId("deck-panel"),
    h("p", { class: "quiet" }, "An ordinary deck needs no teaching. Teach a themed or foreign one, between fights."),
    h("div", { class: "actions" }, choice, button("New deck", nameNewDeck), button("Teach my deck", () => teach(deck, 0))),
    deck.known.length > 0 && progress(deck),
    h("ul", { class: "rows" }, deck.lessons.map(lesson).reverse()),
  );
}

export const refreshDeck = () => orToast(ask("GET", "/gm/deck").then(draw));
