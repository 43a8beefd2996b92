"""At 0 hit points: a monster dies, and a character makes death saves."""

from typing import Literal

from acehigh_game.engine.command import Command
from acehigh_game.engine.fields import MemberNumber, Who
from acehigh_game.engine.play import Play
from acehigh_game.engine.questions import Answer, ask, is_asked
from acehigh_game.engine.rule import Rule
from acehigh_game.engine.saving_throws import SavingThrow
from acehigh_game.engine.signals import Hurt, TurnStarts
from acehigh_game.errors import RuleError
from acehigh_game.model.actions import MomentKind
from acehigh_game.model.creatures import Creature
from acehigh_game.model.state import State
from acehigh_game.rules.combat.hit_points import restore

_SAVES_THAT_DECIDE = 3


class DeathSave(SavingThrow):
    """A dying character's save. Three successes make them stable, and three failures kill."""

    kind = "death_save"
    outlasts_the_clock = True
    dc: int = 10

    def title(self) -> str:
        return "death save"

    def saves_with(self) -> None:
        return None

    def usual_bonus(self, subject: Creature) -> int:
        return 0

    def announce(self, play: Play, subject: Creature, passed: bool, working: str) -> None:
        moment = _made_or_failed(subject, passed)
        play.tell(self.verdict(subject, passed), subject.combatant, working=working, moment=moment)

    def stands(self, state: State, subject: Creature) -> bool:
        return subject.member.is_dying

    def settle(self, play: Play, subject: Creature, answer: Answer) -> None:
        natural = answer.result(play.state, []).natural if answer.passed is None else None
        if natural == 20:
            text = f"{subject.name} rolls a 20, and is back up with 1 hit point"
            play.tell(text, subject.combatant, moment=_made_or_failed(subject, True))
            restore(play, subject, 1)
        elif natural == 1:
            text = f"{subject.name} rolls a 1, which is two failures"
            play.tell(text, subject.combatant, moment=_made_or_failed(subject, False))
            _fail(play, subject, 2)
        elif not self.passes(play, subject, answer):
            _fail(play, subject, 1)
        elif subject.member.successes + 1 == _SAVES_THAT_DECIDE:
            _stabilise(play, subject)
        else:
            play.change(subject, successes=subject.member.successes + 1)


def _made_or_failed(subject: Creature, passed: bool) -> tuple[MomentKind, str]:
    return "death_save_made" if passed else "death_save_failed", subject.name


def _die(play: Play, creature: Creature, how: str) -> None:
    play.change(creature, dead=True, conditions=[], temp_hp=0)
    kind: MomentKind = "death" if creature.combatant.is_character else "kill"
    play.tell(f"{creature.name} {how}", creature.combatant, mark="dead", moment=(kind, creature.name))


def _fail(play: Play, creature: Creature, times: int) -> None:
    play.change(creature, failures=min(_SAVES_THAT_DECIDE, creature.member.failures + times), stable=False)
    if creature.member.failures == _SAVES_THAT_DECIDE:
        _die(play, creature, "dies")


def _stabilise(play: Play, creature: Creature) -> None:
    play.change(creature, stable=True, successes=0, failures=0)
    play.tell(f"{creature.name} is stable", creature.combatant)


def _at_zero(play: Play, hurt: Hurt) -> None:
    """Settles damage that leaves a creature at 0 hit points: it dies, falls unconscious or fails a death save."""
    target, earlier = hurt.target, hurt.cause.earlier_leftover
    if target.member.hp != 0:
        return
    past_zero = hurt.leftover + (earlier if earlier and hurt.was_down else 0)
    if not target.combatant.is_character:
        _die(play, target, "falls")
    elif past_zero >= (target.max_hp or 0):
        _die(play, target, "is killed outright")
    elif not hurt.was_down:
        play.tell(f"{target.name} falls unconscious", target.combatant, mark="down", moment=("down", target.name))
    elif earlier is None:
        saves = "two death saves" if hurt.cause.critical else "a death save"
        play.tell(
            f"{target.name} fails {saves}",
            target.combatant,
            mark=f"fails {saves}",
            moment=_made_or_failed(target, False),
        )
        _fail(play, target, 2 if hurt.cause.critical else 1)


def _save_at_the_start_of_the_turn(play: Play, starts: TurnStarts) -> None:
    for creature in starts.combatant.creatures:
        if creature.member.is_dying and play.first_this_round("death save", creature):
            ask(play, creature, DeathSave())


def _keep_saving_between_fights(play: Play) -> None:
    """Asks for death saves outside a fight.

    There are no turns to hang them on, so one follows another for as long as they are answered.
    """
    if play.state.phase != "idle":
        return
    fight_just_ended = play.given.before.phase != "idle"
    for creature in play.state.creatures():
        if creature.member.is_dying and not is_asked(play.state, creature, DeathSave):
            earlier = play.given.before.combatants.get(creature.combatant.id)
            has_changed = earlier is not None and earlier.members != creature.combatant.members
            if fight_just_ended or has_changed:
                ask(play, creature, DeathSave())


class Stabilise(Command):
    """Makes a dying character stable, so that they need no more death saves."""

    type: Literal["stabilise"] = "stabilise"
    who: Who
    member: MemberNumber | None = None

    def decide(self, play: Play) -> None:
        creature = play.state.creature(self.who, self.member)
        if not creature.member.is_dying:
            raise RuleError(f"{creature.name} is not dying: choose someone at 0 hit points.")
        _stabilise(play, creature)


RULE = Rule(
    commands=(Stabilise,),
    after_command=_keep_saving_between_fights,
    listens={Hurt: _at_zero, TurnStarts: _save_at_the_start_of_the_turn},
)
