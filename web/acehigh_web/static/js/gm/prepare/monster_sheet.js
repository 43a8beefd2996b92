// Writes a monster, or edits or copies one.

import { button } from "../../components/controls.js";
import {
  bonus,
  buttonRow,
  hint,
  lastButtons,
  number,
  optionsOf,
  paragraph,
  select,
  submit,
  text,
} from "../../components/fields.js";
import { closeSheet } from "../../components/sheet.js";
import { foldedPart, foldedRow, rowsOf } from "../../components/stats/list_field.js";
import { moveEditor } from "../../components/stats/move_editor.js";
import {
  defenceFields,
  flagFields,
  legendaryFields,
  saveFields,
  scoreFields,
  slotField,
} from "../../components/stats/stat_fields.js";
import { isKnown, modifierOf, RATINGS } from "../../components/stats/words.js";
import { h } from "../../lib/dom.js";
import { request } from "../../lib/server.js";
import { capital } from "../../lib/words.js";
import { facts, MOST_HIT_POINTS, openSheet } from "../game.js";
/** @import { Option } from "../../components/fields.js" */
/** @import { Block } from "../../components/stats/stat_block.js" */
/** @import { Content } from "../../lib/dom.js" */
/** @import { Field, Form, Values } from "../../lib/form.js" */
/** @import { Monster, SpellList, Trait } from "../../lib/types.js" */

/** @type {Option<undefined>} */
const UNKNOWN = [undefined, "Unknown"];
const COMMA_OUTSIDE_BRACKETS = /,(?![^(]*\))/;
const LONG_LINE = { maxlength: 500, wide: true };
// With " (copy)" after it, the name must still fit in 60 letters.
const LONGEST_COPIED_NAME = 53;
const USUAL_LEGENDARY_ACTIONS = 3;

/** @type {(form: Form, saved?: Trait[]) => Field<Partial<Trait>[]>} */
function traitEditor(form, saved = []) {
  const { rows, add } = rowsOf(form, "traits", saved);
  const edited = rows.map((row) => {
    const extras = { value: row.saved.name, required: true, maxlength: 120, autofocus: row.isNew, wide: true };
    const name = text(form, row.at("name"), "Trait", extras);
    const words = paragraph(form, row.at("text"), "Text", { value: row.saved.text, maxlength: 20_000 });
    const drawn = foldedRow(row, name.value ?? "New trait", words.value ?? "", name, words);
    return { drawn, trait: { name: name.value, text: words.value } };
  });
  return form.field(
    "traits",
    edited.map(({ trait }) => trait),
    [edited.map(({ drawn }) => drawn), buttonRow(button("+ Trait", () => add({}), { "aria-label": "Add a trait" }))],
  );
}

/** @type {(form: Form, saved?: SpellList[]) => Field<SpellList[]>} */
function spellEditor(form, saved = []) {
  const { rows, add } = rowsOf(form, "spells", saved);
  const edited = rows.map((row) => {
    const extras = { value: row.saved.names?.join(", "), required: true, autofocus: row.isNew, maxlength: 2000 };
    const typed = text(form, row.at("names"), "Spells", { ...extras, wide: true, placeholder: "shield, sleep" });
    const level = number(form, row.at("level"), "Slot level", { value: row.saved.level, min: 1, max: 9 });
    const uses = number(form, row.at("uses"), "Or uses a day, each", { value: row.saved.uses, min: 1, max: 99 });
    const names = (typed.value ?? "").split(COMMA_OUTSIDE_BRACKETS).flatMap((each) => each.trim() || []);
    const heading = level.value ? `Level ${level.value}` : uses.value ? `${uses.value}/day` : "At will";
    const drawn = foldedRow(row, heading, names.join(", "), typed, level, uses);
    return { drawn, list: { names, level: level.value, uses: uses.value } };
  });
  return form.field(
    "spells",
    edited.map(({ list }) => list),
    [edited.map(({ drawn }) => drawn), buttonRow(button("+ Spells", () => add({}), { "aria-label": "Add spells" }))],
  );
}

/** @param {Block} block The saves that are more than their score's modifier. The others are to follow the scores. */
const listedSaves = ({ saves = {}, scores = {} }) =>
  Object.fromEntries(
    Object.entries(saves).filter(
      ([ability, save]) => !isKnown(scores[ability]) || save !== modifierOf(scores[ability]),
    ),
  );

/** @type {(form: Form, block: Block) => Content} */
function monsterFields(form, block) {
  const scores = scoreFields(form, block.scores);
  return [
    text(form, "name", "Name", { value: block.name, required: true, autofocus: !block.name, wide: true }),
    h(
      "div",
      { class: "wide fields three" },
      select(form, "type", "Type", [UNKNOWN, ...optionsOf(facts.monster_types, capital)], { value: block.type }),
      select(form, "cr", "CR", [UNKNOWN, ...optionsOf(RATINGS)], { value: block.cr }),
      number(form, "ac", "AC", { value: block.ac, max: 99 }),
      number(form, "max_hp", "Hit points", { value: block.max_hp, min: 1, max: MOST_HIT_POINTS }),
      text(form, "hit_dice", "Hit dice", { value: block.hit_dice, placeholder: "4d8 + 4" }),
      text(form, "speed", "Speed", { value: block.speed, maxlength: 500, placeholder: "30 ft." }),
    ),
    scores,
    saveFields(form, listedSaves(block), scores.value),
    h("h3", { class: "wide" }, "Moves"),
    moveEditor(form, "moves", block.moves, "monster"),
    h("h3", { class: "wide" }, "Traits"),
    traitEditor(form, block.traits),
    foldedPart(
      "Defences and legendary powers",
      "",
      defenceFields(form, block),
      flagFields(form, block),
      legendaryFields(form, block),
    ),
    foldedPart(
      "Spellcasting",
      "",
      number(form, "spell_dc", "Spell DC", { value: block.spell_dc, max: 99 }),
      bonus(form, "spell_attack", "Spell attack", block.spell_attack),
      slotField(form, block.spell_slots),
      spellEditor(form, block.spells),
    ),
    foldedPart(
      "Senses, skills and languages",
      "",
      text(form, "description", "The line under its name", { ...LONG_LINE, value: block.description }),
      text(form, "senses", "Senses", { ...LONG_LINE, value: block.senses }),
      text(form, "skills", "Skills", { ...LONG_LINE, value: block.skills }),
      text(form, "languages", "Languages", { ...LONG_LINE, value: block.languages }),
    ),
  ];
}

/** @type {(form: Form, before: Block, values: Values) => Block} Adds what the form has no field for. */
function asMonster(form, before, values) {
  const hasLegendaryMoves = values.moves.some((/** @type {Values} */ move) => move.section === "legendary");
  const isRetyped = before.type && form.typed.has("type") && !form.typed.has("description");
  return {
    ...values,
    notes: before.notes,
    stances: before.stances,
    legendary: before.legendary && !before.legendary_actions,
    legendary_actions: values.legendary_actions ?? (hasLegendaryMoves ? USUAL_LEGENDARY_ACTIONS : undefined),
    // The line under its name, such as "Large giant", follows a change of type.
    description: isRetyped ? values.description?.replace(before.type, values.type ?? "") : values.description,
    // A book may print other XP than its rating gives.
    xp: values.cr === (before.cr ?? undefined) ? before.xp : undefined,
  };
}

/** @type {(whenSaved: (name: string) => void, monster?: Monster, how?: "edit" | "copy") => void} */
export function openMonsterSheet(whenSaved, monster, how) {
  /** @type {Block} */
  const before = {
    ...monster,
    name: how === "copy" ? `${monster?.name.slice(0, LONGEST_COPIED_NAME)} (copy)` : monster?.name,
  };
  const was = how === "edit" ? monster?.name : undefined;
  openSheet((_, form) => {
    /** @param {Values} values */
    async function save(values) {
      /** @type {Monster} */
      const saved = await request("POST", "/gm/monster", { monster: asMonster(form, before, values), was });
      whenSaved(saved.name);
      closeSheet();
    }
    const fields = [
      monsterFields(form, before),
      hint(was && "Your version is used from now on. Copies already on the table keep their numbers."),
      lastButtons(submit("Save")),
    ];
    return { title: was ?? "A new monster", body: h("div", { class: "roomy" }, form.draw(fields, save)) };
  });
}
