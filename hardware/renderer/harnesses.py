"""The cables, drawn with WireViz."""

from typing import Any

from wireviz import wireviz

from renderer.pins import Pins
from renderer.trunk import CORES, SOCKET_PINS, Core

Harness = dict[str, Any]

_CODES = {"white": "WH", "orange": "OG", "green": "GN", "blue": "BU", "brown": "BN"}
_OPTIONS = {"fontname": "Liberation Sans", "color_mode": "full"}


def diagrams(pins: Pins) -> dict[str, str]:
    harnesses = {f"trunk-{cable.lower()}": _trunk(cable, pins) for cable in "ABC"} | {"pod-cable": _pod_cable()}
    return {
        f"wiring-{name}.svg": wireviz.parse(harness | {"options": dict(_OPTIONS)}, return_types="svg", output_name=name)
        for name, harness in harnesses.items()
    }


def _pod_cable() -> Harness:
    tabs = ["lamp +", "lamp -", "switch tab", "other switch tab"]
    return {
        "connectors": {
            "Plug": _titled("GX12 plug") | {"pins": list(SOCKET_PINS.values()), "pinlabels": list(SOCKET_PINS)},
            "Button": _titled("Arcade button") | {"pins": tabs},
        },
        "cables": {"Pod cable": {"colors": ["RD", "GN", "BK", "WH"], "gauge": "26 AWG", "length": 3}},
        "connections": [[{"Plug": list(SOCKET_PINS.values())}, {"Pod cable": [1, 2, 3, 4]}, {"Button": tabs}]],
    }


def _trunk(cable: str, pins: Pins) -> Harness:
    cores = [core for core in CORES if core.cable == cable]
    name = f"Trunk {cable}"
    connectors: dict[str, Harness] = {
        "HAT": {"pins": [str(core.hole) for core in cores], "pinlabels": [_purpose(core, pins) for core in cores]}
    }
    for core in cores:
        connectors.setdefault(core.device, {"pins": []})["pins"].append(core.terminal)
    colours = ["".join(_CODES[word] for word in core.colour.split("-")) for core in cores]
    return {
        "connectors": {device: each | _titled(device) for device, each in connectors.items()},
        "cables": {name: {"type": "Stranded Cat 5e", "colors": colours, "length": 2, "show_wirenumbers": False}},
        "connections": [
            [{"HAT": str(core.hole)}, {name: number}, {core.device: core.terminal}]
            for number, core in enumerate(cores, 1)
        ],
    }


def _titled(title: str) -> Harness:
    """A shown name would be repeated along every core, so the title goes in the type's place."""
    return {"type": f"<b>{title}</b>", "show_name": False, "show_pincount": False}


def _purpose(core: Core, pins: Pins) -> str:
    return f"{core.signal}, for GPIO{pins[core.signal]}" if core.signal in pins else core.signal
