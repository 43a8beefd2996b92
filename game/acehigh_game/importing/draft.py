"""What every format is read into, before it becomes a monster or a member of the party."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from acehigh_game.engine.fields import MAX_HIT_POINTS
from acehigh_game.errors import MalformedError
from acehigh_game.importing.defences import SortedDefences, sort_defences
from acehigh_game.importing.prose.moves import Feature, is_read_in_part, is_understood, read_moves
from acehigh_game.importing.prose.spellcasting import is_spellcasting, read_spellcasting
from acehigh_game.importing.prose.titles import read_title
from acehigh_game.importing.prose.wording import with_digits
from acehigh_game.importing.values import (
    bonus,
    challenge_rating,
    hit_dice_in,
    is_blank,
    quoted,
    text_of,
    whole_number,
    xp_beside,
    xp_in,
)
from acehigh_game.model.monsters import Monster, Trait, bare_type
from acehigh_game.model.moves import ABILITY_NAMES, LONGEST_TITLE, Ability
from acehigh_game.model.stat_block import StatBlock, score_modifier

NOT_UNDERSTOOD = "Not understood, so kept as text with no effect in play"
PARTLY_UNDERSTOOD = "Read in part, with the rest kept as text for you to play"
USUAL_LEGENDARY_ACTIONS = 3
"""Most formats record the number only where it is another."""
_LEGENDARY_ACTIONS = re.compile(r"\b([1-9]\d?) legendary actions?|legendary action uses: ([1-9]\d?)", re.IGNORECASE)
_TRAIT_FLAGS = {"magic_resistance": "magic resistance", "evasion": "evasion", "magic_weapons": "magic weapons"}
_MAGICAL_ATTACKS = re.compile(r"(?:^|\. )[\w'’ ]{0,40}weapon attacks are magical", re.IGNORECASE)
_LONGEST_SPEED = 500
_Value = TypeVar("_Value")


@dataclass
class Draft:
    """Holds values as the file wrote them. They are checked when it becomes a monster or a party member."""

    name: str
    kind: str = ""
    description: str = ""
    ac: object = None
    max_hp: object = None
    hit_dice: object = None
    scores: Mapping[Ability, object] = field(default_factory=dict)
    modifiers: Mapping[Ability, int] = field(default_factory=dict)
    """Where the file gives them in place of scores."""
    saves: Mapping[Ability, object] = field(default_factory=dict)
    speed: str = ""
    challenge: object = None
    xp: object = None
    resistances: list[str] = field(default_factory=list)
    immunities: list[str] = field(default_factory=list)
    vulnerabilities: list[str] = field(default_factory=list)
    condition_immunities: str = ""
    senses: str = ""
    skills: str = ""
    languages: str = ""
    features: list[Feature] = field(default_factory=list)
    legendary: bool = False
    legendary_text: str = ""
    """The words ahead of the legendary actions, which say how many it takes."""
    notes: dict[str, str] = field(default_factory=dict)
    exact: dict[str, Any] = field(default_factory=dict)
    """Fields of a monster that the file holds as data. They take the place of what is read from its text."""
    printed_titles: dict[str, str] = field(default_factory=dict)
    """The title for each move's text, where the moves are in `exact`."""
    side: str | None = None
    """Only where the file says so."""
    looks_like_a_character: bool = False
    character: dict[str, int | None] = field(default_factory=dict)
    """The fields of `add` that only the party uses."""
    remarks: list[tuple[str, str]] = field(default_factory=list)
    """Each is a kind of remark, and what it is about."""

    def as_monster(self) -> Monster:
        fields = {
            "type": bare_type(self.kind),
            "description": self.description,
            "hit_dice": self._read(hit_dice_in, self.hit_dice, "Hit Dice"),
            "senses": self.senses,
            "skills": self.skills,
            "languages": self.languages,
            "legendary": self.legendary,
            "traits": [Trait(name=it.title[:LONGEST_TITLE] or "Other", text=it.text) for it in self._traits()],
            **self._challenge(),
            **self._shared_fields(),
        }
        fields["saves"] = {**self.modifiers, **fields.get("saves", {})}
        notes = {heading: text for heading, text in self.notes.items() if not is_blank(text)}
        monster = Monster.model_validate(fields | {"notes": notes} | self.exact)
        return monster.summarised(self.printed_titles or self._printed_titles())

    def as_party_member(self) -> dict[str, Any]:
        """Only what the file gave, so that importing it again leaves the rest of a character alone."""
        fields = self._shared_fields() | {key: self.exact[key] for key in self.exact.keys() & StatBlock.model_fields}
        block = StatBlock.model_validate(fields)
        if self.character.get("hit_die") is None and not is_blank(self.hit_dice) and not hit_dice_in(self.hit_dice):
            self.remarks.append(("Hit Dice left out, as they are not understood", quoted(self.name)))
        con_score = block.scores.get("con")
        given = {
            "side": self.side if self.side in ("player", "ally") else None,
            "con_save": block.saves.get("con"),
            "con_modifier": self.modifiers.get("con", None if con_score is None else score_modifier(con_score)),
            "monster_type": bare_type(self.kind),
            **self.character,
        }
        fields = {key: value for key, value in fields.items() if key not in StatBlock.model_fields}
        fields |= block.model_dump(mode="json", exclude_defaults=True)
        return fields | {key: value for key, value in given.items() if value is not None}

    def _shared_fields(self) -> dict[str, Any]:
        """What monsters and characters both have, without whatever is empty."""
        defences = self._defences()
        fields = {
            "name": self.name,
            "ac": whole_number(self.ac, "AC", 0, 99),
            # Trackers write 0 for a thing whose hit points nobody counts.
            "max_hp": whole_number(self.max_hp, "Max HP", 0, MAX_HIT_POINTS) or None,
            "scores": self._by_ability(self.scores, "score"),
            "saves": self._by_ability(self.saves, "save"),
            "speed": self.speed[:_LONGEST_SPEED],
            **defences.understood,
            **self._from_features(),
        }
        return {key: value for key, value in fields.items() if value not in (None, "", [], {})}

    def _by_ability(self, values: Mapping[Ability, object], what: str) -> dict[Ability, int]:
        """A value that is no number, such as a summoned creature's "+2 plus PB", is left unknown."""
        found = {}
        for ability, name in ABILITY_NAMES.items():
            value, label = values.get(ability), f"{name} {what}"
            try:
                number = bonus(value, label) if what == "save" else whole_number(value, label, 0, 99)
            except MalformedError:
                self._keep_as_text(label, text_of(value))
                continue
            if number is not None:
                found[ability] = number
        return found

    def _challenge(self) -> dict[str, Any]:
        xp = xp_beside(self.challenge) if is_blank(self.xp) else self.xp
        return {
            "cr": self._read(challenge_rating, self.challenge, "Challenge"),
            "xp": self._read(xp_in, xp, "Experience"),
        }

    def _read(self, reader: Callable[[object], _Value | None], value: object, heading: str) -> _Value | None:
        """Reads a value that a monster can do without. One that is not understood is kept as text, with a remark."""
        if (read := reader(value)) is None and not is_blank(value):
            self._keep_as_text(heading, text_of(value))
        return read

    def _defences(self) -> SortedDefences:
        lists = {
            "resistances": self.resistances,
            "immunities": self.immunities,
            "vulnerabilities": self.vulnerabilities,
        }
        defences = sort_defences(lists, self.condition_immunities, {it.title: it.text for it in self._traits()})
        for kind, phrases in defences.not_understood.items():
            self._keep_as_text(f"Other {kind.replace('_', ' ')}", "; ".join(phrases))
        return defences

    def _from_features(self) -> dict[str, Any]:
        if "moves" in self.exact:
            return {}
        moves = read_moves(self.features, self.name)
        for move in moves:
            if not is_understood(move):
                self.remarks.append((NOT_UNDERSTOOD, f"{self.name}’s {quoted(move.name)}"))
            elif is_read_in_part(move):
                self.remarks.append((PARTLY_UNDERSTOOD, f"{self.name}’s {quoted(move.name)}"))
        titles = [read_title(each.title, "trait") for each in self._traits()]
        names = {title["name"].lower() for title in titles}
        fields: dict[str, Any] = {flag: name in names or None for flag, name in _TRAIT_FLAGS.items()}
        if any(_MAGICAL_ATTACKS.search(each.text) for each in self._traits()):
            fields["magic_weapons"] = True
        if any(move.section == "legendary" for move in moves):
            said = _LEGENDARY_ACTIONS.search(with_digits(self.legendary_text))
            fields["legendary_actions"] = int(said[1] or said[2]) if said else USUAL_LEGENDARY_ACTIONS
        resistances = (it.get("uses") for it in titles if it["name"].lower().startswith("legendary resistance"))
        casting = read_spellcasting(each.text for each in self.features if is_spellcasting(each.title))
        return fields | casting | {"moves": moves, "legendary_resistances": next(resistances, None)}

    def _printed_titles(self) -> dict[str, str]:
        """The title for each text, unless the text or the title is another feature's too."""
        pairs = {(each.title, each.text) for each in self.features if each.text and len(each.title) <= LONGEST_TITLE}
        titles, texts = Counter(title for title, _ in pairs), Counter(text for _, text in pairs)
        return {text: title for title, text in pairs if titles[title] == 1 == texts[text]}

    def _traits(self) -> list[Feature]:
        return [each for each in self.features if each.section == "trait"]

    def _keep_as_text(self, heading: str, text: str) -> None:
        self.notes[heading] = text
        self.remarks.append((NOT_UNDERSTOOD, f"{self.name}’s {heading.lower()} {quoted(text)}"))
