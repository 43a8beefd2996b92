"""What the console and the doctor say of a capture process, which is played by the test."""

from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from acehigh_firmware.camera import capture_supervisor, messages
from acehigh_firmware.camera.choice import parse_camera
from acehigh_firmware.camera.tuning import change_tuning, read_tuning
from acehigh_firmware.doctor.devices import camera_status


@pytest.fixture
def process(game, tmp_path, monkeypatch):
    supervised = Mock()
    monkeypatch.setattr(capture_supervisor, "SupervisedProcess", supervised)
    capture_supervisor.CaptureSupervisor(game.table, parse_camera("auto"), None, tmp_path)
    told = supervised.call_args.kwargs
    return SimpleNamespace(says=told["on_message"], is_slow=told["on_slowness"], dies=told["on_loss"])


def status(game):
    return game.table.snapshot().devices["camera"]


def test_a_slow_start_is_not_blamed_on_a_cable_by_the_console_or_the_doctor(game, process):
    process.is_slow()
    assert "slow to open" in status(game)["message"]
    assert camera_status(status(game)).remedy == "Wait a minute, and check again."


def test_a_start_that_dies_is_not_blamed_on_a_cable(game, process):
    process.dies()
    assert status(game)["message"].startswith("The camera did not open")


def test_with_no_camera_fitted_a_slow_or_dead_search_changes_nothing(game, process):
    process.says(messages.CameraMissing("No camera answers as number 0."))
    for trouble in (process.is_slow, process.dies):
        trouble()
        assert (status(game)["message"], status(game)["fault"]) == (capture_supervisor.NO_CAMERA, False)
    finding = camera_status(status(game))
    assert finding.verdict == "fault" and "reseat the ribbon" in finding.remedy


def test_a_camera_that_stops_sending_is_told_to_check_its_cable(game, process):
    process.says(messages.CameraLive("webcam 0"))
    process.dies()
    assert "check its cable" in status(game)["message"]


def test_settings_that_are_changed_just_as_a_focus_ends_are_all_kept(process, tmp_path):
    with ThreadPoolExecutor() as threads:
        threads.submit(process.says, messages.FocusEnded("found", 2.0))
        threads.submit(change_tuning, tmp_path, mains_hz=50)
        threads.submit(change_tuning, tmp_path, webcam=3)
    kept = read_tuning(tmp_path)
    assert (kept.last_focus, kept.lens_position, kept.mains_hz, kept.webcam) == ("found", 2.0, 50, 3)
