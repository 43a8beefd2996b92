"""The boards plugged together as one circuit: the Pi board, the hub, and a pod at every seat."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from boards.exporter.netlists import Netlist
from boards.exporter.projects import BoardError
from renderer.pins import SEATS

Net = str
"""A board's name and its own name for the net, such as "hub /LAMP1"."""

_TRUNK_WIRES = 25
_PATCH_LEAD_WIRES = 8


class Kit:
    """Joins the boards' netlists by their cables. Each wire of a cable joins the pins of one number."""

    def __init__(self, netlists: Mapping[str, Netlist]) -> None:
        self._boards = {"pi-board": netlists["pi-board"], "hub": netlists["hub"]}
        self._boards |= {f"pod {seat}": netlists["pod"] for seat in SEATS}
        self._joined_to: dict[Net, Net] = {}
        self._plug(self.pins("pi-board", "J2"), self.pins("hub", "J11"), _TRUNK_WIRES)
        for seat in SEATS:
            self._plug(self.pins("hub", f"J{seat}"), self.pins(f"pod {seat}", "J1"), _PATCH_LEAD_WIRES)

        self._parts_by_value: dict[str, list[dict[int, Net]]] = defaultdict(list)
        self.pins_on_net: Counter[Net] = Counter()
        for board, netlist in self._boards.items():
            for reference, part in netlist.items():
                pins = self.pins(board, reference)
                self._parts_by_value[part["value"]].append(pins)
                self.pins_on_net.update(pins.values())

    def pins(self, board: str, reference: str) -> dict[int, Net]:
        """Returns the net on each of a part's pins. Nets that a cable joins have one name."""
        if reference not in self._boards[board]:
            raise BoardError(f"The wiring check expects a part called {reference} on {board}.")
        nets = self._boards[board][reference]["nets"]
        return {int(pin): self._shared_name(f"{board} {net}") for pin, net in nets.items()}

    def parts(self, value: str) -> list[dict[int, Net]]:
        """Returns the pins of every part of that value."""
        return self._parts_by_value[value]

    def across(self, net: Net, value: str) -> set[Net]:
        """Returns the nets at the far ends of the net's parts of that value, which may lie either way round."""
        return {pins[far] for pins in self.parts(value) for near, far in ((1, 2), (2, 1)) if pins[near] == net}

    def forward(self, net: Net, value: str) -> set[Net]:
        """Returns the nets at the cathodes (pin 1) of the diodes whose anodes (pin 2) are on the net."""
        return {pins[1] for pins in self.parts(value) if pins[2] == net}

    def _plug(self, near: dict[int, Net], far: dict[int, Net], wires: int) -> None:
        for wire in range(1, wires + 1):
            near_net, far_net = self._shared_name(near[wire]), self._shared_name(far[wire])
            if far_net != near_net:
                self._joined_to[far_net] = near_net

    def _shared_name(self, net: Net) -> Net:
        while net in self._joined_to:
            net = self._joined_to[net]
        return net
