"""Runs a loop in a thread for as long as a `with` block lasts."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_LONGEST_STOP_S = 3


@contextmanager
def in_background(work: Callable[[threading.Event], None]) -> Iterator[None]:
    """Starts `work` in a thread, and hands it the event that is set when the block ends."""
    stop = threading.Event()
    thread = threading.Thread(target=work, args=(stop,), daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join(_LONGEST_STOP_S)
