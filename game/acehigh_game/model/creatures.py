"""Everyone who can be in a fight."""

from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel

from acehigh_game.model.moves import Ability
from acehigh_game.model.stat_block import Stance, StatBlock

Side = Literal["player", "ally", "foe"]
INCAPACITATING = ("incapacitated", "paralyzed", "petrified", "stunned", "unconscious")


class Condition(BaseModel):
    """A condition on one body, and what ends it: a turn, a save or the end of someone's concentration."""

    name: str
    ends: Literal["start", "end"] | None = None
    on_turn_of: str | None = None
    due_round: int = 0
    """The round of the turn that ends it, or that brings the next save against it."""
    save_dc: int | None = None
    save_ability: str | None = None
    concentration_of: str | None = None
    escape_dc: int | None = None
    magical: bool | None = None
    """Whether Magic Resistance helps the saves against it. None where nobody has said."""
    only_if: str = ""
    """What the GM must judge before it is given."""


class Member(BaseModel):
    """One body. A combatant that is not a group has just one."""

    hp: int | None = None
    """None where nobody counts them."""
    max_hp: int | None = None
    """Its own maximum, where that was rolled. Otherwise it has the combatant's."""
    temp_hp: int = 0
    conditions: list[Condition] = []
    concentrating: str | None = None
    unbreakable: bool = False
    """Whether damage cannot break that concentration."""
    stances: list[str] = []
    """The names of the states that it is in, such as Rage."""
    spent: dict[str, int] = {}
    """How much of each counter, such as a level of spell slots, is used up."""
    dead: bool = False
    stable: bool = False
    successes: int = 0
    failures: int = 0

    @property
    def is_dying(self) -> bool:
        return self.hp == 0 and not self.dead and not self.stable

    @property
    def is_unconscious(self) -> bool:
        return self.hp == 0 or self.has("unconscious")

    @property
    def is_incapacitated(self) -> bool:
        return self.dead or self.hp == 0 or self.has(*INCAPACITATING)

    def has(self, *names: str) -> bool:
        return any(condition.name.casefold() in names for condition in self.conditions)


class Weapon(BaseModel):
    """An attack's numbers. One that was remembered from play has no name."""

    name: str = ""
    bonus: int = 0
    damage: str = ""


class Stats(StatBlock):
    """The numbers that the rules use. A combatant has its own copy of a monster's."""

    ac: int | None = None
    max_hp: int | None = None
    con_save: int = 0
    """The same as `saves["con"]`, where that is listed. Without it, 0 may mean that nobody has said."""
    resistances: list[str] = []
    """Each is a damage type, or a phrase with a condition such as "slashing from nonmagical weapons"."""
    immunities: list[str] = []
    vulnerabilities: list[str] = []
    weapons: list[Weapon] = []
    legendary: bool = False

    def save_bonus(self, ability: Ability) -> int | None:
        """The listed save, or else the score's modifier, or else None. A creature may have only `con_save`."""
        if ability == "con" and self.con_save and "con" not in self.saves:
            return self.con_save
        return super().save_bonus(ability)


class Combatant(Stats):
    """A character, a monster, a group that shares a card, or a lair."""

    id: str
    name: str
    side: Side
    seat: int | None = None
    group_place: int | None = None
    """Its place on the seat sheets, if it has no seat."""
    members: list[Member] = [Member()]
    monster: str | None = None
    monster_type: str | None = None
    minions: bool = False
    cards: int = 1
    initiative: int = 0
    hidden: bool = False
    away: bool = False
    surprised_in_round: int | None = None
    acts_with: str | None = None
    lair_rank: str | None = None
    undrained_max_hp: int | None = None
    """The maximum that it had before it was lowered, until that is given back."""
    note: str = ""
    """For the GM alone."""

    level: int = 1
    level_was_given: bool = False
    con_modifier: int = 0
    hit_die: int = 8
    hit_dice_spent: int = 0
    hit_dice_allowed: int = 0
    """How many the rest just taken still lets them spend."""
    inspired: bool = False
    starting_monsters: list[str] = []
    learned_monsters: list[str] = []
    languages: list[str] = []
    used_choices: list[str] = []
    mulligans_taken: int = 0

    @property
    def is_character(self) -> bool:
        return self.side == "player" or self.seat is not None

    @property
    def monster_name(self) -> str:
        """The name that characters know its kind by: that of the monster it was copied from, or else its own."""
        return self.monster or self.name

    @property
    def is_concentrating(self) -> bool:
        return any(member.concentrating for member in self.members)

    @property
    def level_is_known(self) -> bool:
        """Whether its level is a real one. The default is 1, so level 1 counts only if somebody gave it."""
        return self.level_was_given or self.level > 1

    @property
    def standing(self) -> int:
        """How many of its members are neither dead nor at 0 hit points."""
        return sum(not member.dead and member.hp != 0 for member in self.members)

    @property
    def in_play(self) -> bool:
        """Whether it is here and not dead. A dying character still takes turns."""
        return not self.away and not all(member.dead for member in self.members)

    @property
    def total_max_hp(self) -> int | None:
        if self.max_hp is None:
            return None
        return sum(member.max_hp or self.max_hp for member in self.members)

    @property
    def creatures(self) -> list["Creature"]:
        return [Creature(self, index) for index in range(len(self.members))]

    @property
    def living(self) -> list["Creature"]:
        return [each for each in self.creatures if not each.member.dead]


@dataclass(frozen=True, eq=False)
class Creature:
    """One member of a combatant, together with the combatant that it belongs to."""

    combatant: Combatant
    index: int = 0

    @property
    def member(self) -> Member:
        return self.combatant.members[self.index]

    @property
    def name(self) -> str:
        return self.combatant.name if len(self.combatant.members) == 1 else f"{self.combatant.name} #{self.index + 1}"

    @property
    def max_hp(self) -> int | None:
        if self.combatant.max_hp is None:
            return None
        return self.member.max_hp or self.combatant.max_hp

    @property
    def stances(self) -> list[Stance]:
        """The stances, such as Rage, that this creature is in now."""
        return [each for each in self.combatant.stances if each.name in self.member.stances]

    @property
    def ac(self) -> int | None:
        """Its AC with the bonuses of the stances that it is in, or None if its AC is not known."""
        return None if self.combatant.ac is None else self.combatant.ac + sum(each.ac_bonus for each in self.stances)

    @property
    def number(self) -> int | None:
        """Which member of its group it is, from 1. None if it is alone."""
        return self.index + 1 if len(self.combatant.members) > 1 else None

    @property
    def key(self) -> tuple[str, int]:
        return self.combatant.id, self.index
