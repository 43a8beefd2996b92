from playwright.sync_api import expect

from tests.browser.hands import button, tap


def test_one_tap_deals_the_round_even_when_a_shuffle_is_due(party, console):
    party.deal(Mao="JOKER", Brenna="9S", Ogre="5D")
    party.play_out_the_round()
    party.dice.load(3, 3, 3)
    tap(console, "Deal for me")
    expect(console.locator("#next")).to_contain_text("Mao")
    expect(button(console, "Deal for me")).to_have_count(0)
    assert party.order == [("Mao", "AS"), ("Brenna", "AH"), ("Ogre", "AD")]


def test_after_a_joker_the_big_button_is_the_one_way_to_say_i_shuffled(party, console):
    party.deal(Mao="JOKER", Brenna="9S", Ogre="5D")
    party.play_out_the_round()
    expect(console.locator("#next")).to_have_text("I shuffled")
    expect(button(console, "I shuffled")).to_have_count(1)
    tap(console, "I shuffled")
    expect(console.locator("#deck")).to_have_text("54 cards left in the deck")


def test_picking_by_hand_runs_on_round_the_table_from_whoever_was_tapped(party, console):
    party.do("edit", who="Mao", cards=2)
    party.do("start")
    tap(console, "Deal to Brenna")
    for name, card in (("Brenna", "9 of spades"), ("Ogre", "5 of diamonds"), ("Mao", "2 of clubs"), ("Mao", "Joker")):
        expect(console.locator("#sheet-title")).to_have_text(f"Deal to {name}")
        tap(console, card)
    expect(console.locator("#sheet")).to_be_hidden()
    assert party.hands == {"Mao": ["2C", "JOKER"], "Brenna": ["9S"], "Ogre": ["5D"]}


def test_a_typed_line_deals_the_round_and_a_slip_in_it_loses_nothing(party, console):
    party.do("start")
    tap(console, "Pick cards")
    expect(console.locator("#sheet")).to_contain_text("Mao __ · Brenna __ · Ogre __")
    line = console.get_by_label("Or type the cards")
    line.fill("kh 2x js")
    line.press("Enter")
    expect(console.locator("#sheet")).to_contain_text('"2x" is not a card')
    expect(line).to_have_value("kh 2x js")
    line.fill("kh 2c js")
    line.press("Enter")
    expect(console.locator("#sheet")).to_be_hidden()
    assert party.hands == {"Mao": ["KH"], "Brenna": ["2C"], "Ogre": ["JS"]}
