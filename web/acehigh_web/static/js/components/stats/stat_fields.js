// The fields of a stat block that monsters and characters share. Each is named as `add` and `edit` name it.

import { h } from "../../lib/dom.js";
import { capital, joined } from "../../lib/words.js";
import { button } from "../controls.js";
import { bonus, buttonRow, number, pills, text, toggle } from "../fields.js";
import { foldedRow, rowsOf } from "./list_field.js";
import { ABILITIES, effectsOf, isKnown, limitsOf, modifierOf, signed } from "./words.js";
/** @import { Content } from "../../lib/dom.js" */
/** @import { Field, Form } from "../../lib/form.js" */
/** @import { Stance } from "../../lib/types.js" */
/** @import { Block } from "./stat_block.js" */

/** @typedef {Partial<Record<string, number>>} ByAbility */

const DEFENCES = /** @type {const} */ (["resistances", "immunities", "vulnerabilities"]);
const SINGLE_WORDS = /^[\s,]*(\w+\s*(,\s*|$))+$/;
const RAGE = { name: "Rage", damage_bonus: 2, melee_only: true, resistances: ["bludgeoning", "piercing", "slashing"] };

/** Splits typed defences: "cold, fire" is two, and "bludgeoning, piercing from nonmagical weapons" is one. */
function phrases(typed = "") {
  const parts = typed.split(";").flatMap((part) => (SINGLE_WORDS.test(part) ? part.split(",") : [part]));
  return parts.map((part) => part.trim().toLowerCase()).filter(Boolean);
}

/** @type {(form: Form, name: string, label: string, saved: string[] | undefined, placeholder: string) => Field<string[]>} */
function phraseList(form, name, label, saved = [], placeholder) {
  const typed = text(form, name, label, { value: saved.join("; "), placeholder, maxlength: 1000, wide: true });
  return { ...typed, value: form.typed.has(name) ? phrases(typed.value) : saved };
}

/** @type {(form: Form, block: Block) => Content} */
export const defenceFields = (form, block) => [
  DEFENCES.map((kind) => phraseList(form, kind, capital(kind), block[kind], "cold; slashing from nonmagical weapons")),
  phraseList(form, "condition_immunities", "Condition immunities", block.condition_immunities, "charmed, poisoned"),
];

/** @type {(form: Form, name: string, legend: string, draw: (ability: string) => Field<number | undefined>) => Field<ByAbility>} */
function byAbility(form, name, legend, draw) {
  const fields = ABILITIES.map(draw);
  const given = ABILITIES.flatMap((ability, at) => (isKnown(fields[at].value) ? [[ability, fields[at].value]] : []));
  const controls = h("fieldset", { class: "wide six" }, h("legend", {}, legend), fields);
  return form.field(name, Object.fromEntries(given), controls);
}

/** @type {(form: Form, scores?: ByAbility) => Field<ByAbility>} */
export const scoreFields = (form, scores = {}) =>
  byAbility(form, "scores", "Ability scores", (ability) =>
    number(form, `scores ${ability}`, capital(ability), { value: scores[ability], max: 99 }),
  );

/** @type {(form: Form, saves?: ByAbility, scores?: ByAbility) => Field<ByAbility>} A blank one follows its score. */
export const saveFields = (form, saves = {}, scores = {}) =>
  byAbility(form, "saves", "Saves", (ability) => {
    const score = scores[ability];
    return bonus(form, `saves ${ability}`, capital(ability), saves[ability], {
      placeholder: isKnown(score) && signed(modifierOf(score)),
      "aria-label": `${capital(ability)} save`,
    });
  });

/** @type {(form: Form, slots?: number[]) => Field<number[]>} */
export function slotField(form, slots = []) {
  const typed = text(form, "spell_slots", "Spell slots of each level, from the first", {
    value: slots.join(", "),
    placeholder: "4, 3, 2",
    wide: true,
  });
  const counts = (typed.value ?? "").split(/[\s,;/]+/).filter(Boolean);
  const isFaulty = counts.length > 9 || counts.some((each) => !/^\d\d?$/.test(each));
  return { ...typed, value: counts.map(Number), fault: isFaulty && "Type a number for each level, such as 4, 3, 2." };
}

/** @type {(form: Form, block: Block) => Content} */
export const flagFields = (form, block) =>
  pills(
    "",
    toggle(form, "evasion", "Evasion", block.evasion),
    toggle(form, "magic_resistance", "Magic Resistance", block.magic_resistance),
    toggle(form, "magic_weapons", "Magic weapons", block.magic_weapons),
  );

/** @type {(form: Form, block: Block) => Content} */
export const legendaryFields = (form, { legendary_actions, legendary_resistances }) => [
  number(form, "legendary_actions", "Legendary actions a round", { value: legendary_actions, min: 1, max: 99 }),
  number(form, "legendary_resistances", "Legendary Resistances", { value: legendary_resistances, min: 1, max: 99 }),
];

/** @type {(form: Form, saved?: Stance[]) => Field<Stance[]>} States such as Rage. */
export function stanceEditor(form, saved = []) {
  const { rows, add } = rowsOf(form, "stances", saved);
  const edited = rows.map((row) => {
    const { at, saved } = row;
    const name = { value: saved.name, required: true, autofocus: row.isNew && !saved.name, wide: true };
    const fields = {
      name: text(form, at("name"), "State", name),
      resistances: phraseList(form, at("resistances"), "It resists", saved.resistances, "fire, cold"),
      attack_bonus: bonus(form, at("attack_bonus"), "Bonus to hit", saved.attack_bonus),
      damage_bonus: bonus(form, at("damage_bonus"), "Bonus to damage", saved.damage_bonus),
      ac_bonus: bonus(form, at("ac_bonus"), "Bonus to AC", saved.ac_bonus),
      save_bonus: bonus(form, at("save_bonus"), "Bonus to saves", saved.save_bonus),
      uses: number(form, at("uses"), "Uses a day", { value: saved.uses, min: 1, max: 99 }),
      short_rest: toggle(form, at("short_rest"), "Back after a short rest", saved.short_rest),
      melee_only: toggle(form, at("melee_only"), "Melee only", saved.melee_only),
    };
    const values = Object.entries(fields).map(([key, { value }]) => [key, value]);
    /** @type {Stance} */
    const stance = { ...saved, ...Object.fromEntries(values) };
    const words = joined([effectsOf(stance), limitsOf(stance)]);
    return { stance, drawn: foldedRow(row, stance.name ?? "New state", words, Object.values(fields)) };
  });
  const hasRage = edited.some(({ stance }) => stance.name === RAGE.name);
  return form.field(
    "stances",
    edited.map(({ stance }) => stance),
    [
      edited.map(({ drawn }) => drawn),
      buttonRow(
        !hasRage && button("+ Rage", () => add(RAGE), { "aria-label": "Add Rage" }),
        button("+ Another state", () => add({}), { "aria-label": "Add another state" }),
      ),
    ],
  );
}
