"""A creature's moves, spells, states and counters, as the buttons that use them."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated, Any

from pydantic import GetPydanticSchema
from typing_extensions import TypedDict

from acehigh_game.model.creatures import Combatant, Creature
from acehigh_game.model.monsters import limits_in_words
from acehigh_game.model.moves import Ability, Move, MoveCondition, MoveKind, Section
from acehigh_game.model.stat_block import Stance
from acehigh_game.rules.combat import counters, riders
from acehigh_game.rules.combat.defences import conditional_defences
from acehigh_game.rules.moves import repertoire
from acehigh_game.words import counted


class RiderView(TypedDict):
    """Damage that `use` may add to an attack, by its name."""

    name: str
    label: str


class MoveView(TypedDict):
    """One move, with what a page needs to draw its button."""

    name: str
    section: Section
    kind: MoveKind
    summary: str
    limit: str
    needs_target: bool
    routines: list[list[str]]
    """For a Multiattack, the parts that it runs, and then other lists that `parts` may take."""
    riders: list[RiderView]
    move: Annotated[dict[str, Any], GetPydanticSchema(lambda _, handler: handler.generate_schema(Move))]


class SpellView(TypedDict):
    """A spell that `use` takes by name. With no level, it spends no slot."""

    name: str
    level: int | None
    limit: str


class StanceView(TypedDict):
    """A state that the creature can enter, with what it brings."""

    name: str
    summary: str


class DefenceView(TypedDict):
    """A defence that holds only under a condition. `phrase` is its key in a command's `defences`."""

    phrase: str
    text: str
    nonmagical: bool
    """Whether it applies by itself to a move's attack that is not magical."""


class CounterView(TypedDict):
    """Something that can run out. `key` is what the `counter` command takes."""

    key: str
    label: str
    left: int
    most: int


class Repertoire(TypedDict):
    """All that a combatant can use."""

    saves: dict[Ability, int]
    """Those that are known."""
    moves: list[MoveView]
    spells: list[SpellView]
    stances: list[StanceView]
    spell_dc: int | None
    spell_attack: int | None
    defences: list[DefenceView]


class Resources(TypedDict):
    """What one body has left."""

    counters: list[CounterView]
    unavailable: dict[str, str]
    """Why it cannot now use a move or a spell, by that one's name."""


def repertoire_of(combatant: Combatant) -> Repertoire:
    return {
        "saves": combatant.known_saves(),
        "moves": [_move(combatant, each) for each in repertoire.moves_of(combatant)],
        "spells": [
            {"name": each.name, "level": each.slot, "limit": _limit(each)} for each in repertoire.spells_of(combatant)
        ],
        "stances": [{"name": each.name, "summary": _stance_in_words(each)} for each in combatant.stances],
        "spell_dc": combatant.spell_dc,
        "spell_attack": combatant.spell_attack,
        "defences": [
            {"phrase": each.phrase, "text": each.text, "nonmagical": each.meaning.is_against_nonmagical}
            for each in conditional_defences(combatant)
        ],
    }


def resources_of(creature: Creature, known: Mapping[str, counters.Counter]) -> Resources:
    """Returns what is left of each of a creature's counters, and why any move cannot be used now.

    `known` defines the counters. It is passed in because a group's members have the same ones.
    """
    combatant, member = creature.combatant, creature.member
    may_be_hindered = member.spent or member.conditions or member.is_incapacitated
    usable = [*repertoire.moves_of(combatant), *repertoire.spells_of(combatant)] if may_be_hindered else []
    return {
        "counters": [
            {"key": key, "label": counter.label, "left": counters.left(creature, key, counter), "most": counter.most}
            for key, counter in known.items()
        ],
        "unavailable": {move.name: why for move in usable if (why := repertoire.obstacle(creature, move, known))},
    }


def _move(combatant: Combatant, move: Move) -> MoveView:
    routines = [repertoire.routine(combatant, parts) for parts in (move.parts, *move.or_parts) if parts]
    steps = routines[0] if routines and move.kind == "multiattack" else [move]
    first_attack = next((each for each in steps if each.bonus is not None), None)
    offered = riders.riders_for(combatant, first_attack) if first_attack else []
    summary, numbers = _described(move)
    return {
        "name": move.name,
        "section": move.section,
        "kind": move.kind,
        "summary": _routine_in_words(steps) if move.kind == "multiattack" else summary,
        "limit": _limit(move),
        "needs_target": any(map(repertoire.needs_a_target, steps)),
        "routines": _without_repeats(
            [[each.name for each in routine] for routine in routines] + _stand_ins(combatant, move)
        ),
        "riders": [{"name": each.name, "label": riders.label(each)} for each in offered],
        "move": numbers,
    }


def _stand_ins(combatant: Combatant, move: Move) -> list[list[str]]:
    """Lists a Multiattack's routine again with each move that may stand in for one of its parts."""
    routines = []
    for part in move.parts:
        for other in part.or_moves:
            parts = tuple(part.model_copy(update={"move": other}) if each is part else each for each in move.parts)
            routines.append([each.name for each in repertoire.routine(combatant, parts)])
    return routines


def _without_repeats(routines: list[list[str]]) -> list[list[str]]:
    return [list(each) for each in dict.fromkeys(map(tuple, routines)) if each]


def _routine_in_words(steps: list[Move]) -> str:
    names = [each.name for each in steps]
    return ", ".join(f"{name} ×{names.count(name)}" if names.count(name) > 1 else name for name in dict.fromkeys(names))


def _limit(move: Move) -> str:
    return ", ".join(filter(None, (limits_in_words(move), f"Level {move.slot}" if move.slot else "")))


# The GM's view is built after every command, and moves never change.
@lru_cache(maxsize=2048)
def _described(move: Move) -> tuple[str, dict[str, Any]]:
    """Returns a move's numbers in words, and as JSON."""
    if move.options:
        return " or ".join(move.options), move.model_dump(mode="json")
    on_a_hit = [_condition_in_words(each) for each in move.conditions if each.on == "hit"]
    on_a_failure = [_condition_in_words(each) for each in move.conditions if each.on != "hit"]
    if move.save_ability is None:
        parts = [_to_hit(move), move.damage, *on_a_hit, *on_a_failure]
    else:
        attack = [_to_hit(move), move.damage, *on_a_hit] if move.bonus is not None else [move.area]
        half = "half on a save" if move.half and move.failure_damage else None
        abilities = " or ".join(each.title() for each in move.save_abilities)
        parts = [*attack, f"DC {move.save_dc} {abilities}", move.failure_damage, half, *on_a_failure]
    return ", ".join(filter(None, parts)), move.model_dump(mode="json")


def _to_hit(move: Move) -> str | None:
    return None if move.bonus is None else f"{move.bonus:+}"


def _condition_in_words(condition: MoveCondition) -> str:
    return f"{condition.name} for {counted(condition.rounds, 'round')}" if condition.rounds else condition.name


def _stance_in_words(stance: Stance) -> str:
    melee = "melee " if stance.melee_only else ""
    bonuses = {
        f"to {melee}attacks": stance.attack_bonus,
        f"{melee}damage": stance.damage_bonus,
        "AC": stance.ac_bonus,
        "to saves": stance.save_bonus,
    }
    resists = [f"resists {', '.join(stance.resistances)}"] if stance.resistances else []
    return "; ".join([*(f"{bonus:+} {what}" for what, bonus in bonuses.items() if bonus), *resists])
