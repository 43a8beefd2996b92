"""The capture process: keeps the frame box filled, and opens the camera again whenever it fails."""

import math
import time
from contextlib import closing
from multiprocessing.connection import Connection
from pathlib import Path

from acehigh_firmware.camera import sources
from acehigh_firmware.camera.choice import CameraChoice
from acehigh_firmware.camera.frames import MAX_FRAME_PIXELS, FrameBox
from acehigh_firmware.camera.simulated import simulated_table
from acehigh_game.errors import UnavailableError
from acehigh_vision.corners import shrunk

_RETRY_S = 3


def main(link: Connection, choice: CameraChoice, box: FrameBox) -> None:
    while True:
        name, frames = _open(choice, link)
        try:
            with closing(frames):
                _pump(frames, box, link, name)
        except UnavailableError as missing:
            link.send(("missing", str(missing)))
        time.sleep(_RETRY_S)


def _open(choice: CameraChoice, link: Connection) -> tuple[str, sources.Frames]:
    path = Path(choice.target)
    if choice.kind == "simulated":
        return "a simulated table", simulated_table(link)
    if choice.kind == "video":
        return f"the video {path.name}", sources.video(path)
    if choice.kind == "folder":
        return f"the photos in {path.name}", sources.photo_folder(path)
    if choice.kind == "pi" or (choice.kind == "auto" and sources.has_pi_camera()):
        return "the Pi camera", sources.pi_camera()
    return f"webcam {choice.target or 0}", sources.webcam(int(choice.target or 0))


def _pump(frames: sources.Frames, box: FrameBox, link: Connection, name: str) -> None:
    reported_s, last_given, fitted = -math.inf, None, None
    for frame in frames:
        now_s = time.monotonic()
        if frame is not last_given:
            last_given, fitted = frame, shrunk(frame, _scale_to_fit(*frame.shape[:2]))
        box.put(fitted, now_s)
        if now_s - reported_s > 1:
            link.send(("live", name))
            reported_s = now_s
        time.sleep(max(0.0, 1 / sources.FRAMES_PER_S - (time.monotonic() - now_s) - 0.01))


def _scale_to_fit(height: int, width: int) -> float:
    return 1.0 if height * width <= MAX_FRAME_PIXELS else 0.99 * math.sqrt(MAX_FRAME_PIXELS / (height * width))
