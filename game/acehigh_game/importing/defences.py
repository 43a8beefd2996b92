"""Splits printed lists of defences into phrases: each a bare damage type, or some types with their condition."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from acehigh_game.errors import TooLargeError
from acehigh_game.importing.markup import unescaped
from acehigh_game.importing.values import is_blank, items_of, text_of, yes_or_no
from acehigh_game.model.defences import PHYSICAL_TYPES, parse_defence
from acehigh_game.model.dice import DAMAGE_TYPES
from acehigh_game.model.moves import LONGEST_TITLE, STANDARD_CONDITIONS

_MOST = 30
_WORD = re.compile(r"[a-z]+")
_FILLERS = {"and", "or", "damage"}
_CONDITION_SPELLINGS = {
    **{each: each for each in STANDARD_CONDITIONS},
    **{"exhausted": "exhaustion", "paralysed": "paralyzed", "paralysis": "paralyzed", "poison": "poisoned"},
    **{"blindness": "blinded", "deafness": "deafened", "petrification": "petrified", "charm": "charmed"},
}
_KIND_FOR_WORD = {"resistant": "resistances", "immune": "immunities", "vulnerable": "vulnerabilities"}
_STATED = re.compile(rf"\bis ({'|'.join(_KIND_FOR_WORD)}) to (.*?)(?=,? and (?:it|is|has)\b|, but|$)")
_SOMETIMES = re.compile(r"\b(?:while|if|when|unless|until|except)\b")


@dataclass
class SortedDefences:
    """Both are keyed by the stat block's fields, such as "resistances" or "condition_immunities"."""

    understood: dict[str, list[str]] = field(default_factory=dict)
    not_understood: dict[str, list[str]] = field(default_factory=dict)

    def add(self, kind: str, phrase: str, is_understood: bool = True) -> None:
        phrases = (self.understood if is_understood else self.not_understood).setdefault(kind, [])
        phrases[:] = distinct([*phrases, phrase])


def sort_defences(lists: Mapping[str, list[str]], conditions: str, traits: Mapping[str, str]) -> SortedDefences:
    """Parts the phrases that name damage from those that name a condition, a trait, or nothing known."""
    found = SortedDefences()
    stated = {title.lower(): list(_stated_in(text)) for title, text in traits.items() if _is_listed(title, lists)}
    phrases = [(kind, phrase) for kind, each in lists.items() for phrase in each if not stated.get(phrase)]
    for kind, phrase in phrases + [each for pairs in stated.values() for each in pairs]:
        if kind == "immunities" and phrase.partition(" (")[0] in _CONDITION_SPELLINGS.keys() - DAMAGE_TYPES:
            conditions += f", {phrase}"
        else:
            found.add(kind, phrase, bool(parse_defence(phrase).types) and len(phrase) <= LONGEST_TITLE)
    for name in items_of(re.split(r"[,;](?![^()]{0,200}\))|\band\b(?![^()]{0,200}\))", conditions.lower())):
        name = name.strip(" .")
        if not _means_none(name):
            is_known = name in _CONDITION_SPELLINGS
            found.add("condition_immunities", _CONDITION_SPELLINGS.get(name, name), is_known)
    return found


def _is_listed(title: str, lists: Mapping[str, list[str]]) -> bool:
    """Whether a trait holds defences. Some books name it in their lists, or call it a Resilience."""
    return title.lower().endswith(" resilience") or any(title.lower() in phrases for phrases in lists.values())


def _stated_in(trait: str) -> Iterator[tuple[str, str]]:
    """Reads "It is resistant to cold damage, and it is immune to the poisoned condition"."""
    for sentence in trait.lower().split("."):
        if _SOMETIMES.search(sentence):
            continue
        for word, things in _STATED.findall(sentence):
            for thing in re.split(r",? and (?:to |(?=the ))|, to ", things):
                if "damage" in thing:
                    yield from ((_KIND_FOR_WORD[word], phrase) for phrase in read_defences(thing))
                elif word == "immune":
                    yield from (("immunities", each) for each in _WORD.findall(thing) if each in STANDARD_CONDITIONS)


def _means_none(value: object) -> bool:
    return is_blank(value) or yes_or_no(value) is False or text_of(value).lower() in ("none.", "nil")


def read_defences(value: object) -> list[str]:
    """Splits one text, or a list whose maker may have cut a phrase at its commas."""
    pieces = [unescaped(text_of(each)).lower().replace("&", "and") for each in items_of(value) if not _means_none(each)]
    # A piece with a comma of its own shows that the list was not split at commas.
    joiner = "; " if any("," in piece for piece in pieces) else ", "
    return distinct([each for clause in joiner.join(pieces).split(";") for each in _in_clause(clause)])


def distinct(defences: list[str]) -> list[str]:
    found = list(dict.fromkeys(defences))
    if len(found) > _MOST:
        raise TooLargeError(f"There are more than {_MOST} defences of one kind: list fewer.")
    return found


def _in_clause(clause: str) -> list[str]:
    if re.match(r" ?(?:all\b|every|any\b|(?:one|two|choice) of\b)", clause):
        # "All but fire, cold and acid" is one defence, whatever its commas.
        return [clause.strip(" .")]
    pieces = items_of([piece.strip(" .") for piece in re.split(r",(?![^()]{0,200}\))", clause) if piece.strip(" .")])
    found: list[str] = []
    # From the right, as a condition comes last and reaches back over the types before it.
    while pieces:
        last = pieces.pop()
        if types := _bare_types(last):
            found[:0] = types
            continue
        phrase = [last]
        while pieces and _belongs_to(pieces[-1], phrase):
            phrase.insert(0, pieces.pop())
        found.insert(0, ", ".join(phrase))
    return _with_leading_condition(found)


def _bare_types(piece: str) -> list[str]:
    if (defence := parse_defence(piece)).types == PHYSICAL_TYPES and not defence.condition:
        return list(PHYSICAL_TYPES)
    words = [word for word in _WORD.findall(piece) if word not in _FILLERS]
    return words if all(word in DAMAGE_TYPES for word in words) else []


def _belongs_to(piece: str, phrase: list[str]) -> bool:
    """Whether the condition covers this type. In "cold, piercing, and slashing from axes", it misses cold."""
    if phrase[0].startswith(("and ", "or ")):
        return True
    named = [word for word in _WORD.findall(" ".join(phrase)) if word in DAMAGE_TYPES]
    if not named:
        return phrase[0].startswith(("from ", "while ", "that ", "except "))
    if all(word in PHYSICAL_TYPES for word in named):
        words = _WORD.findall(piece)
        return bool(words) and words[-1] in PHYSICAL_TYPES and words[-1] not in named
    is_a_series = phrase[-1].startswith(("and ", "or ")) or re.match(r"[a-z]+ (and|or) ", phrase[-1]) is not None
    return is_a_series and piece in DAMAGE_TYPES


def _with_leading_condition(defences: list[str]) -> list[str]:
    """Rejoins "nonmagical bludgeoning, piercing, and slashing", whose condition comes first."""
    found: list[str] = []
    for each in defences:
        if found and each in PHYSICAL_TYPES and found[-1] not in PHYSICAL_TYPES and found[-1].endswith(PHYSICAL_TYPES):
            found[-1] += f", {each}"
        else:
            found.append(each)
    return found
