// One combatant: how it is doing, and everything that can be done to it.

import { languagesInWords, openHitDieSheet, openLanguageSheet, openNominateSheet, openPassSheet, openPotionSheet } from "../character_moves.js";
import { button, h } from "../dom.js";
import { pick, submit, text } from "../forms.js";
import { conditionInWords, deathSaves, hitPoints } from "../lineup.js";
import { currentView } from "../server.js";
import { finishWith, openForm, openSheet } from "../sheet.js";
import { joined } from "../words.js";
import { openAttackSheet } from "./attack_sheet.js";
import { openKnownMonstersSheet, openMulliganSheet } from "./character_sheets.js";
import { openRecallSheet } from "./check_sheets.js";
import { openEditSheet } from "./combatant_sheet.js";
import { openDamageSheet } from "./damage_sheet.js";
import { openConcentrationSheet, openConditionSheet } from "./effect_sheets.js";
import { acting, asOptions } from "./targets.js";

const does = (label, command) => button(label, () => finishWith(command));
const group = (title, ...buttons) => buttons.flat().some(Boolean) && [h("h3", {}, title), h("div", { class: "actions" }, buttons)];

function conditionRows(subject) {
  const row = (words, command) => h("li", {}, h("p", { class: "who" }, words), button("End", () => finishWith(command), { "aria-label": `End ${words}` }));
  return subject.members.flatMap((each, at) => {
    const [member, which] = [at + 1, subject.count > 1 ? `#${at + 1}: ` : ""];
    return [
      ...each.conditions.map((condition) => row(which + conditionInWords(condition), { type: "end_condition", to: subject.id, member, name: condition.name })),
      each.concentrating && row(`${which}concentrating on ${each.concentrating}`, { type: "concentrate", who: subject.id, member }),
    ];
  });
}

function orderButtons(subject, view) {
  const others = view.order.filter((place) => place.id !== subject.id && !place.acted);
  const alike = view.combatants.filter((each) => each.id !== subject.id && !each.seat && each.side === subject.side && each.max_hp === subject.max_hp);
  const choose = (title, options, command) => () => openSheet(title, h("div", { class: "actions" }, options.map(([id, name]) => does(name, command(id)))));
  const split = () =>
    openForm(
      `Split ${subject.name}`,
      [pick("members[]", "Who leaves", subject.members.map((_, at) => [at + 1, `#${at + 1}`]), subject.count), text("name", "Their new name", { wide: true }), submit("Split")],
      (given) => ({ type: "split", who: subject.id, ...given }),
    );
  return [
    view.order.some((place) => place.id === subject.id) &&
      button("Move", choose(`${subject.name} acts before`, [...asOptions(others), [null, "Nobody: last"]], (before) => ({ type: "move", who: subject.id, before }))),
    subject.count > 1 && button("Split", split),
    subject.side !== "player" && alike.length > 0 && button("Join", choose(`${subject.name} joins`, asOptions(alike), (to) => ({ type: "join", who: subject.id, to }))),
  ];
}

function characterGroups(subject, { settings }) {
  const who = subject.id;
  const withCard = [
    button("Pass it", () => openPassSheet(subject)),
    does("Peeked", { type: "peeked", who }),
    does("Seen by accident", { type: "peeked", who, accident: true }),
  ];
  return [
    settings.inspiration &&
      group("Inspiration", subject.inspired ? withCard : does("Give a card", { type: "inspire", to: who }), button("Nominates…", () => openNominateSheet(subject))),
    group(
      `Level ${subject.level}`,
      does("Level up", { type: "edit", who, level: subject.level + 1 }),
      button(`Hit Die (${subject.hit_dice_left})`, () => openHitDieSheet(subject)),
      settings.monster_knowledge && button("Known monsters", () => openKnownMonstersSheet(subject)),
      settings.languages && button("Language", () => openLanguageSheet(subject)),
      settings.mulligans && button(`Mulligan (${subject.mulligans_left})`, () => openMulliganSheet(subject)),
    ),
    settings.languages && h("p", { class: "quiet small" }, `Speaks ${languagesInWords(subject, settings)}`),
  ];
}

export function openCreatureSheet(id) {
  const view = currentView();
  const subject = view.combatants.find((each) => each.id === id);
  const defences = ["resistances", "immunities", "vulnerabilities"].map((kind) => subject[kind].length > 0 && `${kind}: ${subject[kind].join("; ")}`);
  openSheet(
    subject.name,
    h("p", { class: "quiet small" }, joined([subject.max_hp && `${hitPoints(subject)} hit points`, subject.ac && `AC ${subject.ac}`, subject.health, deathSaves(subject), ...defences])),
    h("ul", { class: "rows" }, conditionRows(subject)),
    h(
      "div",
      { class: "actions" },
      acting() && acting().id !== id && button(`Attack ${subject.name}`, () => openAttackSheet({ target: subject }), { class: "primary" }),
      button("Makes an attack", () => openAttackSheet({ attacker: subject })),
      button("Hit points", () => openDamageSheet(subject)),
      button("Condition", () => openConditionSheet(subject)),
      button("Concentrates", () => openConcentrationSheet(subject)),
      button("Potion", () => openPotionSheet(subject)),
      subject.health === "dying" && does("Stabilise", { type: "stabilise", who: id }),
      !subject.is_character && view.settings.monster_knowledge && button("Recall", () => openRecallSheet(subject)),
    ),
    subject.is_character && characterGroups(subject, view),
    group("At the table", orderButtons(subject, view), button("Edit", () => openEditSheet(subject)), does("Remove", { type: "remove", who: id })),
  );
}
