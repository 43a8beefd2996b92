"""What the rules use of a stat block, beyond AC, hit points and defences. Monsters and characters share it."""

from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, Field, model_validator

from acehigh_game.errors import MalformedError
from acehigh_game.model.moves import ABILITY_NAMES, Ability, Compact, Count, Modifier, Move, Phrase, SaveDc, Title
from acehigh_game.model.names import new_name

MOST_MOVES = 200
XP_FOR_CR = {
    **{"0": 10, "1/8": 25, "1/4": 50, "1/2": 100, "1": 200, "2": 450, "3": 700, "4": 1100, "5": 1800, "6": 2300},
    **{"7": 2900, "8": 3900, "9": 5000, "10": 5900, "11": 7200, "12": 8400, "13": 10_000, "14": 11_500},
    **{"15": 13_000, "16": 15_000, "17": 18_000, "18": 20_000, "19": 22_000, "20": 25_000, "21": 33_000},
    **{"22": 41_000, "23": 50_000, "24": 62_000, "25": 75_000, "26": 90_000, "27": 105_000, "28": 120_000},
    **{"29": 135_000, "30": 155_000},
}
"""Every challenge rating, from the lowest."""


def score_modifier(score: int) -> int:
    return (score - 10) // 2


def _known_rating(text: str) -> str:
    if text not in XP_FOR_CR:
        raise MalformedError(f'"{text[:40]}" is not a challenge rating: use 0, 1/8, 1/4, 1/2, or 1 to 30.')
    return text


def _with_distinct_names(moves: list[Move]) -> list[Move]:
    seen = set()
    for move in moves:
        if move.name.casefold() in seen:
            raise MalformedError(f'Two moves are called "{move.name}": rename one.')
        seen.add(move.name.casefold())
    return moves


ChallengeRating = Annotated[str, AfterValidator(_known_rating)]
Moves = Annotated[list[Move], Field(max_length=MOST_MOVES), AfterValidator(_with_distinct_names)]


class SpellList(Compact):
    """One line of a creature's spells. With no level and no uses, they are cast at will."""

    names: Annotated[tuple[Title, ...], Field(max_length=200)]
    level: Annotated[int, Field(ge=1, le=9)] | None = None
    """The level of the slots that they spend."""
    uses: Count | None = None
    """A day, for each spell."""


class Stance(Compact):
    """A state that a creature enters and leaves, such as Rage, with what it brings meanwhile."""

    name: Title
    resistances: Annotated[tuple[Phrase, ...], Field(max_length=30)] = ()
    attack_bonus: Modifier = 0
    damage_bonus: Modifier = 0
    melee_only: bool = False
    """The bonuses to attack and damage leave out attacks that have a range and no reach."""
    ac_bonus: Modifier = 0
    save_bonus: Modifier = 0
    uses: Count | None = None
    """A day."""
    short_rest: bool = False


Stances = Annotated[list[Stance], Field(max_length=20)]
SpellSlots = Annotated[list[Annotated[int, Field(ge=0, le=99)]], Field(max_length=9)]


class StatBlock(BaseModel):
    """The scores, saves, moves and spells that monsters and characters share.

    Whatever is not known is None, or is left out of `scores` and `saves`. It is never 0.
    """

    scores: dict[Ability, Annotated[int, Field(ge=0, le=99)]] = {}
    saves: dict[Ability, Modifier] = {}
    speed: Annotated[str, Field(max_length=500)] = ""
    cr: ChallengeRating | None = None
    xp: Annotated[int, Field(ge=0, le=9_999_999)] | None = None
    condition_immunities: list[str] = []

    moves: Moves = []
    stances: Stances = []
    legendary_actions: Count | None = None
    """A round."""
    legendary_resistances: Count | None = None
    """A day."""

    spell_dc: SaveDc | None = None
    spell_attack: Modifier | None = None
    spell_slots: SpellSlots = []
    """How many of each level, from the first."""
    spells: Annotated[list[SpellList], Field(max_length=40)] = []

    magic_resistance: bool = False
    """Advantage on saves against spells and other magic."""
    evasion: bool = False
    """A Dexterity save for half damage takes none on a success, and half on a failure."""
    magic_weapons: bool = False
    """Its weapon attacks are magical."""

    def save_bonus(self, ability: Ability) -> int | None:
        """The listed save, or else the score's modifier."""
        if ability in self.saves:
            return self.saves[ability]
        return score_modifier(self.scores[ability]) if ability in self.scores else None

    def known_saves(self) -> dict[Ability, int]:
        return {each: bonus for each in ABILITY_NAMES if (bonus := self.save_bonus(each)) is not None}

    def move(self, name: str) -> Move | None:
        """Finds a move by its name, in any case."""
        return next((each for each in self.moves if each.name.casefold() == name.casefold()), None)


class TypedStatBlock(StatBlock):
    """A stat block as someone has just typed it. Its names are checked, as those of a stored one are not."""

    @model_validator(mode="after")
    def _with_names_that_show(self) -> Self:
        spells = [name for line in self.spells for name in line.names]
        for name in (*(move.name for move in self.moves), *(stance.name for stance in self.stances), *spells):
            new_name(name)
        return self
