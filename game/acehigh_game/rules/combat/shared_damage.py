"""Damage that is rolled once for all the targets of an action, before their saves or after them."""

from collections.abc import Sequence
from typing import Self

from acehigh_game.engine.event import Event
from acehigh_game.engine.forms import dice_to_roll
from acehigh_game.engine.play import Play
from acehigh_game.engine.prompts import Form
from acehigh_game.engine.questions import Answer, Question, ask, is_moot
from acehigh_game.engine.rule import Rule
from acehigh_game.model.actions import SharedDamage
from acehigh_game.model.creatures import Creature
from acehigh_game.model.dice import Dice, Term, parse_dice, with_type
from acehigh_game.model.sighting import Sighting
from acehigh_game.model.state import State
from acehigh_game.rules.combat import damage
from acehigh_game.rules.combat.damage_dice import rolled_again


class SharedDamageRolled(Event):
    """An action's damage was rolled."""

    action: int
    damage: SharedDamage

    def apply(self, state: State) -> None:
        if action := state.action(self.action):
            action.damage = self.damage


class EffectDamage(Question):
    """Asks whoever used a move for the damage that all its targets share."""

    kind = "effect_damage"
    is_damage = True
    action: int
    move: str
    terms: list[Term]

    def text(self, state: State, subject: Creature) -> str:
        return f"{self.public_text(state, subject)}: {Dice(tuple(self.terms))}"

    def public_text(self, state: State, subject: Creature) -> str:
        return f"Roll the damage of {self.move}"

    def in_brief(self, state: State, subject: Creature) -> str:
        return "damage"

    def form(self, state: State, subject: Creature, sightings: Sequence[Sighting]) -> Form:
        return {"dice": dice_to_roll(Dice(tuple(self.terms)).to_roll), "amount": True}

    def stands(self, state: State, subject: Creature) -> bool:
        """Stands while any target may yet take it, if only by a changed answer, though its user be dead."""
        return any(each.action == self.action and each.row for each in state.unsettled_asks())

    def adjusted(self, play: Play, subject: Creature, answer: Answer) -> tuple[Self, Creature]:
        if answer.damage is None:
            return self, subject
        return self.model_copy(update={"terms": list(parse_dice(answer.damage).terms)}), subject

    def settle(self, play: Play, subject: Creature, answer: Answer) -> None:
        if answer.amount is None:
            Dice(tuple(self.terms)).check_complete(answer.rolled)
            rolled = SharedDamage(terms=with_type(self.terms, answer.damage_type), rolled=answer.rolled)
        else:
            total = damage.typed_total(self.terms, answer.amount, answer.damage_type, self._targets(play.state))
            rolled = SharedDamage(terms=total, rolled=[])
        play.emit(SharedDamageRolled(action=self.action, damage=rolled))
        # Each lands as an answer of its own, so that one target's save can still be changed without the others'.
        for stored in play.state.asks:
            if stored.kind == AwaitedDamage.kind and stored.action == self.action and not is_moot(play.state, stored):
                Answer().give(play, stored)

    def _targets(self, state: State) -> list[Creature]:
        action = state.action(self.action)
        aimed_at = {(row.who, row.member) for row in action.rows} if action else set()
        return [each for each in state.creatures() if each.key in aimed_at]


class AwaitedDamage(Question):
    """Holds one target's share of damage that has not been rolled yet."""

    kind = "awaited_damage"
    is_listed = False
    can_be_changed = True
    strike: damage.Strike
    dice_twice: bool
    action: int | None

    def text(self, state: State, subject: Creature) -> str:
        return f"{subject.name} waits for the damage"

    def stands(self, state: State, subject: Creature) -> bool:
        action = state.action(self.action)
        is_to_come = _is_asked_for(state, self.action) or (action is not None and action.damage is not None)
        return is_to_come and super().stands(state, subject)

    def settle(self, play: Play, subject: Creature, answer: Answer) -> None:
        deliver(play, subject, self.strike, self.dice_twice)


def _is_asked_for(state: State, action: int | None) -> bool:
    return any(each.kind == EffectDamage.kind and each.action == action for each in state.asks)


def deliver(play: Play, target: Creature, strike: damage.Strike, dice_twice: bool = False) -> None:
    """Lands a strike with the dice that its action's targets share, or holds it until those are rolled."""
    action = play.state.action(play.action)
    if action and action.damage:
        strike = strike.model_copy(update=dict(action.damage))
    elif _is_asked_for(play.state, play.action):
        ask(play, target, AwaitedDamage(strike=strike, dice_twice=dice_twice, action=play.action))
        return
    again = rolled_again(strike.dice) if dice_twice else ()
    damage.deliver(play, target, strike.model_copy(update={"terms": [*strike.terms, *again]}))


RULE = Rule(events=(SharedDamageRolled,))
