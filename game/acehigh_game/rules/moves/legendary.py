"""Legendary actions between turns, Legendary Resistance, and a lair's actions on its turn."""

from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from typing import Literal

from pydantic import Field

from acehigh_game.engine.command import Command
from acehigh_game.engine.fields import Waive, Who
from acehigh_game.engine.play import Play
from acehigh_game.engine.prompts import LegendaryPrompt
from acehigh_game.engine.questions import Answer, Question, reopened, unpack
from acehigh_game.engine.rule import Rule
from acehigh_game.engine.saving_throws import SavingThrow
from acehigh_game.errors import RuleError
from acehigh_game.model.creatures import Combatant, Creature
from acehigh_game.model.moves import Move
from acehigh_game.model.records import Answered, Ask
from acehigh_game.model.sighting import Sighting
from acehigh_game.model.state import State
from acehigh_game.rules.combat import counters
from acehigh_game.rules.initiative import order
from acehigh_game.rules.moves import repertoire


def _is_a_save(stored: Ask) -> bool:
    return issubclass(Question.kinds[stored.kind], SavingThrow)


def resistances_left(answered: Answered, subject: Creature) -> int:
    """Returns how many Legendary Resistances could turn this answer, which is none unless it is a failed save."""
    if answered.passed is not False or not _is_a_save(answered.ask) or not subject.combatant.legendary_resistances:
        return 0
    return counters.left_of(subject, counters.LEGENDARY_RESISTANCES) or 0


class LegendaryResistance(Command):
    """Turns a save into a success. If it has already been failed, all that came of that is taken back."""

    type: Literal["legendary_resistance"] = "legendary_resistance"
    prompt: int | None = Field(default=None, description="The save's id. Without one, the latest that `who` failed")
    who: Who | None = None
    waive: Waive = False

    def decide(self, play: Play) -> None:
        state = play.state
        failed = next(
            (each for each in reversed(state.answered) if each.passed is False and self._fits(state, each.ask)), None
        )
        stored = failed.ask if failed else next((each for each in state.asks if self._fits(state, each)), None)
        if stored is None:
            raise RuleError("There is no failed or open save to turn: if the turn has moved on, use Undo.")
        _, subject = unpack(state, stored)
        if not self.waive and not counters.left_of(subject, counters.LEGENDARY_RESISTANCES):
            raise RuleError(f"{subject.name} has no Legendary Resistance left: let the save stand, or waive the limit.")
        play.outcome.label = f"Legendary Resistance for {subject.name}"
        with reopened(play, failed) if failed else nullcontext():
            counters.spend(play, subject, {counters.LEGENDARY_RESISTANCES: 1})
            with play.within(stored.action, stored.row):
                play.tell(f"{subject.name} uses Legendary Resistance", subject.combatant, mark="Legendary Resistance")
            Answer(passed=True).give(play, stored, is_final=True)

    def _fits(self, state: State, stored: Ask) -> bool:
        if not _is_a_save(stored):
            return False
        if self.prompt is not None:
            return stored.id == self.prompt
        combatant = state.combatants[stored.who]
        return state.find(self.who) is combatant if self.who else bool(combatant.legendary_resistances)


def lair_actions(state: State) -> list[tuple[Combatant, Move]]:
    """Lists what the lair that is acting can do: its own moves, or else the lair actions of those in the fight."""
    lair = state.active
    if lair is None or not lair.lair_rank:
        return []
    if lair.moves:
        return [(lair, move) for move in lair.moves]
    owners = (each for each in state.combatants.values() if each.in_play and not each.lair_rank)
    return [(owner, move) for owner in owners for move in owner.moves if move.section == "lair"]


def _offers(state: State, _: Sequence[Sighting]) -> Iterator[LegendaryPrompt]:
    """Reminds the GM of each legendary creature that can act after this turn."""
    active = state.active
    if active is None or active.lair_rank:
        return
    for each in state.combatants.values():
        if not each.legendary or not each.in_play or each is active:
            continue
        creature, known = state.creature(each.id), counters.counters_of(each)
        left = counters.left_of(creature, counters.LEGENDARY_ACTIONS)
        is_still_surprised = order.loses_turn(state, each) and not order.was_called(state, each)
        if left == 0 or is_still_surprised or creature.member.is_incapacitated:
            continue
        moves = [move for move in each.moves if move.section == "legendary"]
        yield {
            "kind": "legendary",
            "who": each.name,
            "after": active.name,
            "left": left,
            "most": each.legendary_actions,
            "moves": [move.name for move in moves if not repertoire.obstacle(creature, move, known)],
        }


RULE = Rule(commands=(LegendaryResistance,), prompts=_offers)
