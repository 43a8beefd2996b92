// The console's main tab.

import { blankFace, boldFace, lairFace, spoken, unsureFace } from "../cards.js";
import { countDown } from "../countdown.js";
import { button, byId, h, redraw } from "../dom.js";
import { headcount, joined, lineup } from "../lineup.js";
import { dealFromPhoto, onPhoto, send } from "../server.js";
import { openCardSheet } from "./card_sheet.js";
import { openAddSheet, openEditSheet, openHitPointsSheet } from "./combatant_sheet.js";
import { promptPanel } from "./prompts.js";

byId("add").addEventListener("click", openAddSheet);
byId("deal-again").addEventListener("click", () => send({ type: "deal_again" }));
byId("shuffled").addEventListener("click", () => send({ type: "shuffled" }));
byId("end").addEventListener("click", () => send({ type: "end", clear_foes: true }));
onPhoto(byId("photo"), dealFromPhoto);

function chips(each) {
  if (each.lair_rank) return h("span", { class: "chip" }, lairFace(each.lair_rank));
  const chip = (face, slot, label, spare) =>
    button(face, () => openCardSheet(each.name, slot), { class: ["chip", spare && "spare"], "aria-label": label });
  return [
    each.hand.map((card, slot) =>
      chip(card ? boldFace(card) : unsureFace(), slot, `${each.name}: ${card ? spoken(card) : "card in question"}`, card && card !== each.card),
    ),
    Array.from({ length: each.cards_owed }, () => chip(blankFace("+"), each.hand.length, `Deal to ${each.name}`)),
  ];
}

function row(each, view) {
  const owner = view.combatants.find((other) => other.id === each.acts_with);
  const flags = ["hidden", "away", "surprised", "interrupted", "acted"].filter((flag) => each[flag]);
  const facts = joined([each.seat ? `Seat ${each.seat}` : each.group_place ? `Group ${each.group_place}` : each.side, headcount(each), owner && `with ${owner.name}`, ...flags]);
  return h(
    "li",
    { class: [each.side, each.current && "current", (each.acted || each.away || !each.standing) && "acted"] },
    chips(each),
    button([h("strong", {}, each.name), h("span", { class: "quiet small" }, facts)], () => openEditSheet(each), { class: "who" }),
    each.can_interrupt && button("Play", () => send({ type: "interrupt", who: each.id }), { "aria-label": `Play ${each.name}’s Joker` }),
    each.max_hp && button(`${each.hp} hp`, () => openHitPointsSheet(each), { class: "hp", "aria-label": `${each.name}: ${each.hp} hit points` }),
  );
}

function turnPanel(view, active) {
  if (!active) return [h("h2", {}, "Nobody is acting"), h("p", { class: "quiet" }, "Tap Next to go on.")];
  const readiness = h("span", { class: active.battle_ready ? "ready" : "quiet" }, active.battle_ready && " · Battle Ready +1");
  if (view.window) countDown(readiness, view.window, (_, seconds) => (readiness.textContent = ` · ${seconds} s`));
  const grant = { type: "grant_ready", ready: !active.battle_ready, turn: view.turn };
  return [
    h("h2", {}, `${active.name}’s turn`, readiness),
    view.lost_turn.length > 0 && h("p", { class: "quiet" }, `Surprised, so no turn: ${view.lost_turn.join(", ")}`),
    active.can_be_ready &&
      h(
        "div",
        { class: "actions" },
        button(grant.ready ? "Grant Battle Ready" : "Take it back", () => send(grant)),
        button("Call again", () => send({ type: "call_again", turn: view.turn })),
      ),
  ];
}

function nowPanel(view, all) {
  const say = (headline, advice) => [h("h2", {}, headline), h("p", { class: "quiet" }, advice)];
  if (view.phase === "acting") return turnPanel(view, all.find((each) => each.current));
  if (view.shuffle_due) return say("Shuffle now", `${view.shuffle_reason}. Gather all the cards and shuffle.`);
  if (view.phase === "idle") return say(all.length ? "Ready when you are" : "Welcome", "Add the party and its foes, then start the fight.");
  if (view.dealing_to) return say(`Next card: ${view.dealing_to.name}`, "Deal under the camera, take a photo, or tap a + below.");
  return view.deal_complete ? say("All dealt", "Tap a card to correct or swap it.") : say("Nearly there", "Settle the card in question.");
}

export function drawFight(view) {
  const all = lineup(view);
  const faults = Object.values(view.devices).filter((device) => device.fault);
  const shuffleMidRound = view.phase === "acting" && view.shuffle_due && `${view.shuffle_reason}: shuffle the used cards, and tap “I shuffled”.`;
  const notices = [...faults.map((device) => device.message), shuffleMidRound].filter(Boolean);
  const waiting = all.filter((each) => each.cards_owed).map((each) => each.id);
  redraw(byId("notices"), notices, () => notices.map((notice) => h("p", { class: "panel problem" }, notice)));
  redraw(byId("prompts"), [view.prompts, view.turn, waiting], () => view.prompts.map((prompt) => promptPanel(prompt, view)));
  redraw(byId("now"), { ...view, devices: null }, () => h("div", { class: "panel" }, nowPanel(view, all)));
  redraw(byId("roster"), all, () => all.map((each) => row(each, view)));
  byId("photo-button").hidden = !view.dealing_to || view.shuffle_due;
  byId("deal-again").hidden = view.phase !== "dealing" || !all.some((each) => each.hand.length);
  byId("shuffled").hidden = !view.deck.used.length;
  byId("end").hidden = view.phase === "idle";
  byId("deck").textContent = `${view.deck.left} cards left in the deck`;
}
