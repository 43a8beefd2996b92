"""A player takes their own turn. Each command stands for one of the GM's, and may wait for the GM's yes."""

from collections.abc import Sequence
from typing import Any, Literal

from pydantic import Field

from acehigh_game.engine.command import Command, OwnCommand
from acehigh_game.engine.fields import Feet, Within5Feet
from acehigh_game.engine.play import Play
from acehigh_game.engine.prompts import Form
from acehigh_game.engine.questions import Answer, Question, ask
from acehigh_game.engine.rule import Rule
from acehigh_game.errors import RuleError
from acehigh_game.model.creatures import Combatant, Creature
from acehigh_game.model.moves import Title
from acehigh_game.model.sighting import Sighting
from acehigh_game.model.state import State
from acehigh_game.rules.combat.hit_points import GroupMember, Targets, creatures_named, each_once
from acehigh_game.rules.initiative.turns import Next
from acehigh_game.rules.moves import repertoire
from acehigh_game.rules.moves.stances import SetStance
from acehigh_game.rules.moves.use import Use

_MOST_WAITING = 5
_MOST_ATTACKS = 8


class SeatRequest(Question):
    """Asks the GM whether a player may do what they have declared."""

    kind = "seat_request"
    is_public = False
    words: str
    command: dict[str, Any]
    """The GM's command that carries it out."""
    only_in_turn: int | None = None

    def text(self, state: State, subject: Creature) -> str:
        return f"{subject.name} asks to {self.words}"

    def form(self, state: State, subject: Creature, sightings: Sequence[Sighting]) -> Form:
        return {"verdicts": ("Allow", "Refuse")}

    def stands(self, state: State, subject: Creature) -> bool:
        return self.only_in_turn in (None, state.turn) and super().stands(state, subject)

    def settle(self, play: Play, subject: Creature, answer: Answer) -> None:
        if answer.passed is False:
            play.tell(f"The GM says no to {subject.name}", subject.combatant)
        else:
            play.decide_again(self.command)


def requests_of(state: State, character: Combatant) -> list[SeatRequest]:
    """Lists what a character is waiting for the GM to allow."""
    waiting = (each for each in state.asks if (each.kind, each.who) == (SeatRequest.kind, character.id))
    return [SeatRequest.model_validate(each.facts) for each in waiting]


def is_acting(state: State, character: Combatant) -> bool:
    turn = state.current_turn
    return turn is not None and character.id in (turn.who, *turn.companions)


def require_seats_to_act(state: State) -> None:
    if not state.settings.seats_act:
        raise RuleError("Moves from phones are switched off: tell the GM what you do.")


class _Declaration(OwnCommand):
    """Something that a player does at once in their own turn. Out of turn, or by a setting, the GM is asked first."""

    def as_the_gms(self, state: State, character: Combatant) -> tuple[Command, str]:
        """Returns the GM's command that does this, and the words that follow "asks to"."""
        raise NotImplementedError

    def decide(self, play: Play) -> None:
        state = play.state
        require_seats_to_act(state)
        character = state.character(self.who)
        command, words = self.as_the_gms(state, character)
        if is_acting(state, character) and not state.settings.confirm_seats:
            command.decide(play)
            # A note on the GM's command is written for the GM, and may name someone hidden.
            play.outcome.note = play.outcome.seat_note
            return
        # The player hears of a spent move now, and the GM is not troubled with it.
        rehearsal = play.rehearsal()
        command.decide(rehearsal)
        play.outcome.note = rehearsal.outcome.seat_note
        stored = {"type": command.model_dump()["type"], **command.model_dump(mode="json", exclude_defaults=True)}
        only_in_turn = state.turn if isinstance(command, Next) else None
        _ask_the_gm(play, character, SeatRequest(words=words, command=stored, only_in_turn=only_in_turn))


def _ask_the_gm(play: Play, character: Combatant, request: SeatRequest) -> None:
    waiting = requests_of(play.state, character)
    if request in waiting:
        return
    if len(waiting) >= _MOST_WAITING:
        raise RuleError(f"The GM has {_MOST_WAITING} of your requests to answer: wait for those first.")
    ask(play, Creature(character), request)
    play.outcome.label = request.text(play.state, Creature(character))


class Declare(_Declaration):
    """Uses one of a character's own moves, with its own numbers, on creatures that the player can see."""

    type: Literal["declare"] = "declare"
    move: Title
    to: Targets | None = Field(default=None, description="Attacks are dealt round these in turn")
    times: int = Field(default=1, ge=1, le=_MOST_ATTACKS, description="How often an attack is made")
    flanking: bool = False
    straight_ft: Feet = 0
    battle_ready: bool = False
    within_5_ft: Within5Feet = None

    def as_the_gms(self, state: State, character: Combatant) -> tuple[Command, str]:
        targets = self._targets_in_sight(state, character)
        move = repertoire.require(character, self.move)
        if move.section == "rider":
            raise RuleError(f"{move.name} is added to a hit: choose it when you roll the damage.")
        # By id, so that a request still means the same after a renaming.
        to = [GroupMember(who=each.combatant.id, member=each.number) for each in targets]
        how = self.model_dump(include={"times", "flanking", "straight_ft", "battle_ready", "within_5_ft"})
        return Use(who=character.id, move=move.name, to=[*to] or None, **how), self._in_words(move.name, targets)

    def _targets_in_sight(self, state: State, character: Combatant) -> list[Creature]:
        """Returns the targets. Someone hidden is refused in the same words as a name that nobody has."""
        if self.to is None:
            return []
        given = [self.to] if isinstance(self.to, str) else self.to
        for each in given:
            name = each if isinstance(each, str) else each.who
            named = state.lookup(name)
            if named is None or (named.hidden and named is not character):
                raise RuleError(f'Nobody in sight is called "{name}": choose another target.')
        return creatures_named(state, self.to, None)

    def _in_words(self, move: str, targets: Sequence[Creature]) -> str:
        words = f"use {move}" + (f" ×{self.times}" if self.times > 1 else "")
        if targets:
            words += f" on {', '.join(each.name for each in each_once(targets))}"
        claims = {
            "flanking": self.flanking,
            f"after a run of {self.straight_ft} ft": self.straight_ft,
            "with Battle Ready": self.battle_ready,
            "from within 5 ft": self.within_5_ft,
        }
        return ", ".join([words, *(claim for claim, is_made in claims.items() if is_made)])


class DeclareStance(_Declaration):
    """Enters or leaves one of a character's own states, such as Rage."""

    type: Literal["declare_stance"] = "declare_stance"
    name: Title
    on: bool = True

    def as_the_gms(self, state: State, character: Combatant) -> tuple[Command, str]:
        return SetStance(who=character.id, name=self.name, on=self.on), f"{'start' if self.on else 'end'} {self.name}"


class EndTurn(_Declaration):
    """Ends a character's own turn, and calls the next."""

    type: Literal["end_turn"] = "end_turn"
    quiet_when_stale = True

    def as_the_gms(self, state: State, character: Combatant) -> tuple[Command, str]:
        if state.active is not character:
            raise RuleError("It is not your turn, so there is none to end.")
        return Next(), "end the turn"


RULE = Rule(commands=(Declare, DeclareStance, EndTurn))
