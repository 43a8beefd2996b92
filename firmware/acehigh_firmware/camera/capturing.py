"""The capture process: keeps the shared frame and the recording up to date, and reopens a camera that fails."""

import math
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing, suppress
from multiprocessing.connection import Connection
from pathlib import Path
from queue import SimpleQueue

from acehigh_firmware.camera import messages, pi, sources
from acehigh_firmware.camera.choice import CameraChoice
from acehigh_firmware.camera.frames import MAX_FRAME_PIXELS, SharedFrame
from acehigh_firmware.camera.recording import Recording
from acehigh_firmware.camera.simulated import simulated_table
from acehigh_firmware.camera.tuning import read_tuning
from acehigh_game.errors import AceHighError, UnavailableError
from acehigh_vision.resizing import shrunk

_RETRY_S = 3
_REPORT_S = 1.0
_WAKE_EARLY_S = 0.01
"""So that a camera which paces its own frames is not kept waiting."""


def main(link: Connection, choice: CameraChoice, shared: SharedFrame, data_folder: Path) -> None:
    _Capture(link, choice, shared, data_folder).run()


class _Capture:
    def __init__(self, link: Connection, choice: CameraChoice, shared: SharedFrame, data_folder: Path) -> None:
        self._link, self._choice, self._shared, self._data_folder = link, choice, shared, data_folder
        self._sending = threading.Lock()
        self._recording, self._recorder = Recording(), ThreadPoolExecutor(1)
        self._recorded: Future[None] | None = None
        self._table_orders: SimpleQueue[messages.TableOrder] = SimpleQueue()

    def run(self) -> None:
        threading.Thread(target=self._listen, daemon=True).start()
        while True:
            try:
                self._send(messages.CameraOpening())
                name, frames = self._open()
                with closing(frames):
                    self._pass_on(frames, name)
            except pi.PiCameraError as fault:
                self._send(messages.CameraBroken(str(fault)))
                time.sleep(_RETRY_S)
                # libcamera keeps its state for as long as the process lasts, so the next try gets a new one.
                return
            except UnavailableError as missing:
                self._send(messages.CameraMissing(str(missing)))
                time.sleep(_RETRY_S)

    def _open(self) -> tuple[str, sources.Frames]:
        """The camera's name, as the console shows it, and its frames."""
        choice = self._choice.with_webcam(read_tuning(self._data_folder).webcam)
        path = Path(choice.target)
        if choice.kind == "simulated":
            return "a simulated table", simulated_table(self._table_orders)
        if choice.kind == "video":
            return f"the video {path.name}", sources.video(path)
        if choice.kind == "folder":
            return f"the photos in {path.name}", sources.photo_folder(path)
        if choice.kind != "usb" and (model := pi.camera_model()):
            return f"{messages.PI_CAMERA} ({model})", pi.frames(self._data_folder, self._send)
        if choice.kind == "pi":
            raise UnavailableError(pi.NOT_FOUND)
        return f"webcam {choice.webcam}", sources.webcam(choice.webcam or 0)

    def _pass_on(self, frames: sources.Frames, name: str) -> None:
        reported_s, last_given = -math.inf, None
        for frame in frames:
            now_s = time.monotonic()
            if frame is not last_given:
                last_given, fitted = frame, shrunk(frame, _scale_to_fit(*frame.shape[:2]))
            self._shared.put(fitted, now_s)
            # On a slow Pi the recording misses a frame, rather than keep the reader from its next.
            if self._recorded is None or self._recorded.done():
                self._recorded = self._recorder.submit(self._recording.add, fitted, now_s)
            if now_s - reported_s > _REPORT_S:
                self._send(messages.CameraLive(name))
                reported_s = now_s
            next_frame_s = now_s + 1 / sources.FRAMES_PER_S
            time.sleep(max(0.0, next_frame_s - _WAKE_EARLY_S - time.monotonic()))

    def _listen(self) -> None:
        with suppress(EOFError, OSError):
            while True:
                order: messages.SaveRecording | messages.TableOrder = self._link.recv()
                if isinstance(order, messages.SaveRecording):
                    # It takes seconds, and the game goes on meanwhile.
                    threading.Thread(target=self._save_recording, args=(order,), daemon=True).start()
                else:
                    self._table_orders.put(order)

    def _save_recording(self, order: messages.SaveRecording) -> None:
        if self._recorded:
            wait([self._recorded])
        try:
            self._recording.save(order.path)
        except AceHighError as error:
            self._send(messages.Refusal(order.number, error))
        else:
            self._send(messages.Answer(order.number, None))

    def _send(self, report: messages.CaptureReport) -> None:
        with self._sending:
            self._link.send(report)


def _scale_to_fit(height: int, width: int) -> float:
    """Returns the scale at which a frame fits in shared memory, with a little to spare for rounding."""
    return 1.0 if height * width <= MAX_FRAME_PIXELS else 0.99 * math.sqrt(MAX_FRAME_PIXELS / (height * width))
