// The top of the display: the one thing that the table should know now.

import { cardBack, fullFace, lairFace } from "./cards.js";
import { countDown } from "./countdown.js";
import { h, svg } from "./dom.js";
import { deathSaves, headcount, lineup } from "./lineup.js";
import { summaryTable } from "./summary.js";
import { counted, joined } from "./words.js";

const MOST_SCORES = 9;

function words(kicker, headline, ...details) {
  return h(
    "div",
    { class: "words" },
    h("p", { class: "kicker" }, kicker),
    h("h1", { class: headline.length > 18 && "long" }, headline),
    details.filter(Boolean).map((detail) => h("p", { class: "detail" }, detail)),
  );
}

function ring(readyWindow) {
  const circle = (kind) => svg("circle", { class: kind, cx: 50, cy: 50, r: 46, pathLength: 1 });
  const left = circle("left");
  const seconds = h("span", { class: "seconds", "aria-hidden": "true" });
  const dial = svg("svg", { class: "ring", viewBox: "0 0 100 100" }, circle("track"), left);
  countDown(dial, readyWindow, (share, whole) => {
    left.style.strokeDashoffset = 1 - share;
    seconds.textContent = whole;
  });
  return [dial, seconds];
}

function turn(view) {
  const all = lineup(view);
  const active = all.find((each) => each.current);
  const upNext = view.up_next ? ["Next: ", h("strong", {}, view.up_next)] : "Last turn of the round";
  const lost = view.lost_turn.length && `Surprised, so no turn: ${view.lost_turn.join(", ")}`;
  const newcomer = view.shuffle_due ? "Shuffle the used cards" : view.dealing_to?.name && `Deal a card to ${view.dealing_to.name}`;
  if (!active) return [cardBack(), words("Between turns", "Over to the GM", view.up_next && upNext)];
  const kicker = all.some((each) => each.interrupted) ? "Joker! Cutting in" : "Now acting";
  const company = active.with?.length && `with ${active.with.join(", ")}`;
  const state = joined([!active.standing && active.health, deathSaves(active), ...active.conditions]);
  const earned = active.battle_ready && h("p", { class: "earned" }, h("strong", {}, `+${view.battle_ready_bonus}`), "Battle Ready");
  return [
    active.card ? fullFace(active.card) : active.lair_rank ? lairFace(active.lair_rank) : cardBack(),
    words(joined([kicker, headcount(active), company]), active.name, state && h("em", {}, state), upNext, lost || newcomer),
    active.can_be_ready && h("div", { class: "readiness" }, earned || (view.window && ring(view.window))),
  ];
}

function deal(view) {
  if (view.shuffle_due) return words(view.shuffle_reason, "Shuffle now", "Gather all the cards, shuffle, and deal on.");
  if (view.dealing_to) return words("Next card to", view.dealing_to.name ?? "The GM");
  if (!view.deal_complete) return words("One moment", "Checking a card");
  const choosers = view.order.filter((place) => place.can_choose).map((place) => place.name);
  const choice = choosers.length && `${choosers.join(", ")}: tap to flip between your cards`;
  return view.up_next ? words("First up", view.up_next, choice) : words("All dealt", "Over to the GM", choice);
}

function lore({ monster, parts }) {
  const length = parts.flat().join().length;
  const size = length > 2500 ? "tiny" : length > 900 ? "dense" : length > 300 && "long";
  return h("div", { class: ["lore", size] }, h("h1", {}, monster), h("dl", {}, parts.map(([name, text]) => h("div", {}, h("dt", {}, name), h("dd", {}, text)))));
}

export function stage(view) {
  // A player's three seconds come before anything else.
  if (view.lore && !view.window) return lore(view.lore);
  if (view.summary && !view.effect.length) {
    const isPlayer = (score) => view.combatants.some((each) => each.side === "player" && each.name === score.name);
    const scores = [...view.summary.scores].sort((one, other) => isPlayer(other) - isPlayer(one));
    return [words("The fight is over", counted(view.summary.rounds, "round")), summaryTable(scores.slice(0, MOST_SCORES))];
  }
  if (view.phase === "acting") return turn(view);
  if (view.phase === "dealing") return [cardBack(), deal(view)];
  const advice = view.shuffle_due ? `${view.shuffle_reason}: shuffle before the next fight.` : "The cards come out when the fight begins.";
  return [fullFace("AS"), words("At the table", "All is quiet", advice)];
}
