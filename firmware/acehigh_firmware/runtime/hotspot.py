"""Reads how to join the kit's own Wi-Fi network, from the file that `firmware/pi/hotspot` leaves at boot."""

from pathlib import Path

from acehigh_web.services import Hotspot

LOGIN_FILE = Path("/run/acehigh-hotspot/login")


def read_hotspot() -> Hotspot | None:
    """Returns the hotspot's address and login, whether or not it is up, or None if none is installed."""
    try:
        address, name, password = LOGIN_FILE.read_text(encoding="utf-8").splitlines()
    except (OSError, ValueError):
        return None
    return Hotspot(address, name, password)
