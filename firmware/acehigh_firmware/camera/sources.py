"""Where frames come from. Each source is a generator, which lets its device go when it is closed."""

import time
from collections.abc import Callable, Generator
from contextlib import suppress
from pathlib import Path

import cv2

from acehigh_game.errors import AceHighError, UnavailableError
from acehigh_vision.photos import open_photo
from acehigh_vision.pixels import Image

Frames = Generator[Image, None, None]
FRAMES_PER_S = 12
SECONDS_PER_PHOTO = 4
_WEBCAM_SIZE = (1920, 1080)
"""Webcams that offer more often give it at only 2 frames a second."""


def webcam(index: int) -> Frames:
    capture = cv2.VideoCapture(index)
    try:
        capture.set(cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG"))
        capture.set(cv2.CAP_PROP_FRAME_WIDTH, _WEBCAM_SIZE[0])
        capture.set(cv2.CAP_PROP_FRAME_HEIGHT, _WEBCAM_SIZE[1])
        capture.set(cv2.CAP_PROP_BUFFERSIZE, 1)
        while True:
            has_frame, frame = capture.read()
            if not has_frame:
                break
            yield frame
    finally:
        capture.release()
    raise UnavailableError(f"No camera answers as number {index}: plug one in, or deal from a photo or by hand.")


def video(path: Path, clock: Callable[[], float] = time.monotonic) -> Frames:
    """Plays in real time, and holds its last frame."""
    capture = cv2.VideoCapture(str(path))
    try:
        playing, frame = capture.read()
        if not playing:
            raise UnavailableError(f"{path.name} is not a video that can be played: choose another --camera.")
        rate, shown, started_s = capture.get(cv2.CAP_PROP_FPS) or FRAMES_PER_S, 1, clock()
        while True:
            yield frame
            while playing and shown <= (clock() - started_s) * rate:
                playing, following = capture.read()
                shown += 1
                if playing:
                    frame = following
    finally:
        capture.release()


def photo_folder(folder: Path, clock: Callable[[], float] = time.monotonic) -> Frames:
    """Shows each photo in the order of their names, and holds the last until another is added."""
    shown: set[tuple[Path, int]] = set()
    frame, since_s = None, 0.0
    while True:
        if frame is None or clock() - since_s >= SECONDS_PER_PHOTO:
            # The size tells a photo that was still being copied from the finished one.
            files = ((path, path.stat().st_size) for path in sorted(folder.iterdir()) if path.is_file())
            for file in (file for file in files if file not in shown):
                shown.add(file)
                with suppress(AceHighError):
                    frame, since_s = open_photo(file[0]).image, clock()
                    break
        if frame is None:
            raise UnavailableError(f"The folder {folder.name} has no photos: put some in, or choose another --camera.")
        yield frame
