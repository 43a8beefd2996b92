// Edits a creature's moves. What a move has that these fields do not show is kept.

import { read, Refusal } from "../../lib/server.js";
import { capital, joined } from "../../lib/words.js";
import { button } from "../controls.js";
import {
  bonus,
  buttonRow,
  diceText,
  hint,
  more,
  number,
  optionsOf,
  paragraph,
  pills,
  select,
  text,
  toggle,
} from "../fields.js";
import { foldedRow, rowsOf, wasTyped } from "./list_field.js";
import { ABILITIES, CONDITIONS, isKnown, kindOf, limitsOf, numbersOf } from "./words.js";
/** @import { Content } from "../../lib/dom.js" */
/** @import { Field, Form } from "../../lib/form.js" */
/** @import { Move, MoveCondition } from "../../lib/types.js" */
/** @import { Option } from "../fields.js" */
/** @import { Row } from "./list_field.js" */

/** @typedef {ReturnType<typeof kindOf>} Kind */
/** @typedef {Move & { kind?: Kind }} Draft A new one has a kind before it has numbers. */
/** @typedef {{ fields: Content, values: Partial<Move> }} Piece Some of a move's fields, and what they set. */
/** @typedef {"character" | "monster" | "lair"} Owner */

/** @type {Record<Owner, Option<Kind>[]>} */
const KINDS = {
  character: [
    ["attack", "Attack"],
    ["save", "Spell or save"],
    ["rider", "Rider"],
    ["multiattack", "Multiattack"],
  ],
  monster: [
    ["attack", "Attack"],
    ["save", "Save"],
    ["multiattack", "Multiattack"],
    ["text", "Text"],
  ],
  lair: [
    ["save", "Save"],
    ["attack", "Attack"],
    ["text", "Text"],
  ],
};
/** @type {Option<Move["section"]>[]} */
const SECTIONS = [
  ["action", "Action"],
  ["bonus", "Bonus action"],
  ["reaction", "Reaction"],
  ["legendary", "Legendary action"],
  ["lair", "Lair action"],
  ["trait", "Trait"],
];
/** @type {Record<string, Partial<MoveCondition>>} */
const DURATIONS = {
  "Until removed": {},
  "To the end of its next turn": { until: "end" },
  "To the start of the user’s next turn": { until: "start", turn_of: "user" },
  "To the end of the user’s next turn": { until: "end", turn_of: "user" },
  "1 minute": { rounds: 10 },
  "1 minute, or until it saves": { rounds: 10, repeats: true },
};
const NO_DURATION = { until: undefined, turn_of: undefined, rounds: undefined, repeats: undefined };
const NO_SAVE = { save_dc: undefined, save_ability: undefined, save_damage: undefined, half: undefined };
const NO_NUMBERS = { ...NO_SAVE, bonus: undefined, damage: undefined, parts: undefined, or_parts: undefined };
const NO_EFFECTS = { alternatives: undefined, extras: undefined, conditions: undefined };

/**
 * A piece whose fields are named as the move's are.
 * @type {(...fields: (Field | false)[]) => Piece}
 */
function piece(...fields) {
  const drawn = fields.flatMap((field) => field || []);
  const values = drawn.map(({ name, value }) => [name.split(" ").at(-1), value === false ? undefined : value]);
  return { fields, values: Object.fromEntries(values) };
}

/** @type {(form: Form, row: Row<Draft>, isAttack: boolean) => Piece} */
function savePiece(form, { at, saved }, isAttack) {
  const abilities = optionsOf(ABILITIES, capital);
  const damage = isAttack ? "save_damage" : "damage";
  return piece(
    number(form, at("save_dc"), "DC", { value: saved.save_dc, max: 99, required: true }),
    select(form, at("save_ability"), "Save", [[undefined, "Choose"], ...abilities], {
      value: saved.save_ability,
      required: true,
    }),
    !!saved.or_save_ability &&
      select(form, at("or_save_ability"), "Or", [[undefined, "No other"], ...abilities], {
        value: saved.or_save_ability,
      }),
    diceText(form, at(damage), "Damage on a failure", { value: saved[damage], placeholder: "8d6 fire" }),
    toggle(form, at("half"), "Half on a save", saved.half),
  );
}

/** @type {(form: Form, row: Row<Draft>, hasSave: boolean, isAttack: boolean) => Piece} */
function conditionPiece(form, { at, saved }, hasSave, isAttack) {
  /** @type {Option<string | undefined>[]} */
  const names = [[undefined, "None"], ...optionsOf(CONDITIONS, capital)];
  /** @type {Partial<MoveCondition>[]} */
  const conditions = saved.conditions?.length ? saved.conditions : [{}];
  const edited = conditions.map((condition, index) => {
    const name = select(form, at(`condition ${index}`), "Condition", names, { value: condition.name });
    const ends = (/** @type {Partial<MoveCondition>} */ { until, turn_of, rounds, repeats }) =>
      JSON.stringify([until, turn_of, rounds, repeats]);
    const usual = Object.keys(DURATIONS).find((each) => ends(DURATIONS[each]) === ends(condition)) ?? "As printed";
    const offered = Object.keys(DURATIONS).filter((each) => hasSave || !DURATIONS[each].repeats);
    const lasts = select(form, at(`lasts ${index}`), "It lasts", optionsOf(offered), { value: usual });
    const duration = lasts.value in DURATIONS && { ...NO_DURATION, ...DURATIONS[lasts.value] };
    // Only an attack with a save has a choice. Left blank, it is on a failure.
    const hitOrFailure = isAttack ? condition.on : undefined;
    const on = hasSave ? hitOrFailure : "hit";
    /** @type {MoveCondition[]} */
    const value = name.value ? [{ ...condition, ...duration, name: name.value, on }] : [];
    return { fields: [name, name.value && lasts], value };
  });
  return { fields: edited.map(({ fields }) => fields), values: { conditions: edited.flatMap(({ value }) => value) } };
}

/** @type {(form: Form, row: Row<Draft>, list: "alternatives" | "extras") => Piece} Damage that only sometimes applies. */
function optionalDamagePiece(form, { at, saved }, list) {
  const edited = (saved[list] ?? []).map((each, index) => {
    const label = joined([list === "extras" ? "Plus" : "Or", each.when], " ");
    return { each, field: diceText(form, at(`${list} ${index}`), label, { value: each.damage, wide: true }) };
  });
  const kept = edited.flatMap(({ each, field }) => (field.value ? { ...each, damage: field.value } : []));
  return { fields: edited.map(({ field }) => field), values: { [list]: kept } };
}

/** @type {(form: Form, row: Row<Draft>) => Piece[]} */
function attackPieces(form, row) {
  const { at, saved } = row;
  const hasSave = toggle(form, at("has-save"), "A save follows a hit", isKnown(saved.save_dc));
  return [
    piece(bonus(form, at("bonus"), "To hit", saved.bonus, { required: true })),
    piece(diceText(form, at("damage"), "Damage", { value: saved.damage, placeholder: "1d8+3 slashing", wide: true })),
    optionalDamagePiece(form, row, "alternatives"),
    optionalDamagePiece(form, row, "extras"),
    { fields: pills("", hasSave), values: {} },
    ...(hasSave.value ? [savePiece(form, row, true)] : []),
    conditionPiece(form, row, hasSave.value, true),
  ];
}

/** @type {(form: Form, row: Row<Draft>) => string | undefined} */
const nameOf = (form, { at, saved }) => form.get(at("name"), saved.name)?.trim();

/**
 * The name by which other moves refer to it: its saved one, until `withNewNames` has run.
 * @type {(form: Form, row: Row<Draft>) => string | undefined}
 */
const referenceTo = (form, row) => row.saved.name ?? nameOf(form, row);

/** @type {(form: Form, row: Row<Draft>) => Kind} */
const kindNow = (form, { at, saved }) => form.get(at("kind"), saved.kind ?? kindOf(saved));

/** @type {(form: Form, row: Row<Draft>, all: Row<Draft>[]) => Piece} */
function partsPiece(form, row, all) {
  const { parts: saved = [], or_parts } = row.saved;
  const partFor = (/** @type {Row<Draft>} */ other) => saved.find((part) => part.move === other.saved.name);
  const isUsable = (/** @type {Row<Draft>} */ other) =>
    ["attack", "save"].includes(kindNow(form, other)) && !["lair", "trait"].includes(other.saved.section ?? "");
  const others = all.filter((other) => nameOf(form, other) && (partFor(other) || isUsable(other)));
  const counts = others.map((other) => {
    const value = saved.filter((part) => part.move === other.saved.name).reduce((sum, { count = 1 }) => sum + count, 0);
    const label = `${nameOf(form, other)}: how many`;
    return number(form, row.at(`part ${other.at("")}`), label, { value: value || null, max: 99 });
  });
  const typed = others.flatMap((other, index) =>
    counts[index].value ? { ...partFor(other), move: referenceTo(form, other) ?? "", count: counts[index].value } : [],
  );
  const parts = wasTyped(form, row.at("part")) ? typed : saved;
  const ownSave = kindOf(row.saved) === "multiattack" && unplayed(row.saved);
  return {
    fields: [counts, hint(others.length === 0 && "Add the attacks that it is made of, and they are listed here.")],
    values: { parts, or_parts, ...ownSave },
  };
}

/**
 * The save and damage that a Multiattack or a text may also hold. They have no fields here, and are kept as they are.
 * @param {Partial<Move>} move
 */
const unplayed = ({ save_dc, save_ability, damage, half, conditions, alternatives, extras }) => ({
  save_dc,
  save_ability,
  damage,
  half,
  conditions,
  alternatives,
  extras,
});

/** @type {(form: Form, row: Row<Draft>, all: Row<Draft>[], kind: Kind) => Piece[]} */
function numberPieces(form, row, all, kind) {
  const { at, saved } = row;
  if (kind === "attack") return attackPieces(form, row);
  if (kind === "multiattack") return [partsPiece(form, row, all)];
  if (kind === "text") return kindOf(saved) === "text" ? [{ fields: null, values: unplayed(saved) }] : [];
  if (kind === "rider") {
    const damage = { value: saved.damage, required: true, placeholder: "2d8 radiant" };
    const why = hint("A rider, such as a smite or a sneak attack, is one tap that adds its damage to a hit.");
    return [piece(diceText(form, at("damage"), "Damage", damage)), { fields: why, values: { section: "rider" } }];
  }
  return [
    savePiece(form, row, false),
    optionalDamagePiece(form, row, "alternatives"),
    optionalDamagePiece(form, row, "extras"),
    conditionPiece(form, row, true, false),
  ];
}

/** @type {(form: Form, row: Row<Draft>, kind: Kind, section: Move["section"]) => Piece} */
function limitPiece(form, { at, saved }, kind, section) {
  const recharges = optionsOf([6, 5, 4, 3, 2], (lowest) => (lowest === 6 ? "On a 6" : `On ${lowest}–6`));
  const numbers = piece(
    select(form, at("recharge"), "Recharges", [[undefined, "No need"], ...recharges], { value: saved.recharge }),
    number(form, at("uses"), "Uses a day", { value: saved.uses, min: 1, max: 99 }),
    number(form, at("slot"), "Spell slot level", { value: saved.slot, min: 1, max: 9 }),
    section === "legendary" &&
      number(form, at("legendary_cost"), "Costs", { value: saved.legendary_cost ?? 1, min: 1, max: 9, required: true }),
    kind === "attack" && number(form, at("reach"), "Reach, in feet", { value: saved.reach, max: 9999 }),
    kind === "attack" && text(form, at("range"), "Range, in feet", { value: saved.range, placeholder: "80/320" }),
    kind === "save" && text(form, at("area"), "Area", { value: saved.area, placeholder: "20-foot sphere" }),
  );
  const flags = piece(
    toggle(form, at("magical"), "Magical", saved.magical),
    toggle(form, at("concentration"), "Concentration", saved.concentration),
    Boolean(numbers.values.uses) && toggle(form, at("short_rest"), "Back after a short rest", saved.short_rest),
  );
  return {
    fields: [numbers.fields, pills("", flags.fields)],
    values: { legendary_cost: undefined, ...numbers.values, ...flags.values },
  };
}

/** @type {(form: Form, row: Row<Draft>, all: Row<Draft>[], owner: Owner) => { fields: Content, move: Move }} */
function moveRow(form, row, all, owner) {
  const { at, saved } = row;
  const name = text(form, at("name"), "Move", {
    value: saved.name,
    required: true,
    maxlength: 120,
    autofocus: row.isNew && !saved.name,
    wide: true,
  });
  const kind = select(form, at("kind"), "Kind", KINDS[owner], { value: saved.kind ?? kindOf(saved) });
  const usualSection = saved.section === "rider" ? "action" : saved.section;
  const section = select(form, at("section"), "Used as", SECTIONS, { value: usualSection });
  const printed = paragraph(form, at("text"), "Text", { value: saved.text, maxlength: 20_000 });
  const numbers = numberPieces(form, row, all, kind.value);
  const limits = limitPiece(form, row, kind.value, section.value);
  /** @type {Move} */
  const move = Object.assign(
    { ...saved, kind: undefined, ...NO_NUMBERS, ...NO_EFFECTS, name: name.value?.trim() ?? "" },
    { section: section.value, text: printed.value },
    ...[...numbers, limits].map(({ values }) => values),
  );

  async function readTheText() {
    /** @type {Move} */
    const understood = await read("/stat-blocks/read-move", { ...move, name: move.name || "Move" });
    if (!numbersOf(understood)) throw new Refusal("No attack or save was understood in that text: type its numbers.");
    row.replace({ ...limits.values, ...understood });
  }
  const withText = [
    printed,
    printed.value && button("Take the numbers from the text", readTheText, { class: "wide" }),
    hint(saved.text && kind.value !== "text" && "The kit plays the numbers above, whatever the text says."),
  ];
  const hasTextInView = owner !== "character" || kind.value === "text";
  const fields = foldedRow(
    row,
    move.name || "New move",
    joined([numbersOf(move), limitsOf(move)]),
    name,
    kind,
    owner !== "lair" && kind.value !== "rider" && section,
    numbers.map((each) => each.fields),
    hasTextInView && withText,
    more(limits.fields, !hasTextInView && withText),
  );
  return { fields, move };
}

/**
 * Makes each move name the others as they are now called, and no longer name those that were removed.
 * @type {(move: Move, names: Map<string | undefined, string>) => Move}
 */
function withNewNames(move, names) {
  const renamed = (/** @type {string[]} */ list = []) => list.flatMap((each) => names.get(each) ?? []);
  const routine = (/** @type {Move["parts"]} */ parts = []) =>
    parts.flatMap((part) =>
      renamed([part.move]).map((name) => ({ ...part, move: name, or_moves: renamed(part.or_moves) })),
    );
  return {
    ...move,
    parts: routine(move.parts),
    or_parts: move.or_parts?.map(routine).filter((parts) => parts.length),
    options: renamed(move.options),
    option_of: move.option_of ? names.get(move.option_of) : undefined,
  };
}

/**
 * A field whose value is a list of moves, as `add`, `edit` and a monster take it.
 * @type {(form: Form, name: string, saved: Move[] | undefined, owner: Owner) => Field<Move[]>}
 */
export function moveEditor(form, name, saved = [], owner) {
  const { rows, add } = rowsOf(form, name, /** @type {Draft[]} */ (saved));
  const edited = rows.map((row) => moveRow(form, row, rows, owner));
  const names = new Map(rows.map((row, index) => [referenceTo(form, row), edited[index].move.name]));
  const section = owner === "lair" ? "lair" : undefined;
  const buttons = KINDS[owner].map(([kind, label]) =>
    button(`+ ${label}`, () => add({ kind, section, magical: owner === "character" && kind === "save" }), {
      "aria-label": `Add a move: ${label}`,
    }),
  );
  const renamed = edited.map(({ move }) => withNewNames(move, names));
  // The options of a choice, such as a dragon's two breaths, share its limits.
  const moves = renamed.map((move) => {
    const { recharge, uses, short_rest } = renamed.find((each) => each.name === move.option_of) ?? move;
    return { ...move, recharge, uses, short_rest };
  });
  return form.field(name, moves, [edited.map(({ fields }) => fields), buttonRow(buttons)]);
}
