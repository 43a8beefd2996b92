"""The kinds of value that commands take, each with its limits."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from acehigh_game.model.cards import parse_card
from acehigh_game.model.dice import DiceText, parse_damage_type
from acehigh_game.model.moves import Modifier, Title
from acehigh_game.model.names import new_name, tidy_name
from acehigh_game.model.state import SEATS

MAX_HIT_POINTS = 99_999
MAX_CREATURES = 500
LONGEST_NAME = 60

Card = Annotated[str, Field(max_length=40), AfterValidator(parse_card)]
Name = Annotated[str, Field(max_length=LONGEST_NAME), AfterValidator(new_name)]
NameInUse = Annotated[str, Field(max_length=LONGEST_NAME), AfterValidator(tidy_name)]
"""The name of something that is already stored, which may be one that `Name` refuses."""
Who = Annotated[str, Field(max_length=LONGEST_NAME, description="A combatant's id or name")]
Seat = Annotated[int, Field(ge=SEATS[0], le=SEATS[-1])]
Words = Annotated[str, Field(max_length=120), AfterValidator(tidy_name)]
MemberNumber = Annotated[int, Field(ge=1, description="Which member of a group, from 1")]
Points = Annotated[int, Field(ge=0, le=MAX_HIT_POINTS)]
Bonus = Modifier
Difficulty = Annotated[int, Field(ge=0, le=99)]
Rolls = Annotated[list[int], Field(max_length=50, description="What each kind of dice showed, added up, as written")]
Waive = Annotated[bool, Field(description="The GM sets the rule's limit aside")]
DamageType = Annotated[str, AfterValidator(parse_damage_type)]
Feet = Annotated[int, Field(ge=0, le=5000, description="Moved in a straight line to this melee attack")]
SlotLevel = Annotated[int, Field(ge=1, le=9, description="The level of the spell slot to spend")]
Within5Feet = Annotated[bool | None, Field(description="Whether the attacker is, which matters against the prone")]


class RiderChoice(BaseModel):
    """A rider with other numbers than its own, as with a smite from a higher slot."""

    model_config = ConfigDict(frozen=True, strict=True, extra="forbid")

    move: Title
    slot: SlotLevel | None = None
    damage: DiceText | None = None


Riders = Annotated[list[Title | RiderChoice], Field(max_length=10, description="Added to a hit, such as a smite")]
