"""The drawings that need nothing but Python, so that the tests can draw them again and compare."""

from renderer import hat_pictures, socket_picture, starter_picture, table_pictures
from renderer.pins import Pins


def all_drawings(pins: Pins) -> dict[str, str]:
    return {
        "hat-parts.svg": hat_pictures.parts(),
        "hat-wires.svg": hat_pictures.gpio_wires(pins),
        "hat-trunk.svg": hat_pictures.trunk_wires(),
        "gm-sockets.svg": socket_picture.picture(),
        "starter.svg": starter_picture.picture(pins),
        "table-plan.svg": table_pictures.plan(),
        "table-side.svg": table_pictures.side(),
    }
