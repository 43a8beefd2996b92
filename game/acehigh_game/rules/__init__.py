"""The rules: pure functions from a command to events. A new rule is one module, named in `_MODULES`."""

from collections import defaultdict
from importlib import import_module

from acehigh_game.rules.base import Command, DoneOnce, Edited, Listener, MemberChanged, Play, Rule, Told

# The rules hear each signal, and have their say after each command, in this order.
_MODULES = (
    # First, because the roll that it settles can change anything that the others look after.
    "inspiration_camera",
    *("settings", "roster", "groups", "preparation", "deck", "dealing", "misdeals", "rounds", "turns", "reordering"),
    *("battle_ready", "jokers", "player_button", "inspiration", "camera"),
    *("hit_points", "damage", "attack", "players_roll", "saves", "dying", "system_shock", "conditions"),
    *("concentration", "potions", "hit_dice", "rests", "checks", "languages", "mulligans"),
    *("summary", "knowledge", "questions", "history"),
)
RULES: tuple[Rule, ...] = tuple(import_module(f"{__name__}.{name}").RULE for name in _MODULES)
COMMANDS: dict[str, type[Command]] = {
    command.model_fields["type"].default: command for rule in RULES for command in rule.commands
}
EVENTS = {
    event.__name__: event
    for events in ((Edited, MemberChanged, DoneOnce, Told), *(rule.events for rule in RULES))
    for event in events
}
_LISTENERS: dict[type, list[Listener]] = defaultdict(list)
for _rule in RULES:
    for _signal, _listener in _rule.listens.items():
        _LISTENERS[_signal].append(_listener)


def decide(command: Command, play: Play) -> None:
    play.listeners, play.commands = _LISTENERS, COMMANDS
    command.decide(play)
    for rule in RULES:
        if rule.after_command:
            rule.after_command(play)
    if play.secret_note and not play.note and command.own_seat(play.before) is None:
        play.note = play.secret_note
