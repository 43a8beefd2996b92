"""Runs a module's `main` in a process of its own, and starts it again if it dies or hangs."""

import importlib
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, Generic, TypeVar

import psutil

from acehigh_firmware.camera.watchdog import Patience, Watchdog

Report = TypeVar("Report")
_RESTART_S = 1.0
_CHECK_S = 1.0
_LONGEST_DEATH_S, _LONGEST_STOP_S = 2, 5
log = logging.getLogger(__name__)


class SupervisedProcess(Generic[Report]):
    """Calls `module.main(link, *arguments)`, and hands what it sends on the link to `on_message`.

    The module is named and not imported, so that the server never loads OpenCV.
    """

    def __init__(
        self,
        module: str,
        arguments: tuple[Any, ...],
        *,
        patience: Patience,
        on_message: Callable[[Report], None],
        on_slowness: Callable[[], None],
        on_loss: Callable[[], None],
    ) -> None:
        self._module, self._arguments, self._patience = module, arguments, patience
        self._on_message, self._on_slowness, self._on_loss = on_message, on_slowness, on_loss
        self._stopping = threading.Event()
        self._sending, self._delivering = threading.Lock(), threading.Lock()
        self._start()
        self._supervising = threading.Thread(target=self._supervise, name=module, daemon=True)

    def listen(self) -> None:
        self._supervising.start()

    def send(self, message: object) -> bool:
        """Returns whether the process was there to take it."""
        with self._sending, suppress(OSError):
            self._link.send(message)
            return True
        return False

    def stop(self) -> None:
        self._stopping.set()
        self.process.kill()
        self._supervising.join(_LONGEST_STOP_S)

    def _start(self) -> None:
        # Spawned, never forked: a fork would inherit the GPIO pins and hold them.
        context = multiprocessing.get_context("spawn")
        self._link, theirs = context.Pipe()
        process = context.Process(target=_run, args=(self._module, theirs, *self._arguments), daemon=True)
        process.start()
        theirs.close()
        self.process, self.watchdog = process, Watchdog(self._patience)

    def _supervise(self) -> None:
        while not self._stopping.is_set():
            self._wait_for_death_or_hang()
            self.process.kill()
            self.process.join(_LONGEST_DEATH_S)
            if not self._stopping.is_set():
                self._on_loss()
            if not self._stopping.wait(_RESTART_S):
                self._start()
        self.process.kill()

    def _wait_for_death_or_hang(self) -> None:
        # Receiving has a thread of its own, since a process that froze in mid-message would block it for ever.
        receiving = threading.Thread(target=self._receive, args=(self._link,), daemon=True)
        receiving.start()
        with suppress(psutil.Error):
            child, worked_s = psutil.Process(self.process.pid), 0.0
            while receiving.is_alive():
                receiving.join(_CHECK_S)
                # While the server is busy with one message it cannot hear the next, so that time does not count.
                with self._delivering:
                    times = child.cpu_times()
                    worked_before_s, worked_s = worked_s, times.user + times.system
                    has_worked = worked_s > worked_before_s or child.status() == psutil.STATUS_DISK_SLEEP
                    health = self.watchdog.waited(_CHECK_S, has_worked)
                    if health == "slow":
                        self._on_slowness()
                if health == "hung":
                    return

    def _receive(self, link: Connection) -> None:
        with suppress(EOFError, OSError):
            while True:
                message = link.recv()
                with self._delivering:
                    self.watchdog.heard()
                    try:
                        self._on_message(message)
                    except Exception:
                        log.exception("A message from %s could not be handled", self._module)


def _run(module: str, link: Connection, *arguments: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_parent, daemon=True).start()
    # The server says what is wrong with a camera, in plainer words than these libraries would.
    os.environ.setdefault("OPENCV_LOG_LEVEL", "SILENT")
    os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
    os.environ.setdefault("LIBCAMERA_LOG_LEVELS", "*:ERROR")
    # With these transforms, Windows' Media Foundation can take minutes to open a webcam.
    os.environ.setdefault("OPENCV_VIDEOIO_MSMF_ENABLE_HW_TRANSFORMS", "0")
    with suppress(BrokenPipeError, EOFError):
        importlib.import_module(module).main(link, *arguments)


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
