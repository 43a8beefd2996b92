import pytest

from tests.game.telling import asked, conditions, next_round, refused


@pytest.mark.parametrize(("until", "during_her_turn"), [("start", []), ("end", ["blinded"])])
def test_a_condition_ends_on_the_named_creatures_turn(fight, until, during_her_turn):
    fight.do("condition", to="Ogre", name="blinded", until=until, turn_of="Brenna")
    assert fight.who("Ogre")["members"][0]["conditions"][0]["ending"] == f"to the {until} of Brenna’s turn"
    assert (fight.next(), conditions(fight, "Ogre")) == ("Brenna", during_her_turn)
    assert (fight.next(), conditions(fight, "Ogre")) == ("Ogre", [])


def test_one_gained_in_that_turn_outlasts_it_however_the_order_changes(fight):
    fight.do("condition", to="Ogre", name="stunned", until="end", turn_of="Mao")
    next_round(fight, "Ogre", "Mao", "Brenna")
    assert (fight.next(), conditions(fight, "Ogre")) == ("Mao", ["stunned"])
    assert (fight.next(), conditions(fight, "Ogre")) == ("Brenna", [])


def test_rounds_are_counted_on_the_turns_of_whoever_was_acting(fight):
    fight.do("condition", to="Brenna", name="blessed", rounds=2)
    next_round(fight, "Mao", "Brenna", "Ogre")
    next_round(fight, "Brenna", "Mao", "Ogre")
    assert conditions(fight, "Brenna") == ["blessed"]
    assert (fight.next(), conditions(fight, "Brenna")) == ("Mao", [])


def test_a_joker_does_not_end_the_turn_that_it_interrupts(party):
    party.deal(Mao="KH", Brenna="JOKER", Ogre="5D")
    party.do("condition", to="Mao", name="slowed", until="end")
    party.next()
    party.do("interrupt", who="Brenna")
    assert (party.next(), conditions(party, "Mao")) == ("Mao", ["slowed"])
    assert (party.next(), conditions(party, "Mao")) == ("Ogre", [])


def test_one_that_hangs_on_the_dead_ends_with_the_round(fight):
    fight.do("condition", to="Mao", name="frightened", until="end", turn_of="Ogre")
    fight.do("damage", to="Ogre", amount=59)
    assert (fight.next(), conditions(fight, "Mao")) == ("Brenna", ["frightened"])
    assert (fight.next(), conditions(fight, "Mao")) == (None, [])


@pytest.mark.parametrize("way_back", ["back", "undo"])
@pytest.mark.parametrize(("anchor", "way_on"), [("Brenna", "next"), ("Ogre", "next"), ("Brenna", "new_round")])
def test_going_back_restores_an_expired_condition(fight, anchor, way_on, way_back):
    fight.do("condition", to="Mao", name="prone", until="end", turn_of=anchor)
    while fight.next() != anchor:
        pass
    fight.do(way_on)
    assert conditions(fight, "Mao") == []
    fight.do(way_back)
    assert (fight.gm["active"], conditions(fight, "Mao")) == (anchor, ["prone"])


def test_back_restores_both_rounds_expiries_when_there_was_no_deal_between(fight):
    fight.do("settings", keep_cards=True)
    fight.do("condition", to="Mao", name="shielded", until="start")
    fight.do("condition", to="Mao", name="frightened", until="end", turn_of="Ogre")
    assert ([fight.next() for _ in range(3)], conditions(fight, "Mao")) == (["Brenna", "Ogre", "Mao"], [])
    fight.do("back")
    assert (fight.gm["active"], sorted(conditions(fight, "Mao"))) == ("Ogre", ["frightened", "shielded"])


def test_a_save_after_each_of_its_turns_ends_it_for_that_member_alone(party):
    party.foe("Wolves", count=2)
    both = [{"who": "Wolves", "member": number} for number in (1, 2)]
    party.do("condition", to=both, name="poisoned", save_dc=12, save_ability="Constitution")
    next_round(party, "Wolves", "Mao", "Brenna", "Ogre")
    party.next()
    party.do("answer", d20=11)
    party.do("answer", d20=12)
    assert [len(member["conditions"]) for member in party.who("Wolves")["members"]] == [1, 0]
    next_round(party, "Wolves", "Mao", "Brenna", "Ogre")
    party.next()
    assert asked(party) == ["Wolves #1: Constitution save to end poisoned, DC 12"]


def test_a_condition_that_was_given_at_two_dcs_has_a_save_against_each(fight):
    for dc in (15, 11):
        fight.do("condition", to="Mao", name="poisoned", save_dc=dc)
    fight.next()
    assert asked(fight) == ["Mao: save to end poisoned, DC 15", "Mao: save to end poisoned, DC 11"]


def test_after_a_fight_short_conditions_end_and_long_ones_run_on_the_clock(fight):
    fight.do("condition", to="Mao", name="stunned", until="end")
    fight.do("condition", to="Mao", name="blessed", rounds=100)
    fight.do("condition", to="Mao", name="cursed")
    fight.do("end")
    fight.do("pass_time", minutes=0)
    assert conditions(fight, "Mao") == ["blessed", "cursed"]
    fight.do("pass_time", minutes=9)
    assert conditions(fight, "Mao") == ["blessed", "cursed"]
    fight.do("pass_time", minutes=1)
    assert conditions(fight, "Mao") == ["cursed"]


def test_a_save_answered_after_the_fight_gives_only_what_is_left_of_its_condition(fight):
    fight.do("save", to="Brenna", ability="Wisdom", dc=15, name="dazed", rounds=1)
    fight.do("save", to="Brenna", ability="Wisdom", dc=15, name="charmed", rounds=10)
    fight.do("end")
    fight.do("answer", passed=False)
    assert fight.who("Brenna")["members"][0]["conditions"] == [{"name": "charmed", "ending": "10 rounds"}]
    assert fight.prompts == []


def test_the_gm_can_end_a_condition(party):
    party.do("condition", to="Mao", name="Prone")
    party.do("end_condition", to="Mao", name="prone")
    with refused('no condition "prone"'):
        party.do("end_condition", to="Mao", name="prone")
