"""What one rule adds to the game, and the set of rules that decides a command."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from acehigh_game.engine.command import Command
from acehigh_game.engine.event import AnswersFixed, DoneOnce, Edited, Event, MemberChanged, Told
from acehigh_game.engine.play import Inputs, Play
from acehigh_game.engine.prompts import Prompt
from acehigh_game.model.sighting import Sighting
from acehigh_game.model.state import State

Listener = Callable[[Play, Any], None]
_Kind = TypeVar("_Kind")
_SHARED_EVENTS = (Edited, MemberChanged, DoneOnce, Told, AnswersFixed)


@dataclass(frozen=True, kw_only=True)
class Rule:
    """All that one module adds to the game. Each part is optional."""

    commands: tuple[type[Command], ...] = ()
    events: tuple[type[Event], ...] = ()
    """Its own events, listed so that the journal can read them back."""
    after_command: Callable[[Play], None] | None = None
    """Called after every command, whichever rule it belongs to."""
    prompts: Callable[[State, Sequence[Sighting]], Iterable[Prompt]] | None = None
    """Lists what the rule needs from the GM now."""
    listens: Mapping[type, Listener] = field(default_factory=dict)
    """What to call for each kind of signal."""


class RuleSet:
    """Rules in a fixed order, with their commands and events by name."""

    def __init__(self, *rules: Rule) -> None:
        self._rules = rules
        commands = [command for rule in rules for command in rule.commands]
        events: list[type[Event]] = [*_SHARED_EVENTS, *(event for rule in rules for event in rule.events)]
        self.commands = _by_name("commands", ((each.model_fields["type"].default, each) for each in commands))
        self.events = _by_name("events", ((each.__name__, each) for each in events))
        self._listeners: dict[type, list[Listener]] = defaultdict(list)
        for rule in rules:
            for signal, listener in rule.listens.items():
                self._listeners[signal].append(listener)

    def decide(self, command: Command, given: Inputs) -> Play:
        """Decides a command on a copy of the state, and then lets each rule follow it up. A refusal is raised."""
        play = Play(given.before.scratch_copy(), given, self)
        command.decide(play)
        for rule in self._rules:
            if rule.after_command:
                rule.after_command(play)
        outcome = play.outcome
        if outcome.secret_note and not outcome.note and command.own_seat(given.before) is None:
            outcome.note = outcome.secret_note
        return play

    def prompts(self, state: State, sightings: Sequence[Sighting]) -> list[Prompt]:
        """Lists what every rule needs from the GM now."""
        return [prompt for rule in self._rules if rule.prompts for prompt in rule.prompts(state, sightings)]

    def signal(self, play: Play, signal: object) -> None:
        for listener in self._listeners.get(type(signal), ()):
            listener(play, signal)

    def decide_again(self, play: Play, stored_command: Mapping[str, Any]) -> None:
        self.commands[stored_command["type"]].model_validate(stored_command).decide(play)

    def read_event(self, stored_event: Mapping[str, Any]) -> Event:
        return self.events[stored_event["event"]].model_validate(stored_event)


def _by_name(what: str, named: Iterable[tuple[str, _Kind]]) -> dict[str, _Kind]:
    """Indexes classes by name, and refuses a name used twice: the journal would read one back as the other."""
    found: dict[str, _Kind] = {}
    for name, kind in named:
        if name in found:
            raise ValueError(f"Two {what} are named {name}: rename the new one.")
        found[name] = kind
    return found
