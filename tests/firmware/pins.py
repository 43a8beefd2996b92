"""The real button panel on gpiozero's mock pins."""

from gpiozero.pins.mock import MockFactory

from acehigh_firmware.buttons.panel import Panel
from acehigh_firmware.buttons.pin_map import read_pin_map

PINS = read_pin_map()
TICK_S = 0.02
SETTLED_S = 0.05


class Buttons:
    def __init__(self, game):
        self.game, self.factory = game, MockFactory()
        self.shutdowns = 0
        self.plug_in()

    def plug_in(self):
        self.panel = Panel(self.game.table, PINS, self.factory, power_off=self._power_off)

    def _power_off(self):
        self.shutdowns += 1

    def pin(self, key):
        """A seat's number, "next" or "back"."""
        return self.factory.pin(getattr(PINS, key) if isinstance(key, str) else PINS.buttons[key - 1])

    def down(self, key):
        self.pin(key).drive_low()
        self.panel.tick()

    def up(self, key):
        self.pin(key).drive_high()
        self.panel.tick()

    def wait(self, seconds):
        self.game.clock.wait(seconds)
        self.panel.tick()

    def tap(self, key, held_s=0.1, then_s=0.5):
        self.down(key)
        self.wait(held_s)
        self.up(key)
        # A release counts once the contact has stayed open, and the panel ticks through that time.
        self.wait(min(then_s, SETTLED_S))
        self.wait(max(0, then_s - SETTLED_S))

    def press_both(self, held_s=0.2, apart_s=0.1):
        self.down("next")
        self.wait(apart_s)
        self.down("back")
        self.wait(held_s)
        self.up("next")
        self.wait(apart_s)
        self.up("back")
        self.wait(0.5)

    def knock(self, taps):
        self.press_both()
        for tap in taps:
            self.tap(tap, then_s=0.2)

    def lit(self):
        return [seat for seat, pin in enumerate(PINS.lamps, 1) if self.factory.pin(pin).state]

    def blinks(self, seat, seconds):
        """The lamp over time, a character each tick."""
        seen = ""
        for _ in range(round(seconds / TICK_S)):
            self.wait(TICK_S)
            seen += "#" if self.factory.pin(PINS.lamps[seat - 1]).state else "."
        return seen
