// One combatant: how it is doing, and everything that can be done to it.

import {
  languagesInWords,
  levelInWords,
  openHitDieSheet,
  openLanguageSheet,
  openNominateSheet,
  openPassSheet,
  openPotionSheet,
} from "../../components/character_moves.js";
import { actions, aside, button } from "../../components/controls.js";
import { paragraph, submit, text } from "../../components/fields.js";
import { conditionInWords, deathSaves, hitPoints } from "../../components/lineup.js";
import { finishButton, finishWith } from "../../components/sheet.js";
import { statBlock } from "../../components/stats/stat_block.js";
import { signed } from "../../components/stats/words.js";
import { h } from "../../lib/dom.js";
import { joined } from "../../lib/words.js";
import { counterChips } from "../fight/counters.js";
import { moveButtons, spellButtons } from "../fight/move_buttons.js";
import { blockOf } from "../fight/printed.js";
import { acting, openSheetAbout } from "../game.js";
import { openAttackSheet } from "./attack.js";
import { openKnownMonstersSheet, openMulliganSheet } from "./character.js";
import { openRecallSheet } from "./check.js";
import { openDamageSheet } from "./damage.js";
import { openConcentrationSheet, openConditionSheet } from "./effects.js";
import { regroupButtons } from "./regroup.js";
import { openEditSheet } from "./traits.js";
import { openUseSheet } from "./use.js";
/** @import { Content } from "../../lib/dom.js" */
/** @import { Command, GmCombatant, GmView } from "../../lib/types.js" */

/** @type {(title: string, ...buttons: Content[]) => Content} */
const group = (title, ...buttons) => [h("h3", {}, title), actions(buttons)];

/** @type {(words: string, command: Command) => Content} */
const rowToEnd = (words, command) =>
  h(
    "li",
    { key: words },
    h("p", { class: "who" }, words),
    finishButton("End", command, { "aria-label": `End ${words}` }),
  );

/** @param {GmCombatant} subject */
const conditionRows = ({ id, members, count }) =>
  members.map(({ conditions, concentrating, unbreakable }, at) => {
    const member = at + 1;
    const which = count > 1 ? `#${member}: ` : "";
    return [
      conditions.map((each) =>
        rowToEnd(which + conditionInWords(each), { type: "end_condition", to: id, member, name: each.name }),
      ),
      concentrating &&
        rowToEnd(`${which}concentrating on ${concentrating}${unbreakable ? " (damage cannot break it)" : ""}`, {
          type: "concentrate",
          who: id,
          member,
        }),
    ];
  });

/** @type {(subject: GmCombatant, view: GmView) => Content} */
function characterGroups(subject, { settings }) {
  const { id: who, level = 1 } = subject;
  const withACard = [
    button("Pass it", () => openPassSheet(subject)),
    finishButton("Peeked", { type: "peeked", who }),
    finishButton("Seen by accident", { type: "peeked", who, accident: true }),
  ];
  return [
    settings.inspiration &&
      group(
        "Inspiration",
        subject.inspired ? withACard : finishButton("Give a card", { type: "inspire", to: who }),
        button("Nominates…", () => openNominateSheet(subject)),
      ),
    group(
      `Level ${levelInWords(subject)}`,
      finishButton("Level up", { type: "edit", who, level: level + 1 }),
      button(`Hit Die (${subject.hit_dice_left})`, () => openHitDieSheet(subject)),
      settings.monster_knowledge && button("Known monsters", () => openKnownMonstersSheet(subject)),
      settings.languages && button("Language", () => openLanguageSheet(subject)),
      settings.mulligans && button(`Mulligan (${subject.mulligans_left})`, () => openMulliganSheet(subject)),
    ),
    settings.languages && aside(`Speaks ${languagesInWords(subject)}`),
  ];
}

/** @param {GmCombatant} subject */
const stateInWords = (subject) =>
  joined([subject.max_hp && `${hitPoints(subject)} hit points`, subject.health, deathSaves(subject)]);

/** @param {GmCombatant} subject What its conditions leave for the GM to judge when it attacks. */
export function reminders({ members }) {
  const all = members.flatMap((each) => (each.dead ? [] : each.own_reminders));
  return all.length > 0 && h("p", { class: "reasons" }, all.join(". "));
}

/** @param {GmCombatant} subject */
export const privateNote = ({ note }) => note && h("p", { class: "notes" }, note);

/** @param {GmCombatant} combatant */
const openNoteSheet = (combatant) =>
  openSheetAbout(combatant, ({ id: who, name, note }, _, form) => ({
    title: `A note on ${name}`,
    body: form.draw(
      [paragraph(form, "text", "Only you see it", { value: note, maxlength: 4000, autofocus: true }), submit("Save")],
      ({ text = "" }) => finishWith({ type: "note", who, text }),
    ),
  }));

/** @param {GmCombatant} combatant */
const openKeepSheet = (combatant) =>
  openSheetAbout(combatant, ({ id: who, weapons }, _, form) => {
    const last = weapons.find((each) => !each.name);
    return (
      last && {
        title: `Keep ${signed(last.bonus)} ${last.damage}`,
        body: form.draw(
          [text(form, "name", "Its name", { required: true, autofocus: true, wide: true }), submit("Keep it")],
          ({ name }) => finishWith({ type: "keep_attack", who, name }),
        ),
      }
    );
  });

/** @type {(subject: GmCombatant, view: GmView) => Content} */
function commonButtons(subject, view) {
  const actor = acting(view);
  const isBody = !subject.lair_rank;
  return h(
    "div",
    { class: "actions small compact" },
    isBody && [
      actor && actor.id !== subject.id && button(`Attack ${subject.name}`, () => openAttackSheet(actor, subject)),
      button("Makes an attack", () => openAttackSheet(subject)),
      subject.weapons.some((each) => !each.name) && button("Keep the last attack", () => openKeepSheet(subject)),
      button("Hit points", () => openDamageSheet(actor, subject)),
      button("Condition", () => openConditionSheet(subject)),
      button("Concentrates", () => openConcentrationSheet(subject)),
      button("Potion", () => openPotionSheet(subject)),
      subject.health === "dying" && finishButton("Stabilise", { type: "stabilise", who: subject.id }),
      !subject.is_character &&
        view.settings.monster_knowledge &&
        button("Recall", () => openRecallSheet(actor, subject)),
    ],
    button("New move", () => openUseSheet(subject)),
    button("Note", () => openNoteSheet(subject)),
  );
}

/**
 * What a creature can do, its stat block, and what can be done to it. A wide screen has it in a pane, and a narrow one
 * in a sheet.
 * @type {(subject: GmCombatant, view: GmView) => Content}
 */
export const creatureDetails = (subject, view) => [
  privateNote(subject),
  h("ul", { class: "rows conditions" }, conditionRows(subject)),
  reminders(subject),
  moveButtons(subject, view),
  spellButtons(subject),
  counterChips(subject),
  subject.name !== view.active && commonButtons(subject, view),
  statBlock(blockOf(subject)),
  subject.name === view.active && commonButtons(subject, view),
  subject.is_character && characterGroups(subject, view),
  group(
    "At the table",
    regroupButtons(subject, view),
    button("Edit", () => openEditSheet(subject)),
    finishButton("Remove", { type: "remove", who: subject.id }),
  ),
];

/** @param {GmCombatant} combatant */
export const openCreatureSheet = (combatant) =>
  openSheetAbout(combatant, (subject, view) => ({
    title: subject.name,
    body: [aside(stateInWords(subject)), creatureDetails(subject, view)],
  }));
