"""A move: one thing that a creature can do, as numbers that the rules can play, beside its printed text."""

from functools import cache
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    SerializerFunctionWrapHandler,
    model_serializer,
    model_validator,
)

from acehigh_game.errors import MalformedError
from acehigh_game.model.dice import DiceText

Ability = Literal["str", "dex", "con", "int", "wis", "cha"]
ABILITY_NAMES: dict[Ability, str] = {
    "str": "Strength",
    "dex": "Dexterity",
    "con": "Constitution",
    "int": "Intelligence",
    "wis": "Wisdom",
    "cha": "Charisma",
}
STANDARD_CONDITIONS = (
    *("blinded", "charmed", "deafened", "exhaustion", "frightened", "grappled", "incapacitated", "invisible"),
    *("paralyzed", "petrified", "poisoned", "prone", "restrained", "stunned", "unconscious"),
)
Section = Literal["action", "bonus", "reaction", "legendary", "lair", "trait", "rider"]
MoveKind = Literal["attack", "save", "multiattack", "choice", "text"]
LONGEST_TITLE = 120
LONGEST_TEXT = 50_000
MOST_ROUNDS = 14_400
"""A day."""
MOST_CHOICES = 20
LARGEST_MODIFIER = 99

Title = Annotated[str, Field(min_length=1, max_length=LONGEST_TITLE)]
Phrase = Annotated[str, Field(max_length=LONGEST_TITLE)]
Prose = Annotated[str, Field(max_length=LONGEST_TEXT)]
Modifier = Annotated[int, Field(ge=-LARGEST_MODIFIER, le=LARGEST_MODIFIER)]
SaveDc = Annotated[int, Field(ge=0, le=99)]
Count = Annotated[int, Field(ge=1, le=99)]


@cache
def _defaults_of(model: type[BaseModel]) -> dict[str, Any]:
    return {name: field.default for name, field in model.model_fields.items() if not field.is_required()}


class Compact(BaseModel):
    """A value that never changes, and is written without the fields that hold their defaults.

    Most fields of most moves do not apply, and combatants carry their moves through every copy of the state.
    """

    model_config = ConfigDict(frozen=True, extra="forbid")

    # With a return type, pydantic would describe that type in the schema in place of the model's fields.
    @model_serializer(mode="wrap")
    def _without_defaults(self, write: SerializerFunctionWrapHandler):  # type: ignore[no-untyped-def]
        defaults, values = _defaults_of(type(self)), self.__dict__
        return {name: each for name, each in write(self).items() if values[name] != defaults.get(name, ...)}

    def __deepcopy__(self, memo: dict[int, Any] | None = None) -> Self:
        return self


class DamageOption(Compact):
    """Damage that applies only sometimes, so the GM chooses it."""

    damage: DiceText
    when: Phrase = ""
    """As printed, such as "if used with two hands"."""


class MoveCondition(Compact):
    """A condition that a move gives. With no `until` or `rounds`, it lasts until it is removed."""

    name: Title
    on: Literal["hit", "failure"] = "failure"
    """A hit gives it with no save, or a failed save does."""
    only_if: Phrase = ""
    """What the GM must judge first, such as "if the target is Large or smaller"."""
    until: Literal["start", "end"] | None = None
    """Of the next turn of `turn_of`."""
    turn_of: Literal["target", "user"] = "target"
    rounds: Annotated[int, Field(ge=1, le=MOST_ROUNDS)] | None = None
    repeats: bool = False
    """The move's save is repeated at the end of each of the target's turns, and a success ends the condition."""
    escape_dc: SaveDc | None = None


class Part(Compact):
    """Some uses of another move of the same creature, as in a Multiattack."""

    move: Title
    count: Count = 1
    or_moves: Annotated[tuple[Title, ...], Field(max_length=MOST_CHOICES)] = ()
    """Moves that may take its place, as in "two Claw or Rock attacks"."""


Parts = Annotated[tuple[Part, ...], Field(max_length=MOST_CHOICES)]
DamageOptions = Annotated[tuple[DamageOption, ...], Field(max_length=MOST_CHOICES)]


class Move(Compact):
    """An attack, a save, a Multiattack, a choice of other moves, or just text. `kind` says which."""

    name: Title
    section: Section = "action"
    """A "trait" is an aura or the like that calls for a save. A "rider", such as a smite, adds its damage to a hit."""
    text: Prose = ""

    bonus: Modifier | None = None
    """To hit. Only an attack has one."""
    reach: Annotated[int, Field(ge=0, le=9999)] | None = None
    """In feet, for a melee attack."""
    range: Phrase | None = None
    """In feet, for a ranged attack, such as "80/320"."""
    area: Phrase | None = None
    """Such as "60-foot cone"."""
    magical: bool = False
    """It is a spell or a spell attack, or its text calls it magical."""
    damage: DiceText | None = None
    """What every hit of an attack deals, or every failed save against a move that is no attack."""
    alternatives: DamageOptions = ()
    """Each takes the place of all of `damage`."""
    extras: DamageOptions = ()
    """Each is added to `damage`."""

    save_dc: SaveDc | None = None
    """On an attack, the save follows a hit."""
    save_ability: Ability | None = None
    or_save_ability: Ability | None = None
    """Another that the target may save with, as in "Strength or Dexterity"."""
    save_if: Phrase = ""
    """What the GM must judge before calling for the save, such as "if the target is a humanoid"."""
    save_damage: DiceText | None = None
    """On an attack, the further damage of a failed save."""
    half: bool = False
    """A successful save takes half of the save's damage, and otherwise none."""
    conditions: Annotated[tuple[MoveCondition, ...], Field(max_length=MOST_CHOICES)] = ()

    parts: Parts = ()
    or_parts: Annotated[tuple[Parts, ...], Field(max_length=MOST_CHOICES)] = ()
    """Each takes the place of all of `parts`."""
    options: Annotated[tuple[Title, ...], Field(max_length=MOST_CHOICES)] = ()
    """The moves that this one is a choice of, as with a dragon's two breaths. Its own numbers are the first's."""
    option_of: Title | None = None
    """The move whose recharge or uses this one shares."""

    recharge: Annotated[int, Field(ge=1, le=6)] | None = None
    """The lowest d6 that recharges it."""
    uses: Count | None = None
    """A day."""
    short_rest: bool = False
    """A short rest brings the uses back too."""
    legendary_cost: Count | None = None
    slot: Annotated[int, Field(ge=1, le=9)] | None = None
    """The level of the spell slot that it spends."""
    concentration: bool = False

    @model_validator(mode="after")
    def _check_the_save(self) -> Self:
        if (self.save_dc is None) != (self.save_ability is None):
            raise MalformedError(f"The save of {self.name} needs both a DC and an ability: add the other.")
        return self

    @property
    def kind(self) -> MoveKind:
        """Which sort of move this is. A Multiattack with a save is still a Multiattack: its text says when to save."""
        if self.options:
            return "choice"
        if self.bonus is not None:
            return "attack"
        if self.parts:
            return "multiattack"
        return "text" if self.save_dc is None else "save"

    def without_text(self) -> Self:
        """Returns a copy to keep in the state, which stays small without the printed text."""
        return self.model_copy(update={"text": ""})

    @property
    def save_abilities(self) -> list[Ability]:
        """The abilities that its save may be made with. There are none if it calls for no save."""
        if self.save_ability is None:
            return []
        return list(dict.fromkeys([self.save_ability, self.or_save_ability or self.save_ability]))

    @property
    def failure_damage(self) -> str | None:
        """What a failed save deals, whether or not an attack came first."""
        return self.damage if self.bonus is None else self.save_damage

    @property
    def takes_effort(self) -> bool:
        """Whether its user acts. A trait or a lair action happens by itself."""
        return self.section not in ("trait", "lair")

    @property
    def counted_as(self) -> str:
        """The name under which its recharge or uses are counted."""
        return self.option_of or self.name
