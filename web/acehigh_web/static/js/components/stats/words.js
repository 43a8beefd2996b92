// A stat block's terms, and its numbers in words.

import { capital, joined } from "../../lib/words.js";
/** @import { Move, MoveCondition, Part, Stance } from "../../lib/types.js" */

export const ABILITIES = /** @type {const} */ (["str", "dex", "con", "int", "wis", "cha"]);
export const CONDITIONS = [
  ...["blinded", "charmed", "deafened", "exhaustion", "frightened", "grappled", "incapacitated", "invisible"],
  ...["paralyzed", "petrified", "poisoned", "prone", "restrained", "stunned", "unconscious"],
];
export const RATINGS = ["0", "1/8", "1/4", "1/2", ...Array.from({ length: 30 }, (_, at) => String(at + 1))];

/** @param {number} number */
export const signed = (number) => (number < 0 ? `−${-number}` : `+${number}`);

/** @param {number} score */
export const modifierOf = (score) => Math.floor((score - 10) / 2);

/** @param {number} xp */
export const inXp = (xp) => `${xp.toLocaleString("en")} XP`;

/**
 * A number may be 0 and still be known.
 * @template T
 * @param {T | null | undefined} value
 * @returns {value is T}
 */
export const isKnown = (value) => value !== null && value !== undefined;

/**
 * Which fields a move is edited with. Unlike the server's `Move.kind`, a rider is a kind, and a choice is only text.
 * @param {Partial<Move>} move
 * @returns {"attack" | "save" | "multiattack" | "rider" | "text"}
 */
export function kindOf(move) {
  if (move.section === "rider") return "rider";
  if (isKnown(move.bonus)) return "attack";
  if (move.parts?.length) return "multiattack";
  return isKnown(move.save_dc) ? "save" : "text";
}

/** @param {Partial<Move>} move Such as "Recharge 5–6", or nothing. */
export const limitsOf = ({ recharge, uses, short_rest, legendary_cost, slot, concentration }) =>
  joined(
    [
      recharge && (recharge === 6 ? "Recharge 6" : `Recharge ${recharge}–6`),
      uses && `${uses}/${short_rest ? "short rest" : "day"}`,
      legendary_cost && legendary_cost > 1 && `costs ${legendary_cost}`,
      slot && `level ${slot} slot`,
      concentration && "concentration",
    ],
    ", ",
  );

/** @param {string | null} [damage] Puts the type after the modifier, as a book does: "2d6 + 3 fire". */
const asPrinted = (damage) => damage?.replace(/(\dd\d+) ([a-z]+) ([+-] \d+)(?= [+-]|$)/g, "$1 $3 $2");

/** @param {Part[]} parts */
const routine = (parts) =>
  parts
    .map(({ move, count = 1, or_moves = [] }) => [move, ...or_moves].join(" or ") + (count > 1 ? ` ×${count}` : ""))
    .join(", ");

/** @type {(conditions: MoveCondition[] | undefined, when: "hit" | "failure") => string} */
const given = (conditions = [], when) =>
  conditions.flatMap(({ name, on = "failure" }) => (on === when ? name : [])).join(", ");

/** @param {Partial<Move>} move What the kit will play of it. It is empty for a move that is only text. */
export function numbersOf(move) {
  const { bonus, save_dc, save_ability, or_save_ability } = move;
  const damage = asPrinted(move.damage);
  const isAttack = isKnown(bonus);
  const failure = joined([isAttack ? asPrinted(move.save_damage) : damage, given(move.conditions, "failure")], ", ");
  const abilities = joined([capital(save_ability ?? "?"), or_save_ability && capital(or_save_ability)], " or ");
  const save = isKnown(save_dc) && joined([`DC ${save_dc} ${abilities}`, failure], ": ");
  return joined([
    move.parts?.length && [move.parts, ...(move.or_parts ?? [])].map(routine).join("; or "),
    move.options?.join(" or "),
    isAttack && `${signed(bonus)} to hit`,
    (isAttack || !save) && joined([damage, given(move.conditions, "hit")], ", "),
    save && joined([save, move.half && "half on a save"], ", "),
  ]);
}

/** @param {Partial<Stance>} stance */
export const effectsOf = ({ attack_bonus, damage_bonus, ac_bonus, save_bonus, resistances, melee_only }) =>
  joined([
    attack_bonus && `${signed(attack_bonus)} to hit`,
    damage_bonus && `${signed(damage_bonus)} ${melee_only ? "melee damage" : "damage"}`,
    ac_bonus && `${signed(ac_bonus)} AC`,
    save_bonus && `${signed(save_bonus)} on saves`,
    resistances?.length && `resists ${resistances.join(", ")}`,
  ]);
