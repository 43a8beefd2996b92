"""What each audience may see. Every field is listed here by name, so nothing reaches a browser by accident."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from acehigh_game.rules import RULES, deck, order
from acehigh_game.rules.battle_ready import can_be_ready, window_left_ms
from acehigh_game.rules.hit_points import health_word
from acehigh_game.rules.jokers import can_interrupt
from acehigh_game.sighting import Sighting
from acehigh_game.state import Combatant, State

View = dict[str, Any]
Lamp = Literal["off", "next", "window", "ready", "joker"]


@dataclass(frozen=True)
class Audience:
    """With neither field set, it is the table's display, which anyone may watch."""

    gm: bool = False
    seat: int | None = None


GM = Audience(gm=True)
TABLE = Audience()


@dataclass(frozen=True)
class Moment:
    """The state, with the little that is known outside the journal."""

    state: State
    sightings: Sequence[Sighting] = ()
    since_call_ms: int | None = None
    undo: str | None = None
    redo: str | None = None
    devices: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)


def lamps(moment: Moment) -> dict[int, Lamp]:
    state = moment.state
    # Going by those in sight keeps a lamp from giving a hidden foe away.
    up_next = _up_next(state, TABLE)

    def lamp(player: Combatant) -> Lamp:
        if (turn := state.current_turn) and turn.who == player.id:
            if turn.battle_ready:
                return "ready"
            return "off" if window_left_ms(state, moment.since_call_ms) is None else "window"
        if player is up_next:
            return "next"
        return "joker" if order.holds_joker(state, player) else "off"

    return {each.seat: lamp(each) for each in state.combatants.values() if each.seat}


def next_does(state: State) -> Literal["start", "shuffled", "next"]:
    """The command that the GM's one big button sends, on a screen or on the table."""
    if state.phase == "idle":
        return "start"
    return "shuffled" if state.phase == "dealing" and deck.shuffle_reason(state) else "next"


def view(moment: Moment, audience: Audience) -> View:
    state = moment.state
    seen = [each for each in order.dealing_order(state) if _sees(audience, each)]
    active = state.active if state.active in seen else None
    up_next, owed, shuffle_reason = _up_next(state, audience), order.waiting(state), deck.shuffle_reason(state)
    shown: View = {
        "round": state.round.number,
        "phase": state.phase,
        "turn": state.turn,
        "next_does": next_does(state),
        "active": active and active.name,
        "up_next": up_next and up_next.name,
        "shuffle_due": shuffle_reason is not None,
        "shuffle_reason": shuffle_reason,
        "dealing_to": {"name": owed[0].name if owed[0] in seen else None} if owed else None,
        "deal_complete": state.phase != "idle" and order.deal_is_complete(state),
        "window": _window(moment) if active else None,
        "lamps": {str(seat): lamp for seat, lamp in lamps(moment).items()},
        "order": [_place_in_order(state, each, audience) for each in order.turn_order(state) if each in seen],
        "combatants": [_combatant(state, each, audience, owed) for each in seen],
        "lost_turn": [each.name for each in seen if each.id in state.round.position.just_lost],
        "prompts": [],
    }
    if audience.gm:
        shown |= {
            "prompts": [prompt for rule in RULES if rule.prompts for prompt in rule.prompts(state, moment.sightings)],
            "deck": {"left": state.cards_left(), "used": state.discards + state.round.spent},
            "settings": state.settings.model_dump(),
            "undo": moment.undo,
            "redo": moment.redo,
            "devices": dict(moment.devices),
        }
    return shown


def _sees(audience: Audience, combatant: Combatant) -> bool:
    return audience.gm or not combatant.hidden or (audience.seat is not None and combatant.seat == audience.seat)


def _up_next(state: State, audience: Audience) -> Combatant | None:
    if state.phase != "acting" and not order.deal_is_complete(state):
        return None
    return next((each for each in order.coming_up(state) if _sees(audience, each)), None)


def _window(moment: Moment) -> View | None:
    left_ms = window_left_ms(moment.state, moment.since_call_ms)
    return None if left_ms is None else {"left_ms": left_ms, "length_ms": moment.state.settings.window_ms}


def _place_in_order(state: State, combatant: Combatant, audience: Audience) -> View:
    turn = next((each for each in state.round.position.turns if each.who == combatant.id), None)
    return {
        "id": combatant.id,
        "name": combatant.name,
        "card": order.counted_card(state, combatant),
        "battle_ready": bool(turn and turn.battle_ready),
        "acted": combatant.id in state.round.position.acted,
        "interrupted": turn is not None and turn is not state.current_turn,
        "can_interrupt": can_interrupt(state, combatant),
        "can_choose": order.may_choose(state, combatant),
        "with": [each.name for each in order.companions(state, combatant) if _sees(audience, each)],
    }


def _combatant(state: State, combatant: Combatant, audience: Audience, owed: list[Combatant]) -> View:
    shown = combatant.model_dump(include={"id", "name", "side", "seat", "away", "lair_rank"}) | {
        "count": len(combatant.members),
        "standing": combatant.standing,
        "health": health_word(combatant),
        "surprised": order.is_surprised(state, combatant),
        "can_be_ready": can_be_ready(state, combatant),
        "hand": [slot.card for slot in state.hand(combatant)],
        "cards_owed": sum(each is combatant for each in owed),
    }
    if audience.gm or combatant.side == "player":
        hp = sum(hp or 0 for hp in combatant.members) if combatant.max_hp else None
        shown |= {"hp": hp, "max_hp": combatant.max_hp}
    if audience.gm:
        shown |= combatant.model_dump(include={"members", "cards", "hidden", "acts_with", "legendary", "group_place"})
    return shown
