import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from acehigh_firmware.camera.choice import parse_camera
from acehigh_firmware.camera.supervisor import CameraSupervisor
from acehigh_game.views import GM
from tests.browser.chromium import TV
from tests.firmware.kit import AT_HOME, HOTSPOT, ON_THE_HOTSPOT, Kit


@pytest.fixture
def kit(site, tmp_path):
    with (
        closing(CameraSupervisor(site.game.table, parse_camera("none"), tmp_path)) as camera,
        closing(Kit(site, tmp_path, camera)) as kit,
    ):
        yield kit


@pytest.fixture
def doctor(kit, visit, server, site):
    page = visit(server + site.link(GM))
    page.goto(f"{server}/gm/doctor")
    return page


def test_first_boot_needs_no_keyboard(kit, visit, server, site):
    kit.addresses = []
    tv = visit(server, TV)
    expect(tv.locator("#order")).to_be_attached()
    kit.addresses = [AT_HOME, ON_THE_HOTSPOT]
    codes = tv.locator("#welcome section")
    expect(codes).to_contain_text(["192.0.2.10:8000/gm", HOTSPOT.password, "10.42.0.1:8000/gm"])
    for code in codes.all():
        expect(code).to_be_in_viewport(ratio=1)
        assert code.locator("img").bounding_box()["height"] > tv.viewport_size["height"] / 6

    phone = visit(f"{server}/gm")
    phone.get_by_role("button", name="Sign in with the table’s buttons").click()
    expect(phone.locator("#taps li")).to_have_count(6)
    kit.buttons.knock([tap.lower() for tap in phone.locator("#taps li").all_text_contents()])
    expect(phone).to_have_title(re.compile("GM"))

    site.game.deal(Mao="KH", Brenna="9S", Ogre="5D")
    site.game.next()
    expect(tv.locator("#welcome")).to_be_hidden()


def test_the_display_shows_an_arrow_only_while_a_mouse_moves(visit, server):
    tv = visit(server, TV)
    tv.clock.install()
    expect(tv.locator("#order")).to_have_css("cursor", "none")
    tv.mouse.move(100, 100)
    tv.mouse.move(200, 200)
    expect(tv.locator("#order")).to_have_css("cursor", "auto")
    tv.clock.fast_forward(3000)
    expect(tv.locator("#order")).to_have_css("cursor", "none")


def test_the_doctor_notes_a_camera_that_is_off_and_names_a_swapped_wire(kit, doctor):
    expect(doctor.locator("#findings")).to_contain_text("switched off by --camera none")
    doctor.get_by_role("button", name="Start the walk").click()
    expect(doctor.locator("#step")).to_contain_text("Press the Next button.")
    kit.buttons.tap("back")
    expect(doctor.locator("#walk-findings")).to_contain_text("The Next button answers as the Back button")
    doctor.get_by_role("button", name="It is not fitted").click()
    expect(doctor.locator("#step")).to_contain_text("Press seat 1's button.")
    doctor.get_by_role("button", name="Stop").click()
    expect(doctor.locator("#report")).to_have_value(re.compile(r"note +Camera.*FAULT Next.*stopped", re.DOTALL))


def test_the_mains_setting_is_kept(doctor):
    doctor.get_by_label("Mains").select_option("60")
    expect(doctor.locator("#toast")).to_have_text("Saved.")
    doctor.reload()
    expect(doctor.get_by_label("Mains")).to_have_value("60")


def test_shutting_down_takes_two_taps(kit, doctor):
    doctor.get_by_role("button", name="Shut down the Pi").click()
    assert kit.shutdowns == []
    doctor.get_by_role("button", name="Yes, shut down now").click()
    expect(doctor.get_by_role("heading", name="Shutting down")).to_be_visible()
    assert kit.shutdowns == ["console"]
