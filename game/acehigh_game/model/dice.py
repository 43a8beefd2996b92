"""Dice as people type them, such as `2D6 + 3` or `1d8+3d6 fire`. Nothing here rolls them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Annotated

from pydantic import AfterValidator

from acehigh_game.errors import MalformedError

MAX_DICE = 1000
MAX_SIDES = 1000
DAMAGE_TYPES = (
    *("acid", "bludgeoning", "cold", "fire", "force", "lightning", "necrotic"),
    *("piercing", "poison", "psychic", "radiant", "slashing", "thunder"),
)
_MAX_LETTERS = 200
_TERM = re.compile(r"(?:(\d{1,9})? ?d ?(\d{1,9}|%)|(\d{1,9})) ?([a-z ]*)", re.ASCII)
# Any other comma means "plus".
_THOUSANDS = re.compile(r"\b(\d{1,3}),(?=\d{3}(?!\d))")
_SIGNS = str.maketrans("\u2212\u2013\u2014,", "---+", "()[]")


@dataclass(frozen=True)
class Term:
    """Some dice, or with no sides a plain number. A negative count is taken away."""

    count: int
    sides: int = 0
    damage_type: str | None = None
    note: str = ""

    @property
    def dice(self) -> str:
        return f"{abs(self.count)}d{self.sides}" if self.sides else str(abs(self.count))

    @property
    def label(self) -> str:
        return " ".join(filter(None, (self.dice, self.note or self.damage_type)))

    @property
    def span(self) -> tuple[int, int]:
        """The least and the most that it can add."""
        low, high = sorted((self.count, self.count * (self.sides or 1)))
        return low, high


@dataclass(frozen=True)
class Dice:
    """A sum of dice and numbers."""

    terms: tuple[Term, ...]

    def __post_init__(self) -> None:
        if sum(abs(term.count) for term in self.to_roll) > MAX_DICE:
            raise MalformedError(f"That is more than {MAX_DICE:,} dice: roll fewer.")

    def __str__(self) -> str:
        # A number takes the damage type before it, so that is not said twice.
        before = [None, *(term.damage_type for term in self.terms)]
        shown = (
            replace(term, damage_type=None) if not term.sides and term.damage_type == kind else term
            for term, kind in zip(self.terms, before, strict=False)
        )
        return sum_in_words([(term.count, term.label) for term in shown])

    @property
    def to_roll(self) -> list[Term]:
        return [term for term in self.terms if term.sides]

    @property
    def span(self) -> tuple[int, int]:
        """The least and the most that the total can be, never below 0."""
        return max(0, sum(term.span[0] for term in self.terms)), max(0, sum(term.span[1] for term in self.terms))

    def check(self, rolled: Sequence[int]) -> None:
        """Refuses rolls that these dice cannot show.

        Each roll is the total of one kind of dice, in the order written. The last ones may be missing.
        """
        if len(rolled) > len(self.to_roll):
            raise MalformedError(f"{self} takes {len(self.to_roll)} rolled totals, not {len(rolled)}: leave some out.")
        for term, roll in zip(self.to_roll, rolled, strict=False):
            low, high = abs(term.count), abs(term.count) * term.sides
            if not low <= roll <= high:
                raise MalformedError(f"{term.dice} cannot show {roll}: type a total from {low} to {high}.")

    def check_complete(self, rolled: Sequence[int]) -> None:
        """As `check`, and also refuses a roll that is missing."""
        self.check(rolled)
        if missing := self.to_roll[len(rolled) :]:
            raise MalformedError(f"The roll of {missing[0].dice} is missing: type what the dice show.")

    def values(self, rolled: Sequence[int]) -> list[tuple[Term, int]]:
        """Returns each term with what it adds. Every roll must be given."""
        self.check_complete(rolled)
        rolls, values = iter(rolled), []
        for term in self.terms:
            size = next(rolls) if term.sides else abs(term.count)
            values.append((term, -size if term.count < 0 else size))
        return values

    def total(self, rolled: Sequence[int]) -> int:
        return max(0, sum(value for _, value in self.values(rolled)))

    def working(self, rolled: Sequence[int]) -> str:
        """Writes out the sum, as in "1d4 (3) + 5 = 8". Damage types are named only where there are several."""
        mixed = len({term.damage_type for term in self.terms if not term.note}) > 1
        parts = []
        for term, value in self.values(rolled):
            label = (term if mixed and term.sides else replace(term, damage_type=None)).label
            parts.append((value, f"{label} ({abs(value)})" if term.sides else label))
        return f"{sum_in_words(parts)} = {self.total(rolled)}"


def with_type(terms: Sequence[Term], damage_type: str | None) -> list[Term]:
    """Gives a damage type to the terms that have none."""
    return [replace(term, damage_type=term.damage_type or damage_type) for term in terms]


def sum_in_words(parts: Sequence[tuple[int, str]]) -> str:
    """Joins the texts with the signs of their values."""
    return " ".join(f"{'-' if value < 0 else '+'} {text}" for value, text in parts).removeprefix("+ ")


@lru_cache(maxsize=256)
def parse_dice(text: str) -> Dice:
    """Reads dice as they were typed, or says how to write them."""
    if len(text) > _MAX_LETTERS:
        raise MalformedError(f"Dice may take {_MAX_LETTERS} letters: write them shorter.")
    plain = " ".join(_THOUSANDS.sub(r"\1", text).lower().translate(_SIGNS).split())
    plain = re.sub(r"\b(plus|and)\b", "+", plain)
    pieces = re.split(r" ?([+-]) ?", re.sub(r"\+ ?([+-])", r"\1", plain if plain[:1] in "+-" else "+" + plain))
    terms = [_term(sign, piece.strip(), text) for sign, piece in zip(pieces[1::2], pieces[2::2], strict=True)]
    if not terms:
        raise _not_dice(text)
    return Dice(_with_types_filled_in(terms))


# Every copy of the state checks the dice of its moves and potions again.
@lru_cache(maxsize=4096)
def _in_written_form(text: str) -> str:
    return str(parse_dice(text))


DiceText = Annotated[str, AfterValidator(_in_written_form)]
"""A field that takes dice as typed, and keeps them in their written form."""


def parse_damage_type(text: str) -> str:
    name = text.strip().lower().removesuffix("damage").strip()
    if name not in DAMAGE_TYPES:
        raise MalformedError(f'"{text[:40]}" is not a damage type: use one of {", ".join(DAMAGE_TYPES)}.')
    return name


def _not_dice(text: str) -> MalformedError:
    return MalformedError(f'"{text[:40]}" is not dice: write them like 2d6+3, d20 or 1d8+3d6 fire.')


def _term(sign: str, piece: str, whole: str) -> Term:
    match = _TERM.fullmatch(piece)
    if match is None or match[4].strip() == "d":
        raise _not_dice(whole)
    count, sides = int(match[3] or match[1] or 1), int((match[2] or "0").replace("%", "100"))
    if match[2] and not (count and 2 <= sides <= MAX_SIDES):
        raise MalformedError(
            f"There is no such roll as {count}d{sides}: use one die or more, of 2 to {MAX_SIDES:,} sides."
        )
    damage_type = parse_damage_type(match[4]) if match[4].strip() not in ("", "damage") else None
    return Term(-count if sign == "-" else count, sides, damage_type)


def _with_types_filled_in(terms: list[Term]) -> tuple[Term, ...]:
    """Gives untyped terms the damage type that was meant for them.

    A type after a number covers the untyped terms before it. After dice, it covers them and their modifier.
    """
    for at, term in enumerate(terms):
        if term.sides:
            continue
        if term.damage_type is None and at:
            terms[at] = replace(term, damage_type=terms[at - 1].damage_type)
        while term.damage_type and at and terms[at - 1].damage_type is None:
            at -= 1
            terms[at] = replace(terms[at], damage_type=term.damage_type)
    return tuple(terms)
