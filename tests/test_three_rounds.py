"""A whole fight, from rendered frames and mock pins through to what the display shows."""

from tests.firmware.pins import Buttons
from tests.live_table import LiveTable
from tests.story import Game


def shown(game):
    return [(place["name"], place["card"]) for place in game.display["order"]]


def test_three_rounds_of_cards_and_buttons(tmp_path, reader):
    game = Game(tmp_path / "campaign.db")
    game.player("Mao", cards=2)
    game.player("Brenna")
    game.foe("Ogre")
    game.foe("Zombies", count=6)
    live, buttons = LiveTable(game, reader), Buttons(game)

    def call_and_press(seat, after_s):
        buttons.down("next")
        buttons.up("next")
        buttons.wait(after_s)
        buttons.tap(seat)
        return game.display["active"]

    def tap_next():
        buttons.tap("next")
        return game.display["active"]

    # Round 1: Mao keeps the lower card, the tens go by suit, and only a press at 3.000 s is in time.
    buttons.tap("next")
    assert game.display["dealing_to"] == {"name": "Mao"}
    live.deal_in_a_row("KH 4C 10D 10S 7H")
    buttons.tap(1)
    assert shown(game) == [("Ogre", "10S"), ("Brenna", "10D"), ("Zombies", "7H"), ("Mao", "4C")]
    assert tap_next() == "Ogre"
    assert (call_and_press(2, after_s=3.000), game.is_battle_ready("Brenna")) == ("Brenna", True)
    assert tap_next() == "Zombies"
    assert (call_and_press(1, after_s=3.001), game.is_battle_ready("Mao")) == ("Mao", False)

    # Round 2, dealt beside the old cards: Brenna's Joker cuts into the Ogre's turn, and the Ogre leaves in it.
    buttons.tap("next")
    live.deal_in_a_row("2S 9C JOKER AH 5D", first=7)
    assert shown(game) == [("Brenna", "JOKER"), ("Ogre", "AH"), ("Mao", "9C"), ("Zombies", "5D")]
    assert tap_next() == "Ogre"
    buttons.tap(2, held_s=1.1)
    assert (game.display["active"], game.is_battle_ready("Brenna")) == ("Brenna", True)
    assert tap_next() == "Ogre"
    game.do("remove", who="Ogre")
    assert tap_next() == "Mao"

    # The plug is pulled, with two rounds' cards on the table.
    buttons.panel.close()
    game.restart()
    buttons.plug_in()
    live.start_camera()
    assert (game.display["round"], game.display["active"], game.prompts) == (2, "Mao", [])
    assert tap_next() == "Zombies"

    # Round 3: the Joker forces a shuffle, which needs no tap, and the King of hearts may come again.
    buttons.tap("next")
    assert (game.display["shuffle_due"], shown(game)) == (True, [])
    live.gather()
    live.deal_in_a_row("KH 3D QS 9C")
    assert (game.display["shuffle_due"], game.prompts) == (False, [])
    assert [tap_next() for _ in range(3)] == ["Mao", "Brenna", "Zombies"]
    assert shown(game) == [("Mao", "KH"), ("Brenna", "QS"), ("Zombies", "9C")]
    buttons.panel.close()
    game.table.close()
