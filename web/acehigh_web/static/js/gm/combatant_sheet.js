// Adds or changes a combatant, and takes its hit points up and down.

import { RANKS } from "../cards.js";
import { button, h } from "../dom.js";
import { currentView } from "../server.js";
import { finishWith, openSheet } from "./sheet.js";

const SEATS = [1, 2, 3, 4, 5, 6, 7, 8];
const NEWCOMER = { name: "", seat: null, max_hp: null, count: 1, cards: 1, acts_with: null, lair_rank: null };
const FLAGS = { surprised: "Surprised", hidden: "Hidden", away: "Away", legendary: "Legendary actions" };

const field = (label, control, wide) => h("label", { class: wide && "wide" }, label, control);
const number = (name, value, max, more) => h("input", { name, value, max, min: 1, type: "number", inputmode: "numeric", ...more });
const check = (name, label, checked) => h("label", { class: "check" }, h("input", { type: "checkbox", name, checked: Boolean(checked) }), label);
const choice = (name, chosen, options) =>
  h("select", { name }, options.map(([value, label]) => h("option", { value, selected: value === (chosen ?? "") }, label)));

function traits(form) {
  const data = new FormData(form);
  return {
    name: data.get("name"),
    side: data.get("side"),
    seat: Number(data.get("seat")) || null,
    max_hp: Number(data.get("max_hp")) || null,
    count: Number(data.get("count")) || 1,
    cards: data.has("cards") ? 2 : 1,
    acts_with: data.get("acts_with") || null,
    lair_rank: data.get("lair_rank") || null,
    ...Object.fromEntries(Object.keys(FLAGS).map((flag) => [flag, data.has(flag)])),
  };
}

function traitsForm(subject, submitLabel, toCommand) {
  const others = currentView().combatants.filter((each) => each.id !== subject.id);
  const freeSeats = SEATS.filter((seat) => !others.some((each) => each.seat === seat));
  const owners = others.filter((each) => !each.acts_with && !each.lair_rank).map((each) => [each.id, `${each.name}’s card`]);
  const side = choice("side", subject.side, [["player", "Player"], ["ally", "Ally"], ["foe", "Foe"]]);
  const seat = choice("seat", subject.seat, [["", "None"], ...freeSeats.map((each) => [each, `Seat ${each}`])]);
  const offerSeat = () => (seat.value = side.value === "player" ? seat.value || (freeSeats[0] ?? "") : "");
  side.addEventListener("change", offerSeat);
  if (!subject.id) offerSeat();
  const form = h(
    "form",
    { class: "fields" },
    field("Name", h("input", { name: "name", value: subject.name, required: true, maxlength: 60, autocomplete: "off", autofocus: !subject.id }), true),
    field("Side", side),
    field("Seat", seat),
    field("Hit points (optional)", number("max_hp", subject.max_hp, 99999)),
    field("How many", number("count", subject.count, 500)),
    check("cards", "Two cards", subject.cards === 2),
    Object.entries(FLAGS).map(([flag, label]) => check(flag, label, subject[flag])),
    h("span"),
    field("Acts on", choice("acts_with", subject.acts_with, [["", "Its own card"], ...owners])),
    field("Lair action", choice("lair_rank", subject.lair_rank, [["", "No"], ...RANKS.map((rank) => [rank, `At rank ${rank}`])])),
    h("button", { class: "primary wide" }, submitLabel),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    finishWith(toCommand(traits(form)));
  });
  return form;
}

let lastSide = "player";

export function openAddSheet() {
  const side = currentView().phase === "idle" ? lastSide : "foe";
  const add = (given) => {
    lastSide = given.side;
    return { type: "add", ...given };
  };
  openSheet("Add someone", traitsForm({ ...NEWCOMER, side }, "Add", add));
}

export function openEditSheet(subject) {
  const changed = (given) => Object.fromEntries(Object.entries(given).filter(([key, value]) => value !== subject[key]));
  openSheet(
    subject.name,
    traitsForm(subject, "Save", (given) => ({ type: "edit", who: subject.id, ...changed(given) })),
    button(`Remove ${subject.name}`, () => finishWith({ type: "remove", who: subject.id })),
  );
}

export function openHitPointsSheet(subject) {
  const members = subject.members.map((hp, at) => [at + 1, `Number ${at + 1}: ${hp ? `${hp} hit points` : "down"}`]);
  const form = h(
    "form",
    { class: "fields" },
    field("Amount", number("amount", null, 99999, { required: true, autofocus: true }), subject.count === 1),
    subject.count > 1 && field("Which one", choice("member", subject.members.findIndex(Boolean) + 1, members)),
    h("button", { class: "primary", value: "damage" }, "Damage"),
    h("button", { value: "heal" }, "Heal"),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const data = new FormData(form);
    finishWith({ type: event.submitter.value, to: subject.id, amount: Number(data.get("amount")), member: Number(data.get("member") ?? 1) });
  });
  openSheet(`${subject.name}: ${subject.hp} hit points`, form);
}
