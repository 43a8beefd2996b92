"""The question that waits for the d20 of a move's attack."""

from collections.abc import Sequence
from typing import Self

from acehigh_game.engine.actions import RowAimed
from acehigh_game.engine.edges import Circumstances
from acehigh_game.engine.forms import d20_to_roll
from acehigh_game.engine.play import Play
from acehigh_game.engine.prompts import Form
from acehigh_game.engine.questions import Answer, Question, ask
from acehigh_game.errors import MalformedError
from acehigh_game.model.creatures import Creature
from acehigh_game.model.moves import Move
from acehigh_game.model.sighting import Sighting
from acehigh_game.model.state import State
from acehigh_game.rules.combat import conditions, riders, saves
from acehigh_game.rules.combat.attack import Swing, Verdict, require_flanking_rule, use_the_run_up
from acehigh_game.rules.combat.hit_points import require_alive
from acehigh_game.rules.combat.players_roll import is_defended, roll_to_defend
from acehigh_game.rules.initiative import battle_ready
from acehigh_game.rules.moves import effects
from acehigh_game.words import possessive


class AttackRoll(Question):
    """Asks for one attack's d20. Its subject is the target."""

    kind = "attack_roll"
    can_be_changed = True
    swing: Swing
    target_was_up: bool
    rolled: list[int] = []
    """Damage dice that were given before the d20."""
    made: Verdict | None = None
    """Set once the d20 has been rolled against an AC that nobody has given."""

    def text(self, state: State, subject: Creature) -> str:
        if self.made:
            return f"{self.public_text(state, subject)}: does {self.made.total} hit?"
        if self._is_defended(state, subject):
            return self.public_text(state, subject)
        return f"{self.public_text(state, subject)}, {self.swing.total_bonus(state.settings):+}"

    def public_text(self, state: State, subject: Creature) -> str:
        attacker, move = self.swing.attacker_name(state), self.swing.move.name if self.swing.move else "attack"
        if self._is_defended(state, subject):
            return f"{subject.name}: defense roll against {possessive(attacker)} {move}"
        return f"{attacker}: {move} on {subject.name}"

    def in_brief(self, state: State, subject: Creature) -> str:
        return "defense roll" if self._is_defended(state, subject) else "attack roll"

    def roller(self, state: State, subject: Creature) -> Creature:
        return subject if self._is_defended(state, subject) else self.swing.attacker(state)

    def circumstances(self, state: State, subject: Creature) -> Circumstances:
        return self.swing.circumstances(state, subject)

    def form(self, state: State, subject: Creature, sightings: Sequence[Sighting]) -> Form:
        form: Form = {"verdicts": ("Hit", "Miss")}
        if self.made is None:
            form["d20"] = d20_to_roll(self.swing.bonus, self.roller(state, subject), self.circumstances(state, subject))
            form["mirrored"] = self._is_defended(state, subject)
        if offered := self.swing.riders_offered(state):
            attacker, weapon = self.swing.attacker(state), self.swing.weapon
            form["riders"] = riders.to_add(attacker, offered, lambda it: riders.terms_of(it, weapon))
        return form

    def stands(self, state: State, subject: Creature) -> bool:
        attacker = state.combatants.get(self.swing.by)
        is_here = attacker is not None and (self.swing.by_member or 1) <= len(attacker.members)
        return is_here and super().stands(state, subject)

    def may_be_rolled_unasked(self, subject: Creature) -> bool:
        """Holds back once the target has dropped, as whether to strike the fallen is the GM's choice."""
        return not (self.target_was_up and subject.member.hp == 0)

    def adjusted(self, play: Play, subject: Creature, answer: Answer) -> tuple[Self, Creature]:
        state, swing = play.state, self.swing.model_copy()
        attacker = swing.attacker(state)
        for name in ("bonus", "ac", "flanking", "within_5_ft", "straight_ft"):
            if (value := getattr(answer, name)) is not None:
                setattr(swing, name, value)
        swing.ignore_conditions |= answer.ignore_conditions
        require_flanking_rule(play, bool(answer.flanking))
        use_the_run_up(play, attacker, answer.straight_ft or 0, is_counted=not self.swing.straight_ft)
        if answer.battle_ready and not swing.battle_ready:
            battle_ready.spend(play, attacker.combatant, True)
            swing.battle_ready = True
        swing.riders = [*swing.riders, *riders.chosen(attacker, swing.riders_offered(state), answer.riders)]
        target = state.creature(answer.to, answer.member) if answer.to else subject
        if target.key != subject.key:
            require_alive(target)
            play.emit(RowAimed(action=play.action, row=play.row, who=target.combatant.id, member=target.index))
        elif swing == self.swing:
            return self, subject
        return self.model_copy(update={"swing": swing}), target

    def give_back(self, play: Play, subject: Creature) -> None:
        if self.swing.battle_ready and (attacker := play.state.combatants.get(self.swing.by)):
            battle_ready.give_back(play, attacker)

    def settle(self, play: Play, subject: Creature, answer: Answer) -> None:
        verdict = self._verdict(play.state, subject, answer).overruled(answer.passed)
        if verdict.outcome is None:
            if self.made:
                raise MalformedError(f'{subject.name} has no AC yet: give it, or say with "passed" whether this hits.')
            ask(play, subject, self.model_copy(update={"made": verdict}))
            return
        is_hit = self.swing.land(play, subject, verdict, answer.rolled or self.rolled)
        play.record_verdict(is_hit)
        if is_hit and self.swing.move and not subject.member.dead:
            self._follow_the_hit(play, subject, self.swing.move)

    def _verdict(self, state: State, target: Creature, answer: Answer) -> Verdict:
        if self.made:
            ac = self.swing.ac_of(target)
            return self.made.overruled(None if ac is None else self.made.total >= ac)
        if answer.d20 is None and answer.passed is not None:
            return Verdict(None)
        if self._is_defended(state, target):
            return roll_to_defend(state, self.swing, target, answer)
        return self.swing.roll(state, target, answer)

    def _follow_the_hit(self, play: Play, target: Creature, move: Move) -> None:
        """Gives the conditions of a hit, and calls for the save that goes with it."""
        state, attacker = play.state, self.swing.attacker(play.state)
        for condition in effects.conditions_given(state, move, attacker, target, "hit" if move.save_ability else None):
            conditions.inflict(play, target, condition)
        strike = effects.strike_of(move, attacker, self.swing, self.swing.during)
        save = effects.save_against(state, move, attacker, target, strike)
        if save and move.save_if:
            ask(play, target, saves.SaveIf(only_if=move.save_if, save=save, caster=self.swing.by))
        elif save:
            saves.call_for(play, target, save, attacker.combatant)

    def _is_defended(self, state: State, target: Creature) -> bool:
        """Returns whether the target's player rolls the d20, which they can only if their AC is known."""
        attacker = state.combatants[self.swing.by]
        return is_defended(state, attacker, target.combatant) and self.swing.ac_of(target) is not None
