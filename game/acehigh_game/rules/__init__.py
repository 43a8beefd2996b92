"""The rules: pure functions from a command to events. A new rule is one module, added to RULES."""

from acehigh_game.rules import (
    battle_ready,
    camera,
    dealing,
    deck,
    history,
    hit_points,
    jokers,
    misdeals,
    player_button,
    roster,
    rounds,
    settings,
    turns,
)
from acehigh_game.rules.base import Command, Play

# After each command the rules get their say in this order.
RULES = tuple(
    module.RULE
    for module in (
        *(settings, roster, deck, dealing, misdeals, rounds, turns),
        *(battle_ready, jokers, player_button, hit_points, camera, history),
    )
)
COMMANDS: dict[str, type[Command]] = {
    command.model_fields["type"].default: command for rule in RULES for command in rule.commands
}
EVENTS = {event.__name__: event for rule in RULES for event in rule.events}


def decide(command: Command, play: Play) -> None:
    command.decide(play)
    for rule in RULES:
        if rule.after_command:
            rule.after_command(play)
