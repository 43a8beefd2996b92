// "Teach my deck": a suit at a time, with every lesson open to being taken back.

import { cameraPicture } from "../../components/camera_picture.js";
import { SUITS } from "../../components/cards.js";
import { actions, aside, button, fileButton } from "../../components/controls.js";
import { optionsOf, select, submit, text } from "../../components/fields.js";
import { closeSheet } from "../../components/sheet.js";
import { h } from "../../lib/dom.js";
import { fetched } from "../../lib/fetched.js";
import { formFor } from "../../lib/form.js";
import { Refusal, request } from "../../lib/server.js";
import { counted } from "../../lib/words.js";
import { openSheet } from "../game.js";
import { takeBackButton } from "../learnt.js";
/** @import { LessonView, TaughtDeckView } from "../../lib/types.js" */

const STEPS = [
  ...Object.entries(SUITS).map(([suit, { word }]) => ({
    suit,
    word,
    layout: `Lay the 13 ${word} face up and apart, in reading order: Ace, 2, 3 and so on up to King. Two or three rows are fine.`,
  })),
  { suit: "JOKER", word: "Jokers", layout: "Lay both Jokers face up and apart." },
];
const ALL_FACES = 53;

/** @type {() => TaughtDeckView | undefined} */
const decks = () => fetched("/gm/deck");

/** @param {TaughtDeckView | undefined} deck */
const progress = (deck) =>
  deck && [
    h("progress", { max: ALL_FACES, value: deck.known.length, "aria-label": "Cards taught" }),
    aside(`${deck.known.length} of ${ALL_FACES} faces taught`),
  ];

/** @type {(deck: TaughtDeckView | undefined, stepsTaught: number) => string} */
function outcome(deck, stepsTaught) {
  if (stepsTaught === 0) return "Nothing was taught";
  return deck?.known.length === ALL_FACES ? "All taught" : `${counted(stepsTaught, "lesson")} taught`;
}

export function openTeachingSheet() {
  let step = 0;
  let stepsTaught = 0;
  let isLearning = false;
  /** @type {{ message: string, photo?: FormData } | null} A lesson that waits for the GM's word. */
  let disputed = null;

  /** @type {(photo?: FormData, misread?: boolean) => Promise<void>} */
  async function learn(photo, misread = false) {
    isLearning = true;
    try {
      await request("POST", `/gm/deck/suits/${STEPS[step].suit}${misread ? "?misread" : ""}`, photo);
      disputed = null;
      stepsTaught++;
      step++;
    } catch (error) {
      if (!(error instanceof Refusal) || error.field !== "misread") throw error;
      disputed = { message: error.message, photo };
    } finally {
      isLearning = false;
    }
  }

  /** @param {{ message: string, photo?: FormData }} lesson */
  const askWhetherMisread = ({ message, photo }) => [
    h("p", { class: "problem", role: "alert" }, message),
    actions(
      button("Lay them out again", () => (disputed = null), { class: "primary", disabled: isLearning }),
      button("They are misread: teach them", () => learn(photo, true), { disabled: isLearning }),
    ),
  ];

  /** @param {boolean | undefined} hasCamera */
  const askForTheSuit = (hasCamera) => [
    h("p", {}, `${STEPS[step].layout} Clear other cards away.`),
    hasCamera && cameraPicture("The cards to learn", "teaching-preview"),
    actions(
      hasCamera && button("Learn from the camera", learn, { class: "primary", disabled: isLearning }),
      fileButton("Use a photo", "photo", (photo) => learn(photo), { accept: "image/*", disabled: isLearning }),
      button("Skip", () => step++, { disabled: isLearning }),
    ),
  ];

  openSheet((view) => {
    const deck = decks();
    if (step === STEPS.length) {
      const done = button("Done", closeSheet, { class: "primary" });
      return { title: outcome(deck, stepsTaught), body: [progress(deck), done] };
    }
    return {
      title: `Step ${step + 1} of ${STEPS.length}: ${STEPS[step].word}`,
      body: [
        progress(deck),
        disputed ? askWhetherMisread(disputed) : askForTheSuit(view.devices.camera?.live),
        h("p", { class: "quiet", role: "status" }, isLearning && "Learning…"),
      ],
    };
  });
}

const openNewDeckSheet = () =>
  openSheet((_, form) => {
    const fields = [
      text(form, "name", "Name", { required: true, maxlength: 40, autofocus: true, wide: true }),
      submit("Teach it"),
    ];
    return {
      title: "A new deck",
      body: form.draw(fields, (given) => request("PUT", "/gm/deck", given).then(openTeachingSheet)),
    };
  });

/** @param {LessonView} lesson */
function lessonRow({ id, title, dispute, damage }) {
  const standBy = () => request("POST", `/gm/deck/lessons/${encodeURIComponent(id)}/misread`);
  const trouble = dispute ?? damage;
  return h(
    "li",
    { key: id, class: "lesson" },
    h("p", {}, title, trouble && h("span", { class: "problem small" }, trouble)),
    takeBackButton(id),
    dispute && button("It misread: keep", standBy),
  );
}

export function deckPanel() {
  const deck = decks();
  if (!deck) return null;
  const choice = select(formFor("deck"), "deck", "", optionsOf(deck.decks), {
    value: deck.in_use,
    save: (name) => request("PUT", "/gm/deck", { name }),
    "aria-label": "Deck in use",
  });
  return [
    h("p", { class: "quiet" }, "An ordinary deck needs no teaching. Teach a themed or foreign one, between fights."),
    actions(choice, button("New deck", openNewDeckSheet), button("Teach my deck", openTeachingSheet)),
    deck.known.length > 0 && progress(deck),
    h("ul", { class: "rows" }, deck.lessons.map(lessonRow).reverse()),
  ];
}
