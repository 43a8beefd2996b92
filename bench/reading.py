"""The reader's speed on one thread, in yardsticks: forward passes of YOLOv8n, timed in the same run."""

import itertools
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import cv2
import numpy as np

from acehigh_firmware.camera.sources import FRAMES_PER_S
from acehigh_game.model.cards import TURN_ORDER
from acehigh_vision.detecting.networks import MODELS
from acehigh_vision.live.picture_store import PictureStore
from acehigh_vision.live.tracker import Tracker
from acehigh_vision.photos import open_photo
from acehigh_vision.reader import Reader
from acehigh_vision.simulator.table import Laid, SimulatedTable
from bench.report import Report
from bench.video_score import frames_of

_CARDS = TURN_ORDER[1::4][:12]
_DEALS = 5


class _Yardstick:
    def __init__(self, model: Path) -> None:
        self._net = cv2.dnn.readNetFromONNX(str(model))
        self._net.setInput(np.random.default_rng(0).random((1, 3, 384, 640), np.float32))
        self._net.forward()
        self.times_s: list[float] = []

    def measure(self, seconds: float) -> float:
        """A shared machine's speed drifts, so each time is set against a pass made just after it."""
        self.times_s.append(_seconds(self._net.forward))
        return seconds / self.times_s[-1]


class _Camera:
    """Shows a tracker the simulated table, with a sensor's grain."""

    def __init__(self, tracker: Tracker) -> None:
        self.tracker, self.table = tracker, SimulatedTable(2304)
        self._grain = np.random.default_rng(0).integers(0, 7, (2, *self.table.frame().shape), np.uint8)
        self._times_s = itertools.count(step=1 / FRAMES_PER_S)

    def watch(self, frames: int) -> list[float]:
        """Returns the seconds that each frame took."""
        grainy = (cv2.add(self.table.frame(), self._grain[number % 2]) for number in range(frames))
        return [_seconds(partial(self.tracker.step, frame, next(self._times_s))) for frame in grainy]


def _seconds(work: Callable[[], object]) -> float:
    """Processor time, which other programs on the machine disturb less than the clock."""
    started_s = time.process_time()
    work()
    return time.process_time() - started_s


def _live_table(reader: Reader, pictures: PictureStore, yardstick: _Yardstick) -> tuple[float, ...]:
    """A newly landed card, saving its picture, the full table, and a frame in which nothing changed."""
    landings, savings, full, idle = [], [], [], []
    for _ in range(_DEALS):
        camera = _Camera(Tracker(reader, pictures))
        camera.watch(4)
        for number, card in enumerate(_CARDS):
            laid = Laid(card, 110 + number % 6 * 112, 120 + number // 6 * 170, number * 31)
            camera.table.cards = [*camera.table.cards, laid]
            # It is read in its third frame, having lain still for two.
            landed_s, saved_s = max(camera.watch(3)), _seconds(pictures.save)
            assert len(camera.tracker.cards) == number + 1
            landings.append(yardstick.measure(landed_s))
            savings.append(yardstick.measure(saved_s))
        assert [card.card for card in camera.tracker.cards] == list(_CARDS)
        index_px = statistics.median(card.index_px for card in camera.tracker.cards)
        full += [yardstick.measure(_seconds(partial(reader.read, camera.table.frame(), index_px))) for _ in range(10)]
        idle += [yardstick.measure(statistics.median(camera.watch(12))) for _ in range(2)]
    return tuple(map(statistics.median, (landings, savings, full, idle)))


def _real_hands(reader: Reader, video: Path, yardstick: _Yardstick) -> float:
    """The mean frame of a filmed deal. Hands make many patches to read, which a simulated landing does not show."""
    frames, rate = frames_of(video)
    tracker = Tracker(reader)
    by_tick = itertools.groupby(enumerate(frames), key=lambda numbered: int(numbered[0] * FRAMES_PER_S / rate))
    shown = (next(in_the_tick) for _, in_the_tick in by_tick)
    times_s = [_seconds(partial(tracker.step, frame, number / rate)) for number, frame in shown]
    return yardstick.measure(statistics.fmean(times_s))


def main(shared: Path) -> bool:
    model, photos = shared / "bench" / "yolov8n-untrained.onnx", sorted((shared / "photos" / "table").glob("*.jpg"))
    videos = sorted((shared / "photos" / "deals").glob("*.mp4"))
    if not (model.exists() and photos and videos):
        sys.exit(f"{shared} lacks the yardstick model, the photos or the videos: see docs/figures.md.")
    cv2.setNumThreads(1)
    report, reader, yardstick = Report(), Reader(), _Yardstick(model)
    with tempfile.TemporaryDirectory() as folder:
        landed, saved, full, idle = _live_table(reader, PictureStore(Path(folder)), yardstick)
    cold = [yardstick.measure(_seconds(partial(reader.read, open_photo(path).image))) for path in photos]
    hands = statistics.fmean(_real_hands(reader, video, yardstick) for video in videos)
    print(f"OpenCV {cv2.__version__}, one thread. A yardstick is {statistics.median(yardstick.times_s) * 1000:.0f} ms.")
    report.figure("A newly landed card (simulated)", landed, "yardsticks", 0.05)
    print(f"Saving its picture, once it has been dealt, takes {saved:.3f} more.")
    report.figure("A full table of 12 cards at known scale (simulated)", full, "yardsticks", 0.25)
    report.figure("A frame where nothing changed (simulated)", idle, "yardsticks", 0.01)
    print(f"The mean frame under a real dealer's hands takes {hands:.3f}.")
    report.figure("The median real photo, cold", statistics.median(cold), "yardsticks", 0.8)
    report.figure("The models", sum(path.stat().st_size for path in MODELS.iterdir()) / 1e6, "MB", 6)
    return report.missed


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
