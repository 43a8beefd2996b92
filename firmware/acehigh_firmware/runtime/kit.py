"""Puts the parts together into a running game."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from acehigh_firmware.background import in_background
from acehigh_firmware.buttons import NO_BUTTONS
from acehigh_firmware.buttons.choice import ButtonChoice
from acehigh_firmware.camera.choice import CameraChoice
from acehigh_firmware.camera.corrections import Corrections
from acehigh_firmware.camera.supervisor import CameraSupervisor
from acehigh_game.campaigns import Campaigns
from acehigh_game.opening import open_campaigns
from acehigh_game.table import Table
from acehigh_web.access import Access

if TYPE_CHECKING:
    from acehigh_firmware.buttons.panel import Panel


@dataclass(frozen=True)
class Kit:
    table: Table
    access: Access
    camera: CameraSupervisor
    campaigns: Campaigns


@contextmanager
def open_kit(data_folder: Path, camera: CameraChoice) -> Iterator[Kit]:
    """Opens the campaign, the sign-ins and the camera, and closes them when the block ends."""
    with ExitStack() as parts:
        campaigns = parts.enter_context(open_campaigns(data_folder))
        table = campaigns.table
        access = Access(data_folder / "access.json", os.environ.get("ACEHIGH_GM_TOKEN"))
        if access.notice:
            campaigns.tell_of_mending(access.notice)
        supervisor = parts.enter_context(closing(CameraSupervisor(table, camera, data_folder)))
        parts.enter_context(in_background(Corrections(table, supervisor).run))
        yield Kit(table, access, supervisor, campaigns)


@contextmanager
def buttons_on(
    table: Table, choice: ButtonChoice, power_off: Callable[[], None] | None = None
) -> Iterator[Callable[[], "Panel | None"]]:
    """Runs the buttons until the block ends, and gives a function that returns their panel once it is open.

    Buttons that cannot be opened are only a notice, as the game goes on with phones and keys.
    """
    message = f"{choice.problem} The buttons are off until the next start." if choice.problem else NO_BUTTONS
    table.report("buttons", {"message": message, "fault": bool(choice.problem)})
    if choice.pins is None:
        yield lambda: None
        return
    from acehigh_firmware.buttons.opener import PanelOpener

    opener = PanelOpener(table, choice.pins, choice.is_expected, power_off)
    with closing(opener), in_background(opener.keep_trying):
        yield lambda: opener.panel
