"""Players roll and take their turns on their own phones."""

from playwright.sync_api import expect

from acehigh_game.views import Audience
from tests.browser.hands import complete, fill_in, open_row, roll_line, tap
from tests.browser.test_accessibility import serious_faults
from tests.game import cast
from tests.game.storage.make_samples import portrait
from tests.game.telling import card, conditions, hp, left, questions

# As a browser is over plain HTTP, but for the count of the notes that it plays.
OVER_PLAIN_HTTP = """
delete Navigator.prototype.wakeLock;
window.notes = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { window.notes++; start.call(this, when); };
"""


def key_in(phone, question, *numbers):
    """Types each number on the keypad, once the phone shows the question."""
    expect(phone.locator(".roll h2")).to_contain_text(question)
    for at, number in enumerate(numbers, 1):
        tap(phone, *str(number), "Done" if at == len(numbers) else "Next")


def test_four_phones_settle_a_breath_while_the_gm_taps_nothing(party, console, display, visit, server, site):
    party.player("Ilsabet", max_hp=20)
    party.player("Tock", max_hp=70)
    names = ("Mao", "Brenna", "Ilsabet", "Tock")
    for name in names[:3]:
        party.do("edit", who=name, saves={"dex": 2, "con": 1})
    party.do("edit", who="Ogre", moves=[each for each in cast.DRAKE["moves"] if each["name"] == "Cinder Breath"])
    party.do("settings", roll_for_foes=True, battle_ready=False)
    party.do("concentrate", who="Brenna", spell="Bless")
    party.deal(Ogre="AS", Ilsabet="KS", Mao="QS", Brenna="JS", Tock="9S")
    party.next()
    mao, brenna, ilsabet, tock = (visit(server + site.link(Audience(seat=seat))) for seat in (1, 2, 3, 4))
    expect(tock.locator("#status")).to_have_text("Ogre is acting · 3 more turns before yours")
    expect(tock.locator("#turn-order strong")).to_have_text(["Ogre", "Ilsabet", "Mao", "Brenna", "Tock"])

    party.dice.load(*[2] * 10)
    console.get_by_role("button", name="Cinder Breath").first.click()
    complete(console, dict.fromkeys(names, True), "Ask for the saves")
    console.evaluate("window.taps = 0; document.addEventListener('pointerdown', () => window.taps++, true)")

    expect(mao.locator(".keypad")).to_be_visible()
    assert serious_faults(mao) == []
    key_in(brenna, "Dexterity save, DC 15", 13)
    expect(console.locator("#prompts")).to_contain_text("d20 (13) + 2 = 15")
    key_in(tock, "Dexterity save", 12, 3)  # Nobody has given Tock's bonus, so the phone asks for it.
    key_in(mao, "Dexterity save", 4)
    key_in(ilsabet, "Dexterity save", 1)
    key_in(brenna, "concentration", 17)
    key_in(mao, "system shock", 3)
    key_in(mao, "d10", 4)
    key_in(ilsabet, "system shock", 18)
    expect(ilsabet.locator(".roll")).to_have_count(0)
    assert set(card(party.display)) == {
        *(("Mao", "failed", 20, "prone"), ("Ilsabet", "failed", 20, "down")),
        *(("Brenna", "saved", 10), ("Tock", "saved", 10)),
    }
    for name in ("Cinder Breath", *names):
        expect(display.locator("#effect")).to_contain_text(name)

    # The Ogre's turn ends on the GM's own button, and the next is Ilsabet's.
    party.next()
    key_in(ilsabet, "death save", 11)
    expect(ilsabet.locator("#character")).to_contain_text("dying · ✓")
    assert [hp(party, name) for name in names] == [10, 34, 0, 60]
    assert (questions(party), conditions(party, "Mao"), console.evaluate("window.taps")) == ([], ["prone"], 0)


def test_a_player_takes_a_whole_turn_and_the_gm_can_have_a_say(party, phone, console):
    party.do("edit", who="Mao", **cast.PALADIN)
    party.do("edit", who="Ogre", ac=11, max_hp=99)
    party.foe("Mites", **cast.MITES)
    party.do("settings", window_ms=60_000)
    party.deal(Mao="KH", Brenna="9S", Ogre="5D", Mites="2C")
    party.next()
    expect(phone.locator(".call")).to_be_visible()
    assert serious_faults(phone) == []
    phone.click("#ready")
    expect(phone.locator("#ready")).to_contain_text("Battle Ready")
    phone.get_by_role("button", name="Fury").click()
    expect(phone.get_by_role("button", name="Fury")).to_have_attribute("aria-pressed", "true")
    assert serious_faults(phone) == []
    phone.get_by_role("button", name="Longsword").click()
    assert serious_faults(phone) == []
    complete(phone, {"Ogre": True, "Battle Ready +1": True}, "Go")
    tap(phone, "Advantage")
    key_in(phone, "Longsword on Ogre, +8", 2, 3)
    fill_in(phone.locator(".roll"), {"Smite: 2d8 radiant": True})
    key_in(phone, "Roll the damage", 5, 10)
    expect(phone.locator(".roll")).to_have_count(0)
    assert (hp(party, "Ogre"), left(party, "Mao", "Fury")) == (99 - 5 - 4 - 2 - 10, 0)

    party.do("settings", confirm_seats=True)
    tap(phone, "End my turn")
    expect(phone.locator("#prompts")).to_have_text("You asked the GM to end the turn.")
    expect(roll_line(console, "Mao asks to end the turn")).to_be_visible()
    tap(console, "Allow")
    expect(phone.locator("#status")).to_have_text("Brenna is acting · you have acted")


def test_a_phone_counts_attacks_in_all_and_shows_the_ac_that_is_played(party, phone):
    party.do("edit", who="Mao", **cast.PALADIN | {"ac": 16, "stances": [{"name": "Guard", "ac_bonus": 2}]})
    party.foe("Wolf", ac=13)
    party.do("settings", battle_ready=False)
    party.deal(Mao="KH", Brenna="9S", Ogre="5D", Wolf="2C")
    party.next()
    expect(phone.locator("#character")).to_contain_text("AC 16")
    phone.get_by_role("button", name="Guard").click()
    expect(phone.locator("#character")).to_contain_text("AC 18")
    phone.get_by_role("button", name="Longsword").click()
    expect(phone.get_by_role("group", name="Attacks, shared among the targets")).to_be_visible()
    complete(phone, {"Ogre": True, "Wolf": True, "×2": True}, "Go")
    assert [row["name"] for row in party.gm["actions"][-1]["rows"]] == ["Ogre", "Wolf"]


def test_a_level_that_nobody_gave_is_not_shown_as_known(party, phone, console):
    tap(phone, "Character")
    open_row(console, "Mao")
    for page in (phone, console):
        expect(page.locator("#sheet")).to_contain_text("1, as none was given")
    party.do("edit", who="Mao", level=5)
    expect(phone.locator("#sheet")).to_contain_text("Level5Hit Dice")
    expect(console.get_by_role("heading", name="Level 5", exact=True)).to_be_visible()


def test_attacks_go_to_the_targets_in_the_order_of_the_taps(party, phone):
    party.do("edit", who="Mao", **cast.PALADIN)
    party.foe("Wolf")
    party.deal(Mao="KH", Brenna="9S", Ogre="5D", Wolf="2C")
    party.next()
    phone.get_by_role("button", name="Longsword").click()
    complete(phone, {"Brenna": True, "Wolf": True, "Ogre": True, "×2": True}, "Go")
    expect(phone.locator("#toast")).to_contain_text("No attack is left for Ogre")
    assert [row["name"] for row in party.gm["action"]["rows"]] == ["Brenna", "Wolf"]


def test_a_player_edits_their_own_moves(party, phone):
    party.do("edit", who="Mao", **cast.MAGE)
    party.table.set_portrait("Mao", portrait("teal"))
    expect(phone.locator("h1 .portrait")).to_be_visible()
    tap(phone, "My moves", "Edit my moves", "Add Rage")
    assert serious_faults(phone) == []
    complete(phone, {"Dex": 5}, "Save")
    mao = party.who("Mao")
    assert [each["name"] for each in (*mao["moves"], *mao["stances"])] == ["Hailburst", "Hold", "Rage"]
    assert mao["saves"] == {"dex": 5, "con": 1, "wis": 4}


def test_without_a_wake_lock_a_video_plays_for_as_long_as_the_fight_and_the_call_chimes(party, visit, server, site):
    party.deal(Ogre="AD", Mao="KH", Brenna="9S")
    phone = visit(server + site.link(Audience(seat=1)), prepare=lambda page: page.add_init_script(OVER_PLAIN_HTTP))
    asks_for_a_tap = phone.get_by_role("button", name="keep the screen on")
    asks_for_a_tap.click()
    expect(asks_for_a_tap).to_have_count(0)
    video = phone.locator("video")
    expect(video).to_have_js_property("videoWidth", 16)
    expect(video).to_have_js_property("paused", False)
    party.next()
    party.next()
    expect(phone.locator("#status")).to_have_text("Your turn.")
    assert phone.evaluate("window.notes") == 2
    tap(phone, "This phone")
    expect(phone.locator("#sheet")).to_contain_text("Auto-Lock")
    assert serious_faults(phone) == []
    party.do("end")
    expect(video).to_have_js_property("paused", True)


def test_a_late_tap_of_the_button_does_not_end_the_turn(party, phone):
    party.do("settings", window_ms=60_000)
    party.deal(Mao="KH", Brenna="9S", Ogre="5D")
    party.next()
    expect(phone.locator(".call")).to_be_visible()
    place = phone.locator("#ready").bounding_box()
    phone.clock.install()
    phone.clock.pause_at(4_000_000_000)
    party.do("press", seat=1)
    expect(phone.locator("#ready")).to_contain_text("Battle Ready")
    assert (phone.locator("#ready").bounding_box(), phone.get_by_text("End my turn").count()) == (place, 0)
    phone.clock.run_for(1500)
    expect(phone.get_by_text("End my turn")).to_be_visible()
