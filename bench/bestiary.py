"""Times a search among 4,000 monsters, and holds a live update to its size among 40: python -m bench.bestiary"""

import itertools
import json
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from acehigh_game.importing.contents import Contents
from acehigh_game.model.monsters import SKILL_FOR_TYPE, Monster
from acehigh_game.model.moves import Move
from acehigh_game.model.stat_block import XP_FOR_CR
from acehigh_game.storage.journal import Journal
from acehigh_game.table import Table
from acehigh_game.views import GM
from acehigh_vision.reader_service import ReaderService
from acehigh_web.access import Access
from acehigh_web.app import create_app
from acehigh_web.services import Services
from bench.commanding import do
from bench.report import Report

FEW, MANY = 40, 4000
MOST_SEARCH_MS = 50
SEARCHES = (
    *({"q": words} for words in ("", "a", "ash drake", "zzz")),
    {"type": "dragon"},
    {"cr_from": "2", "cr_to": "9"},
    {"q": "e", "type": "undead", "cr_to": "5"},
)
TOKEN = "a-token-for-the-benchmark"


def invented(count: int) -> list[Monster]:
    """Makes up monsters. Each is about 5 kB when stored, as a book's monsters are."""
    moves = [Move(name=f"Blow {at}", bonus=5, damage="2d6 + 3 slashing", text="It strikes. " * 25) for at in range(7)]
    places = ("Ash", "Fen", "Salt", "Grave", "Thorn")
    kinds = ("Drake", "Wight", "Hound", "Seer", "Crawler", "Hag", "Ox")
    traits = zip(range(count), *map(itertools.cycle, (places, kinds, SKILL_FOR_TYPE, XP_FOR_CR)), strict=False)
    return [
        Monster(name=f"{place} {kind} {at}", type=its_type, cr=cr, ac=13, max_hp=40, moves=moves).summarised()
        for at, place, kind, its_type, cr in traits
    ]


def cpu_ms(action: Callable[[], object]) -> float:
    began = time.process_time()
    action()
    return (time.process_time() - began) * 1000


def open_campaign(folder: Path, count: int) -> Table:
    """Returns a campaign that has just been opened, with that many monsters imported and one on the table."""
    path = folder / f"{count}.db"
    with closing(Table(Journal(path))) as table:
        table.take_in("book", Contents(invented(count)))
        do(table, "add", name="Drake", side="foe", monster="Ash Drake 0")
    return Table(Journal(path))


def live_update(table: Table) -> str:
    do(table, "temp_hp", to="Drake", amount=5)
    return json.dumps(table.view(GM))


def main() -> bool:
    report = Report()
    with (
        tempfile.TemporaryDirectory() as scratch,
        closing(open_campaign(folder := Path(scratch), FEW)) as small,
        closing(open_campaign(folder, MANY)) as large,
    ):
        app = create_app(Services(large, Access(folder / "access.json", TOKEN), ReaderService(folder)))
        search = partial(app.test_client().post, "/gm/bestiary", headers={"Authorization": f"Bearer {TOKEN}"})
        first_ms = cpu_ms(lambda: search(json={}))
        assert search(json={}).get_json()["total"] == MANY
        print(f"The first search after a start reads the index: {first_ms:.0f} ms of CPU")
        medians = [statistics.median(cpu_ms(partial(search, json=it)) for _ in range(15)) for it in SEARCHES]
        report.figure("The slowest kind of search among 4,000", max(medians), "ms of CPU", MOST_SEARCH_MS)
        pairs = [(cpu_ms(partial(live_update, large)), cpu_ms(partial(live_update, small))) for _ in range(100)]
        ratio = statistics.median(many / few for many, few in pairs)
        report.figure("A command and its live update, 4,000 against 40", ratio, "times", 1.25)
        report.figure("The size of that update", len(live_update(large)) / len(live_update(small)), "times", 1.01)
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
