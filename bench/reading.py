"""The reader's speed on one thread, in yardsticks: forward passes of YOLOv8n, timed in the same run."""

import itertools
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import cv2
import numpy as np

from acehigh_game.cards import TURN_ORDER
from acehigh_vision.live.tracker import Tracker
from acehigh_vision.photos import open_photo
from acehigh_vision.pixels import Image
from acehigh_vision.reader import Reader
from acehigh_vision.report import Album
from acehigh_vision.simulator.table import Laid, SimulatedTable
from bench.report import Report

_CARDS = TURN_ORDER[1::4][:12]


def _seconds(work: Callable[[], object]) -> float:
    started_s = time.perf_counter()
    work()
    return time.perf_counter() - started_s


def _yardstick_s(model: Path) -> float:
    net = cv2.dnn.readNetFromONNX(str(model))
    net.setInput(np.random.default_rng(0).random((1, 3, 384, 640), np.float32))
    return statistics.median(_seconds(net.forward) for _ in range(15))


def _live_table(reader: Reader, album: Album) -> tuple[float, float, float]:
    """Seconds for a newly landed card, for the full table, and for a frame in which nothing changed."""
    table, tracker, times_s = SimulatedTable(2304), Tracker(reader, album), itertools.count(step=1 / 12)
    grain = np.random.default_rng(0).integers(0, 7, (2, *table.frame().shape), np.uint8)

    def watch(frames: int) -> Iterator[float]:
        for number in range(frames):
            frame: Image = cv2.add(table.frame(), grain[number % 2])
            yield _seconds(partial(tracker.step, frame, next(times_s)))

    list(watch(4))
    landings = []
    for number, card in enumerate(_CARDS):
        table.cards = [*table.cards, Laid(card, 110 + number % 6 * 112, 120 + number // 6 * 170, number * 31)]
        landings.append(max(watch(4)))
    assert [card.card for card in tracker.cards] == list(_CARDS)
    index_px = statistics.median(card.index_px for card in tracker.cards)
    full = [_seconds(partial(reader.read, table.frame(), index_px)) for _ in range(9)]
    return statistics.median(landings), statistics.median(full), statistics.median(watch(60))


def main(shared: Path) -> bool:
    model, photos = shared / "bench" / "yolov8n-untrained.onnx", sorted((shared / "photos" / "table").glob("*.jpg"))
    if not model.exists() or not photos:
        sys.exit(f"{shared} lacks the yardstick model or the photos: see docs/figures.md.")
    cv2.setNumThreads(1)
    report, reader, yardstick_s = Report(), Reader(), _yardstick_s(model)
    print(f"OpenCV {cv2.__version__}, one thread. One yardstick is {yardstick_s * 1000:.0f} ms.")
    with tempfile.TemporaryDirectory() as folder:
        landed_s, full_s, idle_s = _live_table(reader, Album(Path(folder)))
    cold_s = statistics.median(_seconds(partial(reader.read, open_photo(path).image)) for path in photos)
    report.figure("A newly landed card (simulated)", landed_s / yardstick_s, "yardsticks", 0.1)
    report.figure("A full table of 12 cards at known scale (simulated)", full_s / yardstick_s, "yardsticks", 0.5)
    report.figure("A frame where nothing changed (simulated)", idle_s / yardstick_s, "yardsticks", 0.01)
    report.figure("The median real photo, cold", cold_s / yardstick_s, "yardsticks", 1.5)
    return report.missed


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
