"""Serves the application with waitress."""

import errno
import ipaddress
import os
import socket
import threading
from contextlib import suppress

from flask import Flask

from acehigh_game.errors import UnavailableError
from acehigh_web.connections import waitress_server
from acehigh_web.networks import networks_for_phones
from acehigh_web.services import Address


class Listener:
    """The server's port. It is claimed first, so that a busy one is found before anything is started or changed."""

    def __init__(self, host: str, port: int) -> None:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            self._socket = socket.create_server((host, port), family=family)
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise UnavailableError(
                    f"Port {port} is in use: stop what is using it, or choose another --port."
                ) from None
            reason = os.strerror(error.errno) if error.errno and error.errno > 0 else "unknown address"
            raise UnavailableError(f"Cannot listen on {host}:{port} ({reason}): check --host and --port.") from None
        self._address = ipaddress.ip_address(self._socket.getsockname()[0])
        self.port: int = self._socket.getsockname()[1]

    @property
    def local_url(self) -> str:
        return self._url("127.0.0.1" if self._address.is_unspecified else str(self._address))

    def addresses(self) -> list[Address]:
        """Returns where phones find this server, the likeliest first. Wi-Fi comes and goes, so ask each time."""
        if self._address.is_loopback:
            return []
        if not self._address.is_unspecified:
            return [Address("", ipaddress.ip_interface(self._address), self.local_url)]
        return [Address(each.name, each.own, self._url(str(each.own.ip))) for each in networks_for_phones()]

    def serve(self, app: Flask) -> None:
        """Serves the application until the process is interrupted."""
        server = waitress_server(app, self._socket.dup())
        # Interrupted in its own thread, waitress would wait five seconds for the open streams.
        thread = threading.Thread(target=server.run, name="web", daemon=True)
        thread.start()
        with suppress(KeyboardInterrupt):
            while thread.is_alive():
                thread.join(1)

    def close(self) -> None:
        self._socket.close()

    def _url(self, host: str) -> str:
        is_ipv6 = ":" in host
        return f"http://[{host}]:{self.port}" if is_ipv6 else f"http://{host}:{self.port}"
