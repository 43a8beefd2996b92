import os

import pytest
from playwright.sync_api import expect

from acehigh_game.storage.spares import write_with_spare
from acehigh_game.views import GM
from tests.browser.hands import complete, fill_in, open_row, tap
from tests.game.storage.evenings import evening
from tests.web.site import Site


@pytest.fixture
def site(data):
    with evening(data) as game:
        yield Site(game, data)


@pytest.fixture
def page(visit, server, site):
    page = visit(server + site.link(GM))
    page.goto(f"{server}/gm/campaigns")
    return page


def test_campaigns_are_the_gms_alone(site):
    routes = [each for each in site.app.url_map.iter_rules() if each.rule.startswith("/gm/campaigns/")]
    calls = [(each.rule, method) for each in routes for method in each.methods - {"HEAD", "OPTIONS"}]
    for client, refusal in ((site.stranger(), 401), (site.seat(1), 403)):
        assert {client.open(path, method=method).status_code for path, method in calls} == {refusal}
        assert client.get("/gm/campaigns").location == "/gm"


def test_a_mistake_is_answered_in_words(site):
    answers = (
        site.gm.put("/gm/campaigns/in-use", json={"name": "../access"}),
        site.gm.get("/gm/campaigns/export?name=Nowhere"),
        site.gm.post("/gm/campaigns/list", json={"name": 7}),
        site.gm.post("/gm/campaigns/restore"),
    )
    assert [(each.status_code, each.json["error"][:14]) for each in answers] == [
        (409, "No campaign is"),
        (409, "No campaign is"),
        (400, "Name the campa"),
        (400, "No file came: "),
    ]


def test_the_gm_starts_a_campaign_and_restores_an_export_and_the_display_follows(page, display, site):
    site.game.deal(Mao="KH", Ogre="5D")
    expect(display.locator("body")).to_contain_text("Mao")
    with page.expect_download() as download:
        page.get_by_label("Export First campaign").click()
    assert download.value.suggested_filename == "First campaign.acehigh"

    page.get_by_label("Name", exact=True).fill("<b>One-shot</b>")
    page.get_by_role("button", name="Start it").click()
    expect(page.get_by_role("listitem").filter(has_text="In use")).to_contain_text("<b>One-shot</b>")
    expect(display.locator("body")).not_to_contain_text("Mao")

    page.get_by_label("Choose a file").set_input_files(download.value.path())
    page.get_by_label("Switch to First campaign 2").click()
    expect(display.locator("body")).to_contain_text("Mao")


def test_the_gm_hears_of_a_lesson_that_an_export_lacks_when_it_is_made_and_when_it_is_restored(page, data):
    (data / "decks/Würfel").mkdir(parents=True)
    (data / "decks/Würfel/hearts.json").write_text("{")
    with page.expect_download() as download:
        page.get_by_label("Export First campaign").click()
    expect(page.locator("#toast")).to_contain_text("decks/Würfel/hearts.json")
    page.get_by_label("Choose a file").set_input_files(download.value.path())
    expect(page.locator("#toast")).to_contain_text("“First campaign 2”. The export lacks 1 taught lesson")


def test_the_console_tells_of_damage_and_one_tap_brings_the_backup_back(data, request):
    (data / "campaign.db").write_bytes(b"")
    gm_console, page = request.getfixturevalue("console"), request.getfixturevalue("page")
    expect(gm_console.locator("#notices")).to_contain_text("is damaged, and has been set aside")
    expect(page.locator("#problem")).to_contain_text("42 actions")
    page.get_by_role("button", name="Go back to the backup").click()
    expect(gm_console.locator("#roster")).to_contain_text("Ogre")
    expect(gm_console.locator("#notices")).to_be_empty()


def test_the_gm_goes_back_to_a_backup_and_then_changes_their_mind(page, site):
    site.game.do("damage", to="Ogre", amount=9)
    for backup, hit_points in (("42 actions", 19), ("43 actions", 10)):
        tap(page, "Backups of First campaign")
        open_row(page, backup)
        complete(page, {}, "Go back")
        assert site.game.hp("Ogre") == hit_points


def test_the_gm_renames_a_campaign_and_deletes_another(page, site):
    site.game.campaigns.folder.create("One-shot")
    tap(page, "Rename First campaign")
    complete(page, {"New name": "The Ogre Wars"}, "Rename it")
    tap(page, "Delete One-shot")
    complete(page, {}, "Delete it for good")
    expect(page.locator("#campaigns h2")).to_have_text(["The Ogre Wars"])
    assert site.game.hp("Ogre") == 19


def test_a_removed_players_phone_does_not_pass_to_the_next_holder_after_a_renaming(site):
    maos_phone = site.seat(1)
    site.game.do("remove", who="Mao")
    assert site.gm.post("/gm/campaigns/rename", json={"name": "First campaign", "new_name": "Ogres"}).status_code == 200
    site.game.player("Tock", seat=1)
    assert maos_phone.get("/api/state?view=seat-1").status_code == 401


def test_the_console_tells_of_a_mended_file_until_dismissed_and_of_an_old_export_between_fights(data, request):
    (data / "campaigns").mkdir()
    write_with_spare(data / "campaigns/in-use.txt", b"First campaign")
    (data / "campaigns/in-use.txt").unlink()
    os.utime(data / "campaign.backups/1.db", (0, 0))
    notices = request.getfixturevalue("console").locator("#notices")
    expect(notices).to_contain_text("in-use.txt was missing")
    expect(notices).to_contain_text("no export on record")
    tap(notices.page, "Dismiss", "Start the fight")
    expect(notices).to_be_empty()


def test_a_form_left_open_is_refused_once_another_campaign_is_in_use(console, site):
    expect(console.locator("#campaign")).to_have_text("First campaign")
    open_row(console, "Mao")
    tap(console, "Edit")
    fill_in(console.locator("#sheet"), {"AC": 19})
    site.gm.post("/gm/campaigns/list", json={"name": "One-shot"})
    site.game.player("Tock", ac=12)
    expect(console.locator("#roster")).to_contain_text("Tock")
    expect(console.locator("#campaign")).to_have_text("One-shot")
    tap(console, "Save")
    expect(console.locator("#sheet-problem")).to_contain_text("was for “First campaign”, but “One-shot” is now in use")
    expect(console.locator("#sheet").get_by_label("AC", exact=True)).to_have_value("19")
    assert site.game.who("Tock")["ac"] == 12
