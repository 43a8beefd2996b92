// The Party tab: the game clock, rests, the characters, and what they have failed at.

import { openHitDieSheet } from "../character_moves.js";
import { button, byId, h, redraw } from "../dom.js";
import { hint, number, pills, submit, toggle } from "../forms.js";
import { hitPoints } from "../lineup.js";
import { orToast, send } from "../server.js";
import { openForm } from "../sheet.js";
import { capital, joined } from "../words.js";
import { openCreatureSheet } from "./creature_sheet.js";
import { invite } from "./invitation.js";

const span = (minutes) => joined([minutes >= 60 && `${Math.floor(minutes / 60)} h`, minutes % 60 && `${minutes % 60} min`], " ");

function openRestSheet({ kind, name, minutes, refusal }) {
  openForm(
    `${capital(name)}: ${span(minutes)}`,
    [
      refusal && h("p", { class: "wide problem" }, `${refusal}.`),
      pills("", refusal && toggle("waive", "Waive the limit")),
      number("interrupted_after", "If it is interrupted, after how many minutes", { max: minutes - 1, wide: true }),
      submit("Rest"),
    ],
    (given) => ({ type: "rest", kind, ...given }),
  );
}

const openClockSheet = () =>
  openForm(
    "Move the clock",
    [number("hours", "Hours", { max: 8000, autofocus: true }), number("minutes", "Minutes", { max: 6000 }), hint("This breaks a run of breathers."), submit("Move it on")],
    ({ hours = 0, minutes = 0 }) => ({ type: "pass_time", minutes: hours * 60 + minutes }),
  );

function dayPanel({ day, rests, settings, phase }) {
  const inAFight = phase !== "idle";
  const restButton = (rest) => button(capital(rest.name), () => openRestSheet(rest), { disabled: inAFight, class: rest.refusal && "barred" });
  const facts = [
    settings.rest_limits && `${day.short_rests_left} of ${settings.short_rests_per_day} short rests left`,
    day.breathers_in_a_row > 0 && `${day.breathers_in_a_row} of ${settings.breathers_per_short_rest} breathers in a row`,
    inAFight && "end the fight to rest",
  ];
  return [
    h("h2", {}, capital(day.clock)),
    h("p", { class: "quiet small" }, joined(facts)),
    h("div", { class: "actions" }, rests.map(restButton), button("Move the clock", openClockSheet, { disabled: inAFight })),
  ];
}

function characterRow(each) {
  const facts = joined([`Level ${each.level}`, each.max_hp && `${hitPoints(each)} hp`, `${each.hit_dice_left}d${each.hit_die}`, each.inspired && "inspired", each.away && "away"]);
  return h(
    "li",
    {},
    button([h("strong", {}, each.name), h("span", { class: "quiet small" }, facts)], () => openCreatureSheet(each.id), { class: "who" }),
    each.hit_dice_allowed > 0 && each.hit_dice_left > 0 && button("Hit Die", () => openHitDieSheet(each), { "aria-label": `Hit Die for ${each.name}` }),
    each.seat && button("Phone", () => orToast(invite(each)), { "aria-label": `QR code for ${each.name}’s phone` }),
  );
}

function attemptRow({ challenge, approach, who }) {
  return h(
    "li",
    {},
    h("p", { class: "who" }, h("strong", {}, joined([challenge, approach])), h("span", { class: "quiet small" }, who.join(", "))),
    button("Reopen", () => send({ type: "reopen_attempt", challenge, approach: approach || null })),
  );
}

export function drawParty(view) {
  const party = view.combatants.filter((each) => each.is_character);
  const empty = h("li", {}, h("p", { class: "who" }, "Add the party on the Fight tab, or import it under Prepare."));
  redraw(byId("day"), [view.day, view.rests, view.settings, view.phase], () => dayPanel(view));
  redraw(byId("characters"), party, () => (party.length ? party.map(characterRow) : empty));
  redraw(byId("attempts"), view.attempts, () =>
    view.attempts.length > 0 && [h("h2", {}, "Failed until the next level"), h("ul", { class: "rows" }, view.attempts.map(attemptRow))],
  );
}
