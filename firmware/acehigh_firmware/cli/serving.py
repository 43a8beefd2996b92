"""`acehigh serve` and `acehigh demo`."""

import logging
import os
import signal
import sys
import tempfile
import webbrowser
from contextlib import closing
from functools import partial
from pathlib import Path

import click

from acehigh_firmware.background import in_background
from acehigh_firmware.buttons.choice import choose_buttons
from acehigh_firmware.camera.choice import CameraChoice, parse_camera
from acehigh_firmware.runtime import systemd
from acehigh_firmware.runtime.demo import DemoDealer
from acehigh_firmware.runtime.hardware import KitHardware
from acehigh_firmware.runtime.hotspot import read_hotspot
from acehigh_firmware.runtime.kit import Kit, buttons_on, open_kit
from acehigh_firmware.runtime.liveness import is_alive
from acehigh_firmware.runtime.running_game import leave_address
from acehigh_game.errors import MalformedError
from acehigh_game.views import GM
from acehigh_web.app import create_app
from acehigh_web.server import Listener
from acehigh_web.services import Services


def serve(data_folder: Path, host: str, port: int, camera: str, buttons: str, pin_file: Path | None) -> None:
    button_choice = choose_buttons(buttons, pin_file)
    if button_choice.problem and pin_file and not _belongs_to_the_kit(pin_file, data_folder):
        raise MalformedError(button_choice.problem)
    _prepare_process()
    camera_choice, power_off = parse_camera(camera), systemd.power_switch()
    with (
        closing(Listener(host, port)) as listener,
        open_kit(data_folder, camera_choice) as kit,
        buttons_on(kit.table, button_choice, power_off) as panel,
        leave_address(data_folder, listener.local_url, kit.access.token_for_this_run()),
        in_background(partial(systemd.keep_watch, lambda: is_alive(kit.table, panel(), listener.local_url))),
    ):
        hardware = KitHardware(kit.table, kit.camera, panel, data_folder, power_off)
        _announce(f"Ace High is running. The campaign is kept in {data_folder}.", kit, listener)
        _serve(listener, kit, hardware)


def demo(host: str, port: int, open_browser: bool) -> None:
    _prepare_process()
    with (
        closing(Listener(host, port)) as listener,
        tempfile.TemporaryDirectory(prefix="acehigh-demo-", ignore_cleanup_errors=True) as folder,
        open_kit(Path(folder), CameraChoice("simulated")) as kit,
    ):
        dealer = DemoDealer(kit.table, kit.camera.tell_simulated_table)
        link = f"{listener.local_url}/?code={kit.access.code(GM)}"
        _announce(f"Ace High demo. The table is simulated, and nothing is kept.\n\n  Play here   {link}", kit, listener)
        if open_browser and _has_a_screen():
            webbrowser.open(link)
        hardware = KitHardware(kit.table, kit.camera, lambda: None, Path(folder))
        with in_background(dealer.run):
            _serve(listener, kit, hardware, dealer)


def _serve(listener: Listener, kit: Kit, hardware: KitHardware, dealer: DemoDealer | None = None) -> None:
    services = Services(
        kit.table,
        kit.access,
        kit.camera,
        addresses=listener.addresses,
        hotspot=read_hotspot,
        demo_photo_deal=dealer.photo_deal if dealer else None,
        hardware=hardware,
        capture=kit.camera.capture,
        campaigns=kit.campaigns,
    )
    listener.serve(create_app(services))


def _belongs_to_the_kit(pin_file: Path, data_folder: Path) -> bool:
    """Tells the kit's own pin map, which must never stop a start, from one that someone has just named."""
    return systemd.is_supervising() or pin_file.resolve().is_relative_to(data_folder.resolve())


def _prepare_process() -> None:
    logging.basicConfig(format="%(message)s")
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))


def _announce(heading: str, kit: Kit, listener: Listener) -> None:
    url = next((each.url for each in listener.addresses()), listener.local_url)
    if systemd.is_supervising():
        # This goes to the system's log, which people paste into bug reports.
        click.echo(f"{heading} The display is at {url}/, and `acehigh pin` prints the PIN.")
        return
    click.echo(f"{heading}\n\n  Display     {url}/\n  GM console  {url}/gm?code={kit.access.code(GM)}")
    click.echo(f"  GM PIN      {kit.access.pin}\n\nPress Ctrl+C to stop.")


def _has_a_screen() -> bool:
    """Tells whether a browser can open in a window. Otherwise a text browser would take over the terminal."""
    return sys.platform != "linux" or bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))
