"""Plain damage and healing. A group keeps its card while one member stands."""

from typing import Literal

from pydantic import Field

from acehigh_game.errors import RuleError
from acehigh_game.rules.base import MAX_HIT_POINTS, Command, Event, Play, Rule, Who
from acehigh_game.state import Combatant, State


class HitPointsChanged(Event):
    who: str
    member: int
    hp: int
    amount: int
    """Below zero for damage, and as rolled, before it met 0 or the maximum."""
    source: str | None = None

    def apply(self, state: State) -> None:
        state.combatants[self.who].members[self.member] = self.hp


class _Change(Command):
    to: Who
    amount: int = Field(ge=0, le=MAX_HIT_POINTS)
    member: int | None = Field(default=None, ge=1, description="Which member of a group, from 1")
    source: Who | None = None

    def change(self, play: Play, amount: int, label: str) -> None:
        target = play.state.find(self.to)
        source = play.state.find(self.source).id if self.source else None
        if target.max_hp is None:
            raise RuleError(f"{target.name} has no hit points yet: give them a maximum first.")
        member = self._member(target, unfit_hp=0 if amount < 0 else target.max_hp)
        hp = min(target.max_hp, max(0, (target.members[member] or 0) + amount))
        event = HitPointsChanged(who=target.id, member=member, hp=hp, amount=amount, source=source)
        play.emit(event, f"{label} {target.name}")

    def _member(self, target: Combatant, unfit_hp: int) -> int:
        if self.member is None:
            fit = [number for number, hp in enumerate(target.members) if hp != unfit_hp]
            return min(fit, key=lambda number: target.members[number] == 0, default=0)
        if self.member > len(target.members):
            raise RuleError(f"{target.name} has no member {self.member}: choose from 1 to {len(target.members)}.")
        return self.member - 1


class Damage(_Change):
    """Without `member`, a group's first standing member takes it."""

    type: Literal["damage"] = "damage"

    def decide(self, play: Play) -> None:
        self.change(play, -self.amount, f"{self.amount} damage to")


class Heal(_Change):
    type: Literal["heal"] = "heal"

    def decide(self, play: Play) -> None:
        self.change(play, self.amount, f"{self.amount} healing for")


def health_word(combatant: Combatant) -> str | None:
    if combatant.max_hp is None:
        return None
    left, most = sum(hp or 0 for hp in combatant.members), combatant.max_hp * len(combatant.members)
    if left == 0:
        return "down"
    if left == most:
        return "unhurt"
    return "bloodied" if left * 2 <= most else "hurt"


RULE = Rule((Damage, Heal), (HitPointsChanged,))
