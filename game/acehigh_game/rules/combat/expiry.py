"""Ends conditions when their time comes: with a creature's turn, a repeated save, the fight or the game clock."""

from collections.abc import Callable

from acehigh_game.engine.event import Event
from acehigh_game.engine.play import Play
from acehigh_game.engine.questions import Answer, ask
from acehigh_game.engine.rule import Rule
from acehigh_game.engine.saving_throws import SavingThrow
from acehigh_game.engine.signals import FightEnds, RoundEnds, TimePasses, TurnEnds, TurnStarts, WentBack
from acehigh_game.model.creatures import Condition, Creature
from acehigh_game.model.state import Expired, State
from acehigh_game.rules.combat import conditions
from acehigh_game.rules.initiative import order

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
            conditions.end(play, subject, self._is_ours)

    def _is_ours(self, condition: Condition) -> bool:
        return (condition.name, condition.save_dc) == (self.condition, self.dc)


def _expire(play: Play, is_due: Callable[[Condition], bool], steps_on: int = 0) -> None:
    """Ends the timed conditions that are due, and notes for Back the step of the round at which they ended."""
    this_round = play.state.round
    step = len(this_round.earlier) + steps_on

    def has_run_out(condition: Condition) -> bool:
        return condition.ends is not None and condition.due_round <= this_round.number and is_due(condition)

    for creature in play.state.creatures_with_effects():
        for condition in conditions.end(play, creature, has_run_out):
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
        conditions.end(play, creature, lambda it: bool(it.ends) and it.due_round <= rounds)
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
        conditions.end(play, creature, lambda it: left_after_the_fight(play.state, it) is None)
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
