"""What the GM is shown of the bestiary and of an encounter. It is fetched on request, and is in no live update."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from typing_extensions import TypedDict

from acehigh_game.model.bestiary import IndexEntry, MonsterIndex
from acehigh_game.model.stat_block import XP_FOR_CR
from acehigh_game.model.state import State
from acehigh_game.rules.downtime.difficulty import HIGHEST_LEVEL, difficulty
from acehigh_game.rules.downtime.encounters import goes_by_its_name, monster_of, read_foe
from acehigh_game.rules.initiative.roster import Add

Match = Literal["monster", "missing", "nothing", "own", "lair"]


class MonsterLine(TypedDict):
    """One monster in a list. `source` is its file's digest, or null for one that the GM wrote."""

    name: str
    type: str | None
    cr: str | None
    xp: int | None
    ac: int | None
    max_hp: int | None
    hit_dice: str | None
    source: str | None


class FoeAssessment(TypedDict):
    """Where a foe's numbers will come from: a monster, one that is missing, nothing, or the foe's own fields."""

    name: str
    count: int
    match: Match
    monster: MonsterLine | None
    xp: int | None
    """For one of them."""


class DifficultyView(TypedDict):
    """A rating, with the XP that was held against each of the party's bands."""

    rating: str
    counted_xp: int
    multiplier: float
    bands: list[tuple[str, int]]


class Assessment(TypedDict):
    """An encounter's foes, their XP and the difficulty. `unknown` says why either of those is null."""

    foes: list[FoeAssessment]
    xp: int | None
    difficulty: DifficultyView | None
    unknown: str | None


class AssessedEncounter(TypedDict):
    """A saved encounter in full. Each foe is the fields of an `add` command."""

    name: str
    foes: list[dict[str, Any]]
    notes: str
    assessment: Assessment


def monster_line(state: State, entry: IndexEntry) -> MonsterLine:
    return {
        "name": entry.name,
        "type": entry.type,
        "cr": entry.cr,
        "xp": entry.xp,
        "ac": entry.ac,
        "max_hp": entry.max_hp,
        "hit_dice": entry.hit_dice,
        "source": None if entry.name.casefold() in state.written_monsters else entry.source,
    }


def saved_encounters(state: State, index: MonsterIndex) -> list[AssessedEncounter]:
    return [
        {
            "name": name,
            "foes": foes,
            "notes": state.encounter_notes.get(name, ""),
            "assessment": assess(state, index, foes),
        }
        for name, foes in state.encounters.items()
    ]


def assess(state: State, index: MonsterIndex, foes: Sequence[Mapping[str, Any]]) -> Assessment:
    """Weighs the foes against the characters who are here. Allies and lairs count on neither side."""
    commands = [read_foe(foe) for foe in foes]
    lines = [_foe(state, index, command) for command in commands]
    enemies = [line for line, foe in zip(lines, commands, strict=True) if foe.side == "foe" and line["match"] != "lair"]
    assessment: Assessment = {"foes": lines, "xp": None, "difficulty": None, "unknown": None}
    if not enemies:
        return assessment | {"unknown": "It has no foes."}
    if unrated := [line["name"] for line in enemies if line["xp"] is None]:
        return assessment | {"unknown": f"No challenge rating is known for {', '.join(unrated)}."}
    xp = sum((line["xp"] or 0) * line["count"] for line in enemies)
    if reason := _why_the_party_is_unrated(state):
        return assessment | {"xp": xp, "unknown": reason}
    levels = [character.level for character in state.party()]
    rated = difficulty(state.settings.edition, xp, sum(line["count"] for line in enemies), levels)
    shown: DifficultyView = {
        "rating": rated.rating,
        "counted_xp": rated.counted_xp,
        "multiplier": rated.multiplier,
        "bands": list(rated.bands.items()),
    }
    return assessment | {"xp": xp, "difficulty": shown}


def _why_the_party_is_unrated(state: State) -> str | None:
    party = state.party()
    if not party:
        return "There is no party to weigh it against."
    if names := [each.name for each in party if not each.level_is_known]:
        return f"No level is known for {', '.join(names)}."
    if names := [each.name for each in party if each.level > HIGHEST_LEVEL]:
        return f"The tables stop at level {HIGHEST_LEVEL}, below {', '.join(names)}."
    return None


def _foe(state: State, index: MonsterIndex, foe: Add) -> FoeAssessment:
    entry = monster_of(foe, index.find)
    xp = entry.xp if entry else None
    if foe.xp is not None:
        xp = foe.xp
    elif foe.cr:
        xp = XP_FOR_CR[foe.cr]
    monster = monster_line(state, entry) if entry else None
    return {"name": foe.name, "count": foe.count, "match": _match(foe, entry), "monster": monster, "xp": xp}


def _match(foe: Add, entry: IndexEntry | None) -> Match:
    if entry:
        return "monster"
    if foe.monster:
        return "missing"
    if foe.lair_rank and foe.max_hp is None:
        return "lair"
    return "nothing" if goes_by_its_name(foe) else "own"
