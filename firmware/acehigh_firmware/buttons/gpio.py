"""Opens the Pi's header. It asks for lgpio by name, as gpiozero would fall back to another driver quietly."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from acehigh_firmware.background import in_background
from acehigh_firmware.buttons.panel import Panel
from acehigh_firmware.buttons.pin_map import PinMap
from acehigh_game.errors import UnavailableError
from acehigh_game.table import Table

_GLITCH_FILTER_S = 0.01


@contextmanager
def running_panel(table: Table, pins: PinMap) -> Iterator[None]:
    try:
        chip = _header_chip()
        from gpiozero.pins.lgpio import LGPIOFactory

        panel = Panel(table, pins, LGPIOFactory(chip=chip), _GLITCH_FILTER_S)
    except UnavailableError:
        raise
    except Exception as error:  # lgpio's own error derives from nothing narrower
        raise UnavailableError(
            f"The buttons could not be opened ({error}): stop any other program that uses the pins."
        ) from error
    with closing(panel), in_background(panel.run):
        yield


def has_gpio() -> bool:
    return any(Path("/dev").glob("gpiochip*")) and Path("/proc/device-tree/model").exists()


def _header_chip() -> int:
    """The header's number differs between Pis and kernels, so it is found by its label."""
    if not has_gpio():
        raise UnavailableError(
            "This computer has no GPIO header: use phones or the keyboard, or run on a Raspberry Pi."
        )
    try:
        import lgpio
    except ImportError:
        raise UnavailableError("The buttons need lgpio: install python3-lgpio with apt.") from None
    for device in sorted(Path("/dev").glob("gpiochip*")):
        number = int(device.name.removeprefix("gpiochip"))
        with suppress(lgpio.error):
            handle = lgpio.gpiochip_open(number)
            label = lgpio.gpio_get_chip_info(handle)[3]
            lgpio.gpiochip_close(handle)
            if label.startswith(("pinctrl-rp1", "pinctrl-bcm")):
                return number
    raise UnavailableError("The GPIO header could not be opened: add this user to the group gpio.")
