"""The demo's kit with the real button panel on mock pins. It takes orders on its input, and answers in JSON lines.

"next" presses Next, and "moment" lands a critical hit: each answers with its time. "landed" answers with the times at
which the cards in hands landed.
"""

import json
import sys
import tempfile
import threading
import time
from contextlib import closing
from pathlib import Path

from gpiozero.pins.mock import MockFactory

from acehigh_firmware.background import in_background
from acehigh_firmware.buttons.panel import Panel
from acehigh_firmware.buttons.pin_map import read_pin_map
from acehigh_firmware.camera.choice import CameraChoice
from acehigh_firmware.runtime.demo import DemoDealer
from acehigh_firmware.runtime.kit import open_kit
from acehigh_game.table import Table
from acehigh_web.app import create_app
from acehigh_web.server import Listener
from acehigh_web.services import Services
from bench.commanding import do


def _land_a_critical_hit(table: Table) -> None:
    """Has one character strike another, who is healed first, so that the fight can go on for ever."""
    striker, struck, *_ = (each.name for each in table.snapshot().state.combatants.values() if each.is_character)
    do(table, "heal", to=struck, amount=1)
    do(table, "attack", who=striker, to=struck, d20=20, bonus=0, damage="1")


def main() -> None:
    pins, factory = read_pin_map(), MockFactory()
    with (
        closing(Listener("127.0.0.1", 0)) as listener,
        tempfile.TemporaryDirectory() as folder,
        open_kit(Path(folder), CameraChoice("simulated")) as kit,
        closing(Panel(kit.table, pins, factory)) as panel,
        in_background(panel.run),
    ):
        app = create_app(Services(kit.table, kit.access, kit.camera))
        threading.Thread(target=listener.serve, args=(app,), daemon=True).start()
        with in_background(DemoDealer(kit.table, kit.camera.tell_simulated_table).run):
            print(json.dumps(listener.local_url), flush=True)
            for order in sys.stdin:
                to_wall_s = time.time() - time.monotonic()
                if order.strip() == "next":
                    print(json.dumps(time.time()), flush=True)
                    factory.pin(pins.next).drive_low()
                    time.sleep(0.1)
                    factory.pin(pins.next).drive_high()
                elif order.strip() == "moment":
                    _land_a_critical_hit(kit.table)
                    print(json.dumps(time.time()), flush=True)
                else:
                    snapshot = kit.table.snapshot()
                    in_hand = {slot.sighting for slot in snapshot.state.round.slots()}
                    landed = [each.landed_s + to_wall_s for each in snapshot.sightings if each.id in in_hand]
                    print(json.dumps(landed), flush=True)


if __name__ == "__main__":
    main()
