"""A monster of the bestiary. Fights use copies, so playing never changes one."""

import re
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import replace
from typing import Any

from acehigh_game.errors import MalformedError
from acehigh_game.model.creatures import Stats, Weapon
from acehigh_game.model.dice import Dice, parse_dice
from acehigh_game.model.moves import Compact, Move, Prose, Section, Title
from acehigh_game.model.stat_block import XP_FOR_CR, score_modifier

SKILL_FOR_TYPE = {
    **dict.fromkeys(("aberration", "elemental", "fey", "monstrosity"), "arcana"),
    **dict.fromkeys(("construct", "dragon", "giant", "humanoid"), "history"),
    **dict.fromkeys(("beast", "ooze", "plant"), "nature"),
    **dict.fromkeys(("celestial", "fiend", "undead"), "religion"),
}
_TYPE = re.compile(rf"\b({'|'.join(SKILL_FOR_TYPE)})s?\b")
_SECTION_MARKS = {"bonus": "bonus action", "reaction": "reaction", "legendary": "legendary", "lair": "lair action"}


class Trait(Compact):
    name: Title
    text: Prose = ""


class Monster(Stats):
    """A whole stat block. `summarised` works out `con_save`, `legendary`, `weapons`, `actions` and `details`."""

    name: str
    type: str | None = None
    """The bare kind, such as "dragon"."""
    description: str = ""
    """The line under its name, such as "Huge dragon, chaotic evil"."""
    hit_dice: str | None = None
    senses: str = ""
    skills: str = ""
    languages: str = ""
    traits: list[Trait] = []
    notes: dict[str, str] = {}
    """Printed lines that have no field of their own, such as Gear, by heading."""
    actions: dict[str, str] = {}
    """Each action's and bonus action's text, by its name."""
    details: dict[str, str] = {}
    """The rest of the stat block as text, by heading."""

    def for_combatant(self) -> dict[str, Any]:
        """The fields that a combatant copies, without the moves' text."""
        fields = {name: getattr(self, name) for name in Stats.model_fields}
        return deepcopy(fields) | {"moves": [move.without_text() for move in self.moves]}

    def summarised(self, printed_titles: Mapping[str, str] = {}) -> "Monster":
        """A copy whose summary fields agree with the rest. Recall and `acehigh import --json` show them.

        `printed_titles` gives a file's own title for a move's text, as programs look the text up by that.
        """
        titles = {_one_line(text): title for text, title in printed_titles.items()}
        saves = self.known_saves()
        weapons = [
            Weapon(name=_heading(move, titles), bonus=move.bonus, damage=_with_one_type_said_once(move.damage))
            for move in self.moves
            if move.bonus is not None and not move.options and move.section in ("action", "bonus")
        ]
        summary = {
            "saves": saves,
            "xp": XP_FOR_CR.get(self.cr or "") if self.xp is None else self.xp,
            "con_save": saves.get("con", self.con_save),
            "legendary": self.legendary or bool(self.legendary_actions),
            "weapons": weapons,
            "actions": self._texts_of(titles, "action", "bonus"),
            "details": self._details(titles),
        }
        return self.model_copy(update=summary)

    def _texts_of(self, titles: Mapping[str, str], *sections: Section) -> dict[str, str]:
        moves = (move for move in self.moves if move.section in sections and not move.option_of)
        return {_heading(move, titles): _one_line(move.text) for move in moves if move.text}

    def _details(self, titles: Mapping[str, str]) -> dict[str, str]:
        modifiers = {each: score_modifier(score) for each, score in self.scores.items()}
        listed_saves = ((each, bonus) for each, bonus in self.saves.items() if bonus != modifiers.get(each))
        lines = {
            "Type": self.description,
            "Speed": self.speed,
            "Abilities": ", ".join(f"{each.title()} {score}" for each, score in self.scores.items()),
            "Saving Throws": ", ".join(f"{each.title()} {bonus:+}" for each, bonus in listed_saves),
            "Skills": self.skills,
            "Languages": self.languages,
            "Challenge": self.cr or "",
            **self.notes,
            **{trait.name: _one_line(trait.text) for trait in self.traits},
            **self._texts_of(titles, "reaction", "legendary", "lair"),
        }
        return {heading: text for heading, text in lines.items() if text}


def limits_in_words(move: Move) -> str:
    """Returns a move's limits as a book prints them, such as "Recharge 5-6", or "" if it has none."""
    limits = []
    if move.recharge:
        limits.append("Recharge 6" if move.recharge == 6 else f"Recharge {move.recharge}-6")
    if move.uses == 1 and move.short_rest:
        limits.append("Recharges after a short or long rest")
    elif move.uses:
        limits.append(f"{move.uses}/{'Short Rest' if move.short_rest else 'Day'}")
    if (move.legendary_cost or 1) > 1:
        limits.append(f"Costs {move.legendary_cost} Actions")
    return ", ".join(limits)


def _with_one_type_said_once(damage: str | None) -> str:
    """Writes "1d10 fire + 4 + 1d6 fire" as a book does: "1d10 + 4 + 1d6 fire"."""
    terms = parse_dice(damage).terms if damage else ()
    if len({term.damage_type for term in terms}) != 1 or not terms[-1].sides:
        return damage or ""
    return str(Dice((*(replace(term, damage_type=None) for term in terms[:-1]), terms[-1])))


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _heading(move: Move, titles: Mapping[str, str]) -> str:
    printed = None if move.option_of else titles.get(_one_line(move.text))
    name = printed or move.name
    asides = (None if printed else limits_in_words(move), _SECTION_MARKS.get(move.section))
    return " ".join([name, *(f"({aside})" for aside in asides if aside and f"({aside})".lower() not in name.lower())])


def bare_type(text: str) -> str | None:
    """Returns the creature type that the text names, or None. "Huge dragon, chaotic evil" gives "dragon"."""
    match = _TYPE.search(text.lower().replace("monstrosities", "monstrosity"))
    return match[1] if match else None


def parse_monster_type(text: str) -> str:
    if kind := bare_type(text):
        return kind
    raise MalformedError(f'"{text[:40]}" is not a monster type: use one of {", ".join(sorted(SKILL_FOR_TYPE))}.')
