"""Spending Hit Dice at the end of a rest."""

from collections.abc import Sequence
from typing import Literal

from acehigh_game.engine.command import LimitedOwnCommand
from acehigh_game.engine.fields import Rolls
from acehigh_game.engine.forms import dice_form
from acehigh_game.engine.play import Play
from acehigh_game.engine.prompts import Form
from acehigh_game.engine.questions import Answer, Question, ask
from acehigh_game.engine.rule import Rule
from acehigh_game.engine.signals import FightBegins, TimePasses
from acehigh_game.errors import RuleError
from acehigh_game.model.creatures import Combatant, Creature
from acehigh_game.model.dice import Dice, Term
from acehigh_game.model.sighting import Sighting
from acehigh_game.model.state import State
from acehigh_game.rules.combat.hit_points import heal, require_alive


def dice_left(character: Combatant) -> int:
    return max(0, character.level - character.hit_dice_spent)


def _hit_die(character: Combatant) -> Dice:
    modifier = [Term(character.con_modifier, note="Constitution")] if character.con_modifier else []
    return Dice((Term(1, character.hit_die), *modifier))


class HitDieRoll(Question):
    """Asks for the roll of a Hit Die that has been spent."""

    kind = "hit_die"
    is_always_the_players = True
    outlasts_the_clock = True

    def text(self, state: State, subject: Creature) -> str:
        return f"{subject.name}: roll a Hit Die, d{subject.combatant.hit_die}"

    def form(self, state: State, subject: Creature, sightings: Sequence[Sighting]) -> Form:
        return dice_form(_hit_die(subject.combatant).to_roll)

    def settle(self, play: Play, subject: Creature, answer: Answer) -> None:
        _heal(play, subject, answer.rolled)


def _heal(play: Play, creature: Creature, rolled: list[int]) -> None:
    dice = _hit_die(creature.combatant)
    least = 1 if play.state.settings.edition == 2024 else 0
    working = dice.working(rolled) + (f", and at least {least}" if dice.total(rolled) < least else "")
    heal(play, creature, max(least, dice.total(rolled)), " from a Hit Die", working)


def spend(play: Play, character: Combatant, rolled: list[int]) -> None:
    """Spends one Hit Die, and heals by its roll or asks for that."""
    play.edit(
        character, hit_dice_spent=character.hit_dice_spent + 1, hit_dice_allowed=max(0, character.hit_dice_allowed - 1)
    )
    if rolled:
        _heal(play, Creature(character), rolled)
    else:
        ask(play, Creature(character), HitDieRoll())


class SpendHitDie(LimitedOwnCommand):
    """Spends one of a character's Hit Dice after a rest. Without `rolled`, the roll is asked for."""

    type: Literal["hit_die"] = "hit_die"
    rolled: Rolls = []

    def decide(self, play: Play) -> None:
        character = play.state.character(self.who)
        require_alive(Creature(character))
        if not dice_left(character):
            raise RuleError(f"{character.name} has no Hit Dice left: they come back with a long rest.")
        if not character.hit_dice_allowed and not self.waive:
            raise RuleError(f"{character.name} may spend no Hit Die now: one after a breather, any after a short rest.")
        play.outcome.label = f"{character.name} spends a Hit Die"
        spend(play, character, self.rolled)


def _the_rest_is_over(play: Play, _: FightBegins | TimePasses) -> None:
    """Ends everyone's chance to spend Hit Dice."""
    for combatant in play.state.combatants.values():
        play.edit(combatant, hit_dice_allowed=0)


RULE = Rule(commands=(SpendHitDie,), listens={FightBegins: _the_rest_is_over, TimePasses: _the_rest_is_over})
