"""Who needs a card, which card counts, and who acts next. These only ask; they change nothing."""

from acehigh_game.model.cards import JOKER, SUITS, turn_position
from acehigh_game.model.creatures import Combatant
from acehigh_game.model.state import State

_SIDES_IN_DEALING_ORDER = ("player", "ally", "foe")
_STEPS_BETWEEN_TWO_CARDS = 1e6
_HALFWAY_TO_THE_NEXT_CARD = 0.5


def is_surprised(state: State, combatant: Combatant) -> bool:
    return combatant.surprised_in_round == max(1, state.round.number)


def loses_turn(state: State, combatant: Combatant) -> bool:
    """Returns whether surprise costs the combatant this round's turn, as it does under the 2014 rules."""
    return state.settings.edition == 2014 and is_surprised(state, combatant)


def takes_worse_card(state: State, combatant: Combatant) -> bool:
    """Returns whether surprise gives the combatant the worse of two cards, as under the 2024 rules."""
    return state.settings.edition == 2024 and is_surprised(state, combatant)


def companions(state: State, owner: Combatant) -> list[Combatant]:
    """Lists those who act on the owner's card, such as a familiar or a mount."""
    return [each for each in state.combatants.values() if each.acts_with == owner.id and each.in_play]


def _has_own_turn(state: State, combatant: Combatant) -> bool:
    return combatant.in_play and not state.is_in_play(combatant.acts_with)


def cards_due(state: State, combatant: Combatant) -> int:
    """Returns how many cards the combatant takes in a deal."""
    if not _has_own_turn(state, combatant) or combatant.lair_rank or not state.settings.card_initiative:
        return 0
    if takes_worse_card(state, combatant):
        # An initiative bonus and surprise cancel, as advantage and disadvantage do.
        return 1 if combatant.cards == 2 else 2
    return combatant.cards


def dealing_order(state: State) -> list[Combatant]:
    """Lists everyone as they are dealt to: by seat, then other players, allies and foes."""

    def key(combatant: Combatant) -> tuple[bool, int, int]:
        return combatant.seat is None, combatant.seat or 0, _SIDES_IN_DEALING_ORDER.index(combatant.side)

    return sorted(state.combatants.values(), key=key)


def was_called(state: State, combatant: Combatant) -> bool:
    """Returns whether the combatant's turn has started this round, and is not being held."""
    position = state.round.position
    return combatant.id in position.acted or any(turn.who == combatant.id for turn in position.turns)


def is_mid_turn(state: State, combatant: Combatant) -> bool:
    """Returns whether the combatant's turn is under way, also on its owner's card or while interrupted."""
    return any(combatant.id in (turn.who, *turn.companions) for turn in state.round.position.turns)


def next_turn_round(state: State, combatant: Combatant) -> int:
    """Returns the round in which the combatant next starts a turn."""
    this_round = max(1, state.round.number)
    return this_round + 1 if was_called(state, combatant) else this_round


def waiting(state: State) -> list[Combatant]:
    """Lists those who are owed a card, in dealing order, once for each card."""
    if state.phase == "idle":
        return []
    owed = []
    for combatant in dealing_order(state):
        if not was_called(state, combatant):
            owed += [combatant] * (cards_due(state, combatant) - len(state.hand(combatant)))
    return owed


def counted_card(state: State, combatant: Combatant) -> str | None:
    """Returns the card that sets the combatant's place. Of two it is the chosen one, or else the better."""
    if len(hand := state.hand(combatant)) == 1:
        return hand[0].card
    named = [(slot.card, slot.kept) for slot in hand if slot.card]
    if takes_worse_card(state, combatant):
        return max((card for card, _ in named), key=turn_position, default=None)
    kept = [card for card, is_kept in named if is_kept]
    return min(kept or (card for card, _ in named), key=turn_position, default=None)


def left_out(state: State) -> list[Combatant]:
    """Lists those who will miss the round under way unless they get a card, such as a newcomer."""
    if state.phase != "acting":
        return []
    return [
        each
        for each in dealing_order(state)
        if cards_due(state, each) and not counted_card(state, each) and not was_called(state, each)
    ]


def may_choose(state: State, combatant: Combatant) -> bool:
    """Returns whether the combatant can still choose between two cards.

    The choice is open until the first call, or for a late joiner until the next one.
    """
    hand = state.hand(combatant)
    if len({slot.card for slot in hand if slot.card}) < 2 or takes_worse_card(state, combatant):
        return False
    return state.phase == "dealing" or any(slot.dealt_on_turn == state.turn for slot in hand)


def places(state: State) -> dict[str, float]:
    """Returns each combatant's place in the order, by id. Lower goes earlier.

    Jokers are first, a lair comes after all four cards of its rank, and dealing order breaks a tie.
    """
    if state.phase == "idle":
        return {}
    found: dict[str, float] = {}
    for number, combatant in enumerate(dealing_order(state)):
        tie_break = number / _STEPS_BETWEEN_TWO_CARDS
        if card := counted_card(state, combatant):
            found[combatant.id] = turn_position(card) + tie_break
        elif not state.settings.card_initiative and _has_own_turn(state, combatant):
            found[combatant.id] = tie_break - combatant.initiative
        elif combatant.lair_rank and combatant.in_play:
            found[combatant.id] = turn_position(combatant.lair_rank + SUITS[-1]) + _HALFWAY_TO_THE_NEXT_CARD + tie_break
    return {who: state.round.moved.get(who, place) for who, place in found.items()}


def turn_order(state: State) -> list[Combatant]:
    found = places(state)
    return [state.combatants[each] for each in sorted(found, key=found.__getitem__)]


def still_to_call(state: State) -> list[Combatant]:
    """Lists those yet to be called, in order. An unused Joker comes last, and after it only held turns."""

    def lateness(combatant: Combatant) -> tuple[int, bool]:
        holding = state.round.position.holding
        waited = holding.index(combatant.id) + 1 if combatant.id in holding else 0
        return waited, counted_card(state, combatant) == JOKER and combatant.id not in state.round.moved

    return sorted((each for each in turn_order(state) if not was_called(state, each)), key=lateness)


def interrupted(state: State) -> list[Combatant]:
    """Lists those whose turns were cut into, in the order in which they resume."""
    turns = state.round.position.turns[:-1]
    return [state.combatants[turn.who] for turn in reversed(turns) if state.is_in_play(turn.who)]


def coming_up(state: State) -> list[Combatant]:
    """Lists all who will still act this round, in order."""
    return interrupted(state) + [each for each in still_to_call(state) if not loses_turn(state, each)]


def is_last_turn(state: State) -> bool:
    return state.phase == "acting" and not coming_up(state)


def holds_joker(state: State, combatant: Combatant) -> bool:
    """Returns whether the combatant has a Joker that they can still play this round."""
    playable = not was_called(state, combatant) and not loses_turn(state, combatant)
    return playable and counted_card(state, combatant) == JOKER


def deal_is_complete(state: State) -> bool:
    return not waiting(state) and all(slot.card for slot in state.round.slots())
