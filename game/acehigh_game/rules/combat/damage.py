"""Damage on its way to a creature: the dice that it waits for, a save, and then defences, one type at a time."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, Self

from pydantic import Field

from acehigh_game.engine.asks import close
from acehigh_game.engine.command import Command
from acehigh_game.engine.fields import DamageType, MemberNumber, Points, Who
from acehigh_game.engine.forms import dice_to_roll
from acehigh_game.engine.play import Play
from acehigh_game.engine.prompts import Form
from acehigh_game.engine.questions import Answer, Question, ask
from acehigh_game.engine.rule import Rule
from acehigh_game.engine.signals import Cause
from acehigh_game.errors import MalformedError
from acehigh_game.model.creatures import Creature
from acehigh_game.model.dice import Dice, Term, parse_dice, with_type
from acehigh_game.model.moves import Move
from acehigh_game.model.sighting import Sighting
from acehigh_game.model.state import State
from acehigh_game.rules.combat import riders
from acehigh_game.rules.combat.damage_dice import attack_dice, bonuses_of_states, run_up_behind
from acehigh_game.rules.combat.defences import DamageOrigin, DefenceSwitches, after_defences, singles_out
from acehigh_game.rules.combat.hit_points import Targeted, hurt


class Strike(DamageOrigin):
    """Damage that has not landed yet: its dice, the rolls so far, and what changes it."""

    terms: list[Term]
    """Empty for a hit whose damage nobody has given."""
    rolled: list[int] = []
    cause: Cause = Cause()
    halved: bool = False
    halved_by: str = "saved"
    riders_offered: list[Move] = []
    riders_added: list[Move] = []
    """Their dice are among the terms, and they are paid for as the damage lands."""

    @property
    def dice(self) -> Dice:
        return Dice(tuple(self.terms))

    def source(self, state: State) -> Creature | None:
        """Returns who deals it, if anyone does and they are still here."""
        combatant = state.combatants.get(self.cause.source or "")
        if combatant is None:
            return None
        return Creature(combatant, min(self.cause.source_member or 1, len(combatant.members)) - 1)

    def has_secret_dice(self, state: State) -> bool:
        """Returns whether a foe deals it. Nothing says which side a source who has gone was on, so that counts too."""
        source = self.source(state)
        return source.combatant.side == "foe" if source else self.cause.source is not None


def typed_total(terms: Sequence[Term], amount: int, damage_type: str | None, targets: Sequence[Creature]) -> list[Term]:
    """Returns a total that was typed in place of dice, with their damage type.

    It is refused if the dice have several types, or if only some have a type and that matters to a target.
    """
    if damage_type:
        return [Term(amount, 0, damage_type)]
    types = {term.damage_type for term in terms if term.damage_type}
    is_partly_typed = any(term.damage_type is None for term in terms)
    if len(types) > 1 or (is_partly_typed and any(singles_out(target, each) for target in targets for each in types)):
        raise MalformedError("This damage has several types, which defences treat apart: give each kind of dice.")
    return [Term(amount, 0, next(iter(types), None))]


class DamageRoll(Question, Strike):
    """Asks for the dice of a strike that have not been rolled, or for the damage of a hit that had none."""

    kind = "damage_roll"
    can_be_changed = True
    finishes_a_roll = True
    is_damage = True

    def text(self, state: State, subject: Creature) -> str:
        return f"Roll the damage to {subject.name}: {self.dice}" if self.terms else self.public_text(state, subject)

    def public_text(self, state: State, subject: Creature) -> str:
        return f"Roll the damage to {subject.name}"

    def roller(self, state: State, subject: Creature) -> Creature:
        return self.source(state) or subject

    def is_rollers_own(self, state: State, subject: Creature) -> bool:
        return self.source(state) is not None

    def form(self, state: State, subject: Creature, sightings: Sequence[Sighting]) -> Form:
        form: Form = {"dice": dice_to_roll(self.dice.to_roll[len(self.rolled) :]), "amount": True}
        if self.terms and self.riders_offered:
            form["riders"] = riders.to_add(
                self.roller(state, subject),
                self.riders_offered,
                lambda it: self._hit_dice(state, riders.terms_of(it, self.terms)),
            )
        return form

    def yields_to_others(self, command: Command) -> bool:
        """Yields if it is a hit with no dice and the command gives no damage, since scripts leave such a hit open."""
        gives_damage = isinstance(command, Answer) and (command.amount is not None or command.damage is not None)
        return not self.terms and not gives_damage

    def adjusted(self, play: Play, subject: Creature, answer: Answer) -> tuple[Self, Creature]:
        if not (answer.damage or answer.damage_type or answer.riders):
            return self, subject
        state, revised = play.state, self.model_copy()
        if answer.damage:
            revised.terms, revised.rolled = self._with_another_weapon(state, parse_dice(answer.damage).terms), []
        revised.terms = with_type(revised.terms, answer.damage_type)
        for rider in riders.chosen(self.roller(state, subject), self.riders_offered, answer.riders):
            revised.terms = [*revised.terms, *self._hit_dice(state, riders.terms_of(rider, revised.terms))]
            revised.riders_added = [*revised.riders_added, rider]
            revised.riders_offered = [each for each in revised.riders_offered if each.name != rider.name]
        return revised, subject

    def settle(self, play: Play, subject: Creature, answer: Answer) -> None:
        if answer.amount is not None:
            terms = typed_total(self.terms, answer.amount, answer.damage_type, [subject])
            _land(play, subject, self.model_copy(update={"terms": terms, "rolled": []}))
        elif not self.terms:
            raise MalformedError('The damage is missing: give its "amount".')
        else:
            _land(play, subject, self.model_copy(update={"rolled": self.rolled + answer.rolled}))

    def _with_another_weapon(self, state: State, weapon: Sequence[Term]) -> list[Term]:
        """Returns this hit's dice with the weapon's replaced. Its states, riders and run-up still add theirs."""
        bonuses = [replace(each, damage_type=weapon[0].damage_type) for each in bonuses_of_states(self.terms)]
        riding = [term for each in self.riders_added for term in riders.terms_of(each, weapon)]
        dice, straight_ft = Dice((*weapon, *bonuses, *riding)), run_up_behind(self.terms, state.settings)
        return list(attack_dice(dice, self.cause.critical, straight_ft, state.settings).terms)

    def _hit_dice(self, state: State, terms: Sequence[Term]) -> list[Term]:
        """Returns these terms with what this hit adds to them if it is critical."""
        return list(attack_dice(Dice(tuple(terms)), self.cause.critical, 0, state.settings).terms)


def deliver(play: Play, target: Creature, strike: Strike) -> None:
    """Lands a strike, or first asks for the dice that have not been rolled."""
    strike.dice.check(strike.rolled)
    if not strike.terms or len(strike.rolled) < len(strike.dice.to_roll):
        ask(play, target, DamageRoll(**dict(strike)))
    else:
        _land(play, target, strike)


def _land(play: Play, target: Creature, strike: Strike) -> None:
    """Adds up a strike by damage type, announces it, and takes it off the target."""
    dice, source = strike.dice, strike.source(play.state)
    by_type: dict[str | None, int] = defaultdict(int)
    for term, value in dice.values(strike.rolled):
        by_type[term.damage_type] += value
    total, changes = 0, []
    for damage_type, rolled in by_type.items():
        amount, steps = _what_gets_through(play.state, target, rolled, damage_type, strike)
        total += amount
        if steps:
            changes.append(f"{rolled} {damage_type or 'damage'}, {' and '.join(steps)}: {amount}")
    total = max(0, total)
    the_sum = [dice.working(strike.rolled)] if len(strike.terms) > 1 or strike.rolled else []
    working = "; ".join(the_sum + changes)
    # A rider with no name of its own goes by its dice or its printed condition, which would not read well here.
    riding = " and ".join(each.name for each in strike.riders_added if each.name[:1].isupper())
    play.tell(
        f"{target.name} takes {total} damage" + (f", with {riding}" if riding else ""),
        target.combatant,
        working=working,
        public_working="; ".join(changes) if strike.has_secret_dice(play.state) else working,
        damage=total,
    )
    if source:
        for rider in strike.riders_added:
            riders.pay(play, source, rider)
    hurt(play, target, total, strike.cause)


def _what_gets_through(
    state: State, target: Creature, amount: int, damage_type: str | None, strike: Strike
) -> tuple[int, list[str]]:
    """Returns what is left of one type of damage after a save and defences, and a word for each step."""
    if amount <= 0:
        return amount, []
    after_the_save = amount // 2 if strike.halved else amount
    left, steps = after_defences(target, after_the_save, damage_type, strike, state.settings.edition)
    if strike.halved and steps != ["immune"]:
        steps = [strike.halved_by, *steps]
    return left, steps


class Damage(Targeted, DefenceSwitches):
    """Deals an amount of damage to one creature or many. Their resistances and other defences apply."""

    type: Literal["damage"] = "damage"
    amount: Points
    damage_type: DamageType | None = None
    source: Who | None = None
    source_member: MemberNumber | None = None
    critical: bool = False
    shock: bool | None = Field(default=None, description="Force a system shock save, or keep this out of the count")

    def decide(self, play: Play) -> None:
        source = play.state.creature(self.source, self.source_member).combatant.id if self.source else None
        cause = Cause(source, self.source_member, self.critical, self.shock, during=play.state.round_and_actor)
        terms = [Term(self.amount, 0, self.damage_type)]
        strike = Strike(terms=terms, cause=cause, meets_condition=self.meets_condition, defences=self.defences)
        for target in self.targets(play.state):
            _close_a_blank_hit(play, target)
            deliver(play, target, strike)


def _close_a_blank_hit(play: Play, target: Creature) -> None:
    """Stops asking for a hit's damage when that is dealt by itself, as scripts do."""
    for stored in play.state.asks_about(target):
        if stored.kind == DamageRoll.kind and not stored.facts["terms"]:
            close(play, stored)
            return


RULE = Rule(commands=(Damage,))
