// The head of the display: the one thing that the table should know now.

import { cardBack, fullFace, lairFace } from "../components/cards.js";
import { countdown } from "../components/countdown.js";
import { headcount, lineup } from "../components/lineup.js";
import { portrait } from "../components/portrait.js";
import { summaryTable } from "../components/summary.js";
import { h } from "../lib/dom.js";
import { counted, joined } from "../lib/words.js";
import { conditionMarks, healthOf } from "./marks.js";
/** @import { Content } from "../lib/dom.js" */
/** @import { FightSummary, LoreView, ReadyWindow, ScoreView, TableView } from "../lib/types.js" */

const MOST_SCORES = 9;
const LONG_HEADLINE_LETTERS = 14;
const MOST_LORE_LETTERS_IN_ONE_COLUMN = 900;
const CUTTING_IN = { joker: "Joker! Cutting in", held_turn: "Taking a held turn" };
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {(kicker: Content, headline: string, ...details: Content[]) => Content} */
const words = (kicker, headline, ...details) =>
  h(
    "div",
    { class: "words" },
    h("p", { class: "kicker" }, kicker),
    h("h1", { class: headline.length > LONG_HEADLINE_LETTERS && "long" }, headline),
    details.map((detail) => detail && h("p", { class: "detail" }, detail)),
  );

/** @type {(pictures: Content, said: Content, beside?: Content) => Content} */
const scene = (pictures, said, beside) =>
  h("div", { class: "scene" }, h("div", { class: "pictures" }, pictures), said, beside);

/** @param {ReadyWindow} readyWindow */
function ring(readyWindow) {
  const circle = { cx: 50, cy: 50, r: 46, pathLength: 1 };
  /** @type {(seconds: number, share: number) => Content} */
  const draw = (seconds, share) => {
    const shown = reducedMotion.matches ? Math.min(1, (seconds * 1000) / readyWindow.length_ms) : share;
    return [
      h(
        "svg",
        { class: "ring", viewBox: "0 0 100 100" },
        h("circle", { ...circle, class: "track" }),
        h("circle", { ...circle, class: "left", "stroke-dashoffset": 1 - shown }),
      ),
      h("span", { class: "seconds", "aria-hidden": "true" }, seconds),
    ];
  };
  return countdown(readyWindow, draw, { class: "countdown" });
}

/** @param {TableView} view */
function turn(view) {
  const active = lineup(view).find((each) => each.isCurrent);
  const upNext = view.up_next ? ["Next: ", h("strong", {}, view.up_next)] : "Last turn of the round";
  if (!active) return scene(cardBack(), words("Between turns", "Over to the GM", view.up_next && upNext));
  const { place } = active;
  const lost = view.lost_turn.length > 0 && `Surprised, so no turn: ${view.lost_turn.join(", ")}`;
  const dealerTask = view.shuffle_due
    ? "Shuffle the used cards"
    : view.dealing_to?.name && `Deal a card to ${view.dealing_to.name}`;
  const kicker = view.cutting_in ? CUTTING_IN[view.cutting_in] : "Now acting";
  const company = place?.with.length && `with ${place.with.join(", ")}`;
  const isHindered = !active.standing || active.conditions.length > 0;
  const state =
    isHindered && h("span", { class: "marks" }, !active.standing && healthOf(active), conditionMarks(active));
  const earned =
    place?.battle_ready && h("p", { class: "earned" }, h("strong", {}, `+${view.battle_ready_bonus}`), "Battle Ready");
  const withoutACard = active.lair_rank ? lairFace(active.lair_rank) : cardBack();
  const card = place?.card ? fullFace(place.card) : withoutACard;
  return scene(
    [card, portrait(view, active.id)],
    words(joined([kicker, headcount(active), company]), active.name, state, upNext, lost || dealerTask),
    active.can_be_ready && h("div", { class: "readiness" }, earned || (view.window && ring(view.window))),
  );
}

/** @param {TableView} view */
function deal(view) {
  if (view.shuffle_due) return words(view.shuffle_reason, "Shuffle now", "Gather all the cards, shuffle, and deal on.");
  if (view.dealing_to) return words("Next card to", view.dealing_to.name ?? "The GM");
  if (!view.deal_complete) return words("One moment", "Checking a card");
  const choosers = view.order.filter((place) => place.can_choose).map((place) => place.name);
  const choice = choosers.length > 0 && `${choosers.join(", ")}: tap to flip between your cards`;
  return view.up_next ? words("First up", view.up_next, choice) : words("All dealt", "Over to the GM", choice);
}

/** @param {LoreView} lore */
function statBlock({ monster, parts }) {
  const isDense = parts.flat().join().length > MOST_LORE_LETTERS_IN_ONE_COLUMN;
  const lines = parts.map(([name, text]) => h("div", {}, h("dt", {}, name), h("dd", {}, text)));
  return h("div", { class: ["lore", isDense && "dense"] }, h("h1", {}, monster), h("dl", {}, lines));
}

/** @type {(view: TableView, summary: FightSummary) => Content} */
function fightOver(view, { rounds, scores }) {
  const isPlayer = (/** @type {ScoreView} */ score) =>
    view.combatants.some((each) => each.side === "player" && each.name === score.name);
  const playersFirst = [...scores.filter(isPlayer), ...scores.filter((score) => !isPlayer(score))];
  const table = summaryTable(playersFirst.slice(0, MOST_SCORES));
  return h("div", { class: "fight-over" }, words("The fight is over", counted(rounds, "round")), table);
}

/**
 * What a character has recalled, unless a player's three seconds are running, which come before anything else.
 * @param {TableView} view
 */
export const loreOnShow = (view) => (view.window ? null : view.lore);

/** @param {TableView} view */
const summaryOnShow = (view) => (view.effect.length > 0 ? null : view.summary);

/**
 * Whether the stage holds something that cannot shrink to a band.
 * @param {TableView} view
 */
export const needsTheRoom = (view) => Boolean(loreOnShow(view) || summaryOnShow(view));

/** @param {TableView} view */
export function stage(view) {
  const lore = loreOnShow(view);
  if (lore) return statBlock(lore);
  const summary = summaryOnShow(view);
  if (summary) return fightOver(view, summary);
  if (view.phase === "acting") return turn(view);
  if (view.phase === "dealing") return scene(cardBack(), deal(view));
  const advice = view.shuffle_due
    ? `${view.shuffle_reason}: shuffle before the next fight.`
    : "The cards come out when the fight begins.";
  return scene(fullFace("AS"), words("At the table", "All is quiet", advice));
}
