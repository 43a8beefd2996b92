"""Sets up waitress, so that idle connections cannot shut anyone out and a full disk is answered in words."""

import json
import logging
import socket
from contextlib import suppress
from typing import Any, cast

from flask import Flask
from waitress.buffers import OverflowableBuffer
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import BaseWSGIServer, create_server
from waitress.task import ErrorTask
from waitress.utilities import Error

from acehigh_web.bodies import TOO_LARGE, no_room_on_the_disk
from acehigh_web.streams import MAX_GUEST_STREAMS, MAX_OWN_STREAMS

MOST_CONNECTIONS = 128
"""Past this, the longest idle one is closed. macOS lets a process open only 256 files."""
_THREADS_FOR_REQUESTS = 12
_THREADS = MAX_GUEST_STREAMS + MAX_OWN_STREAMS + _THREADS_FOR_REQUESTS
# At this many waitress stops accepting. It is reached only while no connection is idle.
_MOST_BUSY_CONNECTIONS = MOST_CONNECTIONS + 64
# waitress spools a whole body to disk before the application can refuse it.
_MOST_BYTES = 256 * 2**20


def waitress_server(app: Flask, listening: socket.socket) -> BaseWSGIServer:
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = create_server(
        app,
        sockets=[listening],
        threads=_THREADS,
        ident="Ace High",
        max_request_body_size=_MOST_BYTES,
        connection_limit=_MOST_BUSY_CONNECTIONS,
    )
    assert isinstance(server, BaseWSGIServer)
    server.channel_class = _Connection
    return server


class _DiskError(Error):
    code, reason = 503, "Service Unavailable"


class _Spool(OverflowableBuffer):
    """Holds a request's body. If the disk fails, it drops the rest, as a browser reads no answer until all is sent."""

    def __init__(self, request: HTTPRequestParser) -> None:
        super().__init__(request.adj.inbuf_overflow)
        self._request = request

    def append(self, data: bytes) -> None:
        if self._request.error:
            return
        try:
            super().append(data)
        except OSError as error:
            self._request.error = _DiskError(no_room_on_the_disk(error))
            with suppress(OSError):
                self.close()


class _Request(HTTPRequestParser):
    def parse_header(self, header_plus: bytes) -> None:
        super().parse_header(header_plus)
        if self.body_rcv is not None:
            self.body_rcv.buf = _Spool(self)


class _JsonRefusal(ErrorTask):
    """Answers a request that never reached the application, in the form of every other refusal."""

    def execute(self) -> None:
        error = cast(HTTPRequestParser, self.request).error
        assert error
        body = json.dumps({"error": TOO_LARGE if error.code == 413 else error.body}).encode()
        self.status, self.content_length = f"{error.code} {error.reason}", len(body)
        self.response_headers = [("Content-Type", "application/json")]
        self.set_close_on_finish()
        self.write(body)


class _Connection(HTTPChannel):
    parser_class = _Request
    error_task_class = _JsonRefusal

    def __init__(self, server: BaseWSGIServer, *args: Any, **kwargs: Any) -> None:
        """Makes room for itself if need be. A browser opens a closed connection again when it next wants one."""
        others = cast(dict[int, HTTPChannel], server.active_channels).values()
        if len(others) >= MOST_CONNECTIONS and (idle := [each for each in others if not each.requests]):
            min(idle, key=lambda each: each.last_activity).handle_close()
        super().__init__(server, *args, **kwargs)
