// A stat block as a book prints it, with the numbers that the kit plays beside each move's text.

import { h } from "../../lib/dom.js";
import { capital, joined } from "../../lib/words.js";
import { ABILITIES, effectsOf, inXp, isKnown, limitsOf, modifierOf, numbersOf, signed } from "./words.js";
/** @import { Content } from "../../lib/dom.js" */
/** @import { Monster, Move, SpellList } from "../../lib/types.js" */

/** @typedef {Partial<Monster>} Block A monster, or any creature's fields of the same names. */

const SECTIONS = /** @type {const} */ ([
  ["action", "Actions"],
  ["bonus", "Bonus actions"],
  ["reaction", "Reactions"],
  ["rider", "Riders"],
  ["legendary", "Legendary actions"],
  ["lair", "Lair actions"],
]);

/** @param {[string, unknown][]} lines Those with nothing to say are left out. */
function facts(lines) {
  const known = lines.filter(([, words]) => words);
  const line = (/** @type {[string, unknown]} */ [label, words]) =>
    h("p", { key: label }, h("b", {}, label), " ", String(words));
  return known.length > 0 && h("div", { class: "facts" }, known.map(line));
}

/** @param {Block} block */
function abilityTable({ scores = {}, saves = {} }) {
  if (!ABILITIES.some((each) => each in scores || each in saves)) return null;
  /** @type {(heading: string, cell: (ability: string, score?: number) => string) => Content} */
  const row = (heading, cell) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, heading),
      ABILITIES.map((each) => h("td", {}, cell(each, scores[each]))),
    );
  const modifier = (/** @type {number | undefined} */ score) => (isKnown(score) ? signed(modifierOf(score)) : "?");
  const headings = ABILITIES.map((each) => h("th", { scope: "col" }, capital(each)));
  return h(
    "table",
    { class: "abilities" },
    h("thead", {}, h("tr", {}, h("td"), headings)),
    h(
      "tbody",
      {},
      Object.keys(scores).length > 0 && [
        row("Score", (_, score) => String(score ?? "?")),
        row("Check", (_, score) => modifier(score)),
      ],
      row("Save", (ability, score) => (ability in saves ? signed(saves[ability]) : modifier(score))),
    ),
  );
}

/** @type {(name: string, limits: string, numbers: string) => Content} */
const lead = (name, limits, numbers) => [
  h("strong", {}, limits ? `${name} (${limits})` : name),
  numbers && [" ", h("span", { class: "numbers" }, numbers)],
];

/** @type {(key: string, heading: Content, text?: string) => Content} */
const feature = (key, heading, text) =>
  h("div", { class: "feature", key }, heading, text && [" ", h("span", { class: "printed" }, text)]);

/** @param {SpellList} list */
const spellHeading = ({ level, uses }) => (level ? `Level ${level}` : uses ? `${uses}/day each` : "At will");

/** @param {Block} block */
function spellcasting({ spell_dc, spell_attack, spell_slots = [], spells = [] }) {
  const slots = spell_slots.map((count, at) => count && `${count} of level ${at + 1}`);
  return facts([
    [
      "Spells",
      joined([isKnown(spell_dc) && `DC ${spell_dc}`, isKnown(spell_attack) && `${signed(spell_attack)} to hit`]),
    ],
    ["Slots", joined(slots, ", ")],
    ...spells.map((list) => /** @type {[string, string]} */ ([spellHeading(list), list.names.join(", ")])),
  ]);
}

/** @param {Block} block The flags that no trait's name already tells of. */
function untoldFlags({ magic_resistance, evasion, magic_weapons, legendary_resistances: count, traits = [] }) {
  const isTold = (/** @type {string} */ name) => traits.some((each) => each.name.startsWith(name.split(" (")[0]));
  const flags = [
    magic_resistance && "Magic Resistance",
    evasion && "Evasion",
    magic_weapons && "Magic Weapons",
    count ? `Legendary Resistance (${count}/day)` : false,
  ];
  return flags.filter((name) => typeof name === "string" && !isTold(name)).join(", ");
}

/** @param {Block} block Everything above the moves. */
function statLines(block) {
  const { ac, max_hp, hit_dice, cr, xp } = block;
  return [
    facts([
      ["AC", isKnown(ac) && String(ac)],
      ["Hit points", joined([max_hp, hit_dice && `(${hit_dice})`], " ")],
      ["Speed", block.speed],
      ["CR", joined([cr, isKnown(xp) && `(${inXp(xp)})`], " ")],
    ]),
    abilityTable(block),
    facts([
      ["Skills", block.skills],
      ["Vulnerable to", block.vulnerabilities?.join("; ")],
      ["Resists", block.resistances?.join("; ")],
      ["Immune to", joined([block.immunities?.join("; "), block.condition_immunities?.join(", ")], "; ")],
      ["Senses", block.senses],
      ["Languages", block.languages],
      ["Has", untoldFlags(block)],
      ...Object.entries(block.notes ?? {}),
    ]),
  ];
}

/** @param {Block} block The traits, states and spells. */
function traitList(block) {
  const { traits = [], moves = [], stances = [] } = block;
  const listsItsSpells = [...traits, ...moves].some(({ name, text }) => text && /spellcasting/i.test(name));
  const played = moves.filter((move) => move.section === "trait");
  const isPlayed = (/** @type {{ text?: string }} */ { text }) => text && played.some((move) => move.text === text);
  return [
    traits.filter((each) => !isPlayed(each)).map(({ name, text }) => feature(name, lead(name, "", ""), text)),
    played.map(moveLine),
    stances.map((each) => feature(each.name, lead(each.name, limitsOf(each), effectsOf(each)))),
    spellcasting(listsItsSpells ? { ...block, spells: [] } : block),
  ];
}

/** @param {Move} move */
const moveLine = (move) => feature(move.name, lead(move.name, limitsOf(move), numbersOf(move)), move.text);

/** @param {Block} block The moves, under the book's headings. */
const moveList = ({ moves = [], legendary_actions }) =>
  SECTIONS.map(([section, heading]) => {
    const listed = moves.filter((move) => (move.section ?? "action") === section);
    const count = section === "legendary" && legendary_actions ? ` (${legendary_actions} a round)` : "";
    return listed.length > 0 && [h("h3", {}, heading + count), listed.map(moveLine)];
  });

/** @param {Block} block Drawn whole, but for its name. */
export const statBlock = (block) =>
  h(
    "div",
    { class: "stat-block" },
    h("p", { class: "kind" }, block.description || (block.type && capital(block.type))),
    statLines(block),
    traitList(block),
    moveList(block),
  );
