"""Counts what the end of a fight reports: rounds, damage, Battle Ready and turn times."""

from typing import Unpack, cast

from acehigh_game.engine.changes import ScoreChanges
from acehigh_game.engine.event import Event
from acehigh_game.engine.play import Play
from acehigh_game.engine.rule import Rule
from acehigh_game.engine.signals import FightBegins, FightEnds, Hurt, TurnEnds, TurnStarts
from acehigh_game.model.creatures import Combatant, Creature
from acehigh_game.model.records import Score, Tally
from acehigh_game.model.state import State
from acehigh_game.rules.initiative.battle_ready import can_be_ready

_MOST_SCORES = 200


class TallyBegun(Event):
    """The counts were cleared for a new fight."""

    def apply(self, state: State) -> None:
        state.tally, state.effect, state.lore = Tally(), [], None


class TallyClosed(Event):
    """The fight's rounds were counted."""

    rounds: int

    def apply(self, state: State) -> None:
        state.tally.rounds, state.effect, state.lore = self.rounds, [], None


class Scored(Event):
    """Amounts were added to a combatant's score."""

    who: str
    add: dict[str, int]

    def apply(self, state: State) -> None:
        tally, combatant = state.tally, state.combatants[self.who]
        if self.who not in tally.scores and len(tally.scores) >= _MOST_SCORES:
            return
        score = tally.scores.setdefault(self.who, Score(name=combatant.name))
        score.name, score.hidden = combatant.name, combatant.hidden
        for name, amount in self.add.items():
            setattr(score, name, getattr(score, name) + amount)
        # Characters learn nothing of a foe that stayed hidden.
        is_met = combatant.side == "foe" and not combatant.hidden and not combatant.lair_rank
        if is_met and combatant.monster_name not in tally.monsters_met:
            tally.monsters_met.append(combatant.monster_name)

    def reversal(self, state: State) -> Event:
        return Scored(who=self.who, add={name: -amount for name, amount in self.add.items()})


def _score(play: Play, combatant: Combatant, **add: Unpack[ScoreChanges]) -> None:
    if play.state.phase != "idle":
        play.emit(Scored(who=combatant.id, add=cast(dict[str, int], add)))


def _begin(play: Play, _: FightBegins) -> None:
    play.emit(TallyBegun())


def _close(play: Play, _: FightEnds) -> None:
    state = play.state
    if state.active:
        _count_readiness(play, TurnEnds(state.active))
        _score(play, state.active, time_ms=play.given.turn_ms or 0)
    rounds_played = state.round.number - 1 if state.phase == "dealing" else state.round.number
    play.emit(TallyClosed(rounds=rounds_played))


def _count_damage(play: Play, hurt: Hurt) -> None:
    _score(play, hurt.target.combatant, taken=hurt.amount)
    if source := play.state.combatants.get(hurt.cause.source or ""):
        _score(play, source, dealt=hurt.amount)


def _count_turn(play: Play, starts: TurnStarts) -> None:
    if play.first_this_round("turn", Creature(starts.combatant)):
        _score(play, starts.combatant, turns=1)


def _count_readiness(play: Play, ends: TurnEnds) -> None:
    turn = play.state.current_turn
    if turn is None or turn.who != ends.combatant.id or not can_be_ready(play.state, ends.combatant):
        return
    if play.first_this_round("call", Creature(ends.combatant)):
        _score(play, ends.combatant, calls=1, ready=int(turn.battle_ready))


def _time_the_turn(play: Play) -> None:
    """Adds a turn's length to the score of whoever was acting, if this command moved on from it."""
    was_acting, has_moved_on = play.given.before.active, play.state.turn != play.given.before.turn
    if has_moved_on and play.given.turn_ms and was_acting and was_acting.id in play.state.combatants:
        _score(play, was_acting, time_ms=play.given.turn_ms)


RULE = Rule(
    events=(TallyBegun, TallyClosed, Scored),
    after_command=_time_the_turn,
    listens={
        FightBegins: _begin,
        FightEnds: _close,
        Hurt: _count_damage,
        TurnStarts: _count_turn,
        TurnEnds: _count_readiness,
    },
)
