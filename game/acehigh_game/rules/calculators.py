"""The house rules' arithmetic by itself, with the usual numbers. Live play calls the same functions."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from acehigh_game.engine.fields import MAX_HIT_POINTS, Bonus, Card, Difficulty, Feet, Points, Words
from acehigh_game.engine.rolls import D20, add_up
from acehigh_game.errors import MalformedError, first_fault
from acehigh_game.model.cards import JOKER
from acehigh_game.model.dice import Dice, DiceText, parse_dice
from acehigh_game.model.monsters import SKILL_FOR_TYPE, parse_monster_type
from acehigh_game.model.settings import Settings
from acehigh_game.rules.characters import checks, lore
from acehigh_game.rules.combat import attack, damage_dice, players_roll, potions, system_shock
from acehigh_game.rules.initiative import battle_ready

_USUAL = Settings()
_Answer = dict[str, Any]
_Total = Annotated[int, Field(ge=-999, le=999)]


class Calculator(BaseModel):
    """The inputs of one calculator, and the sum that it does with them."""

    model_config = ConfigDict(strict=True, extra="forbid")

    def answer(self) -> _Answer:
        raise NotImplementedError


def _span(dice: Dice) -> _Answer:
    least, most = dice.span
    return {"min": least, "max": most}


class _Damage(Calculator):
    dice: DiceText
    crit: bool = False
    straight_ft: Feet = 0

    def answer(self) -> _Answer:
        return _span(damage_dice.attack_dice(parse_dice(self.dice), self.crit, self.straight_ft, _USUAL))


class _Momentum(Calculator):
    straight_ft: Feet

    def answer(self) -> _Answer:
        return {"d4": damage_dice.momentum_dice(self.straight_ft, _USUAL)}


class _SystemShock(Calculator):
    max_hp: int = Field(ge=1, le=MAX_HIT_POINTS)
    damage: Points
    save: _Total
    d10: int

    def answer(self) -> _Answer:
        d10, triggered = system_shock.D10.total([self.d10]), system_shock.is_shocking(self.damage, self.max_hp, _USUAL)
        if not triggered or self.save >= _USUAL.shock_dc:
            return {"triggered": triggered, "damage": self.damage, "effects": []}
        damage = self.damage + system_shock.extra_damage(self.damage, d10, _USUAL)
        return {
            "triggered": True,
            "damage": damage,
            "effects": [each.replace(" ", "_") for each in system_shock.effects_of(d10)],
        }


class _Inspiration(Calculator):
    card: Card
    d20: D20
    modifier: Bonus = 0

    def answer(self) -> _Answer:
        if self.card == JOKER:
            return {"redraw": True}
        return {"total": add_up(self.d20, [(self.modifier, "")], self.card, _USUAL).total, "redraw": False}


class _Potion(Calculator):
    kind: potions.Potion
    use: potions.Use

    def answer(self) -> _Answer:
        return _span(potions.potion_dice(self.kind, self.use, _USUAL))


class _Teamwork(Calculator):
    helpers: int = Field(ge=0, le=500)

    def answer(self) -> _Answer:
        edge, bonus = checks.teamwork(self.helpers, _USUAL)
        return {"advantage": edge == "advantage", "bonus": bonus}


class _Knowledge(Calculator):
    type: Words
    total: _Total

    def answer(self) -> _Answer:
        return {
            "skill": SKILL_FOR_TYPE[parse_monster_type(self.type)],
            "reveals": list(lore.revealed_by(self.total, _USUAL)),
        }


class _Attack(Calculator):
    d20: D20
    bonus: Bonus
    ac: Difficulty
    flanking: bool = False
    battle_ready: bool = False

    def answer(self) -> _Answer:
        parts = [
            *attack.attack_parts(self.bonus, self.flanking, _USUAL),
            battle_ready.bonus_part(self.battle_ready, _USUAL),
        ]
        result = add_up(self.d20, parts, None, _USUAL)
        return {"total": result.total, "outcome": attack.attack_outcome(result, self.ac)}


class _Defense(Calculator):
    d20: D20
    ac: Difficulty
    attack_bonus: Bonus
    crit_on: attack.CritRange = 20

    def answer(self) -> _Answer:
        result = add_up(self.d20, [(self.ac, "AC")], None, _USUAL)
        dc, outcome = players_roll.defense_outcome(result, self.attack_bonus, self.crit_on, _USUAL)
        return {"dc": dc, "outcome": outcome}


class _SavingAttack(Calculator):
    d20: D20
    save_dc: Difficulty
    save_bonus: Bonus

    def answer(self) -> _Answer:
        result = add_up(self.d20, [(self.save_dc, "DC")], None, _USUAL)
        dc, outcome = players_roll.saving_attack_outcome(result, self.save_bonus, _USUAL)
        return {"dc": dc, "outcome": outcome}


CALCULATORS: dict[str, type[Calculator]] = {
    "attack": _Attack,
    "damage": _Damage,
    "defense": _Defense,
    "inspiration": _Inspiration,
    "knowledge": _Knowledge,
    "momentum": _Momentum,
    "potion": _Potion,
    "saving_attack": _SavingAttack,
    "system_shock": _SystemShock,
    "teamwork": _Teamwork,
}


def calculate(name: str, data: object) -> _Answer:
    if name not in CALCULATORS:
        raise MalformedError(f"There is no calculator {name[:40]!r}: use one of {', '.join(CALCULATORS)}.")
    if not isinstance(data, dict):
        raise MalformedError(f"A calculator takes a JSON object: give {', '.join(CALCULATORS[name].model_fields)}.")
    try:
        return CALCULATORS[name].model_validate(data).answer()
    except ValidationError as invalid:
        raise MalformedError(first_fault(invalid, f"The {name} calculator")) from None
