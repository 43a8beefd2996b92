import os
import re
from collections import namedtuple

import cv2
import pytest
from click.testing import CliRunner

from acehigh_firmware.camera.examination import Examination
from acehigh_firmware.camera.examining import judge_framing
from acehigh_firmware.cli import main
from acehigh_firmware.doctor import computer, devices
from acehigh_vision.simulator.table import Laid
from acehigh_web.access import Access
from tests.running import Running
from tests.vision.test_reader import photo_of, row_of


@pytest.fixture
def data(tmp_path):
    return tmp_path / "campaign"


@pytest.fixture
def acehigh(data):
    return lambda *arguments: CliRunner().invoke(main, [*arguments, "--data", str(data)], catch_exceptions=False)


@pytest.fixture
def photos(tmp_path):
    (tmp_path / "photos").mkdir()
    cv2.imwrite(str(tmp_path / "photos" / "table.png"), row_of("KH 9S 5D"))
    return str(tmp_path / "photos")


def test_no_camera_is_a_fault_with_a_remedy_and_the_reader_is_still_timed(acehigh, data):
    result = acehigh("doctor", "--camera", "97")
    assert result.exit_code == 1
    assert re.search(r"FAULT Camera +No camera answers as number 97\.\n +-> Plug one in", result.output)
    assert re.search(r"read 8 of 8 simulated cards in [1-9]\d* ms", result.output)
    assert not data.exists()


def test_a_camera_that_nobody_asked_for_is_no_fault(acehigh):
    result = acehigh("doctor", "--camera", "none")
    assert result.exit_code == 0, result.output
    assert re.search(r"note +Camera +It is switched off by --camera none", result.output)


def test_the_doctor_asks_the_game_that_holds_the_camera_and_tells_no_secret(acehigh, data, photos):
    with Running("serve", "--data", data, "--camera", photos, "--buttons", "none") as game:
        result = acehigh("doctor")
        secrets = game.code, game.ask("/gm/pin")["pin"]
    assert result.exit_code == 0, result.output
    assert "Watching the photos in photos" in result.output and "Cards in view: 3, all read" in result.output
    assert not any(secret in result.output for secret in secrets)


def test_a_lost_pin_is_shown_or_reset_whether_or_not_the_game_is_running(acehigh, data):
    def pin(*options):
        return acehigh("pin", *options).output.strip()

    first = pin()
    with Running("serve", "--data", data, "--camera", "none", "--buttons", "none") as game:
        assert pin() == first
        second = pin("--reset")
        assert game.ask("/gm/pin")["pin"] == second != first
        game.process.kill()
        game.process.wait()
    assert pin() == second
    assert pin("--reset") == Access(data / "access.json").pin != second


@pytest.mark.parametrize(
    ("said", "verdict", "words"),
    [
        ("throttled=0x0", "ok", "No under-voltage"),
        ("throttled=0x50005", "fault", "under-voltage now"),
        ("throttled=0x50000", "fault", "under-voltage since"),
        ("throttled=0x80000", "note", "keep cool"),
        ("VCHI initialization failed", "note", "not measured"),
    ],
)
def test_power_is_judged_by_what_a_simulated_vcgencmd_says(tmp_path, monkeypatch, said, verdict, words):
    (tmp_path / "vcgencmd").write_text(f"#!/bin/sh\necho {said}\n")
    (tmp_path / "vcgencmd").chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    power = next(each for each in computer.findings(tmp_path) if each.part == "Power")
    assert power.verdict == verdict and words in power.detail


def test_a_disk_that_is_full_or_cannot_be_written_is_a_fault(tmp_path, monkeypatch):
    (tmp_path / "a file").touch()
    assert "cannot be saved" in computer.disk(tmp_path / "a file" / "campaign").detail
    monkeypatch.setattr("shutil.disk_usage", lambda _: namedtuple("Usage", "free")(12_000_000))
    full = computer.disk(tmp_path)
    assert (full.verdict, full.detail) == ("fault", "Only 12 MB is free.")


@pytest.mark.parametrize(
    ("picture", "verdict", "words"),
    [
        (lambda: row_of("KH 9S") // 8, "fault", "Too dark"),
        (lambda: photo_of(Laid("KH", 38, 200)), "note", "very edge"),
        (photo_of, "note", "no cards to judge"),
    ],
)
def test_poor_framing_comes_with_its_remedy(reader, picture, verdict, words):
    first = devices.framing(judge_framing(reader, picture()))[0]
    assert first.verdict == verdict and words in first.detail and first.remedy


def test_a_reader_that_misreads_is_a_fault_and_a_slow_one_a_note():
    examined = [Examination(8, 7, 300, None), Examination(8, 8, 9000, None), Examination(8, 8, 300, None)]
    assert [devices.reader(each).verdict for each in examined] == ["fault", "note", "ok"]
