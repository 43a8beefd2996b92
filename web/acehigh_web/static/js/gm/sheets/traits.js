// Adds or changes a combatant.

import { SEATS } from "../../components/buttons.js";
import { RANKS } from "../../components/cards.js";
import {
  bonus,
  checkbox,
  lastButtons,
  more,
  number,
  optionsOf,
  pills,
  select,
  submit,
  text,
  toggle,
} from "../../components/fields.js";
import { finishWith } from "../../components/sheet.js";
import { foldedPart, wasTyped } from "../../components/stats/list_field.js";
import { moveEditor } from "../../components/stats/move_editor.js";
import {
  defenceFields,
  flagFields,
  legendaryFields,
  saveFields,
  slotField,
  stanceEditor,
} from "../../components/stats/stat_fields.js";
import { h } from "../../lib/dom.js";
import { fetched } from "../../lib/fetched.js";
import { capital, counted, joined, possessive } from "../../lib/words.js";
import { facts, MOST_HIT_POINTS, MOST_IN_A_GROUP, openSheet, openSheetAbout } from "../game.js";
import { suggestedMonsters, suggestions } from "../monsters.js";
import { portraitControls } from "../portraits.js";
/** @import { Option } from "../../components/fields.js" */
/** @import { Content } from "../../lib/dom.js" */
/** @import { Form, Values } from "../../lib/form.js" */
/** @import { EditableStats, GmCombatant, GmView, MonsterLine } from "../../lib/types.js" */

const FLAGS = /** @type {const} */ (["surprised", "hidden", "away", "minions", "legendary"]);
const SIDES = optionsOf(["player", "ally", "foe"], capital);
const HIT_DICE = optionsOf([4, 6, 8, 10, 12, 20], (sides) => `d${sides}`);
const USUAL_HIT_DIE = 8;
const MOST_MOVES_NAMED = 3;
/** @type {Values} What an emptied field sets. Any other is left as it was. */
const BLANKS = {
  seat: null,
  max_hp: null,
  ac: null,
  acts_with: null,
  lair_rank: null,
  monster_type: null,
  legendary_actions: null,
  legendary_resistances: null,
  con_modifier: 0,
  initiative: 0,
};

/** @type {GmCombatant["side"]} */
let lastSide = "player";

/** @type {(values: Values) => Values} The Constitution save has a field of its own, besides its place among the six. */
const asTraits = ({ "saves con": conSave, saves, cards, ...values }) => ({
  ...values,
  cards: cards ? 2 : 1,
  ...(saves ? { saves } : { con_save: conSave }),
});

/**
 * Saves, moves and the rest, all folded away.
 * @type {(form: Form, stats: Partial<EditableStats>, isCharacter: boolean, isLair: boolean) => Content}
 */
function statFields(form, stats, isCharacter, isLair) {
  const creature = isCharacter ? "character" : "monster";
  const moves = moveEditor(form, "moves", stats.moves, isLair ? "lair" : creature);
  const stances = stanceEditor(form, stats.stances);
  const names = [...moves.value, ...stances.value].map(({ name }) => name);
  return [
    foldedPart("Saves", "", saveFields(form, stats.saves, stats.scores), flagFields(form, stats)),
    foldedPart(
      isCharacter ? "Attacks and spells" : "Moves",
      names.length > MOST_MOVES_NAMED ? counted(names.length, "move") : joined(names, ", "),
      moves,
      !isLair && [h("h3", { class: "wide" }, "States"), stances, slotField(form, stats.spell_slots)],
      !isCharacter && !isLair && legendaryFields(form, stats),
    ),
  ];
}

/**
 * @param {Form} form
 * @param {GmView} view
 * @param {Partial<GmCombatant>} subject
 * @param {Partial<EditableStats> | undefined} stats Without them, their fields are left out.
 * @param {MonsterLine} [monster] The one whose numbers fill what is left blank.
 * @returns {Content}
 */
function traitFields(form, view, subject, stats, monster) {
  const { resistances, immunities, vulnerabilities } = subject;
  const others = view.combatants.filter((each) => each.id !== subject.id);
  const freeSeats = SEATS.filter((seat) => !others.some((each) => each.seat === seat));
  const seats = optionsOf(freeSeats, (seat) => `Seat ${seat}`);
  /** @type {Option<string | null>[]} */
  const owners = others
    .filter((each) => !each.acts_with && !each.lair_rank)
    .map((each) => [each.id, `${possessive(each.name)} card`]);
  const ranks = optionsOf(RANKS, (rank) => `At rank ${rank}`);

  const side = select(form, "side", "Side", SIDES, { value: subject.side });
  const becomesAPlayer = side.value === "player" && !(subject.id && subject.side === "player");
  const seat = select(form, "seat", "Seat", [[null, "None"], ...seats], {
    value: subject.seat ?? (becomesAPlayer ? freeSeats.at(0) : null),
  });
  const isCharacter = side.value === "player" || (side.value === "ally" && seat.value !== null);
  const wasAGroup = Boolean(subject.id) && subject.count !== 1;
  return [
    side,
    side.value !== "foe" && seat,
    (side.value !== "player" || wasAGroup) &&
      number(form, "count", "How many", { value: subject.count, min: 1, max: MOST_IN_A_GROUP }),
    number(form, "max_hp", "Hit points", {
      value: subject.max_hp,
      min: 1,
      max: MOST_HIT_POINTS,
      placeholder: monster?.max_hp ?? "optional",
    }),
    number(form, "ac", "AC", { value: subject.ac, max: 99, placeholder: monster?.ac ?? "optional" }),
    bonus(form, "saves con", "Constitution save", stats?.saves?.con),
    !view.settings.card_initiative && bonus(form, "initiative", "Initiative", subject.initiative),
    isCharacter && [
      number(form, "level", "Level", { value: stats?.level, min: 1, max: 30 }),
      select(form, "hit_die", "Hit Die", HIT_DICE, { value: subject.hit_die ?? USUAL_HIT_DIE }),
      bonus(form, "con_modifier", "Constitution modifier", subject.con_modifier || null),
    ],
    pills(
      "",
      toggle(form, "cards", "Two cards", subject.cards === 2),
      FLAGS.map((flag) => toggle(form, flag, capital(flag), subject[flag])),
    ),
    stats && statFields(form, stats, isCharacter, Boolean(subject.lair_rank)),
    more(
      select(form, "acts_with", "Acts on", [[null, "Its own card"], ...owners], { value: subject.acts_with }),
      select(form, "lair_rank", "Lair action", [[null, "No"], ...ranks], { value: subject.lair_rank }),
      text(form, "monster_type", "Monster type", { value: subject.monster_type, list: "monster-types", wide: true }),
      suggestions("monster-types", facts.monster_types),
      defenceFields(form, { ...stats, resistances, immunities, vulnerabilities }),
    ),
  ];
}

export const openAddSheet = () => openAddSheetFor(undefined);

/**
 * @param {GmCombatant["side"] | undefined} usualSide
 * @param {string} [monsterName] A monster of the bestiary to add, under that name or another.
 */
export function openAddSheetFor(usualSide, monsterName) {
  openSheet((view, form) => {
    // It is settled once, or a fight that starts meanwhile would turn a half-typed player into a foe.
    usualSide ??= view.phase === "idle" ? lastSide : "foe";
    const extras = { value: monsterName, required: true, autofocus: true, list: "monster-names", wide: true };
    const name = text(form, "name", "Name", extras);
    const isPlayer = form.get("side", usualSide) === "player";
    const { list, match } = suggestedMonsters("monster-names", monsterName ?? name.value);
    const offered = isPlayer ? undefined : match;
    const offer = offered && `Use the stat block: ${joined([offered.name, offered.cr && `CR ${offered.cr}`], ", ")}`;
    const copies = offer && checkbox(form, "monster", offer, { value: true });
    const monster = copies && copies.value ? offered : undefined;
    const fields = [
      name,
      list,
      copies,
      monster?.hit_dice && checkbox(form, "roll_hp", `Roll hit points (${monster.hit_dice})`),
      traitFields(form, view, { side: usualSide, count: 1 }, monster ? undefined : {}, monster),
      lastButtons(submit("Add")),
    ];
    /** @param {Values} values */
    function add(values) {
      lastSide = values.side;
      // What is blank or unticked is left out, for the monster to fill.
      const filled = Object.entries(asTraits(values)).filter(
        ([, value]) => value !== undefined && value !== false && value.length !== 0,
      );
      return finishWith({ type: "add", ...Object.fromEntries(filled), monster: monster?.name });
    }
    return { title: "Add someone", body: form.draw(fields, add) };
  });
}

/** @param {GmCombatant} combatant */
export const openEditSheet = (combatant) =>
  openSheetAbout(combatant, (subject, view, form) => {
    /** @type {EditableStats | undefined} */
    const stats = fetched(`/stat-blocks/${subject.id}`);
    const fields = [
      text(form, "name", "Name", { value: subject.name, required: true, wide: true }),
      traitFields(form, view, subject, stats),
      portraitControls(view, subject),
      lastButtons(submit("Save")),
    ];
    /** @param {Values} values Only what the GM changed is sent. A change of side may also give or take a seat. */
    function save(values) {
      const changes = Object.entries({ seat: undefined, ...asTraits(values) })
        .filter(([name]) => wasTyped(form, name) || name === "seat")
        .map(([name, value]) => [name, value ?? BLANKS[name]])
        .filter(([name, value]) => value !== Reflect.get({ ...subject, ...stats }, name));
      return finishWith({ type: "edit", who: subject.id, ...Object.fromEntries(changes) });
    }
    return { title: subject.name, body: form.draw(fields, save) };
  });
