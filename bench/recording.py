"""The recording's cost on real video, played over and over for a minute so that the hands never rest."""

import itertools
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import cv2

from acehigh_firmware.camera.recording import KEPT_S, Recording
from acehigh_firmware.camera.sources import FRAMES_PER_S
from acehigh_vision.pixels import Image
from bench.report import Report

PI_FRAME_SIZE = (2304, 1296)


def require_a_video(path: Path) -> None:
    if not cv2.VideoCapture(str(path)).grab():
        sys.exit(f"{path} is not a video: see docs/figures.md.")


def frames_without_end(video: Path) -> Iterator[Image]:
    """Plays the video over and over, at the Pi camera's rate and size."""
    while True:
        capture, given = cv2.VideoCapture(str(video)), 0
        while capture.grab():
            if capture.get(cv2.CAP_PROP_POS_MSEC) / 1000 >= given / FRAMES_PER_S:
                given += 1
                yield cv2.resize(capture.retrieve()[1], PI_FRAME_SIZE)


def _processor_ms(recording: Recording, frames: Iterator[Image], first_s: float, seconds: int) -> float:
    times_ms = []
    for number, frame in enumerate(itertools.islice(frames, seconds * FRAMES_PER_S)):
        started_s = time.thread_time()
        recording.add(frame, first_s + number / FRAMES_PER_S)
        times_ms.append(1000 * (time.thread_time() - started_s))
    return statistics.median(times_ms)


def main(video: Path) -> bool:
    require_a_video(video)
    cv2.setNumThreads(1)
    report, recording, frames = Report(), Recording(), frames_without_end(video)
    print(f"Recording a frame with hands at work takes {_processor_ms(recording, frames, 0, KEPT_S):.1f} ms.")
    print(f"The minute takes {recording.size_bytes() / 1e6:.0f} MB of memory.")
    with tempfile.TemporaryDirectory() as folder:
        path, started_s = Path(folder) / "minute.mp4", time.process_time()
        recording.save(path)
        print(f"Saving it takes {time.process_time() - started_s:.0f} s, and gives {path.stat().st_size / 1e6:.0f} MB.")
    still = itertools.repeat(next(frames))
    report.figure("Recording a frame where nothing changed", _processor_ms(recording, still, KEPT_S, 5), "ms", 3)
    return report.missed


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
