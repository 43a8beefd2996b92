"""Focus and flicker, which libcamera's virtual camera lacks, on a simulated Camera Module 3."""

import sys
from contextlib import contextmanager
from functools import partial
from importlib.machinery import ModuleSpec
from itertools import islice
from types import SimpleNamespace

import numpy as np
import pytest

from acehigh_firmware.camera import pi
from acehigh_firmware.camera.capture_supervisor import NO_CAMERA, keep_focus
from acehigh_firmware.camera.messages import FocusEnded
from acehigh_firmware.camera.sources import FRAMES_PER_S
from acehigh_firmware.camera.tuning import read_tuning
from acehigh_firmware.doctor import devices
from acehigh_firmware.runtime.hardware import KitHardware
from acehigh_game.errors import RuleError


class Module3:
    sensor_resolution = (4608, 2592)

    def __init__(self):
        self.camera_controls = {"AfMode", "AfMetering", "AfWindows", "LensPosition", "AeFlickerMode", "AeFlickerPeriod"}
        self.controls, self.searches, self.sharp_at, self.closing = {}, 0, 1.5, []
        self.trouble = None

    def create_video_configuration(self, **wanted):
        return wanted

    def configure(self, configuration):
        self.configuration = configuration

    def camera_configuration(self):
        return self.configuration

    def start(self):
        self.controls = {}

    def set_controls(self, controls):
        if not set(controls) <= self.camera_controls:
            raise RuntimeError("Control is not advertised by libcamera")
        self.controls |= controls

    def autofocus_cycle(self, wait):
        self.searches += 1
        self.controls["AfMode"] = 1
        return self.sharp_at is not None

    def capture_metadata(self, wait):
        return {"LensPosition": self.sharp_at}

    @contextmanager
    def captured_request(self, wait):
        if self.trouble:
            raise self.trouble
        yield SimpleNamespace(make_array=lambda _: np.zeros((2, 2, 3), np.uint8))

    def cancel_all_and_flush(self):
        self.closing.append("cancel")

    def close(self):
        self.closing.append("close")


@pytest.fixture
def camera(monkeypatch):
    camera = Module3()
    library = SimpleNamespace(Picamera2=lambda: camera, __spec__=ModuleSpec("picamera2", None))
    monkeypatch.setitem(sys.modules, "picamera2", library)
    return camera


@pytest.fixture
def console(game, tmp_path):
    game.table.report("camera", {"message": "Watching the Pi camera (imx708).", "live": True, "fault": False})
    reader = SimpleNamespace(card_places=lambda: [(0.02, 0.02), (0.75, 0.5), (0.99, 0.99)])
    return KitHardware(game.table, reader, lambda: None, tmp_path)


def frames_in(folder):
    return pi.frames(folder, partial(keep_focus, folder))


def doctors_word(folder):
    return devices.focus(read_tuning(folder)).detail


def a_second_of(frames):
    assert len(list(islice(frames, FRAMES_PER_S + 1))) > FRAMES_PER_S


def test_the_sensor_mode_is_the_uncropped_one(camera, tmp_path):
    next(frames_in(tmp_path))
    assert camera.configuration["sensor"] == {"output_size": (2304, 1296), "bit_depth": 10}


def test_the_workbenchs_focus_is_not_kept_once_the_camera_is_over_the_table(camera, tmp_path):
    camera.sharp_at = 4.0
    a_second_of(frames_in(tmp_path))
    camera.sharp_at = 1.5
    a_second_of(frames_in(tmp_path))
    assert (camera.searches, camera.controls["AfMode"], camera.controls["LensPosition"]) == (2, 0, 1.5)
    assert doctors_word(tmp_path) == "It is held at about 67 cm."


def test_a_bare_table_gets_the_last_focus_found_or_else_the_usual_one(camera, tmp_path):
    for sharp_at, held_at in [(None, 1 / 0.6), (2.0, 2.0), (None, 2.0)]:
        camera.sharp_at = sharp_at
        a_second_of(frames_in(tmp_path))
        assert (camera.controls["AfMode"], camera.controls["LensPosition"]) == (0, pytest.approx(held_at))
    assert doctors_word(tmp_path) == "It found nothing to focus on, and is held at about 50 cm."


def test_it_focuses_on_the_whole_picture_at_the_start_and_on_the_cards_when_asked(camera, console, tmp_path):
    frames = frames_in(tmp_path)
    a_second_of(frames)
    assert (camera.controls["AfMetering"], camera.controls["AfWindows"]) == (1, [(0, 0, 4608, 2592)])
    camera.sharp_at = 2.0
    console.focus_again()
    assert doctors_word(tmp_path) == "The camera is still focusing."
    a_second_of(frames)
    assert camera.controls["AfWindows"] == [(0, 0, 576, 576), (3168, 1008, 576, 576), (4032, 2016, 576, 576)]
    console.set_mains_hz(50)
    a_second_of(frames)
    assert (camera.searches, camera.controls["AfMode"], camera.controls["LensPosition"]) == (2, 0, 2.0)


@pytest.mark.parametrize(
    ("message", "live", "reason"),
    [(NO_CAMERA, False, "No camera is in use"), ("Watching webcam 0.", True, "Only a Pi camera")],
)
def test_focus_again_says_when_there_is_nothing_to_focus(game, console, message, live, reason):
    game.table.report("camera", {"message": message, "live": live, "fault": False})
    with pytest.raises(RuleError, match=reason):
        console.focus_again()


@pytest.mark.parametrize(("hertz", "period_us"), [(50, 10000), (60, 8333)])
def test_the_mains_setting_reaches_a_running_camera(camera, console, tmp_path, hertz, period_us):
    frames = frames_in(tmp_path)
    a_second_of(frames)
    assert camera.controls["AeFlickerMode"] == 0
    console.set_mains_hz(hertz)
    a_second_of(frames)
    assert (camera.controls["AeFlickerMode"], camera.controls["AeFlickerPeriod"]) == (1, period_us)


def test_the_capture_process_reports_its_focus_and_writes_nothing(camera, tmp_path):
    reports = []
    a_second_of(pi.frames(tmp_path, reports.append))
    assert (reports, list(tmp_path.glob("camera*"))) == ([FocusEnded("found", 1.5)], [])


def test_a_camera_is_not_asked_for_what_it_lacks(camera, console, tmp_path):
    camera.camera_controls = set()
    console.set_mains_hz(50)
    a_second_of(frames_in(tmp_path))
    assert (camera.searches, camera.controls) == (0, {})
    with pytest.raises(RuleError, match="no motor"):
        console.focus_again()


def test_a_loose_ribbon_is_named_and_its_job_cancelled_before_closing(camera, tmp_path):
    camera.trouble = TimeoutError()
    with pytest.raises(pi.PiCameraError, match="check its ribbon"):
        next(frames_in(tmp_path))
    assert camera.closing == ["cancel", "close"]


def test_the_wrong_numpy_does_not_pass_for_a_missing_camera(tmp_path, monkeypatch):
    (tmp_path / "picamera2.py").write_text('raise ValueError("numpy.dtype size changed")')
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(pi.PiCameraError, match=r"does not load \(numpy.dtype size changed\)"):
        pi.camera_model()
