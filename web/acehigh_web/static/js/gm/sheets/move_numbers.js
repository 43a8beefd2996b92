// A move's numbers, to change for one use, or to give to a spell that has none yet.

import { bonus, diceText, number, optionsOf, pick, pills, select, toggle } from "../../components/fields.js";
import { ABILITIES, CONDITIONS, isKnown } from "../../components/stats/words.js";
import { capital } from "../../lib/words.js";
/** @import { Option } from "../../components/fields.js" */
/** @import { Content } from "../../lib/dom.js" */
/** @import { Field, Form, Values } from "../../lib/form.js" */
/** @import { GmCombatant, Move, RiderChoice } from "../../lib/types.js" */

/** @type {Option<string | null>[]} */
const ROLLS = [[null, "None"], ...optionsOf(["attack", ...ABILITIES], capital)];

/** @type {(form: Form, hasSave: boolean) => { fields: Content, conditions?: object[] }} */
function conditionFields(form, hasSave) {
  const name = select(form, "condition", "A condition", [[null, "None"], ...optionsOf(CONDITIONS)]);
  if (!name.value) return { fields: name };
  const rounds = number(form, "rounds", "For rounds", { min: 1 });
  const repeats = hasSave && toggle(form, "repeats", "A save each turn ends it");
  const condition = { name: name.value, rounds: rounds.value, repeats: repeats && repeats.value };
  return {
    fields: [name, rounds, pills("", repeats)],
    conditions: [{ ...condition, on: hasSave ? "failure" : "hit" }],
  };
}

/** @type {(form: Form, user: GmCombatant, level: number, label?: string) => Field<number>} */
function slotField(form, user, level, label = "Slot") {
  /** @type {Option<number>[]} */
  const higher = user.members[0].counters
    .map(({ key, left }) => ({ slot: Number(key.replace("slot:", "")), left }))
    .filter(({ slot }) => slot > level)
    .map(({ slot, left }) => [slot, `Level ${slot} (${left} left)`]);
  return select(form, label.toLowerCase(), label, [[level, `Level ${level}`], ...higher]);
}

/**
 * A command's `riders`, with fields for the slot and the damage of each one that was ticked.
 * @type {(form: Form, user: GmCombatant) => { fields: Content, riders: (string | RiderChoice)[] }}
 */
export function riderNumbers(form, user) {
  /** @type {string[]} */
  const names = form.get("riders", []);
  const ticked = names.map((name) => {
    const rider = user.moves.find((each) => each.name === name)?.move;
    if (!rider?.slot) return { choice: name };
    const slot = slotField(form, user, rider.slot, `${name}: slot`);
    const damage = diceText(form, `${name}: damage`, `${name}: damage`, { value: rider.damage });
    return { fields: [slot, damage], choice: { move: name, slot: slot.value, damage: damage.value } };
  });
  return { fields: ticked.map((each) => each.fields), riders: ticked.map((each) => each.choice) };
}

/**
 * `changes` holds only what differs from the move, as the `use` command takes it.
 * @param {Form} form
 * @param {GmCombatant} user
 * @param {Partial<Move>} move
 * @returns {{ fields: Content, changes: Values }}
 */
export function moveNumbers(form, user, move) {
  const isRoutine = Boolean(move.parts?.length) && !isKnown(move.bonus);
  const hasNoRoll = !isRoutine && !isKnown(move.bonus) && !isKnown(move.save_dc);
  const roll = hasNoRoll ? pick(form, "roll_kind", "Its roll", ROLLS, null) : undefined;
  const isAttack = isKnown(move.bonus) || roll?.value === "attack";
  const ability = isRoutine ? undefined : (move.save_ability ?? ABILITIES.find((each) => each === roll?.value));
  const needed = { required: hasNoRoll };

  const toHit =
    isAttack || isRoutine
      ? bonus(form, "bonus", "Attack bonus", hasNoRoll ? user.spell_attack : move.bonus, needed)
      : undefined;
  const dc = ability && number(form, "save_dc", "DC", { value: move.save_dc ?? user.spell_dc, max: 99, ...needed });
  const damage = diceText(form, "damage", "Damage", {
    value: isRoutine ? null : move.damage,
    placeholder: isRoutine ? "Of every attack" : "8d6 fire",
  });
  const half = ability && toggle(form, "half", "Half on a save", hasNoRoll || move.half);
  const held = toggle(form, "concentration", "Concentration", move.concentration);
  const magical = toggle(form, "magical", "Magical", move.magical);
  const slot = move.slot ? slotField(form, user, move.slot) : undefined;
  const added = conditionFields(form, Boolean(ability));

  const own = { half: false, concentration: false, magical: false, ...move };
  /** @type {Values} */
  const changes = Object.fromEntries(
    [toHit, dc, damage, half, held, magical, slot].flatMap((field) =>
      field && isKnown(field.value) && field.value !== Reflect.get(own, field.name) ? [[field.name, field.value]] : [],
    ),
  );
  if (ability && hasNoRoll) changes.save_ability = ability;
  if (added.conditions) changes.conditions = [...(move.conditions ?? []), ...added.conditions];
  return { fields: [roll, toHit, dc, damage, added.fields, slot, pills("", half, held, magical)], changes };
}
