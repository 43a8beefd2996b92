"""Players take their own turns from their seats."""

import pytest

from acehigh_game.errors import MalformedError
from acehigh_game.views import Audience
from tests.game.telling import left, questions, refused, said

MAO, BRENNA = Audience(seat=1), Audience(seat=2)


def test_a_player_rages_attacks_and_ends_their_turn(lair):
    lair.do("press", BRENNA, seat=2)
    lair.do("declare_stance", BRENNA, who="Brenna", name="Fury")
    mite = {"who": "Mites", "member": 3}
    lair.do("declare", BRENNA, who="Brenna", move="Longsword", to=[mite], times=2, battle_ready=True)
    asked = [each["text"] for each in lair.seat(2)["prompts"]]
    assert asked == ["Brenna: Longsword on Mites #3, +8", "Brenna: Longsword on Mites #3, +7"]
    turn = lair.gm["turn"]
    for _ in range(2):
        lair.do("end_turn", BRENNA, who="Brenna", turn=turn)
    assert (lair.gm["active"], left(lair, "Brenna", "Fury")) == ("Mao", 0)
    with refused("not your turn"):
        lair.do("end_turn", BRENNA, who="Brenna")


def test_by_a_setting_the_gm_allows_or_refuses_each(lair):
    lair.do("settings", confirm_seats=True)
    for _ in range(2):
        lair.do("declare", BRENNA, who="Brenna", move="longsword", to="Drake", flanking=True)
    lair.do("declare_stance", BRENNA, who="Brenna", name="Fury")
    lair.do("end_turn", BRENNA, who="Brenna")
    assert lair.seat(2)["own"]["requests"] == ["use Longsword on Drake, flanking", "start Fury", "end the turn"]
    assert (lair.display["prompts"], lair.gm["active"]) == ([], "Brenna")
    lair.restart()
    lair.do("answer", kind="seat_request", passed=True)
    lair.do("answer", kind="seat_request", passed=False)
    assert (said(lair), left(lair, "Brenna", "Fury")) == (["The GM says no to Brenna"], 1)
    lair.do("answer", kind="seat_request", passed=True)
    assert (lair.gm["active"], questions(lair)) == ("Mao", [("attack_roll", "Drake")])


@pytest.mark.parametrize("asks_first", [False, True])
def test_a_player_is_told_of_a_target_that_no_attack_is_left_for(lair, asks_first):
    lair.do("settings", confirm_seats=asks_first)
    note = lair.do("declare", BRENNA, who="Brenna", move="Longsword", times=2, to=["Mao", "Mites", "Drake"])
    assert note == "No attack is left for Drake: if one was meant, tell the GM."


def test_a_request_to_end_a_turn_goes_with_that_turn(lair):
    lair.do("settings", confirm_seats=True)
    lair.do("end_turn", BRENNA, who="Brenna")
    lair.next()
    assert questions(lair) == []


def test_out_of_turn_the_gm_is_always_asked_but_not_about_a_spent_move(lair):
    lair.do("edit", who="Mao", spell_slots=[1, 1])
    lair.do("use", who="Mao", move="Hold", to="Drake")
    with refused("cannot use Hold"):
        lair.do("declare", MAO, who="Mao", move="Hold", to="Drake")
    lair.do("dismiss")
    lair.next()
    lair.do("declare", BRENNA, who="Brenna", move="Longsword", to="Drake")
    assert questions(lair) == [("seat_request", "Brenna")]


def test_a_player_cannot_bury_the_gm_in_requests(lair):
    lair.next()
    for times in range(1, 6):
        lair.do("declare", BRENNA, who="Brenna", move="Sling", to="Drake", times=times)
    with refused("wait for those"):
        lair.do("declare", BRENNA, who="Brenna", move="Longsword", to="Drake")


@pytest.mark.parametrize("field", [{"waive": True}, {"hit": True}, {"ac": 1}, {"damage": "9d12"}, {"roll": True}])
def test_a_declared_move_has_no_field_for_a_ruling(lair, field):
    with refused("takes no", MalformedError):
        lair.do("declare", BRENNA, who="Brenna", move="Longsword", to="Drake", **field)


def test_a_rider_deals_nothing_without_a_hit(lair):
    with refused("added to a hit"):
        lair.do("declare", BRENNA, who="Brenna", move="Smite", to="Drake")


def test_someone_hidden_is_no_target_and_is_not_counted_in_the_wait(game):
    game.player("Mao")
    game.foe("Rats", count=2, max_hp=1)
    game.foe("Lurker", hidden=True)
    game.deal(Rats="AS", Lurker="KS", Mao="QS")
    game.do("damage", to="Rats", amount=1)
    own = game.seat(1)["own"]
    assert ([each["name"] for each in own["targets"]], own["turns_before"]) == (["Mao", "Rats #2"], 1)


def test_ending_the_round_does_not_name_someone_hidden_who_missed_it(party):
    party.deal(Ogre="AS", Brenna="KS", Mao="QS")
    for _ in range(3):
        party.next()
    party.foe("Lurker", hidden=True)
    assert party.do("end_turn", MAO, who="Mao") == ""
    party.do("undo")
    assert "Lurker" in party.do("next")


def test_a_player_edits_their_own_moves_and_nothing_else(lair):
    lair.do("edit_moves", MAO, who="Mao", moves=[{"name": "Staff", "bonus": 2, "damage": "1d6"}])
    assert ([each["name"] for each in lair.seat(1)["own"]["moves"]], lair.who("Mao")["saves"]["wis"]) == (["Staff"], 4)
    with refused("takes no", MalformedError):
        lair.do("edit_moves", MAO, who="Mao", max_hp=999)


@pytest.mark.parametrize(
    ("command", "fields"),
    [("declare", {"move": "Sling"}), ("declare_stance", {"name": "Fury"}), ("end_turn", {}), ("edit_moves", {})],
)
def test_the_gm_can_switch_it_off(lair, command, fields):
    lair.do("settings", seats_act=False)
    with refused("switched off"):
        lair.do(command, BRENNA, who="Brenna", **fields)
