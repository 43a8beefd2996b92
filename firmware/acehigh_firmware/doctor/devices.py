"""Checks on the buttons, the camera and the reader. They ask the parts that hold them, and open nothing."""

from acehigh_firmware.buttons import NO_BUTTONS
from acehigh_firmware.camera.capture_supervisor import is_pi_camera, is_starting
from acehigh_firmware.camera.examination import Examination, Framing
from acehigh_firmware.camera.supervisor import CameraSupervisor
from acehigh_firmware.camera.tuning import Tuning, read_tuning
from acehigh_firmware.findings import Finding, fault, fault_from_notice, note, ok
from acehigh_game.errors import UnavailableError
from acehigh_game.table import Table
from acehigh_game.views.snapshot import DeviceStatus

_SLOW_MS = 3000
_ON_THE_PAGE = "on the console's Check the kit page"
_CAMERA_IS_OFF = note("Camera", "It is switched off by --camera none.", "To use one, start Ace High without that.")


def findings(table: Table, camera: CameraSupervisor, chip: str | None) -> list[Finding]:
    try:
        examined = camera.examine()
        reading, picture = reader(examined), examined.framing
    except UnavailableError as lost:
        reading, picture = fault_from_notice("Reader", str(lost)), None
    status = table.snapshot().devices
    found = [
        buttons(status.get("buttons"), chip),
        camera_status(status["camera"]) if camera.capture else _CAMERA_IS_OFF,
    ]
    if status["camera"]["live"]:
        if is_pi_camera(status["camera"]):
            kept = read_tuning(camera.data_folder)
            found += [focus(kept), flicker(kept)]
        if picture:
            found += framing(picture)
    return [*found, reading]


def buttons(status: DeviceStatus | None, chip: str | None) -> Finding:
    if status and status["fault"]:
        return fault_from_notice("GPIO", status["message"])
    if chip is None:
        return note("GPIO", NO_BUTTONS)
    return ok("GPIO", f"The pins are open on {chip}, and no button is stuck down.")


def camera_status(status: DeviceStatus) -> Finding:
    if status["live"]:
        return ok("Camera", status["message"])
    if status["fault"]:
        return fault_from_notice("Camera", status["message"])
    if is_starting(status):
        return fault("Camera", "The search for a camera has not finished.", "Wait a minute, and check again.")
    remedy = "Shut down and reseat the ribbon at both ends, or plug in a webcam."
    return fault("Camera", "No camera was found.", remedy)


def focus(kept: Tuning) -> Finding:
    if kept.last_focus == "no motor":
        return note("Focus", "This lens has no motor.", "If the cards are blurred, turn it by hand.")
    if kept.last_focus is None:
        return note("Focus", "The camera is still focusing.", "Check again in a few seconds.")
    distance = f"about {100 / kept.held_position:.0f} cm" if kept.held_position else "infinity"
    if kept.last_focus == "failed":
        remedy = f"Lay cards under the camera, and tap Focus again {_ON_THE_PAGE}."
        return note("Focus", f"It found nothing to focus on, and is held at {distance}.", remedy)
    return ok("Focus", f"It is held at {distance}.")


def flicker(kept: Tuning) -> Finding:
    if kept.mains_hz:
        return ok("Flicker", f"Exposure is matched to {kept.mains_hz} Hz mains.")
    return note("Flicker", "No mains is set.", f"If bands roll over the picture, set it {_ON_THE_PAGE}.")


def framing(picture: Framing) -> list[Finding]:
    size = f"{picture.width}×{picture.height}"
    found = [fault_from_notice("Framing", advice) for advice in picture.advice]
    if picture.at_the_edge:
        remedy = "Aim the camera at the middle of the dealing area, or raise it."
        found.append(note("Framing", f"Cards at the very edge of the picture: {picture.at_the_edge}.", remedy))
    if not picture.cards:
        remedy = "Lay a card face up in each corner of the dealing area, and check again."
        return [*found, note("Framing", f"The picture is {size}, with no cards to judge it by.", remedy)]
    seen = f"The picture is {size}. Cards in view: {picture.cards}"
    if picture.unsure:
        remedy = "Even out the light. If the deck is unusual, teach it on the console."
        return [*found, note("Framing", f"{seen}, {picture.unsure} of them unsure without teaching.", remedy)]
    return [*found, ok("Framing", f"{seen}, all read.")]


def reader(examined: Examination) -> Finding:
    detail = f"It read {examined.read_right} of {examined.dealt} simulated cards in {examined.read_ms:.0f} ms."
    if examined.read_right < examined.dealt:
        return fault("Reader", detail, "Install Ace High again. If that does not help, send us this report.")
    if examined.read_ms > _SLOW_MS:
        return note("Reader", detail, "Dealing will lag: close other programs, and check the cooling.")
    return ok("Reader", detail)
