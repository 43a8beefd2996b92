"""Healing potions: the maximum with an action, and a roll with a bonus action."""

from collections.abc import Sequence
from typing import Literal

from acehigh_game.engine.command import LimitedOwnCommand
from acehigh_game.engine.fields import MemberNumber, Rolls, Who
from acehigh_game.engine.forms import dice_form
from acehigh_game.engine.play import Play
from acehigh_game.engine.prompts import Form
from acehigh_game.engine.questions import Answer, Question, ask
from acehigh_game.engine.rule import Rule
from acehigh_game.errors import RuleError
from acehigh_game.model.creatures import INCAPACITATING, Creature
from acehigh_game.model.dice import Dice, Term, parse_dice
from acehigh_game.model.settings import Settings
from acehigh_game.model.sighting import Sighting
from acehigh_game.model.state import State
from acehigh_game.rules.combat.hit_points import heal, require_alive
from acehigh_game.words import possessive

Potion = Literal["healing", "greater", "superior", "supreme"]
Use = Literal["action", "bonus_action"]


def printed_dice(kind: Potion, settings: Settings) -> Dice:
    return parse_dice(getattr(settings, f"potion_{kind}"))


def potion_dice(kind: Potion, use: Use, settings: Settings) -> Dice:
    """Returns what a potion heals: its dice, or with an action their maximum."""
    dice = printed_dice(kind, settings)
    if use == "action" and settings.potions:
        _, most = dice.span
        return Dice((Term(most, note=f"(the most of {dice})"),))
    return dice


class PotionRoll(Question):
    """Asks for the dice of a potion that was taken as a bonus action. Its subject drinks, and its giver rolls."""

    kind = "potion_roll"
    is_always_the_players = True
    outlasts_the_clock = True
    dice: str
    giver: str | None = None
    """The id of whoever gave it, if that is not the drinker."""

    def roller(self, state: State, subject: Creature) -> Creature:
        return state.creature(self.giver) if self.giver and self.giver in state.combatants else subject

    def text(self, state: State, subject: Creature) -> str:
        giver = self.roller(state, subject).combatant
        if giver is not subject.combatant:
            return f"Roll {possessive(giver.name)} potion for {subject.name}: {self.dice}"
        return f"Roll {possessive(subject.name)} potion: {self.dice}"

    def form(self, state: State, subject: Creature, sightings: Sequence[Sighting]) -> Form:
        return dice_form(parse_dice(self.dice).to_roll)

    def settle(self, play: Play, subject: Creature, answer: Answer) -> None:
        _drink(play, subject, parse_dice(self.dice), answer.rolled)


def _drink(play: Play, drinker: Creature, dice: Dice, rolled: list[int]) -> None:
    heal(play, drinker, dice.total(rolled), " from a potion", dice.working(rolled) if rolled else str(dice))


def _one_who_can_act(state: State, who: str) -> Creature:
    """Returns a member of the combatant who is not incapacitated, or else the first who lives."""
    able = (each for each in state.find(who).creatures if not each.member.is_incapacitated)
    return next(able, state.creature(who))


def _why_helpless(creature: Creature) -> str:
    return next((name for name in INCAPACITATING if creature.member.has(name)), "unconscious")


class DrinkPotion(LimitedOwnCommand):
    """Drinks a healing potion, or with `to` gives it to someone else. In a group it is `member`, or the worst hurt."""

    type: Literal["potion"] = "potion"
    to: Who | None = None
    member: MemberNumber | None = None
    kind: Potion = "healing"
    use: Use
    rolled: Rolls = []

    def own_seat(self, state: State) -> int | None:
        drinker = state.lookup(self.to or self.who)
        is_in_reach = drinker and drinker.side != "foe" and (not drinker.hidden or drinker is state.lookup(self.who))
        return super().own_seat(state) if is_in_reach else None

    def decide(self, play: Play) -> None:
        drinker = self._drinker(play.state)
        giver = _one_who_can_act(play.state, self.who) if self.to else drinker
        require_alive(drinker)
        require_alive(giver)
        if giver.member.is_incapacitated and not self.waive:
            raise RuleError(f"{giver.name} is {_why_helpless(giver)}: someone else must give the potion.")
        dice = potion_dice(self.kind, self.use, play.state.settings)
        if dice.to_roll and not self.rolled:
            giver_id = None if giver.combatant is drinker.combatant else giver.combatant.id
            ask(play, drinker, PotionRoll(dice=str(dice), giver=giver_id))
            play.outcome.label = f"A potion for {drinker.name}"
        else:
            _drink(play, drinker, dice, self.rolled)

    def _drinker(self, state: State) -> Creature:
        """Returns the member who was named, or else the worst hurt of those who could have it."""
        named = state.creature(self.to or self.who, self.member)
        if self.member:
            return named
        living = named.combatant.living
        able = living if self.to else [each for each in living if not each.member.is_incapacitated]
        return min(able, key=lambda each: each.member.hp or 0, default=named)


RULE = Rule(commands=(DrinkPotion,))
