"""When spent things come back: at the start of a turn, on a recharge roll, after a fight, or with a rest."""

from collections.abc import Sequence
from typing import Literal

from pydantic import Field

from acehigh_game.engine.command import Command
from acehigh_game.engine.event import Event
from acehigh_game.engine.fields import MemberNumber, Who
from acehigh_game.engine.forms import dice_form
from acehigh_game.engine.play import Play, once_key
from acehigh_game.engine.prompts import Form
from acehigh_game.engine.questions import Answer, Question, ask
from acehigh_game.engine.rule import Rule
from acehigh_game.engine.signals import FightEnds, Rested, TurnStarts, WentBack
from acehigh_game.errors import RuleError
from acehigh_game.model.creatures import Creature
from acehigh_game.model.dice import parse_dice
from acehigh_game.model.sighting import Sighting
from acehigh_game.model.state import Renewal, State
from acehigh_game.rules.combat import counters
from acehigh_game.words import possessive

_D6 = parse_dice("d6")
_RENEWAL = "renewal"


class Renewed(Event):
    """A turn's start renewed a creature's legendary actions and reaction. What it had spent is kept for Back."""

    renewal: Renewal

    def apply(self, state: State) -> None:
        state.round.renewals.append(self.renewal.model_copy(deep=True))


class RenewalPassed(Event):
    """Back went past the last renewal."""

    undone: str | None = None
    """Its note in `Round.once`, if it was taken back and so is to happen again."""

    def apply(self, state: State) -> None:
        state.round.renewals.pop()
        state.round.once = [each for each in state.round.once if each != self.undone]


class Recharge(Question):
    """Asks for the d6 that may bring a move back."""

    kind = "recharge"
    is_public = False
    can_be_changed = True
    move: str
    lowest: int

    def text(self, state: State, subject: Creature) -> str:
        return f"{subject.name}: {self.move} recharges on a {self.lowest}{'' if self.lowest == 6 else ' or more'}"

    def form(self, state: State, subject: Creature, sightings: Sequence[Sighting]) -> Form:
        return dice_form(_D6.terms) | {"verdicts": ("Recharges", "Does not")}

    def stands(self, state: State, subject: Creature) -> bool:
        return counters.recharge_key(self.move) in subject.member.spent and super().stands(state, subject)

    def settle(self, play: Play, subject: Creature, answer: Answer) -> None:
        is_back, shown = answer.passed, ""
        if is_back is None:
            d6 = _D6.total(answer.rolled)
            is_back, shown = d6 >= self.lowest, f", on a {d6}"
        if is_back:
            counters.renew(play, subject, lambda key, _: key == counters.recharge_key(self.move))
        text = f"{possessive(subject.name)} {self.move} {'recharges' if is_back else 'does not recharge'}{shown}"
        play.log(text, secret=True)
        play.note_for_the_gm(text)


class SetCounter(Command):
    """Sets how much is left of something that a creature counts, such as its reaction or a level of spell slots."""

    type: Literal["counter"] = "counter"
    who: Who
    member: MemberNumber | None = None
    key: str = Field(max_length=200, description='As the GM\'s view lists it, such as "reaction" or "slot:3"')
    left: int = Field(ge=0, le=99)

    def decide(self, play: Play) -> None:
        creature = play.state.creature(self.who, self.member)
        known = counters.counters_of(creature.combatant)
        if self.key not in known:
            raise RuleError(f'{creature.name} counts no "{self.key}": choose from {", ".join(known)}.')
        label, most, _ = known[self.key]
        if self.left > most:
            raise RuleError(f"{possessive(creature.name)} count of {label} goes up to {most}: give that or less.")
        spent = creature.member.spent | {self.key: most - self.left}
        play.outcome.label = f"{creature.name}: {label}, {self.left} of {most}"
        play.change(creature, spent={key: used for key, used in spent.items() if used})


def _renew(play: Play, creature: Creature, *occasions: counters.RenewedBy) -> None:
    counters.renew(play, creature, lambda _, counter: counter.renewed_by in occasions)


def _spent_by_the_turn(creature: Creature) -> dict[str, int]:
    """Returns what a creature has spent of the counts that come back each turn."""
    return {key: used for key, used in creature.member.spent.items() if key in counters.RENEWED_EACH_TURN}


def _at_turn_start(play: Play, starts: TurnStarts) -> None:
    """Renews what comes back each turn, and asks for recharge rolls. A turn that starts twice does so once."""
    lowest = {move.counted_as: move.recharge for move in starts.combatant.moves if move.recharge}
    for creature in starts.combatant.creatures:
        spent = _spent_by_the_turn(creature)
        if (spent or starts.combatant.legendary_actions) and play.first_this_round(_RENEWAL, creature):
            step = len(play.state.round.earlier)
            play.emit(Renewed(renewal=Renewal(who=starts.combatant.id, member=creature.index, spent=spent, step=step)))
            _renew(play, creature, "turn")
        if lowest and play.first_this_round("recharge", creature):
            for name in lowest:
                if counters.recharge_key(name) in creature.member.spent and not creature.member.dead:
                    ask(play, creature, Recharge(move=name, lowest=lowest[name]))


def _spend_again(play: Play, _: WentBack) -> None:
    """Takes back the renewals of turns that have now not started. One that has been drawn on since stands."""
    state = play.state
    while state.round.renewals and (last := state.round.renewals[-1]).step > len(state.round.earlier):
        creature = next((each for each in state.creatures() if each.key == (last.who, last.member)), None)
        if creature is None or _spent_by_the_turn(creature):
            play.emit(RenewalPassed())
        else:
            play.emit(RenewalPassed(undone=once_key(_RENEWAL, creature)))
            play.change(creature, spent=creature.member.spent | last.spent)


def _after_the_fight(play: Play, _: FightEnds) -> None:
    for creature in play.state.creatures():
        _renew(play, creature, "turn", "recharge")


def _after_a_rest(play: Play, rested: Rested) -> None:
    """Renews foes too, since the same hours have passed for them."""
    for creature in (each for each in play.state.creatures() if not each.combatant.away):
        _renew(play, creature, "turn", "recharge", "short rest")
        if rested.is_long:
            _renew(play, creature, "long rest")


RULE = Rule(
    commands=(SetCounter,),
    events=(Renewed, RenewalPassed),
    listens={TurnStarts: _at_turn_start, WentBack: _spend_again, FightEnds: _after_the_fight, Rested: _after_a_rest},
)
