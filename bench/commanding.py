"""Sends commands to a table in the benchmark's own process."""

from acehigh_game.commands import parse_command
from acehigh_game.table import Table


def do(table: Table, kind: str, **fields: object) -> None:
    table.submit(parse_command({"type": kind, **fields}))
