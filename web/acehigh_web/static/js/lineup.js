// Everyone in the order that they are listed: those with a card first, then those still waiting for one.

export function lineup(view) {
  const combatants = new Map(view.combatants.map((each) => [each.id, each]));
  const placed = view.order.map((place) => ({ ...combatants.get(place.id), ...place, placed: true }));
  const rest = view.combatants.filter((each) => !placed.some((place) => place.id === each.id));
  const inDeal = (each) => each.cards_owed > 0 || each.hand.length > 0;
  const inTurn = view.phase === "acting" ? view.active : view.dealing_to?.name;
  return [...placed, ...rest.filter(inDeal), ...rest.filter((each) => !inDeal(each))].map((each) => ({
    ...each,
    inRound: each.placed || inDeal(each),
    current: each.name === inTurn && !(view.shuffle_due && view.phase === "dealing"),
  }));
}

export const headcount = (each) => (each.count > 1 ? `×${each.standing}` : "");

export const hitPointsLeft = (each) => `${each.hp}${each.temp_hp ? `+${each.temp_hp}` : ""}`;
export const hitPoints = (each) => each.max_hp && `${hitPointsLeft(each)} / ${each.max_hp * each.count}`;

export function deathSaves(each) {
  const [{ successes, failures } = {}] = each.members ?? [];
  return each.health === "dying" && successes + failures > 0 && `${"✓".repeat(successes)}${"✗".repeat(failures)}`;
}

export const conditionInWords = ({ name, ending }) => (ending ? `${name} (${ending})` : name);
