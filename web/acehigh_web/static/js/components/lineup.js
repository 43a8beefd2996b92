// Combatants as the pages list them, and their state in words.

/** @import { ConditionView, PlaceInOrder, TableCombatant, View } from "../lib/types.js" */

/**
 * A combatant with its place in the order, if it has one. `isCurrent` marks the one who acts or gets the next card.
 * @template {View} V
 * @typedef {V["combatants"][number] & { place?: PlaceInOrder, isInRound: boolean, isCurrent: boolean }} Listed
 */

/** @param {TableCombatant} combatant */
export const isInDeal = (combatant) => combatant.cards_owed > 0 || combatant.hand.length > 0;

/**
 * Everyone: those with a place in the order, then those who wait for a card, then the rest.
 * @template {View} V
 * @param {V} view
 * @returns {Listed<V>[]}
 */
export function lineup(view) {
  const isShuffling = view.shuffle_due && view.phase === "dealing";
  const inTurn = view.phase === "acting" ? view.active : view.dealing_to?.name;
  const places = new Map(view.order.map((place, at) => [place.id, { place, at }]));
  const rank = (/** @type {TableCombatant} */ each) =>
    places.get(each.id)?.at ?? view.order.length + (isInDeal(each) ? 0 : 1);
  return [...view.combatants]
    .sort((one, other) => rank(one) - rank(other))
    .map((each) => ({
      ...each,
      place: places.get(each.id)?.place,
      isInRound: places.has(each.id) || isInDeal(each),
      isCurrent: each.name === inTurn && !isShuffling,
    }));
}

/** @param {TableCombatant} combatant */
export const headcount = ({ count, standing }) => (count > 1 ? `×${standing}` : "");

/** @param {TableCombatant} combatant */
export const hitPointsLeft = ({ hp, temp_hp }) => (temp_hp ? `${hp}+${temp_hp}` : `${hp}`);

/** @param {TableCombatant} combatant */
export const hitPoints = (combatant) =>
  combatant.total_max_hp ? `${hitPointsLeft(combatant)} / ${combatant.total_max_hp}` : "";

/** @param {TableCombatant} combatant */
export function deathSaves({ health, members }) {
  const body = members?.[0];
  return body && health === "dying" ? "✓".repeat(body.successes) + "✗".repeat(body.failures) : "";
}

/** @param {ConditionView} condition */
export const conditionInWords = ({ name, ending }) => (ending ? `${name} (${ending})` : name);

/** @type {(combatants: { id: string, name: string }[]) => [string, string][]} */
export const asOptions = (combatants) => combatants.map(({ id, name }) => [id, name]);
