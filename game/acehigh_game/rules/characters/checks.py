"""Ability checks: teamwork, and failed attempts that stay closed until the next level."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from acehigh_game.engine.command import Command
from acehigh_game.engine.edges import Edge, Reason, hindrances, net_edge
from acehigh_game.engine.event import Event
from acehigh_game.engine.fields import Difficulty, Waive, Who, Words
from acehigh_game.engine.play import Play
from acehigh_game.engine.rolls import D20Command, Part, Result, summed
from acehigh_game.engine.rule import Rule
from acehigh_game.engine.signals import LevelGained
from acehigh_game.errors import RuleError
from acehigh_game.model.creatures import Combatant, Creature
from acehigh_game.model.names import new_name
from acehigh_game.model.records import Attempt
from acehigh_game.model.settings import Settings
from acehigh_game.model.state import State
from acehigh_game.rules.characters.likeness import are_alike
from acehigh_game.rules.initiative import battle_ready

_ATTEMPTS_REMEMBERED = 200
_PASSIVE_BASE = 10
_PASSIVE_EDGE: dict[Edge | None, int] = {"advantage": 5, "disadvantage": -5, None: 0}


def teamwork(helpers: int, settings: Settings) -> tuple[Edge | None, int]:
    """Returns the edge and the bonus from helpers. The first gives advantage, and each further one a bonus."""
    bonus = max(0, helpers - 1) * settings.helper_bonus if settings.teamwork else 0
    return "advantage" if helpers else None, bonus


def team_of(roller: Combatant, helpers: Iterable[Combatant]) -> list[Combatant]:
    """Lists all who take part in a check, each once, with the roller first."""
    return list({each.id: each for each in (roller, *helpers)}.values())


class AttemptsChanged(Event):
    """The list of failed attempts was replaced."""

    attempts: list[Attempt]

    def apply(self, state: State) -> None:
        state.attempts = [each.model_copy(deep=True) for each in self.attempts]


class AttemptFailed(Event):
    """A named challenge was failed."""

    attempt: Attempt

    def apply(self, state: State) -> None:
        state.attempts = [*state.attempts, self.attempt.model_copy(deep=True)][-_ATTEMPTS_REMEMBERED:]


class AbilityCheck(D20Command):
    """The fields that `check` and `recall` share."""

    who: Who
    battle_ready: bool = False
    waive: Waive = False

    def roller(self, state: State) -> Creature:
        return state.creature(self.who)

    def parts(self, play: Play) -> list[Part]:
        return [(self.bonus or 0, ""), battle_ready.spend(play, play.state.find(self.who), self.battle_ready)]

    def edges(self, state: State) -> list[Reason]:
        """Lists what the roller's conditions do to the check, unless the GM has set them aside."""
        return [] if self.ignore_conditions else hindrances(self.roller(state))


class Check(AbilityCheck):
    """Makes an ability check, with any helpers. A failure is remembered if the challenge is named."""

    type: Literal["check"] = "check"
    helpers: Annotated[list[Who], Field(max_length=50)] = []
    dc: Difficulty | None = None
    passed: bool | None = Field(default=None, description="The GM's word, in place of a DC")
    passive: bool = Field(default=False, description="Use 10 in place of a d20")
    challenge: Annotated[Words, AfterValidator(new_name)] | None = None
    approach: Words | None = None

    def settle(self, play: Play) -> None:
        state, roller = play.state, self.roller(play.state)
        team = team_of(roller.combatant, map(state.find, self.helpers))
        if not self.waive and (objection := objection_to_retry(state, team, self.challenge, self.approach)):
            raise RuleError(objection)
        edge, bonus = teamwork(len(team) - 1, state.settings)
        parts = [*self.parts(play), (bonus, "teamwork")]
        edges = [Reason(edge, "helped")] if edge else []
        edges += self.edges(state)
        result = (
            self._passive_score(parts, net_edge(each.edge for each in self.with_own_edge(edges)))
            if self.passive
            else self.result(state, parts, *edges)
        )
        passed = self.passed
        if passed is None and self.dc is not None:
            passed = result.total >= self.dc
        text = self._in_words(state, team, result, passed)
        if self.passive:
            # Players are not meant to know that there was something to notice.
            play.log(f"{text} ({result.working})", secret=True)
            play.outcome.note = f"{text} ({result.working})"
        else:
            play.tell(text, *team, working=result.working)
        if passed is False and self.challenge and state.settings.no_retries and not self.passive:
            attempt = Attempt(challenge=self.challenge, approach=self.approach or "", who=[each.id for each in team])
            play.emit(AttemptFailed(attempt=attempt))

    def _in_words(self, state: State, team: list[Combatant], result: Result, passed: bool | None) -> str:
        roller, helpers = self.roller(state), [each.name for each in team[1:]]
        if passed is not None:
            verdict = "succeeds" if passed else "fails"
        elif roller.combatant.side == "foe" and not state.settings.show_foe_rolls:
            verdict = "makes a check"
        else:
            verdict = f"rolls {result.total}"
        company = f", with {' and '.join(helpers)}," if helpers else ""
        return f"{roller.name}{company} {verdict}" + (f": {self.challenge}" if self.challenge else "")

    def _passive_score(self, parts: list[Part], edge: Edge | None) -> Result:
        if self.inspiration:
            raise RuleError("A passive score is no roll, so it takes no inspiration card.")
        base = _PASSIVE_BASE, f"{_PASSIVE_BASE} passive"
        return summed(None, base, [*parts, (_PASSIVE_EDGE[edge], edge or "")])


def objection_to_retry(state: State, team: list[Combatant], challenge: str | None, approach: str | None) -> str | None:
    """Returns why one of the team may not try this, or the question that a near match raises, or else None."""
    if not state.settings.no_retries or not challenge:
        return None
    failed = [(each.name, attempt) for attempt in state.attempts for each in team if each.id in attempt.who]
    for name, attempt in failed:
        if _is_the_same(attempt, challenge, approach):
            return f"{name} has failed at that this way: try another way, or wait for the next level."
    for name, attempt in failed:
        if _may_be_a_retry(attempt, challenge, approach):
            way = f" ({attempt.approach})" if attempt.approach else ""
            return f"{name} has failed at “{attempt.challenge}”{way}. Is this the same? If it is not, allow it."
    return None


class ReopenAttempt(Command):
    """Forgets a failed attempt, so that it can be tried again."""

    type: Literal["reopen_attempt"] = "reopen_attempt"
    challenge: Words
    approach: Words | None = None

    def decide(self, play: Play) -> None:
        others = [each for each in play.state.attempts if not _is_the_same(each, self.challenge, self.approach)]
        if others == play.state.attempts:
            raise RuleError("Nobody has failed at that: choose from the list of failed attempts.")
        play.emit(AttemptsChanged(attempts=others), f"Reopen {self.challenge}")


def _is_the_same(attempt: Attempt, challenge: str, approach: str | None) -> bool:
    """Returns whether the attempt was at this challenge by this approach, in any case."""
    wanted = (challenge.casefold(), (approach or "").casefold())
    return (attempt.challenge.casefold(), attempt.approach.casefold()) == wanted


def _may_be_a_retry(attempt: Attempt, challenge: str, approach: str | None) -> bool:
    """Returns whether this could be the failed attempt in other words. An approach that is not named could be any."""
    if not are_alike(attempt.challenge, challenge):
        return False
    return not (attempt.approach and approach) or are_alike(attempt.approach, approach)


def _clear_for_a_new_level(play: Play, gained: LevelGained) -> None:
    attempts = [
        each.model_copy(update={"who": [who for who in each.who if who != gained.combatant.id]})
        for each in play.state.attempts
    ]
    if attempts != play.state.attempts:
        play.emit(AttemptsChanged(attempts=[each for each in attempts if each.who]))


RULE = Rule(
    commands=(Check, ReopenAttempt),
    events=(AttemptFailed, AttemptsChanged),
    listens={LevelGained: _clear_for_a_new_level},
)
