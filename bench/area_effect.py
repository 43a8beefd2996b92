"""Times a save against 50 creatures, on a journal on disk: python -m bench.area_effect"""

import random
import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from acehigh_game.storage.journal import Journal
from acehigh_game.table import Table
from acehigh_game.views import GM, TABLE
from bench.commanding import do
from bench.report import Report

_GROUPS, _MEMBERS = 5, 10
_RUNS = 15
_MOST_MS = 100
_BLAST = {"name": "Blast", "save_dc": 15, "save_ability": "dex", "damage": "8d6 fire", "half": True}
_SPEAR = {"name": "Spear", "bonus": 4, "reach": 5, "damage": "1d6 + 2 piercing"}


def _set_up(table: Table) -> list[dict[str, object]]:
    """Adds a caster and foes whom a failed save shocks and does not kill, and returns the foes as targets."""
    do(table, "add", name="Mao", side="player", seat=1, max_hp=40, moves=[_BLAST])
    names = [f"Guards {number}" for number in range(1, _GROUPS + 1)]
    for name in names:
        do(table, "add", name=name, side="foe", count=_MEMBERS, max_hp=40, saves={"dex": 2, "con": 1}, moves=[_SPEAR])
    do(table, "start")
    do(table, "deal_for_me")
    do(table, "next")
    return [{"who": name, "all": True} for name in names]


def _timed_ms(table: Table, kind: str, **fields: object) -> tuple[float, float]:
    """Returns the time, and the CPU time, from a command to the console's and the display's new views."""
    began_s, began_cpu_s = time.perf_counter(), time.process_time()
    do(table, kind, **fields)
    table.view(GM)
    table.view(TABLE)
    return (time.perf_counter() - began_s) * 1000, (time.process_time() - began_cpu_s) * 1000


def main() -> bool:
    chance = random.Random(0)
    steps: dict[str, list[tuple[float, float]]] = {"called for": [], "settled": [], "its system shocks settled": []}
    with tempfile.TemporaryDirectory() as folder:
        journal = Journal(Path(folder) / "campaign.db")
        with closing(Table(journal, roll_die=lambda sides: chance.randint(1, sides))) as table:
            targets = _set_up(table)
            called_for, settled, shocks_settled = steps.values()
            for _ in range(_RUNS):
                called_for.append(_timed_ms(table, "use", who="Mao", move="Blast", to=targets, rolled=[28]))
                settled.append(_timed_ms(table, "roll_for_foes"))
                shocks_settled.append(_timed_ms(table, "roll_for_foes"))
                for _ in steps:
                    do(table, "undo")
    report = Report()
    for step, timings in steps.items():
        wall_ms, cpu_ms = map(statistics.median, zip(*timings, strict=True))
        report.figure(f"A save against {_GROUPS * _MEMBERS}, {step} (CPU {cpu_ms:.0f} ms)", wall_ms, "ms", _MOST_MS)
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
