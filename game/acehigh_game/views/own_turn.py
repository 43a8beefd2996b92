"""What a player needs to take their own turn."""

from typing_extensions import TypedDict

from acehigh_game.model.creatures import Combatant, Creature
from acehigh_game.model.state import State
from acehigh_game.rules.combat.counters import counters_of
from acehigh_game.rules.initiative import order
from acehigh_game.rules.seats.own_turn import is_acting, requests_of
from acehigh_game.views.moves import Repertoire, Resources, repertoire_of, resources_of
from acehigh_game.views.snapshot import Audience


class TargetInSight(TypedDict):
    """A living creature that the player can see. `who` and `member` name it in `declare`."""

    who: str
    member: int
    name: str
    is_foe: bool


class OwnTurn(Repertoire, Resources):
    """A seat's own moves, what it has left, and when it acts."""

    is_acting: bool
    turns_before: int | None
    """How many whom the player can see are to be called first. Null if the character is not waiting for a call."""
    targets: list[TargetInSight]
    requests: list[str]
    """What the GM has yet to allow, as in "start Rage"."""


def own_turn(state: State, seat: Audience) -> OwnTurn | None:
    character = state.at_seat(seat.seat) if seat.seat else None
    if character is None:
        return None
    return {
        **repertoire_of(character),
        **resources_of(Creature(character), counters_of(character)),
        "is_acting": is_acting(state, character),
        "turns_before": _turns_before(state, character, seat),
        "targets": _targets(state, seat),
        "requests": [each.words for each in requests_of(state, character)],
    }


def _turns_before(state: State, character: Combatant, seat: Audience) -> int | None:
    if state.phase == "idle" or (state.phase == "dealing" and not order.deal_is_complete(state)):
        return None
    to_come = [each.id for each in order.coming_up(state) if seat.sees(each)]
    return to_come.index(character.id) if character.id in to_come else None


def _targets(state: State, seat: Audience) -> list[TargetInSight]:
    in_sight = (each for each in order.dealing_order(state) if seat.sees(each) and not each.away and not each.lair_rank)
    return [
        {"who": combatant.id, "member": each.index + 1, "name": each.name, "is_foe": combatant.side == "foe"}
        for combatant in in_sight
        for each in combatant.living
    ]
