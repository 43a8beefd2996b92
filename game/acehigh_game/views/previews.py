"""What the rules make of a form that the GM is still filling in. The pages draw it, so they repeat no rule's sums."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field
from typing_extensions import TypedDict

from acehigh_game.engine.edges import Circumstances, Edge, hindrances, net_edge, of_an_attack
from acehigh_game.engine.fields import MemberNumber, Who
from acehigh_game.engine.forms import dice_to_roll
from acehigh_game.engine.prompts import DiceToRoll
from acehigh_game.errors import MalformedError
from acehigh_game.model.creatures import Combatant
from acehigh_game.model.dice import Dice, parse_dice
from acehigh_game.model.monsters import SKILL_FOR_TYPE
from acehigh_game.model.settings import Settings
from acehigh_game.model.state import State
from acehigh_game.rules.characters import checks, knowledge
from acehigh_game.rules.combat.damage_dice import attack_dice, shortest_run_up_ft
from acehigh_game.rules.combat.players_roll import is_defended

_RUN_UPS_OFFERED = 4


class DicePreview(TypedDict):
    """The dice whose totals the form should ask for."""

    dice: list[DiceToRoll]


class AttackPreview(DicePreview):
    """Which command to send, whose d20 it is, what to know before rolling it, and the run-ups that each add a die."""

    command: Literal["attack", "defend"]
    roller: str
    advice: str
    edge: Edge | None
    """What conditions and the GM's word come to, for the attacker. With either edge, two d20s are rolled."""
    is_plain_number: bool
    """Whether the damage is a number with no dice, to which a critical hit can add nothing."""
    run_ups_ft: list[int]


class CheckPreview(TypedDict):
    """What to know before the die is rolled. `retry` says that the check is, or may be, one that was failed."""

    advice: str
    retry: str | None
    edge: Edge | None
    """What it all comes to. With either edge, two d20s are rolled."""


class Draft(BaseModel):
    """A form that is still being filled in. Blank or half-typed values are ignored: only the command refuses them."""

    model_config = ConfigDict(strict=True, extra="forbid")


class DamageDraft(Draft):
    damage: str = ""

    def dice(self) -> Dice:
        with suppress(MalformedError):
            return parse_dice(self.damage)
        return Dice(())

    def preview(self) -> DicePreview:
        return {"dice": dice_to_roll(self.dice().to_roll)}


class AttackDraft(Draft):
    who: Who
    source_member: MemberNumber | None = None
    to: Who | None = None
    member: MemberNumber | None = None
    edge: Edge | None = None
    ignore_conditions: bool = False
    within_5_ft: bool | None = None
    damage: str = ""
    straight_ft: float = 0

    def preview(self, state: State) -> AttackPreview:
        settings, attacker = state.settings, state.find(self.who)
        target = state.lookup(self.to) if self.to else None
        found = self._circumstances(state, target)
        notes = [f"{note}." for note in (*(each.in_words for each in found.reasons), *found.reminders)]
        dice = DamageDraft(damage=self.damage).dice()
        is_plain_number = bool(dice.terms) and not dice.to_roll
        with suppress(MalformedError, OverflowError, ValueError):
            dice = attack_dice(dice, False, int(self.straight_ft) if settings.momentum else 0, settings)
        preview: AttackPreview = {
            "command": "attack",
            "roller": attacker.id,
            "advice": " ".join(notes),
            "edge": net_edge([self.edge, *(each.edge for each in found.reasons)]),
            "is_plain_number": is_plain_number,
            "run_ups_ft": run_ups_offered(settings),
            "dice": dice_to_roll(dice.to_roll),
        }
        if target and is_defended(state, attacker, target):
            advice = " ".join(
                [f"{target.name} rolls this d20 to defend.", *(f"For the attacker: {note}" for note in notes)]
            )
            return {**preview, "command": "defend", "roller": target.id, "advice": advice}
        return preview

    def _circumstances(self, state: State, target: Combatant | None) -> Circumstances:
        if self.ignore_conditions:
            return Circumstances()
        attacker = state.creature(self.who, self.source_member)
        if target is None:
            return Circumstances(hindrances(attacker))
        return of_an_attack(attacker, state.creature(target.id, self.member), self.within_5_ft, state.settings.edition)


class CheckDraft(Draft):
    """An ability check, or with a `monster` an attempt to recall one."""

    who: Who | None = None
    helpers: list[Who] = Field(default=[], max_length=50)
    monster: str | None = None
    edge: Edge | None = None
    challenge: str = Field(default="", max_length=120)
    approach: str = Field(default="", max_length=120)

    def preview(self, state: State, imported_types: Mapping[str, str | None]) -> CheckPreview:
        roller = state.lookup(self.who) if self.who else None
        if roller is None:
            return {"advice": "", "retry": None, "edge": self.edge}
        team = checks.team_of(roller, filter(None, map(state.lookup, self.helpers)))
        helped, bonus = checks.teamwork(len(team) - 1, state.settings)
        advice = []
        if self.monster:
            advice = _about_recalling(state, roller, self.monster.strip(), imported_types)
        elif helped:
            advice = [f"Roll with {helped}" + (f", and the kit adds +{bonus}." if bonus else ".")]
        if hindered := hindrances(state.creature(roller.id)):
            advice.append(f"{roller.name} has disadvantage.")
        edge = net_edge([self.edge, helped, *(each.edge for each in hindered)])
        retry = checks.objection_to_retry(state, team, self.challenge.strip(), self.approach.strip())
        return {"advice": " ".join(advice), "retry": retry, "edge": edge}


def run_ups_offered(settings: Settings) -> list[int]:
    """Lists the shortest run-ups, in feet, that each add one more die."""
    return [shortest_run_up_ft(count, settings) for count in range(1, _RUN_UPS_OFFERED + 1)]


def _about_recalling(
    state: State, roller: Combatant, typed: str, imported_types: Mapping[str, str | None]
) -> list[str]:
    advice = []
    name, foe = knowledge.kind_of(state, typed), state.lookup(typed)
    types = {each.casefold(): kind for each, kind in imported_types.items()}
    monster_type = types.get(name.casefold(), foe.monster_type if foe else None)
    if skill := SKILL_FOR_TYPE.get(monster_type or ""):
        advice.append(f"Roll {skill.title()}.")
    if not knowledge.knows(roller, name):
        advice.append(f"{roller.name} has not met one before, and could not know.")
    return advice
