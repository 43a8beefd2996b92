"""Conditions, and when they end. Each hangs on a creature's own turns, however the order changes."""

from collections.abc import Callable, Sequence
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from acehigh_game.engine.event import Event
from acehigh_game.engine.fields import Difficulty, Name, NameInUse, Waive, Who
from acehigh_game.engine.play import Play
from acehigh_game.engine.prompts import Form
from acehigh_game.engine.questions import Answer, Question, ask
from acehigh_game.engine.rule import Rule
from acehigh_game.engine.saving_throws import SavingThrow
from acehigh_game.engine.signals import FightEnds, RoundEnds, SpellHeld, TimePasses, TurnEnds, TurnStarts, WentBack
from acehigh_game.errors import MalformedError, RuleError
from acehigh_game.model.creatures import Combatant, Condition, Creature
from acehigh_game.model.sighting import Sighting
from acehigh_game.model.state import Expired, State
from acehigh_game.rules.combat.hit_points import Targeted, require_alive
from acehigh_game.rules.initiative import order
from acehigh_game.words import possessive

Ability = Literal["Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma"]
_MOST_CONDITIONS = 30
_ROUNDS_A_MINUTE = 10


class ConditionExpired(Event):
    """A condition ran out. It is kept so that Back can restore it."""

    expired: Expired

    def apply(self, state: State) -> None:
        state.round.expired.append(self.expired.model_copy(deep=True))


class ExpiryTakenBack(Event):
    """Back went past the last condition to run out."""

    def apply(self, state: State) -> None:
        state.round.expired.pop()


class Lasting(BaseModel):
    """The fields that say how long a condition lasts. With none of them, it lasts until it is removed."""

    until: Literal["start", "end"] | None = Field(default=None, description="Of the next turn of `turn_of`")
    turn_of: Who | None = Field(default=None, description="By default the bearer, or for `rounds` whoever is acting")
    rounds: Annotated[int, Field(ge=1, le=14_400)] | None = None
    concentration_of: Who | None = Field(default=None, description="It ends when their concentration does")
    spell: Name | None = Field(default=None, description="The spell's name. Concentrating on it ends any other")

    def begin_concentrating(self, play: Play) -> None:
        if self.concentration_of and self.spell:
            play.signal(SpellHeld(play.state.creature(self.concentration_of), self.spell))

    def condition(self, state: State, name: str, bearer: Combatant) -> Condition:
        """Makes the condition, with its ending fixed to a round and to someone's turn."""
        caster = state.find(self.concentration_of).id if self.concentration_of else None
        if not (self.until or self.rounds):
            if self.turn_of:
                raise MalformedError('A condition that hangs on a turn needs "until" or "rounds": add one.')
            return Condition(name=name, concentration_of=caster)
        anchor = self._whose_turn(state, bearer)
        due_round = order.next_turn_round(state, anchor) + (self.rounds or 1) - 1
        ends = self.until or "start"
        return Condition(name=name, ends=ends, on_turn_of=anchor.id, due_round=due_round, concentration_of=caster)

    def _whose_turn(self, state: State, bearer: Combatant) -> Combatant:
        if self.turn_of:
            return state.find(self.turn_of)
        return bearer if self.until else state.active or bearer


class ConditionIf(Question):
    """Asks the GM whether a condition applies, as with one that only a small enough target gains."""

    kind = "condition_if"
    is_public = False
    can_be_changed = True
    condition: Condition

    def text(self, state: State, subject: Creature) -> str:
        return f"{subject.name} is {self.condition.name} {self.condition.only_if}."

    def form(self, state: State, subject: Creature, sightings: Sequence[Sighting]) -> Form:
        return {"approve": self.condition.name.capitalize()}

    def stands(self, state: State, subject: Creature) -> bool:
        caster = state.combatants.get(self.condition.concentration_of or "")
        is_held = caster is None or any(member.concentrating for member in caster.members)
        return is_held and super().stands(state, subject)

    def settle(self, play: Play, subject: Creature, answer: Answer) -> None:
        if answer.passed is not False:
            inflict(play, subject, self.condition.model_copy(update={"only_if": ""}))


def is_immune(target: Creature, name: str) -> bool:
    name = name.casefold()
    return name in target.combatant.condition_immunities or (name == "poisoned" and target.member.has("petrified"))


def inflict(play: Play, target: Creature, condition: Condition, despite_immunity: bool = False) -> None:
    """Gives a condition and announces it, or says that the target is immune, or asks the GM if it applies."""
    if target.member.dead:
        return
    if is_immune(target, condition.name) and not despite_immunity:
        announce_immunity(play, target, condition.name)
    elif condition.only_if:
        ask(play, target, ConditionIf(condition=condition))
    else:
        give(play, target, condition)
        play.tell(f"{target.name}: {condition.name}", target.combatant, mark=condition.name)


def announce_immunity(play: Play, target: Creature, name: str) -> None:
    text = f"{target.name} is immune to being {name}" if name.endswith("ed") else f"{target.name} is immune: {name}"
    play.tell(text, target.combatant, mark=f"immune to {name}")
    play.outcome.secret_note = play.outcome.secret_note or f"{text}. To give it anyway, waive that."


def give(play: Play, target: Creature, condition: Condition) -> None:
    """Puts a condition on a creature. If it needs someone's concentration, they start concentrating."""
    conditions = [each for each in target.member.conditions if each != condition]
    if len(conditions) >= _MOST_CONDITIONS:
        raise RuleError(f"{target.name} has {_MOST_CONDITIONS} conditions: end one first.")
    play.change(target, conditions=[*conditions, condition])
    caster = play.state.combatants.get(condition.concentration_of or "")
    if caster and not any(member.concentrating for member in caster.members):
        play.change(play.state.creature(caster.id), concentrating=f"a spell ({condition.name})")


def end(play: Play, creature: Creature, is_over: Callable[[Condition], bool]) -> list[Condition]:
    """Ends the creature's conditions that `is_over` picks, and returns them."""
    over = [each for each in creature.member.conditions if is_over(each)]
    if over:
        play.change(creature, conditions=[each for each in creature.member.conditions if each not in over])
    for name in dict.fromkeys(each.name for each in over if not creature.member.has(each.name.casefold())):
        play.tell(f"{creature.name}: {name} ends", creature.combatant)
    return over


def ending_in_words(state: State, condition: Condition, may_name: Callable[[Combatant], bool]) -> str:
    """Says when a condition ends, unless that would name someone whom the reader may not see."""
    parts = [f"{condition.save_ability or 'a'} save ends"] if condition.save_dc is not None else []
    if condition.escape_dc is not None:
        parts.append(f"escape DC {condition.escape_dc}")
    anchor = state.combatants.get(condition.on_turn_of or "")
    if condition.ends and anchor and may_name(anchor):
        rounds = condition.due_round - order.next_turn_round(state, anchor) + 1
        parts.append(f"{rounds} rounds" if rounds > 1 else f"to the {condition.ends} of {possessive(anchor.name)} turn")
    return ", ".join(parts)


class AddCondition(Targeted, Lasting):
    """Puts a condition on one creature or many."""

    type: Literal["condition"] = "condition"
    name: Name
    save_dc: Difficulty | None = Field(default=None, description="A save at the end of each of its turns ends it")
    save_ability: Ability | None = None
    waive: Waive = False

    def decide(self, play: Play) -> None:
        self.begin_concentrating(play)
        for target in self.targets(play.state):
            require_alive(target)
            condition = self.condition(play.state, self.name, target.combatant)
            condition.save_dc, condition.save_ability = self.save_dc, self.save_ability
            inflict(play, target, condition, despite_immunity=self.waive)


class EndCondition(Targeted):
    """Ends a condition, by its name, on one creature or many."""

    type: Literal["end_condition"] = "end_condition"
    name: NameInUse

    def decide(self, play: Play) -> None:
        targets, ended = self.targets(play.state), []
        for target in targets:
            ended += end(play, target, lambda it: it.name.casefold() == self.name.casefold())
        if not ended:
            raise RuleError(f'{targets[0].name} has no condition "{self.name}": check its name.')


class RepeatSave(SavingThrow):
    """The save at the end of a turn that can end a condition."""

    kind = "condition_save"
    condition: str
    ability: str | None
    magical: bool | None = None

    def is_against_magic(self) -> bool | None:
        return self.magical

    def title(self) -> str:
        return " ".join(filter(None, (self.ability, "save to end", self.condition)))

    def saves_with(self) -> str | None:
        return self.ability

    def stands(self, state: State, subject: Creature) -> bool:
        return any(map(self._is_ours, subject.member.conditions))

    def settle(self, play: Play, subject: Creature, answer: Answer) -> None:
        if self.passes(play, subject, answer):
            end(play, subject, self._is_ours)

    def _is_ours(self, condition: Condition) -> bool:
        return (condition.name, condition.save_dc) == (self.condition, self.dc)


def _expire(play: Play, is_due: Callable[[Condition], bool], steps_on: int = 0) -> None:
    """Ends the timed conditions that are due, and notes for Back the step of the round at which they ended."""
    this_round = play.state.round
    step = len(this_round.earlier) + steps_on

    def has_run_out(condition: Condition) -> bool:
        return condition.ends is not None and condition.due_round <= this_round.number and is_due(condition)

    for creature in play.state.creatures_with_effects():
        for condition in end(play, creature, has_run_out):
            expired = Expired(who=creature.combatant.id, member=creature.index, condition=condition, step=step)
            play.emit(ConditionExpired(expired=expired))


def _at_turn_start(play: Play, starts: TurnStarts) -> None:
    _expire(play, lambda it: (it.ends, it.on_turn_of) == ("start", starts.combatant.id))


def _at_turn_end(play: Play, ends: TurnEnds) -> None:
    # This also catches one that was to end at the start of a turn that was lost.
    _expire(play, lambda it: it.on_turn_of == ends.combatant.id)
    for creature in ends.combatant.creatures:
        _ask_for_repeat_saves(play, creature)


def _ask_for_repeat_saves(play: Play, creature: Creature) -> None:
    """Asks, once a round, for a save against each condition that one can end, at each DC that it was given with."""
    saves: dict[str, dict[int, RepeatSave]] = {}
    for each in creature.member.conditions:
        if each.save_dc is not None:
            save = RepeatSave(dc=each.save_dc, condition=each.name, ability=each.save_ability, magical=each.magical)
            saves.setdefault(each.name, {}).setdefault(each.save_dc, save)
    for name, by_dc in saves.items():
        if play.first_this_round(f"save against {name}", creature):
            for save in by_dc.values():
                ask(play, creature, save)


def _at_round_end(play: Play, _: RoundEnds) -> None:
    def has_missed_its_turn(condition: Condition) -> bool:
        anchor = play.state.combatants.get(condition.on_turn_of or "")
        return anchor is None or not anchor.in_play or order.was_called(play.state, anchor)

    # A step of its own, so that Back restores these also when the round was ended early.
    _expire(play, has_missed_its_turn, steps_on=1)


def _count_down(play: Play, rounds: int) -> None:
    """Takes rounds off every timed condition. Between fights, one counts from the next fight's first round."""
    for creature in play.state.creatures_with_effects():
        end(play, creature, lambda it: bool(it.ends) and it.due_round <= rounds)
        left = [
            it.model_copy(update={"due_round": it.due_round - rounds}) if it.ends else it
            for it in creature.member.conditions
        ]
        play.change(creature, conditions=left)


def left_after_the_fight(state: State, condition: Condition) -> Condition | None:
    """Returns what is left of a condition when the fight ends, if anything is.

    What was to last only until someone's next turn must not wait for the next fight.
    """
    if not condition.ends:
        return condition
    rounds_left = condition.due_round - state.round.number
    return condition.model_copy(update={"due_round": rounds_left}) if rounds_left > 1 else None


def _at_fight_end(play: Play, _: FightEnds) -> None:
    for creature in play.state.creatures_with_effects():
        end(play, creature, lambda it: left_after_the_fight(play.state, it) is None)
    _count_down(play, play.state.round.number)


def _as_time_passes(play: Play, passes: TimePasses) -> None:
    _count_down(play, passes.minutes * _ROUNDS_A_MINUTE)


def _bring_back(play: Play, _: WentBack) -> None:
    """Restores the conditions that ran out after the turn that Back has returned to."""
    this_round = play.state.round
    while this_round.expired and (last := this_round.expired[-1]).step > len(this_round.earlier):
        play.emit(ExpiryTakenBack())
        for creature in play.state.creatures():
            if creature.key == (last.who, last.member) and not creature.member.dead:
                others = [each for each in creature.member.conditions if each != last.condition]
                play.change(creature, conditions=[*others, last.condition])


RULE = Rule(
    commands=(AddCondition, EndCondition),
    events=(ConditionExpired, ExpiryTakenBack),
    listens={
        TurnStarts: _at_turn_start,
        TurnEnds: _at_turn_end,
        WentBack: _bring_back,
        RoundEnds: _at_round_end,
        FightEnds: _at_fight_end,
        TimePasses: _as_time_passes,
    },
)
