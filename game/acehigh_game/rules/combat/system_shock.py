"""System shock: half a creature's hit point maximum from one source calls for a Constitution save."""

from collections.abc import Sequence

from acehigh_game.engine.asks import open_ask
from acehigh_game.engine.event import Event
from acehigh_game.engine.forms import dice_form
from acehigh_game.engine.play import Play
from acehigh_game.engine.prompts import Form
from acehigh_game.engine.questions import Answer, Question, ask
from acehigh_game.engine.rule import Rule
from acehigh_game.engine.saving_throws import SavingThrow
from acehigh_game.engine.signals import Cause, Hurt
from acehigh_game.model.creatures import Condition, Creature
from acehigh_game.model.dice import parse_dice
from acehigh_game.model.records import Blow
from acehigh_game.model.settings import Settings
from acehigh_game.model.sighting import Sighting
from acehigh_game.model.state import State
from acehigh_game.rules.combat import conditions
from acehigh_game.rules.combat.hit_points import hurt
from acehigh_game.rules.initiative import order

D10 = parse_dice("d10")
EFFECTS = {3: ("stunned",), 5: ("prone",), 7: ("no reactions", "disadvantage"), 10: ("no reactions",)}
"""What a failed save does, by the highest roll of the d10 that gives it."""


def is_shocking(damage: int, max_hp: int, settings: Settings) -> bool:
    return damage * 100 >= max_hp * settings.shock_percent


def effects_of(d10: int) -> tuple[str, ...]:
    return next(effects for highest, effects in EFFECTS.items() if d10 <= highest)


def extra_damage(damage: int, d10: int, settings: Settings) -> int:
    return damage * settings.shock_extra_percent // 100 if d10 == 1 else 0


class BlowCounted(Event):
    """One creature's damage to another in this turn was added up anew."""

    blow: Blow

    def apply(self, state: State) -> None:
        state.round.blows = [
            *(each for each in state.round.blows if not _same(each, self.blow)),
            self.blow.model_copy(),
        ]

    def reversal(self, state: State) -> Event:
        nothing_yet = self.blow.model_copy(update={"damage": 0, "ask": None})
        return BlowCounted(blow=next((each for each in state.round.blows if _same(each, self.blow)), nothing_yet))


class ShockEffect(Question):
    """Asks for the d10 that says what a failed save does."""

    kind = "shock_effect"
    can_be_changed = True
    finishes_a_roll = True
    damage: int
    leftover: int
    """How far the blow went past 0 hit points."""
    source: str | None
    next_turn_round: int
    """The round of the first turn that the subject starts after the blow."""

    def text(self, state: State, subject: Creature) -> str:
        return f"{subject.name}: roll a d10 for the shock’s effect"

    def form(self, state: State, subject: Creature, sightings: Sequence[Sighting]) -> Form:
        return dice_form(D10.terms)

    def settle(self, play: Play, subject: Creature, answer: Answer) -> None:
        state, d10 = play.state, D10.total(answer.rolled)
        extra = extra_damage(self.damage, d10, state.settings)
        working = f"d10 ({d10})" + (f": {self.damage} damage becomes {self.damage + extra}" if extra else "")
        text = f"System shock for {subject.name}: {', '.join(effects_of(d10))}"
        left = [name for name in effects_of(d10) if name == "prone" or not self._has_run_out(state, subject)]
        taken = [name for name in left if not conditions.is_immune(subject, name)]
        if not left:
            text += ", which has already passed"
        play.tell(
            text,
            subject.combatant,
            working=working,
            mark=", ".join(taken) or "shock",
            moment=("system_shock", subject.name),
        )
        for name in left:
            if name in taken:
                conditions.give(play, subject, self._condition(state, subject, name))
            else:
                conditions.announce_immunity(play, subject, name)
        if extra:
            play.tell(f"{subject.name} takes {extra} more damage", subject.combatant, damage=extra)
        hurt(play, subject, extra, Cause(self.source, earlier_leftover=self.leftover))

    def _has_run_out(self, state: State, subject: Creature) -> bool:
        """Returns whether the answer comes so late that the first turn after the blow is over."""
        is_that_turn = order.is_mid_turn(state, subject.combatant) and self.next_turn_round == state.round.number
        return not is_that_turn and self.next_turn_round < order.next_turn_round(state, subject.combatant)

    def _condition(self, state: State, subject: Creature, name: str) -> Condition:
        if name == "prone":
            return Condition(name=name)
        # A blow from the last fight counts from this one's first round.
        due_round = min(self.next_turn_round, order.next_turn_round(state, subject.combatant))
        return Condition(name=name, ends="end", on_turn_of=subject.combatant.id, due_round=due_round)


class ShockSave(SavingThrow):
    """The Constitution save against system shock."""

    kind = "system_shock"
    effect: ShockEffect

    def title(self) -> str:
        return "system shock save"

    def text(self, state: State, subject: Creature) -> str:
        return f"{subject.name}: system shock. Constitution save, DC {self.dc}"

    def settle(self, play: Play, subject: Creature, answer: Answer) -> None:
        if self.passes(play, subject, answer):
            return
        if answer.rolled:
            self.effect.settle(play, subject, answer)
        else:
            ask(play, subject, self.effect)


def _same(one: Blow, other: Blow) -> bool:
    return (one.during, one.source, one.target) == (other.during, other.source, other.target)


def _blow_so_far(state: State, hit: Hurt) -> Blow | None:
    """Returns the earlier damage that this hit adds to.

    Returns None if it adds to nothing, being from nobody, from some member of a group, or in no turn of this round.
    """
    source = state.combatants.get(hit.cause.source or "")
    if source is None or (len(source.members) > 1 and hit.cause.source_member is None):
        return None
    if hit.cause.during is None or hit.cause.during[0] != state.round.number:
        return None
    new = Blow(
        during=hit.cause.during[1], source=(source.id, (hit.cause.source_member or 1) - 1), target=hit.target.key
    )
    return next((each.model_copy() for each in state.round.blows if _same(each, new)), new)


def _count(play: Play, hit: Hurt) -> None:
    """Adds a hit to its blow, and asks for one save once the blow is heavy enough."""
    state, target, cause = play.state, hit.target, hit.cause
    if not state.settings.system_shock or cause.shock is False or cause.earlier_leftover is not None:
        return
    if target.member.dead:
        return
    blow, most = _blow_so_far(state, hit), target.max_hp
    damage = hit.amount + (blow.damage if blow else 0)
    asked = blow.ask if blow else None
    effect = ShockEffect(
        damage=damage,
        leftover=hit.leftover,
        source=cause.source,
        next_turn_round=order.next_turn_round(state, target.combatant),
    )
    is_due = most is not None and not target.combatant.minions and is_shocking(damage, most, state.settings)
    is_unanswered = open_ask(state, asked) is not None
    if cause.shock or is_unanswered or (is_due and asked is None):
        save = ShockSave(dc=state.settings.shock_dc, effect=effect)
        asked = ask(play, target, save, replacing=asked if is_unanswered else None)
    if blow:
        play.emit(BlowCounted(blow=blow.model_copy(update={"damage": damage, "ask": asked})))


RULE = Rule(events=(BlowCounted,), listens={Hurt: _count})
