from playwright.sync_api import expect

from acehigh_vision.annotate import as_jpeg
from tests.browser.chromium import LAPTOP, TV
from tests.browser.hands import tap
from tests.running import Running
from tests.vision.test_reader import row_of


def names(display):
    return display.locator("#order .name")


def test_a_photo_from_the_gms_phone_becomes_the_order_on_the_display(party, console, display):
    tap(console, "Start the fight")
    expect(display.locator("#stage")).to_contain_text("Next card toMao")
    photo = {"name": "deal.jpg", "mimeType": "image/jpeg", "buffer": as_jpeg(row_of("5D KH 9S"))}
    console.set_input_files("#photo", photo)
    expect(names(display)).to_have_text(["Brenna", "Ogre", "Mao"])


def test_any_card_is_set_corrected_or_swapped_in_two_taps(party, console, display):
    party.deal(Mao="KH", Brenna="9S")
    tap(console, "Deal to Ogre")
    tap(console, "Ace of spades")
    expect(names(display)).to_have_text(["Ogre", "Mao", "Brenna"])
    tap(console, "Mao: King of hearts")
    tap(console, "2 of clubs")
    expect(names(display)).to_have_text(["Ogre", "Brenna", "Mao"])
    tap(console, "Mao: 2 of clubs")
    tap(console, "Swap with Ogre’s Ace of spades")
    expect(names(display)).to_have_text(["Mao", "Brenna", "Ogre"])


def test_a_phone_earns_battle_ready_and_the_display_shows_it(party, phone, display):
    party.do("settings", window_ms=60_000)
    party.deal(Mao="KH", Brenna="9S", Ogre="5D")
    party.next()
    expect(phone.locator("#ready")).to_contain_text("Ready!")
    expect(display.locator(".ring")).to_be_visible()
    phone.click("#ready")
    expect(display.locator(".earned")).to_have_css("opacity", "1")
    assert party.is_battle_ready("Mao")


def test_the_keyboard_does_what_the_buttons_do(party, console, display):
    party.deal(Mao="JOKER", Brenna="9S", Ogre="KD")
    expect(console.locator("#next")).to_have_text("Next: Ogre")
    console.keyboard.press("Space")
    expect(display.locator("#stage h1")).to_have_text("Ogre")
    console.keyboard.down("1")
    expect(display.locator("#stage h1")).to_have_text("Mao")


def test_a_name_stays_text(party, console, display):
    name = "<img src=x> & {{7*7}}"
    tap(console, "Add someone")
    console.get_by_label("Name", exact=True).fill(name)
    tap(console, "Add")
    tap(console, "Start the fight")
    expect(names(display)).to_have_text(["Mao", "Brenna", name, "Ogre"])


def test_the_demo_deals_round_one_by_itself_and_says_so_when_it_is_gone(visit, tmp_path_factory):
    with Running("demo", "--no-open") as demo:
        page = visit(f"{demo.url}/?code={demo.code}", TV)
        expect(page.locator("header")).to_contain_text("simulated")
        expect(page.locator("#stage")).to_contain_text("First up", timeout=120_000)
        expect(names(page)).to_have_text(["Brenna", "Mao", "Zombies", "Ilsabet", "Ogre", "Kiln Drake", "Tock"])
        page.set_viewport_size(LAPTOP)
        header, the_round = (page.locator(each).bounding_box() for each in ("header", "#round"))
        assert header["x"] + header["width"] - (the_round["x"] + the_round["width"]) > 15
        tap(page, "Next")
        expect(page.locator("#stage")).to_contain_text("Now actingMao")
    expect(page.locator("#lost")).to_be_visible()
    assert not (tmp_path_factory.getbasetemp() / "config" / "acehigh").exists()
