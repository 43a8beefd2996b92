"""A spell or a hazard that calls for saving throws. Its damage is rolled once, and each target is asked for a d20."""

from collections.abc import Callable, Sequence
from typing import Literal

from pydantic import BaseModel, Field

from acehigh_game.engine import actions
from acehigh_game.engine.asks import close
from acehigh_game.engine.fields import DamageType, Difficulty, Name, Rolls, Who
from acehigh_game.engine.play import Play
from acehigh_game.engine.prompts import Form
from acehigh_game.engine.questions import Answer, Question, ask, is_moot, revise, unpack
from acehigh_game.engine.rule import Rule
from acehigh_game.engine.saving_throws import SavingThrow
from acehigh_game.engine.signals import Cause, ConcentrationEnds, FightEnds
from acehigh_game.errors import RuleError
from acehigh_game.model.creatures import Combatant, Condition, Creature
from acehigh_game.model.dice import DiceText, parse_dice, with_type
from acehigh_game.model.sighting import Sighting
from acehigh_game.model.state import State
from acehigh_game.rules.combat import conditions, expiry, players_roll, shared_damage
from acehigh_game.rules.combat.conditions import AbilityName, Lasting
from acehigh_game.rules.combat.damage import Strike
from acehigh_game.rules.combat.defences import DefenceSwitches
from acehigh_game.rules.combat.hit_points import Targeted, require_alive
from acehigh_game.rules.initiative import battle_ready
from acehigh_game.words import possessive

_SAVING_ATTACK_VERBS: dict[players_roll.SavingAttackOutcome, str] = {
    "critical_hit": "lands critically on",
    "lands": "lands on",
    "resisted": "is resisted by",
    "no_effect": "does nothing to",
}


class Effect(BaseModel):
    """What a spell or a hazard does to a target that fails its save."""

    strike: Strike | None
    half_on_save: bool
    condition: Condition | None
    more_conditions: list[Condition] = []
    """The first is stored apart, as release 0.1.0 had only one. `of` and `conditions` hide that."""

    @classmethod
    def of(cls, strike: Strike | None, half_on_save: bool, given: Sequence[Condition]) -> "Effect":
        first = given[0] if given else None
        return cls(strike=strike, half_on_save=half_on_save, condition=first, more_conditions=list(given[1:]))

    @property
    def conditions(self) -> list[Condition]:
        return [self.condition, *self.more_conditions] if self.condition else []


class SpellSave(SavingThrow):
    """One target's save against a spell or a hazard."""

    kind = "save"
    ability: str
    effect: Effect
    magical: bool | None = None

    def title(self) -> str:
        return f"{self.ability} save"

    def saves_with(self) -> str | None:
        return self.ability

    def is_against_magic(self) -> bool | None:
        return self.magical

    def announce(self, play: Play, subject: Creature, passed: bool, working: str) -> None:
        outcome: Literal["saved", "failed"] = "saved" if passed else "failed"
        play.tell(self.verdict(subject, passed), subject.combatant, working=working, outcome=outcome)

    def settle(self, play: Play, subject: Creature, answer: Answer) -> None:
        self.take_effect(play, subject, saved=self.passes(play, subject, answer))

    def take_effect(self, play: Play, subject: Creature, saved: bool, dice_twice: bool = False) -> None:
        strike, evades = self.effect.strike, self._evades(play.state, subject)
        if strike and evades and saved:
            play.tell(f"{subject.name} evades all the damage", subject.combatant, damage=0)
        elif strike and (self.effect.half_on_save or not saved):
            halving = {"halved": saved or evades, "halved_by": "saved" if saved else "evaded"}
            shared_damage.deliver(play, subject, strike.model_copy(update=halving), dice_twice)
        if not saved:
            for condition in self.effect.conditions:
                conditions.inflict(play, subject, condition)

    def _evades(self, state: State, subject: Creature) -> bool:
        is_able = state.settings.edition == 2014 or not subject.member.is_incapacitated
        return subject.combatant.evasion and is_able and self.ability == "Dexterity" and self.effect.half_on_save


class SavingAttack(SpellSave):
    """A save that the caster rolls in place of the foe. The answer's bonus and edge are still the foe's."""

    kind = "saving_attack"
    caster: str

    def text(self, state: State, subject: Creature) -> str:
        caster = self.roller(state, subject)
        return f"{caster.name}: saving attack on {possessive(subject.name)} {self.ability}, d20 + {self.dc}"

    def in_brief(self, state: State, subject: Creature) -> str:
        return "saving attack"

    def form(self, state: State, subject: Creature, sightings: Sequence[Sighting]) -> Form:
        return super().form(state, subject, sightings) | {"mirrored": True}

    def roller(self, state: State, subject: Creature) -> Creature:
        return state.creature(self.caster)

    def stands(self, state: State, subject: Creature) -> bool:
        return self.caster in state.combatants and super().stands(state, subject)

    def settle(self, play: Play, subject: Creature, answer: Answer) -> None:
        circumstances = answer.heeded(self.circumstances(play.state, subject))
        if answer.passed is not None or circumstances.fails:
            super().settle(play, subject, answer)
            return
        result = players_roll.mirrored_result(play.state, answer, [(self.dc, "DC")], *circumstances.reasons)
        _, outcome = players_roll.saving_attack_outcome(result, self.bonus(subject, answer), play.state.settings)
        caster, saved = self.roller(play.state, subject), outcome in ("resisted", "no_effect")
        play.record_verdict(saved)
        play.tell(
            f"{possessive(caster.name)} spell {_SAVING_ATTACK_VERBS[outcome]} {subject.name}",
            subject.combatant,
            caster.combatant,
            working=result.working,
            public_working=result.sum,
            outcome="saved" if saved else "failed",
        )
        if outcome != "no_effect":
            self.take_effect(play, subject, saved, dice_twice=outcome == "critical_hit")


class SaveIf(Question):
    """Asks the GM whether a hit calls for its save, as with one that only a humanoid must make."""

    kind = "save_if"
    is_public = False
    can_be_changed = True
    only_if: str
    save: SpellSave
    caster: str

    def text(self, state: State, subject: Creature) -> str:
        return f"{self.save.text(state, subject)}, {self.only_if}."

    def form(self, state: State, subject: Creature, sightings: Sequence[Sighting]) -> Form:
        return {"approve": "Call for the save"}

    def settle(self, play: Play, subject: Creature, answer: Answer) -> None:
        if answer.passed is not False:
            call_for(play, subject, self.save, play.state.combatants.get(self.caster))


def call_for(play: Play, target: Creature, save: SpellSave, caster: Combatant | None) -> None:
    """Asks for one target's save, or where players roll everything for the caster's saving attack."""
    if caster and play.state.settings.saving_attacks and caster.is_character and not target.combatant.is_character:
        save = SavingAttack(**dict(save), caster=caster.id)
    ask(play, target, save)


def announce_the_call(play: Play, targets: Sequence[Creature], title: str, dc: int, ready: int) -> None:
    """Tells the table of a save. It is a secret only if every target is hidden."""
    working = f"DC {dc - ready} + {ready} Battle Ready = {dc}" if ready else ""
    easiest_to_see = min((each.combatant for each in targets), key=lambda each: each.hidden)
    play.tell(title, easiest_to_see, working=working, public_working=working, is_heading=not ready)


class CallForSaves(Targeted, Lasting, DefenceSwitches):
    """Calls for a saving throw from each target, against damage, a condition or both."""

    type: Literal["save"] = "save"
    source: Who | None = None
    ability: AbilityName
    dc: Difficulty
    battle_ready: bool = False
    damage: DiceText | None = None
    damage_type: DamageType | None = Field(default=None, description="For the damage that names none")
    rolled: Rolls = []
    half_on_save: bool = True
    magical: bool | None = Field(default=None, description="For Magic Resistance. A named or held spell is")
    name: Name | None = Field(default=None, description="The condition that a failure gives")
    repeats: bool = Field(
        default=False, description="The save is repeated after each of its turns, to end the condition"
    )

    def decide(self, play: Play) -> None:
        state = play.state
        caster = state.find(self.source) if self.source else None
        if self.battle_ready and caster is None:
            raise RuleError('Battle Ready goes on a caster\'s DC: name them with "source".')
        ready, _ = battle_ready.spend(play, caster, self.battle_ready) if caster else (0, "")
        dc, targets, strike = self.dc + ready, self.targets(state), self._strike(state, caster)
        title, by = f"{self.ability} save, DC {dc}", (caster.id, caster.name) if caster else None
        play.outcome.label = title
        self.begin_concentrating(play)
        action = actions.begin(play, "save", [actions.Aim(each) for each in targets], by, self.spell or "", title)
        with play.within(action.id):
            announce_the_call(play, targets, title, dc, ready)
        for target, row in zip(targets, action.rows, strict=True):
            require_alive(target)
            effect = Effect.of(strike, self.half_on_save, self._given(state, target))
            save = SpellSave(dc=dc, ability=self.ability, effect=effect, magical=self._is_magical)
            with play.within(action.id, row.id):
                call_for(play, target, save, caster)

    @property
    def _is_magical(self) -> bool | None:
        return True if self.magical is None and (self.spell or self.concentration_of) else self.magical

    def _strike(self, state: State, caster: Combatant | None) -> Strike | None:
        if self.damage is None:
            return None
        dice = parse_dice(self.damage)
        dice.check_complete(self.rolled)
        return Strike(
            terms=with_type(dice.terms, self.damage_type),
            rolled=self.rolled,
            cause=Cause(caster.id if caster else None, during=state.round_and_actor),
            meets_condition=self.meets_condition,
            defences=self.defences,
            sort="spell" if self.spell and self._is_magical else None,
        )

    def _given(self, state: State, target: Creature) -> list[Condition]:
        """Returns the condition that a failed save gives this target, if there is one."""
        if self.name is None:
            return []
        condition = self.condition(state, self.name, target.combatant)
        if self.repeats:
            # A later repeat goes without Battle Ready.
            condition.save_dc, condition.save_ability, condition.magical = self.dc, self.ability, self._is_magical
        return [condition]


def _revise_waiting_conditions(play: Play, revised: Callable[[Condition], Condition | None]) -> None:
    """Shortens or drops the conditions that unanswered saves would give.

    A save that is answered late must give only what would by then be left of its condition.
    """
    for stored in [each for each in play.state.asks if not is_moot(play.state, each)]:
        save, subject = unpack(play.state, stored)
        if not isinstance(save, SpellSave):
            continue
        left = [condition for each in save.effect.conditions if (condition := revised(each))]
        if left == save.effect.conditions:
            continue
        if save.effect.strike or left:
            save.effect = Effect.of(save.effect.strike, save.effect.half_on_save, left)
            revise(play, stored, save, subject)
        else:
            close(play, stored)


def _when_concentration_ends(play: Play, ends: ConcentrationEnds) -> None:
    _revise_waiting_conditions(play, lambda it: None if it.concentration_of == ends.caster.id else it)


def _when_the_fight_ends(play: Play, _: FightEnds) -> None:
    _revise_waiting_conditions(play, lambda it: expiry.left_after_the_fight(play.state, it))


RULE = Rule(
    commands=(CallForSaves,), listens={ConcentrationEnds: _when_concentration_ends, FightEnds: _when_the_fight_ends}
)
