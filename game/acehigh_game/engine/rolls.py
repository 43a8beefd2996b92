"""What all d20 tests share: advantage, an inspiration card, and the sum in words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Self

from pydantic import AfterValidator, Discriminator, Field, Tag

from acehigh_game.engine.command import Command
from acehigh_game.engine.edges import Circumstances, Edge, Reason, net_edge
from acehigh_game.engine.fields import Bonus, Card
from acehigh_game.engine.play import Play
from acehigh_game.errors import MalformedError
from acehigh_game.model.cards import in_signs
from acehigh_game.model.creatures import Creature
from acehigh_game.model.dice import parse_dice, sum_in_words
from acehigh_game.model.settings import Settings
from acehigh_game.model.state import State

Part = tuple[int, str]
"""A number that is added, and what for."""
_D20 = parse_dice("d20")
D20 = Annotated[
    int, AfterValidator(lambda roll: _D20.total([roll])), Field(json_schema_extra={"minimum": 1, "maximum": 20})
]

Inspiration = Annotated[
    Annotated[bool, Tag("bool")] | Annotated[Card, Tag("str")],
    Discriminator(
        lambda given: type(given).__name__,
        custom_error_type="inspiration",
        custom_error_message="Give true to be asked for the card, or the card itself",
    ),
]


@dataclass(frozen=True)
class Result:
    """A d20 test, added up, with the sum in words."""

    natural: int | None
    """None when the die does not speak for itself, as after an Ace."""
    total: int
    sum: str
    why: str = ""
    """Why this die counts, where there was advantage, disadvantage or a second d20."""

    @property
    def working(self) -> str:
        return f"{self.sum}, {self.why}" if self.why else self.sum

    def against(self, number_to_meet: str) -> str:
        """Returns the working with what the total had to meet."""
        return replace(self, sum=f"{self.sum} against {number_to_meet}").working


def add_up(d20: int, parts: Sequence[Part], card: str | None, settings: Settings) -> Result:
    """Adds up a d20, its bonuses and any inspiration card. An Ace stands for a 20."""
    if card and card.startswith("A"):
        # Only a 20 that was really rolled is a natural 20, and an Ace wipes out a natural 1.
        natural = 20 if d20 == 20 else None
        if settings.ace_sets_total:
            return Result(natural, 20, f"{in_signs(card)} makes it 20")
        return summed(natural, (20, f"d20 ({in_signs(card)} makes it 20)"), parts)
    if card:
        bonus = int(card[:-1]) if card[0].isdigit() else settings.court_card_bonus
        parts = [*parts, (bonus, f"for {in_signs(card)}")]
    return summed(d20, (d20, f"d20 ({d20})"), parts)


def summed(natural: int | None, first: tuple[int, str], parts: Sequence[Part]) -> Result:
    """Adds the parts to `first`, which is the die or what stands for it, with its own words."""
    terms = [first, *((value, f"{abs(value)} {reason}".strip()) for value, reason in parts if value)]
    total = sum(value for value, _ in terms)
    return Result(natural, total, f"{sum_in_words(terms)} = {total}")


def _edges_in_words(edge: Edge | None, reasons: Sequence[Reason]) -> str:
    """Says what a roll is made with and why, as in "with advantage (Ogre is stunned)"."""
    if not reasons:
        return ""
    words = f"with {edge}" if edge else "advantage and disadvantage cancel"
    whys = ", ".join(each.why for each in reasons if each.why and edge in (None, each.edge))
    return f"{words} ({whys})" if whys else words


@dataclass(frozen=True)
class CardOffered:
    """A signal that an inspiration card is to be spent on this roll. The rule for inspiration settles it."""

    roll: "D20Command"


class D20Command(Command):
    """A command that is settled by a d20, and so can take advantage and an inspiration card."""

    d20: D20 | None = None
    second_d20: D20 | None = Field(
        default=None, description="With advantage or disadvantage; or type the one that counts"
    )
    edge: Edge | None = None
    ignore_conditions: bool = Field(default=False, description="Conditions do nothing to this roll")
    portent_reversed: bool = Field(default=False, description="Where players roll for foes: use 21 minus the die")
    bonus: Bonus | None = None
    inspiration: Inspiration = Field(default=False, description="True to be asked for the card, or the card itself")

    def roller(self, state: State) -> Creature:
        """Returns who rolls the d20, and so whose inspiration card it may take."""
        raise NotImplementedError

    def settle(self, play: Play) -> None:
        """Carries out the roll. It is called once any inspiration card is known."""
        raise NotImplementedError

    def pinned(self, state: State) -> Self:
        """Returns a copy with its defaults filled in, such as who is acting.

        The copy is kept until the inspiration card is turned over, and must mean the same then.
        """
        return self

    def decide(self, play: Play) -> None:
        if self.inspiration is False:
            self.settle(play)
        else:
            play.signal(CardOffered(self))

    def die(self, edge: Edge | None) -> int:
        """Returns the d20 that counts."""
        if self.d20 is None:
            raise MalformedError("The d20 is missing: type what it shows.")
        if self.second_d20 is None or edge is None:
            return self.d20
        both = (self.d20, self.second_d20)
        return max(both) if edge == "advantage" else min(both)

    @property
    def turned_card(self) -> str | None:
        return self.inspiration if isinstance(self.inspiration, str) else None

    def heeded(self, circumstances: Circumstances) -> Circumstances:
        """Returns what conditions do to this roll. If the GM has set them aside, only an edge the GM gave is left."""
        if not self.ignore_conditions:
            return circumstances
        return Circumstances([each for each in circumstances.reasons if not each.why])

    def with_own_edge(self, reasons: Sequence[Reason]) -> list[Reason]:
        return [*reasons, Reason(self.edge, "")] if self.edge else list(reasons)

    def result(self, state: State, parts: Sequence[Part], *reasons: Reason) -> Result:
        """Adds up the roll, with these edges as well as the command's own."""
        every_reason = self.with_own_edge(reasons)
        edge = net_edge(each.edge for each in every_reason)
        return self.explained(add_up(self.die(edge), parts, self.turned_card, state.settings), edge, every_reason)

    def explained(self, result: Result, edge: Edge | None, reasons: Sequence[Reason]) -> Result:
        """Adds to the working why this die counts, and what became of a second."""
        words = _edges_in_words(edge, reasons)
        if self.second_d20 is not None and edge:
            words += f": {self.d20} and {self.second_d20}"
        elif self.second_d20 is not None:
            words = f"{words or 'a straight roll'}, so the second d20 ({self.second_d20}) does not count"
        return replace(result, why=words)
