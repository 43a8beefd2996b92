// Saves an encounter ahead of the evening, or changes one.

import { RANKS } from "../../components/cards.js";
import { button } from "../../components/controls.js";
import {
  buttonRow,
  checkbox,
  lastButtons,
  number,
  optionsOf,
  paragraph,
  pills,
  select,
  submit,
  text,
  toggle,
} from "../../components/fields.js";
import { finishButton, finishWith } from "../../components/sheet.js";
import { rowsOf } from "../../components/stats/list_field.js";
import { moveEditor } from "../../components/stats/move_editor.js";
import { RATINGS } from "../../components/stats/words.js";
import { h } from "../../lib/dom.js";
import { fetched } from "../../lib/fetched.js";
import { capital, isSameName } from "../../lib/words.js";
import { MOST_HIT_POINTS, MOST_IN_A_GROUP, openSheet } from "../game.js";
import { suggestedMonsters, wholeMonster } from "../monsters.js";
import { assessmentPanel, isUnmatched, matchInWords } from "./assessment.js";
/** @import { Row } from "../../components/stats/list_field.js" */
/** @import { Content } from "../../lib/dom.js" */
/** @import { Form } from "../../lib/form.js" */
/** @import { AddCommand, AssessedEncounter, Assessment, FoeAssessment } from "../../lib/types.js" */
/** @typedef {Partial<AddCommand>} Foe */

const FLAGS = /** @type {const} */ (["hidden", "surprised", "minions"]);
const USUAL_LAIR_RANK = "K";

/** @param {Foe} foe */
const isLair = (foe) => Boolean(foe.lair_rank && !foe.monster && !foe.max_hp);

/** @type {(form: Form, row: Row<Foe>) => { foe: Foe, draw: (assessed?: FoeAssessment) => Content }} */
function foeRow(form, row) {
  const { at, saved } = row;
  const [namesId, blocksId] = [at("names"), at("blocks")].map((each) => each.replaceAll(" ", "-"));
  const name = text(form, at("name"), "Foe", { value: saved.name, list: namesId, autofocus: row.isNew });
  const byName = suggestedMonsters(namesId, name.value);
  // A foe keeps its stat block when it is renamed, unless the new name is another monster's.
  const keepsItsOwn = saved.monster !== undefined && !(form.typed.has(at("name")) && byName.match);
  const block = text(form, at("monster"), "Stat block", {
    value: keepsItsOwn ? saved.monster : byName.match?.name,
    list: blocksId,
    placeholder: "none",
  });
  const isChosen = form.typed.has(at("monster"));
  const count = number(form, at("count"), "How many", { value: saved.count ?? 1, min: 1, max: MOST_IN_A_GROUP });
  const maxHp = number(form, at("max_hp"), "Hit points", { value: saved.max_hp, min: 1, max: MOST_HIT_POINTS });
  const ac = number(form, at("ac"), "AC", { value: saved.ac, max: 99 });
  const ratings = optionsOf(RATINGS);
  const cr = select(form, at("cr"), "CR", [[undefined, block.value ? "As printed" : "Unknown"], ...ratings], {
    value: saved.cr,
  });
  const flags = FLAGS.map((flag) => toggle(form, at(flag), capital(flag), saved[flag]));
  // What a script saved, and this form has no field for, is kept. A null monster is never looked up by name.
  const foe = {
    ...saved,
    ...Object.fromEntries(FLAGS.map((flag, index) => [flag, flags[index].value || undefined])),
    name: name.value,
    count: count.value,
    max_hp: maxHp.value,
    ac: ac.value,
    cr: cr.value,
    monster: block.value ?? (isChosen || saved.monster === null ? null : undefined),
  };
  const draw = (/** @type {FoeAssessment | undefined} */ assessed) =>
    h(
      "div",
      { class: "wide fields foe", key: at("") },
      name,
      count,
      button("✕", row.remove, { "aria-label": `Remove ${name.value ?? "this foe"}` }),
      byName.list,
      h(
        "details",
        {
          class: "wide",
          open: saved.name === name.value && assessed?.match === "missing" ? true : undefined,
          hidden: !name.value,
        },
        h(
          "summary",
          { class: assessed && isUnmatched(assessed) && "problem" },
          assessed ? matchInWords(assessed) : "…",
        ),
        h(
          "div",
          { class: "fields" },
          block,
          suggestedMonsters(blocksId, isChosen ? block.value : "").list,
          cr,
          maxHp,
          ac,
          pills("", flags),
        ),
      ),
    );
  return { foe, draw };
}

/**
 * The lair acts at a rank of its own. A new one starts with the lair actions of the encounter's monsters.
 * @type {(form: Form, saved: Foe | undefined, foes: Foe[]) => { lair?: Foe, fields: Content }}
 */
function lairFields(form, saved, foes) {
  const hasLair = checkbox(form, "has lair", "It has a lair", { value: Boolean(saved) });
  if (!hasLair.value) return { fields: hasLair };
  const monsters = saved ? [] : foes.map(({ monster }) => monster && wholeMonster(monster));
  const printed = monsters.map((each) => (each ? (each.moves ?? []).filter(({ section }) => section === "lair") : []));
  const name = text(form, "lair name", "Lair", { value: saved?.name ?? "The lair", required: true });
  const ranks = optionsOf(RANKS, (rank) => `At rank ${rank}`);
  const rank = select(form, "lair rank", "It acts", ranks, { value: saved?.lair_rank ?? USUAL_LAIR_RANK });
  const moves = moveEditor(form, "lair moves", saved?.moves ?? printed.find((each) => each.length), "lair");
  return {
    lair: { ...saved, name: name.value, lair_rank: rank.value, moves: moves.value },
    fields: [hasLair, h("div", { class: "wide fields lair" }, name, rank, moves)],
  };
}

/**
 * @param {AssessedEncounter} [encounter]
 * @param {string} [monster] The first foe of a new one.
 */
export function openEncounterSheet(encounter, monster) {
  /** @type {Foe[]} */
  const saved = encounter?.foes ?? [{ name: monster, monster }];
  const savedLair = saved.find(isLair);
  const savedFoes = saved.filter((foe) => foe !== savedLair);
  openSheet((view, form) => {
    const { rows, add } = rowsOf(form, "foes", savedFoes);
    const edited = rows.map((row) => foeRow(form, row));
    const named = edited.map(({ foe }) => foe).filter((foe) => foe.name);
    /** @type {Assessment | undefined} */
    const assessment = fetched("/gm/encounters/assess", { body: { foes: named }, quiet: true });
    const name = text(form, "name", "Name", {
      value: encounter?.name,
      required: true,
      autofocus: !encounter,
      wide: true,
    });
    const namesake = view.encounters.find(
      (each) => each.name !== encounter?.name && isSameName(each.name, name.value ?? ""),
    );
    const replaces = checkbox(form, "replace", `Replace the encounter “${namesake?.name}”`);
    const rollsHp = checkbox(form, "roll hp", "Roll each one’s hit points", {
      value: saved.some((foe) => foe.roll_hp),
    });
    const { lair, fields: lairPart } = lairFields(form, savedLair, named);
    const notes = paragraph(form, "notes", "Notes, which only you see", { value: encounter?.notes, maxlength: 5000 });
    const foes = named.map((foe) => ({ ...foe, roll_hp: rollsHp.value || undefined }));
    const isTaken = namesake && !replaces.value;
    const fields = [
      { ...name, fault: isTaken && "Another encounter has that name. Change it, or tick Replace." },
      namesake && replaces,
      form.field(
        "foes",
        foes,
        edited.map(({ foe, draw }) => draw(assessment?.foes[named.indexOf(foe)])),
        foes.length === 0 && "Name at least one foe.",
      ),
      buttonRow(button("Another foe", () => add({}))),
      assessment && named.length > 0 && assessmentPanel(assessment),
      rollsHp,
      lairPart,
      notes,
      lastButtons(
        submit("Save"),
        encounter && finishButton("Delete it", { type: "delete_encounter", name: encounter.name }),
      ),
    ];
    const save = () =>
      finishWith({
        type: "save_encounter",
        name: name.value,
        was: view.encounters.some((each) => each.name === encounter?.name) ? encounter?.name : undefined,
        replace: Boolean(namesake),
        foes: lair ? [...foes, lair] : foes,
        notes: notes.value ?? "",
      });
    return { title: encounter?.name ?? "A new encounter", body: form.draw(fields, save) };
  });
}
