"""Our camera code on the real picamera2 and libcamera. The script called virtual-camera runs these."""

import json
from contextlib import closing
from pathlib import Path

import cv2
import pytest
from picamera2 import Picamera2
from sitecustomize import LOOSE_RIBBON

from acehigh_firmware.camera import focus, pi
from acehigh_firmware.camera.choice import parse_camera
from acehigh_firmware.camera.supervisor import CameraSupervisor
from tests.firmware.waiting import eventually
from tests.vision.test_reader import row_of

PICTURES = Path("/tmp/pictures")
CONFIG = Path("/usr/share/libcamera/pipeline/virtual/virtual.yaml")


def deal(cards):
    """The virtual camera loads its pictures when it is opened."""
    cv2.imwrite(str(PICTURES / "0.jpg"), cv2.resize(row_of(cards, width_px=2304), (2304, 1296)))


@pytest.fixture(autouse=True)
def virtual_camera():
    for folder in (PICTURES, CONFIG.parent):
        folder.mkdir(parents=True, exist_ok=True)
    formats = [{"width": 2304, "height": 1296, "frame_rates": [12]}]
    camera = {"supported_formats": formats, "frames": {"path": f"{PICTURES}/"}, "model": "virtual"}
    CONFIG.write_text(json.dumps({"Virtual0": camera}))
    LOOSE_RIBBON.unlink(missing_ok=True)
    deal("KH 9S")


def test_dealt_cards_are_read_and_the_deal_goes_on_after_a_timeout(party, tmp_path):
    def camera():
        return party.gm["devices"]["camera"]

    party.do("start")
    with closing(CameraSupervisor(party.table, parse_camera("auto"), tmp_path)) as supervisor:
        eventually(party, lambda: len(party.hands) == 2)
        assert party.hands == {"Mao": ["KH"], "Brenna": ["9S"]}
        assert camera()["message"] == "Watching the Pi camera (virtual)."
        assert supervisor.examine().framing.width == 2304

        asked_before = party.prompts
        LOOSE_RIBBON.touch()
        eventually(party, lambda: camera()["fault"])
        assert "check its ribbon" in camera()["message"]

        deal("KH 9S 5D")
        LOOSE_RIBBON.unlink()
        eventually(party, lambda: len(party.hands) == 3)
        assert (party.hands["Ogre"], party.prompts, camera()["fault"]) == (["5D"], asked_before, False)


def test_red_and_blue_are_the_right_way_round(tmp_path):
    picture = row_of("KH", width_px=2304, cloth=(30, 40, 190))
    cv2.imwrite(str(PICTURES / "0.jpg"), cv2.resize(picture, (2304, 1296)))
    with closing(pi.frames(tmp_path, print)) as frames:
        assert list(next(frames)[-200:, -200:].mean(axis=(0, 1))) == pytest.approx([30, 40, 190], abs=25)


def test_a_timeout_lets_the_camera_go(tmp_path):
    frames = pi.frames(tmp_path, print)
    next(frames)
    LOOSE_RIBBON.touch()
    with pytest.raises(pi.PiCameraError, match="stopped sending"):
        for _ in range(20):
            next(frames)
    LOOSE_RIBBON.unlink()
    with closing(pi.frames(tmp_path, print)) as frames:
        assert next(frames).shape == (1296, 2304, 3)


def test_a_busy_camera_says_so_and_works_once_it_is_free(tmp_path):
    with closing(Picamera2()), pytest.raises(pi.PiCameraError, match="busy"):
        next(pi.frames(tmp_path, print))
    with closing(pi.frames(tmp_path, print)) as frames:
        assert next(frames).shape == (1296, 2304, 3)


def test_the_controls_that_it_lacks_are_named_and_numbered_as_we_think():
    from libcamera import controls

    ours = focus._MANUAL_FOCUS, pi._NO_FLICKER, pi._MANUAL_FLICKER
    theirs = controls.AfModeEnum.Manual, controls.AeFlickerModeEnum.Off, controls.AeFlickerModeEnum.Manual
    assert ours == tuple(map(int, theirs))
    assert int(controls.AfMeteringEnum.Windows) == focus._METER_IN_WINDOWS
    assert {"AfMode", "AfMetering", "AfWindows", "LensPosition", "AeFlickerMode", "AeFlickerPeriod"} <= set(
        dir(controls)
    )
