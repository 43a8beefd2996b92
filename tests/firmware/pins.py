"""The real button panel on gpiozero's mock pins."""

from gpiozero.pins.mock import MockFactory

from acehigh_firmware.buttons.panel import Panel
from acehigh_firmware.buttons.pin_map import read_pin_map

PINS = read_pin_map()
TICK_S = 0.02


class Buttons:
    def __init__(self, game):
        self.game, self.factory = game, MockFactory()
        self.plug_in()

    def plug_in(self):
        self.panel = Panel(self.game.table, PINS, self.factory)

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
        self.wait(then_s)

    def blinks(self, seat, seconds):
        """The lamp over time, a character each tick."""
        seen = ""
        for _ in range(round(seconds / TICK_S)):
            self.wait(TICK_S)
            seen += "#" if self.factory.pin(PINS.lamps[seat - 1]).state else "."
        return seen
