import pytest

from acehigh_firmware.buttons.pin_map import STANDARD_PINS, read_pin_map
from acehigh_game.errors import MalformedError
from tests.firmware.pins import PINS, Buttons


@pytest.fixture
def buttons(party):
    party.do("edit", who="Mao", cards=2)
    party.player("Tock")
    party.deal(Mao="KH 3C", Brenna="9S", Tock="JOKER", Ogre="5D")
    buttons = Buttons(party)
    yield buttons
    buttons.panel.close()


def test_a_bouncing_next_button_calls_one_turn(party, buttons):
    for _ in range(5):
        buttons.tap("next", held_s=0.002, then_s=0.003)
    buttons.down("next")
    buttons.wait(0.8)
    for _ in range(5):
        buttons.up("next")
        buttons.wait(0.004)
        buttons.down("next")
    assert party.gm["active"] == "Mao"


def test_a_double_tap_does_not_skip_a_turn(party, buttons):
    buttons.tap("next", then_s=0.15)
    buttons.tap("next")
    assert party.gm["active"] == "Mao"
    buttons.tap("next")
    assert party.gm["active"] == "Brenna"
    buttons.tap("back")
    assert party.gm["active"] == "Mao"


def test_a_press_is_judged_by_when_the_button_went_down(party, buttons):
    buttons.tap("next", then_s=2.8)
    buttons.pin(1).drive_low()
    buttons.wait(0.5)
    assert party.is_battle_ready("Mao")


def test_a_button_held_through_the_call_earns_nothing_and_costs_nothing(party, buttons):
    buttons.tap("next")
    buttons.down(2)
    buttons.tap("next")
    buttons.up(2)
    buttons.wait(0.1)
    assert not party.is_battle_ready("Brenna")
    buttons.tap(2)
    assert party.is_battle_ready("Brenna")


def test_a_bouncing_tap_flips_between_two_cards_once(party, buttons):
    for _ in range(4):
        buttons.tap(1, held_s=0.003, then_s=0.003)
    buttons.wait(0.1)
    assert ("Mao", "3C") in party.order


def test_a_tap_leaves_a_joker_alone_and_a_hold_plays_it(party, buttons):
    buttons.tap("next")
    buttons.tap(3, held_s=0.9)
    assert party.gm["active"] == "Mao"
    buttons.down(3)
    buttons.wait(1)
    assert party.gm["active"] == "Tock"


def test_each_meaning_of_a_lamp_has_its_own_rhythm(buttons):
    def flashes_and_share_lit(seat, seconds):
        seen = buttons.blinks(seat, seconds)
        return seen.count(".#"), round(seen.count("#") / len(seen), 1)

    buttons.tap("next", held_s=0.02, then_s=0.02)
    assert flashes_and_share_lit(1, seconds=2) == (8, 0.5), "your three seconds"
    buttons.tap(1)
    assert flashes_and_share_lit(1, seconds=2) == (0, 1), "Battle Ready"
    assert flashes_and_share_lit(2, seconds=4) == (2, 0.5), "you're next"
    assert flashes_and_share_lit(3, seconds=5) == (4, 0.1), "you hold a Joker"
    assert flashes_and_share_lit(4, seconds=2) == (0, 0), "an empty seat"


def test_the_buzzer_sounds_briefly_at_the_call(buttons):
    buzzer = buttons.factory.pin(PINS.buzzer)
    buttons.down("next")
    assert buzzer.state
    buttons.wait(0.2)
    assert not buzzer.state


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_pin_map_saved_on_windows_reads_the_same(tmp_path, encoding):
    path = tmp_path / "pins.toml"
    path.write_text(STANDARD_PINS.read_text(), encoding, newline="\r\n")
    assert read_pin_map(path) == PINS


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [("next = 12", "next = 4", "pin 4 twice"), ("next = 12", "nxet = 12", 'needs "next"'), ("= 13", "= 40", '"back"')],
)
def test_a_faulty_pin_map_names_its_fault(tmp_path, old, new, cause):
    path = tmp_path / "pins.toml"
    path.write_text(STANDARD_PINS.read_text().replace(old, new))
    with pytest.raises(MalformedError, match=cause):
        read_pin_map(path)
