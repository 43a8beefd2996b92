"""What the button test asks, and what it concludes from the replies.

Buttons come first. Once it is known which input each pod really reaches, a press tells which pod a lamp is in.
"""

from collections.abc import Callable, Generator
from dataclasses import dataclass

from acehigh_firmware.buttons.pin_map import Key, PinMap, button_name
from acehigh_firmware.findings import Finding, fault, note, ok, sentence

STUCK_REMEDY = "Free it, look for a short in its cable, and use the switch's NO contact, not NC."
_NOT_FITTED = {"skip": "It is not fitted"}


@dataclass(frozen=True)
class Step:
    ask: str
    answers: dict[str, str]
    takes_press: bool = False
    lamp: int | None = None
    buzzes: bool = False


Reply = str | list[Key]
"""An answer, or the inputs that closed."""
Script = Generator[Step, Reply, None]
Report = Callable[[Finding], None]


def script(pins: PinMap, report: Report) -> Script:
    """Yields each step, is sent the reply to it, and reports a finding for each part."""
    replies: dict[Key, Reply] = {}
    for key in pins.inputs:
        answers = {"dead": "Nothing happens"} | _NOT_FITTED
        replies[key] = yield Step(f"Press {button_name(key)}.", answers, takes_press=True)
        report(_button(pins, key, replies[key]))
    if (yield Step("Is every lamp dark?", {"yes": "Yes", "no": "No"})) == "no":
        remedy = "Look for a short from its cable to ground, or a bridge at the lamp driver."
        report(fault("Lamps", "A lamp stays lit when all should be dark.", remedy))
    pod_on_input = {reply[0]: key for key, reply in replies.items() if isinstance(reply, list) and len(reply) == 1}
    for seat in range(1, len(pins.lamps) + 1):
        if replies.get(seat) == "skip":
            continue
        answers = {"none": "No lamp is lit", "many": "More than one is lit"}
        if seat not in pod_on_input.values():
            answers["right"] = f"Seat {seat}'s is lit, but its button is faulty"
        reply = yield Step("Press the button that is lit.", answers | _NOT_FITTED, takes_press=True, lamp=seat)
        if isinstance(reply, list):
            # A pod that closes two inputs is known by closing the same two again.
            is_own_pod = set(reply) == set(replies.get(seat, []))
            reply = [seat] if is_own_pod else [pod_on_input.get(key, key) for key in reply]
        report(_lamp(pins, seat, reply))
    if pins.buzzer is not None:
        heard = yield Step("Is the buzzer beeping?", {"yes": "Yes", "no": "No"} | _NOT_FITTED, buzzes=True)
        report(_buzzer(pins.buzzer, heard))


def _button(pins: PinMap, key: Key, reply: Reply) -> Finding:
    part, name = _part(key, "button"), sentence(pins.describe(key))
    if reply == [key]:
        return ok(part, f"{name} answers.")
    if reply == "skip":
        return note(part, "It is not fitted.")
    if isinstance(reply, str):
        return fault(part, f"{name} does not answer.", "Check its plug, and that pressing it joins that pin to ground.")
    heard = " and ".join(map(pins.describe, reply))
    if len(reply) > 1:
        return fault(part, f"One press closed {heard}.", "Look for a solder bridge or a short between those wires.")
    remedy = f"Put its plug in its own socket, or move its wire to GPIO {pins.inputs[key]}."
    return fault(part, f"{sentence(button_name(key))} answers as {heard}.", remedy)


def _lamp(pins: PinMap, seat: int, lit: Reply) -> Finding:
    part, pin = _part(seat, "lamp"), f"GPIO {pins.lamps[seat - 1]}"
    if lit in ([seat], "right"):
        return ok(part, f"{pin} lights it.")
    if lit == "skip":
        return note(part, "It is not fitted.")
    if lit == "none":
        return fault(part, f"{pin} lights no lamp.", "Check the fuse, and that the lamp is the right way round.")
    if isinstance(lit, str):
        return fault(part, f"{pin} lights more than one lamp.", "Look for a solder bridge at the lamp driver.")
    wrong = " and ".join(map(button_name, lit))
    return fault(
        part, f"{pin} lights {wrong}.", f"Swap the plugs or the lamp wires, so that {pin} reaches seat {seat}."
    )


def _buzzer(pin: int, heard: Reply) -> Finding:
    if heard == "no":
        remedy = "Check its transistor, and that it is an active buzzer, the right way round."
        return fault("Buzzer", f"GPIO {pin} makes no sound.", remedy)
    return ok("Buzzer", f"GPIO {pin} sounds it.") if heard == "yes" else note("Buzzer", "It is not fitted.")


def stuck(pins: PinMap, key: Key) -> Finding:
    return fault(_part(key, "button"), f"{sentence(pins.describe(key))} is stuck down.", STUCK_REMEDY)


def _part(key: Key, thing: str) -> str:
    return key.title() if isinstance(key, str) else f"{thing.title()} {key}"
