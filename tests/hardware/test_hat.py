"""Soldering the HAT as drawn gives the circuit in the schematic."""

from collections import Counter

import pytest
from renderer import hat, trunk
from renderer.hat import Hole
from renderer.pins import LAMPS, SEATS, SWITCHES

USED = [
    *(leg for part in hat.PARTS for leg in part.legs),
    *(end for link in hat.LINKS.values() for end in link),
    *hat.GPIO_HOLE.values(),
    *(core.hole for core in trunk.CORES),
]


def strip(hole: Hole) -> str:
    if hole.row in hat.RAIL_MM:
        return hole.row.removeprefix("lower ")
    return f"{'upper' if hole.row in 'ABCDE' else 'lower'} {hole.column}"


def net(hole: Hole) -> str:
    linked = {strip(end): strip(rail) for rail, end in hat.LINKS.values()}
    return linked.get(strip(hole), strip(hole))


def legs(name: str) -> list[str]:
    return [net(leg) for part in hat.PARTS if part.name == name for leg in part.legs]


def cores(signal: str) -> set[str]:
    return {net(core.hole) for core in trunk.CORES if core.signal == signal}


def parts_on(wanted: str) -> list[tuple[str, str]]:
    """Each part's value, and where its other end is. A network's other end is its pin 1."""
    return sorted(
        (part.value, net(part.legs[0] if net(leg) != net(part.legs[0]) else part.legs[1]))
        for part in hat.PARTS
        for leg in part.legs
        if net(leg) == wanted
    )


def test_every_hole_exists_and_takes_one_lead() -> None:
    assert set(USED) <= set(hat.holes())
    assert [hole for hole, leads in Counter(USED).items() if leads > 1] == []


def test_no_gpio_meets_another_or_a_rail_or_a_cable() -> None:
    gpios = [net(hole) for hole in hat.GPIO_HOLE.values()]
    assert len(set(gpios)) == len(gpios)
    assert not set(gpios) & {"3V", "5V", "GND", *(net(core.hole) for core in trunk.CORES)}


@pytest.mark.parametrize("signal", SWITCHES)
def test_a_switch_is_pulled_up_and_filtered(signal: str) -> None:
    pin, (cable,) = net(hat.GPIO_HOLE[signal]), cores(signal)
    assert parts_on(pin) == [("1 kΩ", cable), ("100 nF", "GND")]
    assert parts_on(cable) == [("1 kΩ", pin), ("5 × 4.7 kΩ", "3V")]


@pytest.mark.parametrize("signal", LAMPS)
def test_a_lamp_is_on_the_driver_output_opposite_its_input(signal: str) -> None:
    inputs, outputs = legs("U1")[:8], legs("U1")[:9:-1]
    assert cores(signal) == {outputs[inputs.index(net(hat.GPIO_HOLE[signal]))]}


def test_five_volts_leave_only_through_the_fuse() -> None:
    supply, fused = legs("F1")
    assert supply == "5V"
    assert [net(hole) for hole in USED].count("5V") == 1
    assert cores("5 V") == {fused}
    assert cores("Ground") == {"GND"}
    assert legs("U1")[8:10] == ["GND", fused]


def test_the_buzzer_is_switched_by_its_transistor() -> None:
    emitter, base, collector = legs("Q1")
    assert emitter == "GND"
    assert parts_on(net(hat.GPIO_HOLE["Buzzer"])) == [("1 kΩ", base)]
    assert cores("Buzzer") == {collector}


@pytest.mark.parametrize("seat", SEATS)
def test_a_socket_gets_its_own_seats_lamp_and_switch(seat: int) -> None:
    wired = {core.terminal: core.signal for core in trunk.CORES if core.device == f"Socket {seat}"}
    assert wired == {"pin 2": f"Lamp {seat}", "pin 4": f"Switch {seat}"}
