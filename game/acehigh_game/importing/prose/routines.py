"""Moves that are made of other moves: a Multiattack, or a legendary action that "makes one Tail attack"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from acehigh_game.importing.prose.wording import NUMBER_WORDS, for_reading, leading_clause, sentences
from acehigh_game.model.moves import MOST_CHOICES, Move, Part

_COUNTS = NUMBER_WORDS | {"a": 1, "an": 1} | {str(number): number for number in range(1, 21)}
_TIMES = {"once": 1, "twice": 2, "thrice": 3}
_VERB = r"(?:makes?|uses?|attacks(?= (?:with|once|twice|\w+ times)))\b"
_OPENING = re.compile(rf"\b{_VERB}|^(?:(?:either|then|or) )?(?:{'|'.join(NUMBER_WORDS)}|\d)\b(?!-)")
_CONTINUES = re.compile(r"(?:it|he|she|they|the [\w' -]{1,30}?)? ?(?:can )?then\b|then\b")
_ALTERNATIVELY = re.compile(r"or\b|alternatively\b|in [\w ]{1,20} form\b")
_SOMEONE_ELSE = re.compile(r"\b(?:ally|allies|creatures?|targets?|each|can't|to|when|if|that|who)\b")
_TOTAL = re.compile(r"\b(\w+) (?:melee |ranged |weapon )*attacks ?(?::|--?|[,;](?= (?:one|two|three) with))")
_ASIDES = re.compile(r"\([^()]*\)|,? if (?:it is |it's )?(?:available|able|it can|possible)\b,?|\bin any combination\b")
_COMMENT = re.compile(
    r",? (?:against|vs|each of which|each (?:one )?with a different|only one of|one of which"
    r"|and (?:it )?can (?:replace|use \w+ in place)|but|as long)\b.*"
)
_FILLERS = {
    *("attack", "attacks", "with", "its", "his", "her", "their", "the", "it", "he", "she", "can", "either", "then"),
    *("other", "of", "weapon", "times", "also", "to", "using", "action", "ability", "up", "use", "each"),
}
_VERBS = {"make", "makes", "use", "uses"}

Routine = tuple[Part, ...]


def is_multiattack(move: Move) -> bool:
    return re.sub(r"[^a-z]", "", move.name.lower()).startswith("multiattack")


def read_routines(move: Move, others: Sequence[Move]) -> list[Routine]:
    """Each way of making the move from the others. A way with a word that is not understood is left out."""
    said = sentences(for_reading(move.text))
    if not said or not (is_multiattack(move) or _OPENING.search(said[0])):
        return []
    names = _Names(others, may_generalise=is_multiattack(move))
    if not is_multiattack(move):
        said = [_after_any_trigger(said[0])]
    routines = _of_sentence(said[0], names, is_strict=not is_multiattack(move))
    for sentence in said[1:]:
        if _ALTERNATIVELY.match(sentence):
            routines += _of_sentence(sentence, names)
        elif _CONTINUES.match(sentence):
            routines = [first + then for first in routines for then in _of_sentence(sentence, names)]
        else:
            break
        routines = routines[:MOST_CHOICES]
    return [routine for routine in routines if len(routine) <= MOST_CHOICES][:MOST_CHOICES]


def _after_any_trigger(sentence: str) -> str:
    clause = leading_clause(sentence)
    return sentence[clause.end() :] if clause and clause.start() == 0 else sentence


def _singular(word: str) -> str:
    return re.sub(r"(?<=ch|sh|ss|us)es$|(?<![su])s$", "", word.replace("hooves", "hoof").removesuffix("'s"))


def _words(text: str) -> list[str]:
    return re.findall(r"[\w']+|,", text)


class _Names:
    """Finds the moves that some words name, whether in the singular or the plural, whole or by one of their words."""

    def __init__(self, moves: Sequence[Move], may_generalise: bool) -> None:
        self._by_words: dict[tuple[str, ...], list[str]] = {}
        by_one_word: dict[tuple[str, ...], list[str]] = {}
        for move in moves:
            words = tuple(_singular(each) for each in _words(for_reading(move.name.partition("(")[0])))
            if words == ("attack",) and move.kind != "attack":
                # It would claim that word from "one Beak attack".
                continue
            self._by_words.setdefault(words, []).append(move.name)
            if words and move.kind == "attack":
                for word in {words[0], words[-1]} - _FILLERS - _COUNTS.keys():
                    by_one_word.setdefault((word,), []).append(move.name)
        self._by_words = {word: names for word, names in by_one_word.items() if len(names) == 1} | self._by_words
        attacks = [each for each in moves if each.kind == "attack" and each.section == "action" and may_generalise]
        self.attacks = [each.name for each in attacks]
        self._by_words.setdefault(("melee",), [each.name for each in attacks if each.reach is not None])
        self._by_words.setdefault(("ranged",), [each.name for each in attacks if each.range])
        self._longest = max(map(len, self._by_words))

    def at(self, words: list[str], start: int) -> tuple[list[str], int]:
        """The moves named at this place, and how many words name them."""
        for length in range(min(self._longest, len(words) - start), 0, -1):
            if names := self._by_words.get(tuple(map(_singular, words[start : start + length]))):
                return names, length
        return [], 1


@dataclass
class _Step:
    count: int | None = None
    moves: list[str] = field(default_factory=list)
    is_general: bool = False
    """So far it says only "melee" or "ranged", which a name may still narrow."""
    starts_a_routine: bool = False
    is_understood: bool = True


def _of_sentence(sentence: str, names: _Names, is_strict: bool = False) -> list[Routine]:
    first, then, _ = sentence.partition(" then ")
    if not is_strict and not _OPENING.search(first) and names.at(_words(first) or [""], 0)[0]:
        # Abridged books leave out the verb: "Glare then two Claws."
        sentence = f"uses {sentence}"
    elif then and not _OPENING.search(first) and not _CONTINUES.match(sentence):
        return []
    opening = _OPENING.search(sentence)
    if opening is None or (is_strict and _SOMEONE_ELSE.search(re.sub(r"\bup to\b", "", sentence[: opening.start()]))):
        return []
    is_a_list = "any combination" in sentence
    words = _COMMENT.sub("", _ASIDES.sub(" ", sentence[opening.start() :]))
    total = _TOTAL.search(words)
    steps = _steps(_words(_TOTAL.sub(" ", words.replace("--or", " or"))), names, is_a_list)
    if len(steps) == 1 and not steps[0].moves and "attacks" in words:
        steps[0].moves = names.attacks
    if total and len(steps) == 1 and steps[0].count is None:
        steps[0].count = _COUNTS.get(total[1])
    if total or " then " not in words:
        return _as_routines(steps)
    # What comes before "then" begins every routine after it.
    before, _, after = words.partition(" then ")
    firsts, lasts = (_as_routines(_steps(_words(each), names, is_a_list)) for each in (before, after))
    return [one + other for one in firsts for other in lasts]


def _steps(words: list[str], names: _Names, is_a_list: bool) -> list[_Step]:
    """Splits "two Claw or Rock attacks and one Bite" into counts with their moves."""
    steps, joined_by, at = [_Step()], "", 0
    while at < len(words):
        word, step = words[at], steps[-1]
        moves, length = names.at(words, at)
        is_times = word in _TIMES or (word in _COUNTS and words[at + 1 : at + 2] == ["times"])
        if moves:
            is_general = word in ("melee", "ranged") and length == 1
            is_a_choice = joined_by == "or" or (joined_by in ("and", ",") and (is_a_list or "or" in words[at : at + 4]))
            if step.moves and joined_by and not is_a_choice:
                steps.append(step := _Step(starts_a_routine=joined_by == "or verb"))
            if step.is_general and not joined_by:
                step.moves = []
            step.moves += [each for each in moves if each not in step.moves]
            step.is_general, joined_by = is_general, ""
        elif is_times and step.moves and step.count is None and not joined_by:
            step.count = _TIMES.get(word) or _COUNTS[word]
        elif word in _COUNTS or word in _TIMES:
            if step.moves or not step.is_understood:
                steps.append(step := _Step(starts_a_routine=joined_by.startswith("or")))
            elif step.count is not None and word not in ("a", "an"):
                step.is_understood = False
            step.count, joined_by = step.count or _TIMES.get(word) or _COUNTS[word], ""
        elif word in ("and", "or", ","):
            joined_by = word if step.moves or not step.is_understood else ""
        elif word in _VERBS:
            if joined_by:
                joined_by = "or verb" if joined_by == "or" else "verb"
        elif word not in _FILLERS:
            step.is_understood, joined_by = False, ""
        at += length
    return steps


def _as_routines(steps: list[_Step]) -> list[Routine]:
    groups: list[list[_Step]] = [[]]
    for step in steps:
        if step.starts_a_routine:
            groups.append([])
        groups[-1].append(step)
    last = groups[-1]
    if len(groups) > 1 and len(last) == 1 and (last[0].count or 1) == 1 == (groups[-2][-1].count or 1):
        # In "one Bite and one Claw or one Tail", a single attack is no routine of its own.
        groups.pop()
        groups[-1][-1].moves += last[0].moves if last[0].is_understood else []
    return [
        tuple(Part(move=it.moves[0], count=it.count or 1, or_moves=tuple(it.moves[1:MOST_CHOICES])) for it in group)
        for group in groups
        if all(step.moves and step.is_understood for step in group)
    ]
