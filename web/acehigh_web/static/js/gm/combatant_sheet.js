// Adds or changes a combatant.

import { SEATS } from "../buttons.js";
import { RANKS } from "../cards.js";
import { bonus, form, hint, more, number, pills, select, submit, text, toggle, values } from "../forms.js";
import { currentView } from "../server.js";
import { finishWith, openSheet } from "../sheet.js";
import { importedMonster } from "./monsters.js";

const FLAGS = { surprised: "Surprised", hidden: "Hidden", away: "Away", minions: "Minions", legendary: "Legendary" };
const DEFENCES = { resistances: "Resistances", immunities: "Immunities", vulnerabilities: "Vulnerabilities" };
const BLANKS = { seat: null, max_hp: null, ac: null, acts_with: null, lair_rank: null, monster_type: null, con_save: 0, con_modifier: 0, initiative: 0 };

// "cold, fire" is two defences, and "bludgeoning, piercing from nonmagical weapons" is one.
function defences(typed = "") {
  const parts = typed.split(";").flatMap((part) => (/^[\s,]*(\w+\s*(,\s*|$))+$/.test(part) ? part.split(",") : [part]));
  return parts.map((part) => part.trim().toLowerCase()).filter(Boolean);
}

function traits({ two_cards, ...given }) {
  return { ...given, cards: two_cards ? 2 : 1, ...Object.fromEntries(Object.keys(DEFENCES).map((kind) => [kind, defences(given[kind])])) };
}

function traitsForm(subject, submitLabel, toCommand) {
  const { combatants, settings } = currentView();
  const others = combatants.filter((each) => each.id !== subject.id);
  const freeSeats = SEATS.filter((seat) => !others.some((each) => each.seat === seat));
  const owners = others.filter((each) => !each.acts_with && !each.lair_rank).map((each) => [each.id, `${each.name}’s card`]);
  const sheetFields = [
    number("level", "Level", { value: subject.level, min: 1, max: 30 }),
    select("hit_die", "Hit Die", [6, 8, 10, 12].map((sides) => [sides, `d${sides}`]), subject.hit_die ?? 8),
    bonus("con_modifier", "Constitution modifier", subject.con_modifier || null),
  ];
  const seat = select("seat", "Seat", [[null, "None"], ...freeSeats.map((each) => [each, `Seat ${each}`])], subject.seat ?? null);
  const count = number("count", "How many", { value: subject.count, min: 1, max: 500 });
  const copied = hint("The imported numbers fill whatever is left blank.");
  const node = form(
    [
      text("name", "Name", { value: subject.name, required: true, autofocus: !subject.id, list: !subject.id && "monster-names", wide: true }),
      copied,
      select("side", "Side", [["player", "Player"], ["ally", "Ally"], ["foe", "Foe"]], subject.side),
      seat,
      count,
      number("max_hp", "Hit points", { value: subject.max_hp, min: 1, max: 99999, placeholder: "optional" }),
      number("ac", "AC", { value: subject.ac, max: 99, placeholder: "optional" }),
      bonus("con_save", "Constitution save", subject.con_save || null),
      !settings.card_initiative && bonus("initiative", "Initiative", subject.initiative),
      sheetFields,
      pills("", toggle("two_cards", "Two cards", subject.cards === 2), Object.entries(FLAGS).map(([flag, label]) => toggle(flag, label, subject[flag]))),
      submit(submitLabel),
      more(
        select("acts_with", "Acts on", [[null, "Its own card"], ...owners], subject.acts_with ?? null),
        select("lair_rank", "Lair action", [[null, "No"], ...RANKS.map((rank) => [rank, `At rank ${rank}`])], subject.lair_rank ?? null),
        text("monster_type", "Monster type", { value: subject.monster_type, list: "monster-types", wide: true }),
        Object.entries(DEFENCES).map(([kind, label]) =>
          text(kind, label, { value: subject[kind]?.join("; "), placeholder: "cold; slashing from nonmagical weapons", maxlength: 600, wide: true }),
        ),
      ),
    ],
    (given) => finishWith(toCommand(traits(given))),
  );
  function fitToSide({ target } = {}) {
    const { side, name } = values(node);
    if (target?.name === "side" || (!target && !subject.id)) {
      node.elements.seat.value = JSON.stringify(side === "player" ? (values(node).seat ?? freeSeats[0] ?? null) : null);
    }
    seat.hidden = side === "foe";
    count.hidden = side === "player";
    for (const field of sheetFields) field.hidden = side !== "player" && !values(node).seat;
    copied.hidden = Boolean(subject.id) || side === "player" || !importedMonster(name);
  }
  node.addEventListener("input", fitToSide);
  fitToSide();
  return node;
}

let lastSide = "player";

export function openAddSheet() {
  function add(given) {
    lastSide = given.side;
    const filled = Object.entries(given).filter(([, value]) => value !== false && value.length !== 0);
    return { type: "add", con_save: given.con_modifier, ...Object.fromEntries(filled), monster: given.side === "player" ? null : importedMonster(given.name)?.name };
  }
  openSheet("Add someone", traitsForm({ side: currentView().phase === "idle" ? lastSide : "foe", count: 1 }, "Add", add));
}

export function openEditSheet(subject) {
  const asShown = { ...BLANKS, ...subject };
  const changed = (given) => Object.entries({ ...BLANKS, ...given }).filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(asShown[key]));
  openSheet(subject.name, traitsForm(subject, "Save", (given) => ({ type: "edit", who: subject.id, ...Object.fromEntries(changed(given)) })));
}
