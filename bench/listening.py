"""Stands in for the other browsers at the table."""

import threading
import urllib.request
from contextlib import suppress
from http.client import HTTPException


def keep_streams_open(url: str, count: int) -> None:
    """Opens that many live streams, and reads them until the server stops."""

    def listen() -> None:
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with suppress(OSError, HTTPException):
            while True:
                with opener.open(f"{url}/api/events") as stream:
                    while stream.read1():
                        pass

    for _ in range(count):
        threading.Thread(target=listen, daemon=True).start()
