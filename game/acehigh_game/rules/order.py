"""Who needs a card, which card counts, and who acts next. These only ask; they change nothing."""

from acehigh_game.cards import JOKER, SUITS, turn_position
from acehigh_game.state import Combatant, State

_SIDES_IN_DEALING_ORDER = ("player", "ally", "foe")


def is_surprised(state: State, combatant: Combatant) -> bool:
    return combatant.surprised_in_round == max(1, state.round.number)


def loses_turn(state: State, combatant: Combatant) -> bool:
    return state.settings.edition == 2014 and is_surprised(state, combatant)


def takes_worse_card(state: State, combatant: Combatant) -> bool:
    return state.settings.edition == 2024 and is_surprised(state, combatant)


def companions(state: State, owner: Combatant) -> list[Combatant]:
    return [each for each in state.combatants.values() if each.acts_with == owner.id and each.in_play]


def cards_due(state: State, combatant: Combatant) -> int:
    if not combatant.in_play or combatant.lair_rank or state.is_in_play(combatant.acts_with):
        return 0
    if takes_worse_card(state, combatant):
        # An initiative bonus and surprise cancel, as advantage and disadvantage do.
        return 1 if combatant.cards == 2 else 2
    return combatant.cards


def dealing_order(state: State) -> list[Combatant]:
    def key(combatant: Combatant) -> tuple[bool, int, int]:
        return combatant.seat is None, combatant.seat or 0, _SIDES_IN_DEALING_ORDER.index(combatant.side)

    return sorted(state.combatants.values(), key=key)


def was_called(state: State, combatant: Combatant) -> bool:
    position = state.round.position
    return combatant.id in position.acted or any(turn.who == combatant.id for turn in position.turns)


def waiting(state: State) -> list[Combatant]:
    """Those owed a card in dealing order, once for each card."""
    if state.phase == "idle":
        return []
    return [
        combatant
        for combatant in dealing_order(state)
        if not was_called(state, combatant)
        for _ in range(cards_due(state, combatant) - len(state.hand(combatant)))
    ]


def counted_card(state: State, combatant: Combatant) -> str | None:
    named = [(slot.card, slot.kept) for slot in state.hand(combatant) if slot.card]
    if takes_worse_card(state, combatant):
        return max((card for card, _ in named), key=turn_position, default=None)
    kept = [card for card, is_kept in named if is_kept]
    return min(kept or (card for card, _ in named), key=turn_position, default=None)


def may_choose(state: State, combatant: Combatant) -> bool:
    """Open until the first call, or for a late joiner until the next one."""
    hand = state.hand(combatant)
    if len({slot.card for slot in hand if slot.card}) < 2 or takes_worse_card(state, combatant):
        return False
    return state.phase == "dealing" or any(slot.dealt_on_turn == state.turn for slot in hand)


def turn_order(state: State) -> list[Combatant]:
    """Jokers first. A lair comes after all four cards of its rank."""
    positions: dict[str, float] = {}
    for combatant in state.combatants.values():
        if card := counted_card(state, combatant):
            positions[combatant.id] = turn_position(card)
        elif combatant.lair_rank and combatant.in_play and state.phase != "idle":
            positions[combatant.id] = turn_position(combatant.lair_rank + SUITS[-1]) + 0.5
    return [state.combatants[each] for each in sorted(positions, key=positions.__getitem__)]


def still_to_call(state: State) -> list[Combatant]:
    """An unused Joker is called last."""
    left = [combatant for combatant in turn_order(state) if not was_called(state, combatant)]
    return sorted(left, key=lambda combatant: counted_card(state, combatant) == JOKER)


def interrupted(state: State) -> list[Combatant]:
    turns = state.round.position.turns[:-1]
    return [state.combatants[turn.who] for turn in reversed(turns) if state.is_in_play(turn.who)]


def coming_up(state: State) -> list[Combatant]:
    return interrupted(state) + [each for each in still_to_call(state) if not loses_turn(state, each)]


def is_last_turn(state: State) -> bool:
    return state.phase == "acting" and not coming_up(state)


def holds_joker(state: State, combatant: Combatant) -> bool:
    playable = not was_called(state, combatant) and not loses_turn(state, combatant)
    return playable and counted_card(state, combatant) == JOKER


def deal_is_complete(state: State) -> bool:
    return not waiting(state) and all(slot.card for slot in state.round.slots())
