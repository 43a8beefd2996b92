"""An attack, from the d20 to the damage."""

from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field

from acehigh_game.engine import actions, edges
from acehigh_game.engine.fields import Difficulty, Feet, MemberNumber, Rolls, Waive, Who, Within5Feet
from acehigh_game.engine.play import Play
from acehigh_game.engine.questions import Question, ask
from acehigh_game.engine.rolls import D20Command, Part, Result
from acehigh_game.engine.rule import Rule
from acehigh_game.engine.signals import Cause
from acehigh_game.errors import MalformedError, RuleError
from acehigh_game.model.creatures import Creature, Weapon
from acehigh_game.model.dice import Dice, DiceText, Term, parse_dice
from acehigh_game.model.moves import Move
from acehigh_game.model.settings import Settings
from acehigh_game.model.state import State
from acehigh_game.rules.combat import riders
from acehigh_game.rules.combat.damage import Strike, deliver
from acehigh_game.rules.combat.damage_dice import attack_dice, momentum_dice
from acehigh_game.rules.combat.defences import DamageOrigin, DefenceSwitches
from acehigh_game.rules.combat.hit_points import require_alive
from acehigh_game.rules.initiative import battle_ready, hiding

AttackOutcome = Literal["critical_hit", "hit", "miss", "critical_miss"]
CritRange = Annotated[int, Field(ge=2, le=20, description="The lowest d20 that is a critical hit")]
_VERBS = {"critical_hit": "critically hits", "hit": "hits", "miss": "misses", "critical_miss": "fumbles against"}
_WEAPONS_REMEMBERED = 4


def attack_parts(bonus: int, flanking: bool, settings: Settings) -> list[Part]:
    return [(bonus, ""), (settings.flanking_bonus if flanking else 0, "flanking")]


def attack_outcome(result: Result, ac: int | None, crit_on: int = 20) -> AttackOutcome | None:
    """Returns how an attack turns out, or None if that takes an AC and there is none."""
    if result.natural == 1:
        return "critical_miss"
    if (result.natural or 0) >= crit_on:
        return "critical_hit"
    if ac is None:
        return None
    return "hit" if result.total >= ac else "miss"


class Verdict(NamedTuple):
    """How an attack's d20 turned out. The outcome is None if it takes an AC and there is none."""

    outcome: AttackOutcome | None
    working: str = ""
    public_working: str = ""
    total: int = 0

    def overruled(self, hit: bool | None) -> "Verdict":
        """Returns the verdict after the GM's word. A word that agrees keeps a critical hit or a fumble."""
        if hit is None or (self.outcome and hit == self.outcome.endswith("hit")):
            return self
        return self._replace(outcome="hit" if hit else "miss")

    def with_remark(self, remark: str) -> "Verdict":
        """Returns the verdict with a remark after its working, both the GM's and the public one."""
        return self._replace(
            working="; ".join(filter(None, (self.working, remark))),
            public_working="; ".join(filter(None, (self.public_working, remark))),
        )


class Fumble(Question):
    """Reminds the GM to decide what follows a natural 1."""

    kind = "fumble"
    is_public = False

    def text(self, state: State, subject: Creature) -> str:
        return (
            f"{subject.name} rolled a natural 1. You decide what follows: perhaps a Dexterity save or Sleight of Hand."
        )


class Swing(DamageOrigin):
    """All that is known of one attack before its d20, whether it was typed or is a move."""

    by: str
    by_member: int | None = None
    """From 1. Without it, each of a group's hits is a source of its own."""
    move: Move | None = None
    """None for a typed attack."""
    bonus: int
    boosts: list[Part] = []
    """What the attacker's states add to the roll."""
    flanking: bool = False
    battle_ready: bool = False
    """It has been spent already."""
    edge: edges.Edge | None = None
    ignore_conditions: bool = False
    within_5_ft: bool | None = None
    ac: int | None = None
    crit_on: int = 20
    straight_ft: int = 0
    weapon: list[Term]
    riders: list[Move] = []
    during: tuple[int, str] | None

    def attacker(self, state: State) -> Creature:
        return state.creature(self.by, self.by_member)

    def attacker_name(self, state: State) -> str:
        return self.attacker(state).name if self.by_member else state.combatants[self.by].name

    def ac_of(self, target: Creature) -> int | None:
        return target.ac if self.ac is None else self.ac

    def parts(self, settings: Settings) -> list[Part]:
        ready = battle_ready.bonus_part(self.battle_ready, settings)
        return [*attack_parts(self.bonus, self.flanking, settings), *self.boosts, ready]

    def total_bonus(self, settings: Settings) -> int:
        return sum(value for value, _ in self.parts(settings))

    def circumstances(self, state: State, target: Creature) -> edges.Circumstances:
        found = edges.Circumstances()
        if not self.ignore_conditions:
            found = edges.of_an_attack(self.attacker(state), target, self.within_5_ft, state.settings.edition)
        if self.edge:
            found.reasons.append(edges.Reason(self.edge, ""))
        return found

    def roll(self, state: State, target: Creature, d20: D20Command) -> Verdict:
        """Adds up the attacker's d20."""
        result = d20.result(state, self.parts(state.settings), *self.circumstances(state, target).reasons)
        public_working = "" if state.combatants[self.by].side == "foe" else result.working
        outcome = attack_outcome(result, self.ac_of(target), self.crit_on)
        return Verdict(outcome, result.working, public_working, result.total)

    def riders_offered(self, state: State) -> list[Move]:
        added = {each.name for each in self.riders}
        offered = riders.riders_for(state.combatants[self.by], self.move)
        return [each.without_text() for each in offered if each.name not in added]

    def dice(self, state: State, critical: bool) -> Dice:
        terms = [*self.weapon, *(term for each in self.riders for term in riders.terms_of(each, self.weapon))]
        return attack_dice(Dice(tuple(terms)), critical, self.straight_ft, state.settings)

    def land(self, play: Play, target: Creature, verdict: Verdict, rolled: list[int]) -> bool:
        """Announces the outcome and deals a hit's damage. Returns whether it was a hit."""
        state, outcome = play.state, verdict.outcome
        if outcome is None:
            raise RuleError(f"{target.name} has no AC yet: give it, or say whether this hits.")
        if outcome == "hit" and (why := self.circumstances(state, target).critical):
            outcome, verdict = "critical_hit", verdict.with_remark(f"{why}, within 5 ft")
        dice, attacker = self.dice(state, outcome == "critical_hit"), self.attacker_name(state)
        dice.check(rolled)
        hiding.reveal_for_good(play, state.combatants[self.by])
        if target.combatant.ac is None:
            # The first AC that is typed for a creature is kept for next time.
            play.edit(target.combatant, ac=self.ac)
        play.tell(
            f"{attacker} {_VERBS[outcome]} {target.name}" + (f" with {self.move.name}" if self.move else ""),
            target.combatant,
            working=verdict.working,
            public_working=verdict.public_working,
            outcome=outcome,
            moment=("critical_hit", attacker) if outcome == "critical_hit" else None,
        )
        if outcome.endswith("hit"):
            self._deal(play, target, dice, rolled, outcome == "critical_hit")
        elif outcome == "critical_miss" and state.settings.fumbles:
            ask(play, self.attacker(state), Fumble())
        return outcome.endswith("hit")

    def _deal(self, play: Play, target: Creature, dice: Dice, rolled: list[int], critical: bool) -> None:
        # A move with no damage deals none. A typed attack with none is asked for it, if the hit points are counted.
        if not dice.terms and (self.move or target.max_hp is None):
            return
        if critical and self.weapon and not self.move and not any(term.sides for term in self.weapon):
            play.outcome.note = "A critical hit adds to the dice, and none were given: Undo, and type them like 1d8+3."
        strike = Strike(
            terms=list(dice.terms),
            rolled=rolled,
            cause=Cause(self.by, self.by_member, critical, during=self.during),
            riders_offered=self.riders_offered(play.state),
            riders_added=self.riders,
            **self.model_dump(include=set(DamageOrigin.model_fields)),
        )
        deliver(play, target, strike)


def require_flanking_rule(play: Play, is_flanking: bool) -> None:
    play.require(play.state.settings.flanking or not is_flanking, "flanking")


def use_the_run_up(play: Play, attacker: Creature, straight_ft: int, is_counted: bool = True) -> None:
    """Notes that the attacker has had momentum this round, and refuses it a second time."""
    play.require(play.state.settings.momentum or not straight_ft, "momentum")
    if is_counted and momentum_dice(straight_ft, play.state.settings) and not play.first_this_round("run-up", attacker):
        raise RuleError(f"{attacker.name} has used a run-up this round: only the first melee attack gets momentum.")


class AttackBase(D20Command, DefenceSwitches):
    """The fields and steps of a typed attack, whichever side rolls the d20."""

    who: Who | None = Field(default=None, description="The attacker; by default whoever is acting")
    source_member: MemberNumber | None = None
    to: Who
    member: MemberNumber | None = None
    ac: Difficulty | None = Field(default=None, description="In place of the target's own, as with cover")
    hit: bool | None = Field(default=None, description="The GM's word, in place of the AC's")
    crit_on: CritRange = 20
    flanking: bool = False
    within_5_ft: Within5Feet = None
    straight_ft: Feet = 0
    damage: DiceText | None = None
    rolled: Rolls = []
    waive: Waive = False

    def roll(self, play: Play, swing: Swing, target: Creature) -> Verdict:
        raise NotImplementedError

    def attacker(self, state: State) -> Creature:
        if self.who:
            return state.creature(self.who, self.source_member)
        if state.active is None:
            raise RuleError('Nobody is acting: name the attacker with "who".')
        return state.creature(state.active.id, self.source_member)

    def pinned(self, state: State) -> Self:
        return self.model_copy(update={"who": self.attacker(state).combatant.id, "to": state.find(self.to).id})

    def settle(self, play: Play) -> None:
        state = play.state
        attacker, target = self.attacker(state), state.creature(self.to, self.member)
        require_alive(target)
        require_flanking_rule(play, self.flanking)
        is_one_creature = attacker.number is None or self.source_member is not None
        use_the_run_up(play, attacker, self.straight_ft, is_one_creature and not self.waive)
        if self.damage is None and self.rolled and not self.straight_ft:
            raise MalformedError('Rolls need their dice: give "damage", such as 1d8+3, or a plain number.')
        swing = self._swing(state, attacker)
        verdict = self.roll(play, swing, target).overruled(self.hit)
        self._remember(play, attacker)
        name = swing.attacker_name(state)
        action = actions.begin(play, "attack", [actions.Aim(target, name)], (swing.by, name))
        with play.within(action.id, action.rows[0].id):
            swing.land(play, target, verdict, self.rolled)

    def _swing(self, state: State, attacker: Creature) -> Swing:
        as_given = {"flanking", "ignore_conditions", "within_5_ft", "ac", "crit_on", "straight_ft"}
        return Swing(
            by=attacker.combatant.id,
            by_member=self.source_member,
            bonus=self.bonus or 0,
            weapon=list(parse_dice(self.damage).terms) if self.damage else [],
            during=state.round_and_actor,
            **self.model_dump(include={*as_given, *DefenceSwitches.model_fields}),
        )

    def _remember(self, play: Play, attacker: Creature) -> None:
        """Keeps the attack's numbers for next time."""
        weapons, bonus, damage = attacker.combatant.weapons, self.bonus or 0, self.damage or ""
        used = next((each for each in weapons if (each.bonus, each.damage) == (bonus, damage)), None)
        if used is None:
            # A plain number was this once's roll, and says nothing of the weapon.
            has_dice = damage and parse_dice(damage).to_roll
            used = Weapon(bonus=bonus, damage=damage if has_dice else "")
        named = [each for each in weapons if each != used and each.name]
        unnamed = [each for each in weapons if each != used and not each.name][: _WEAPONS_REMEMBERED - 1]
        play.edit(attacker.combatant, weapons=[used, *named, *unnamed])


class Attack(AttackBase):
    """Makes an attack roll, and on a hit deals the damage. Dice that are not in `rolled` are asked for."""

    type: Literal["attack"] = "attack"
    battle_ready: bool = False

    def roller(self, state: State) -> Creature:
        return self.attacker(state)

    def roll(self, play: Play, swing: Swing, target: Creature) -> Verdict:
        battle_ready.spend(play, play.state.combatants[swing.by], self.battle_ready)
        swing.battle_ready = self.battle_ready
        return swing.roll(play.state, target, self)


RULE = Rule(commands=(Attack,))
