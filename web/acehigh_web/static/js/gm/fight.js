// The console's main tab.

import { blankFace, boldFace, lairFace, spoken, unsureFace } from "../cards.js";
import { countDown } from "../countdown.js";
import { button, byId, h, redraw } from "../dom.js";
import { effectLines } from "../effect.js";
import { deathSaves, headcount, hitPointsLeft, lineup } from "../lineup.js";
import { dealFromPhoto, onFile, send } from "../server.js";
import { counted, joined } from "../words.js";
import { openCardSheet } from "./card_sheet.js";
import { openAddSheet } from "./combatant_sheet.js";
import { openCreatureSheet } from "./creature_sheet.js";
import { openDamageSheet } from "./damage_sheet.js";
import { moveButtons, openLogSheet } from "./moves.js";
import { startButton } from "./prepare.js";

byId("log").addEventListener("click", openLogSheet);
byId("add").addEventListener("click", openAddSheet);
byId("deal-again").addEventListener("click", () => send({ type: "deal_again" }));
byId("shuffled").addEventListener("click", () => send({ type: "shuffled" }));
byId("end").addEventListener("click", () => send({ type: "end", clear_foes: true }));
onFile(byId("photo"), "photo", dealFromPhoto);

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
  const flags = ["hidden", "away", "surprised", "interrupted", "holding", "inspired"].filter((flag) => each[flag]);
  const place = each.seat ? `Seat ${each.seat}` : each.group_place && `Group ${each.group_place}`;
  const health = !each.standing && each.health;
  const concentrating = each.members.some((member) => member.concentrating) && "concentrating";
  const facts = joined([place, headcount(each), owner && `with ${owner.name}`, health, deathSaves(each), ...each.conditions, concentrating, ...flags]);
  const hp = each.max_hp ? `${hitPointsLeft(each)} hp` : "hp";
  return h(
    "li",
    { class: [each.side, each.current && "current", (each.acted || !each.in_play) && "acted"] },
    chips(each),
    button([h("strong", {}, each.name), h("span", { class: "quiet small" }, facts)], () => openCreatureSheet(each.id), { class: "who" }),
    each.can_interrupt && button("Now", () => send({ type: "interrupt", who: each.id }), { "aria-label": `${each.name} acts now` }),
    !each.lair_rank && button(hp, () => openDamageSheet(each), { class: "hp", "aria-label": `${each.name}: ${hp}` }),
  );
}

function turnPanel(view, active) {
  if (!active) return [h("h2", {}, "Nobody is acting"), h("p", { class: "quiet" }, "Tap Next to go on.")];
  const readiness = h("span", { class: active.battle_ready ? "ready" : "quiet" }, active.battle_ready && ` · Battle Ready +${view.battle_ready_bonus}`);
  if (view.window) countDown(readiness, view.window, (_, seconds) => (readiness.textContent = ` · ${seconds} s`));
  const grant = { type: "grant_ready", ready: !active.battle_ready, turn: view.turn };
  return [
    h("h2", {}, `${active.name}’s turn`, readiness),
    view.lost_turn.length > 0 && h("p", { class: "quiet" }, `Surprised, so no turn: ${view.lost_turn.join(", ")}`),
    h(
      "div",
      { class: "actions small turn" },
      active.can_be_ready && button(grant.ready ? "Grant Ready" : "Take back", () => send(grant)),
      active.can_be_ready && button("Call again", () => send({ type: "call_again", turn: view.turn })),
      view.up_next && button("Hold turn", () => send({ type: "hold_turn", turn: view.turn })),
    ),
  ];
}

function nowPanel(view, all) {
  const say = (headline, advice) => [h("h2", {}, headline), h("p", { class: "quiet" }, advice)];
  if (view.phase === "acting") return turnPanel(view, all.find((each) => each.current));
  if (view.phase === "idle") {
    const headline = view.summary ? `Over in ${counted(view.summary.rounds, "round")}` : all.length ? "Ready when you are" : "Welcome";
    const advice = view.shuffle_due ? `${view.shuffle_reason}: shuffle before the next fight.` : "Add the party and its foes, then start the fight.";
    return [say(headline, advice), h("div", { class: "actions" }, view.encounters.slice(-6).map(({ name }) => startButton(name, `Start: ${name}`)))];
  }
  if (view.shuffle_due) return say("Shuffle now", `${view.shuffle_reason}. Gather all the cards and shuffle.`);
  if (view.dealing_to) return say(`Next card: ${view.dealing_to.name}`, "Deal under the camera, take a photo, or tap a + below.");
  return view.deal_complete ? say("All dealt", "Tap a card to correct or swap it.") : say("Nearly there", "Settle the card in question.");
}

export function drawFight(view) {
  const all = lineup(view);
  const faults = Object.values(view.devices).filter((device) => device.fault);
  const shuffleMidRound = view.phase === "acting" && view.shuffle_due && `${view.shuffle_reason}: shuffle the used cards, and tap “I shuffled”.`;
  const advice = view.dealing_to ? (view.devices.reader?.advice ?? []) : [];
  const notices = [...faults.map((device) => device.message), ...advice, shuffleMidRound].filter(Boolean);
  redraw(byId("notices"), notices, () => notices.map((notice) => h("p", { class: "panel problem" }, notice)));
  redraw(byId("now"), { ...view, devices: null }, () =>
    h(
      "div",
      { class: "panel" },
      nowPanel(view, all),
      h("ul", { class: "effect small" }, effectLines(view)),
      view.lore && button("Hide the stat block", () => send({ type: "hide_lore" })),
    ),
  );
  redraw(byId("moves"), [all.length > 0, view.settings], () => moveButtons(view));
  redraw(byId("roster"), all, () => all.map((each) => row(each, view)));
  byId("photo-button").hidden = !view.dealing_to || view.shuffle_due;
  byId("deal-again").hidden = view.phase !== "dealing" || !all.some((each) => each.hand.length);
  byId("shuffled").hidden = !view.deck.used.length;
  byId("end").hidden = view.phase === "idle";
  byId("deck").textContent = `${view.deck.left} cards left in the deck`;
  byId("deck").hidden = !view.settings.card_initiative;
}
