"""Holds start, a command and undo at 100,000 events to twice their time at 1,000: python -m bench.history"""

import json
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from acehigh_game.model.cards import FULL_DECK, JOKER
from acehigh_game.opening import open_campaigns
from acehigh_game.storage.database import IN_MEMORY
from acehigh_game.storage.journal import Journal
from acehigh_game.table import Table
from acehigh_game.views import GM
from bench.commanding import do
from bench.report import Report

SHORT, LONG = 1_000, 100_000
MOST_RATIO = 2
MOST_MB = 30
# A snapshot is taken every 25 actions, and this visits every distance from one.
EVENINGS = 25
PARTY = ("Mao", "Brenna", "Vex", "Tobin")
FOES = ("Ogre", "Troll", "Hag")

Timings = dict[str, list[float]]


def fight(table: Table) -> None:
    """Four rounds, in which everyone hits someone."""
    cards = (card for card in FULL_DECK if card != JOKER)
    for name in FOES:
        do(table, "add", name=name, side="foe", max_hp=80, ac=12)
    do(table, "start")
    for _ in range(4):
        for name in (*PARTY, *FOES):
            do(table, "deal", to=name, card=next(cards))
        do(table, "next")
        while acting := table.snapshot().state.active:
            target = FOES[0] if acting.side == "player" else PARTY[0]
            do(table, "attack", to=target, d20=15, bonus=5, damage="1d4 + 1", rolled=[2])
            do(table, "next")
    do(table, "end", clear_foes=True)
    do(table, "set_hp", to=PARTY[0], amount=80)
    do(table, "shuffled")


def write_campaign(folder: Path, events: int) -> None:
    """Writes a campaign of that many events, to the nearest whole fight. It is played in memory, for speed."""
    journal = Journal(IN_MEMORY)
    with closing(Table(journal)) as table:
        for seat, name in enumerate(PARTY, 1):
            do(table, "add", name=name, side="player", seat=seat, max_hp=80, ac=12)
        played = counted = fights = 0
        while not fights or played + played / fights / 2 < events:
            fight(table)
            fights += 1
            for seq, stored in journal.db.rows("SELECT seq, events FROM actions WHERE seq > ?", counted):
                played, counted = played + len(json.loads(stored)), seq
        journal.db.copy_to(folder / "campaign.db")
    print(f"{played:,} events in {counted:,} actions and {fights:,} fights: {size_mb(folder):.1f} MB")


def size_mb(folder: Path) -> float:
    return (folder / "campaign.db").stat().st_size / 1e6


@contextmanager
def timing(times_ms: list[float]) -> Iterator[None]:
    began_s = time.perf_counter()
    yield
    times_ms.append((time.perf_counter() - began_s) * 1000)


def play_an_evening(folder: Path, times_ms: Timings) -> None:
    """Times a start, and some commands and undos. They come while the start's check and backup are running."""
    with ExitStack() as stack:
        with timing(times_ms["start"]):
            table = stack.enter_context(open_campaigns(folder)).table
            table.view(GM)
        for _ in range(4):
            with timing(times_ms["a command"]):
                do(table, "damage", to=PARTY[1], amount=1)
            with timing(times_ms["undo"]):
                do(table, "undo")
        do(table, "damage", to=PARTY[1], amount=1)


def main() -> bool:
    report = Report()
    with tempfile.TemporaryDirectory() as scratch:
        folders = {events: Path(scratch) / str(events) for events in (SHORT, LONG)}
        times_ms: dict[int, Timings] = {events: defaultdict(list) for events in folders}
        for events, folder in folders.items():
            write_campaign(folder, events)
        # The long one is measured as an upgrade leaves it, so a start that is slow more than once is a miss.
        with closing(Journal(folders[LONG] / "campaign.db")) as journal:
            journal.db.write("UPDATE snapshots SET shape = 'of an earlier release'")
        upgrade_ms: Timings = defaultdict(list)
        play_an_evening(folders[LONG], upgrade_ms)
        print(f"The first start after an upgrade, at {LONG:,} events: {upgrade_ms['start'][0] / 1000:.1f} s")
        for _ in range(EVENINGS):
            for events, folder in folders.items():
                play_an_evening(folder, times_ms[events])
        report.figure("The long campaign's file", size_mb(folders[LONG]), "MB", MOST_MB)
    for name in times_ms[SHORT]:
        short_ms, long_ms = (statistics.median(times_ms[events][name]) for events in (SHORT, LONG))
        medians = f"{short_ms:.1f} ms short, {long_ms:.1f} ms long"
        report.figure(f"{name.capitalize()}, median ({medians})", long_ms / short_ms, "times", MOST_RATIO)
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
