import pytest

from acehigh_game.errors import MalformedError, NotAllowedError
from acehigh_game.views import Audience
from tests.game.telling import (
    card,
    conditions,
    hp,
    hp_of_each,
    left,
    question,
    questions,
    refused,
    said,
    workings,
)


def test_a_move_with_its_dice_does_what_the_typed_attack_would(lair):
    lair.do("use", who="Drake", move="bite", to=["Brenna"], d20=10, rolled=[11, 4])
    assert (hp(lair, "Brenna"), questions(lair)) == (40, [])
    assert said(lair) == ["Drake: Bite", "Drake hits Brenna with Bite", "Brenna takes 20 damage"]


def test_without_dice_the_d20_is_asked_for_and_then_the_damage(lair):
    lair.do("use", who="Brenna", move="Longsword", to="Drake")
    assert question(lair, "attack_roll")["text"] == "Brenna: Longsword on Drake, +7"
    lair.do("answer", d20=11)
    assert questions(lair) == [("damage_roll", "Drake")]
    lair.do("answer", rolled=[5])
    assert card(lair.display) == [("Drake", "hit", 9)]


def test_damage_dice_that_come_before_the_d20_wait_for_it(lair):
    lair.do("use", who="Brenna", move="Longsword", to="Drake", rolled=[5])
    lair.do("answer", d20=11)
    assert card(lair.display) == [("Drake", "hit", 9)]


def test_a_multiattack_runs_its_attacks_on_one_target_and_leaves_the_roar(lair):
    lair.do("use", who="Drake", move="Multiattack", to="Brenna")
    assert [row["move"] for row in lair.gm["action"]["rows"]] == ["Bite", "Claw", "Claw"]
    assert left(lair, "Drake", "Roar") == 1
    lair.dice.load(15, 3, 4, 2, 9, 12, 6)
    lair.do("roll_for_foes")
    assert card(lair.display) == [("Brenna", "hit", 14), ("Brenna", "miss", None), ("Brenna", "hit", 11)]


def test_a_multiattacks_parts_can_be_chosen_and_are_then_spent(lair):
    lair.do("use", who="Drake", move="Multiattack", to="Brenna", parts=["Roar", "Bite"])
    assert (questions(lair), left(lair, "Drake", "Roar")) == ([("save", "Brenna"), ("attack_roll", "Brenna")], 0)


def test_a_group_attacks_as_a_volley_spread_over_its_targets(lair):
    lair.do("damage", to="Mites", member=1, amount=12)
    lair.do("condition", to="Mites", member=2, name="stunned")
    lair.do("use", who="Mites", move="Shortspear", to=["Mao", "Brenna"])
    pairs = [(row["by"], row["name"]) for row in lair.gm["action"]["rows"]]
    assert pairs == [("Mites #3", "Mao"), ("Mites #4", "Brenna"), ("Mites #5", "Mao"), ("Mites #6", "Brenna")]


def test_the_gm_is_told_of_a_target_that_no_attack_was_left_for(lair):
    note = lair.do("use", who="Brenna", move="Longsword", times=2, to=["Drake", "Mites", "Mao"])
    assert note.startswith("No attack was left for Mao:")
    assert lair.do("use", who="Brenna", move="Longsword", times=2, to=["Drake", "Mites"]) == ""


def test_a_breath_asks_each_target_with_their_own_bonus(lair):
    lair.do("use", who="Drake", move="Cinder Breath", to=["Mao", "Brenna"], rolled=[19])
    assert [each["d20"]["bonus"] for each in lair.gm["prompts"] if each["kind"] == "save"] == [2, 1]
    lair.do("answer", who="Mao", d20=13)
    lair.do("answer", who="Brenna", d20=13)
    assert card(lair.display) == [("Mao", "saved", 9), ("Brenna", "failed", 19)]
    assert (lair.display["action"]["title"], lair.display["action"]["save"]) == (
        "Drake: Cinder Breath",
        "Dexterity save, DC 15",
    )


def test_the_damage_of_an_area_is_rolled_once_before_the_saves_or_after_them(lair):
    lair.do("use", who="Drake", move="Cinder Breath", to=["Mao", "Brenna"])
    lair.do("answer", kind="save", who="Mao", passed=True)
    assert (questions(lair), hp(lair, "Mao")) == ([("effect_damage", "Drake"), ("save", "Brenna")], 40)
    lair.do("answer", kind="effect_damage", rolled=[19])
    lair.do("answer", passed=False)
    assert (hp(lair, "Mao"), hp(lair, "Brenna"), questions(lair)) == (31, 41, [])


def test_skipping_the_damage_of_an_area_leaves_nothing_waiting(lair):
    lair.do("use", who="Drake", move="Cinder Breath", to="Mao")
    lair.do("answer", kind="save", passed=False)
    lair.do("dismiss")
    assert (lair.table.snapshot().state.asks, hp(lair, "Mao")) == ([], 40)


def test_a_total_can_be_typed_in_place_of_dice_of_one_type(lair):
    lair.do("use", who="Drake", move="Bite", to="Mao", hit=True)
    with refused("several types", MalformedError):
        lair.do("answer", amount=15)
    lair.do("dismiss")
    lair.do("use", who="Drake", move="Claw", to="Mao", hit=True)
    lair.do("answer", amount=9)
    assert hp(lair, "Mao") == 31


def test_an_areas_damage_can_be_given_other_dice(lair):
    lair.do("use", who="Drake", move="Cinder Breath", to="Mao")
    lair.do("answer", kind="effect_damage", damage="2d6 + 5 fire", rolled=[10])
    lair.do("answer", kind="save", passed=False)
    assert hp(lair, "Mao") == 40 - 15


def test_a_spent_move_is_refused_unless_the_gm_waives_that(lair):
    lair.do("use", who="Drake", move="Roar", to="Mao")
    assert lair.who("Drake")["members"][0]["unavailable"] == {"Roar": "no uses left"}
    with refused(r"Drake cannot use Roar \(no uses left\)"):
        lair.do("use", who="Drake", move="Roar", to="Mao")
    lair.do("use", who="Drake", move="Roar", to="Brenna", waive=True)
    assert (len(questions(lair)), left(lair, "Drake", "Roar")) == (2, 0)


def test_a_move_that_cannot_be_used_says_why(lair):
    with refused('no move "Sting"'):
        lair.do("use", who="Drake", move="Sting", to="Mao")
    with refused("needs a target", MalformedError):
        lair.do("use", who="Drake", move="Bite")
    with refused("only for itself", NotAllowedError):
        lair.do("use", Audience(seat=1), who="Drake", move="Bite", to="Brenna")
    lair.do("condition", to="Drake", name="stunned")
    with refused("incapacitated"):
        lair.do("use", who="Drake", move="Bite", to="Mao")


def test_numbers_are_changed_for_this_once_unless_they_are_kept(lair):
    lair.do("use", who="Drake", move="Claw", to="Mao", bonus=0, damage="3", d20=12)
    assert (hp(lair, "Mao"), lair.who("Drake")["moves"][2]["summary"]) == (37, "+8, 1d8 slashing + 5")
    lair.do(
        "use", who="Drake", move="Ash Veil", to="Mao", save_ability="con", damage="2d6", damage_type="fire", keep=True
    )
    kept = lair.who("Drake")["moves"][-1]
    assert (kept["name"], kept["summary"], kept["limit"]) == ("Ash Veil", "DC 15 Con, 2d6 fire", "Level 1")
    assert left(lair, "Drake", "Level 1 slots") == 1


def test_the_last_attack_typed_can_be_kept_under_a_name(fight):
    with refused("No attack has been typed"):
        fight.do("keep_attack", who="Mao", name="Staff")
    fight.do("attack", to="Ogre", d20=2, bonus=5, damage="1d6+3")
    fight.do("keep_attack", who="Mao", name="Staff")
    fight.do("use", who="Mao", move="Staff", to="Ogre", d20=6, rolled=[4])
    assert hp(fight, "Ogre") == 52


def test_a_hit_offers_what_hangs_on_the_gms_judgement(lair):
    lair.do("use", who="Drake", move="Tail", to="Mao", d20=15, rolled=[1])
    assert asked_of_the_gm(lair) == [
        "Mao is grappled if it has no shield.",
        "Mao: Strength save, DC 14, if it is Large or smaller.",
    ]
    lair.do("answer", kind="condition_if")
    lair.do("answer", kind="save_if")
    lair.do("answer", kind="save", d20=3)
    assert card(lair.display) == [("Mao", "hit", 6, "failed the save", "grappled", "prone")]


def asked_of_the_gm(game):
    return [each["text"] for each in game.gm["prompts"] if "approve" in each]


def test_flanking_a_run_up_and_battle_ready_go_on_a_move(lair):
    lair.do("grant_ready")
    lair.do(
        "use", who="Brenna", move="Longsword", to="Drake", times=2, flanking=True, straight_ft=40, battle_ready=True
    )
    lair.do("answer", d20=8, rolled=[1, 3])
    assert workings(lair) == ["d20 (8) + 7 + 2 flanking + 1 Battle Ready = 18", "1d8 (1) + 4 + 1d4 momentum (3) = 8"]
    lair.do("answer", d20=8)
    assert workings(lair) == ["d20 (8) + 7 + 2 flanking = 17"]


def test_battle_ready_is_kept_when_its_attack_is_skipped(lair):
    lair.do("grant_ready")
    lair.do("use", who="Brenna", move="Longsword", to="Drake", battle_ready=True)
    lair.do("dismiss")
    assert lair.is_battle_ready("Brenna")


def test_an_inspiration_card_goes_on_a_moves_attack(lair):
    lair.do("inspire", to="Brenna")
    lair.do("grant_ready")
    lair.do("use", who="Brenna", move="Longsword", to="Drake")
    lair.do("answer", d20=5, inspiration=True, battle_ready=True)
    lair.do("answer", kind="inspiration_card", card="5H")
    assert workings(lair) == ["d20 (5) + 7 + 1 Battle Ready + 5 for 5♥ = 18"]


def test_an_attack_not_yet_rolled_can_be_turned_on_another(lair):
    lair.do("use", who="Brenna", move="Longsword", to="Drake")
    lair.do("answer", to="Mites", member=2, d20=10, rolled=[1])
    assert (card(lair.display), hp_of_each(lair, "Mites")[1]) == ([("Mites #2", "hit", 5)], 7)


def test_a_creature_with_only_a_name_can_be_attacked_and_can_save(lair):
    lair.foe("Shade")
    lair.do("use", who="Brenna", move="Longsword", to="Shade", d20=9)
    assert question(lair, "attack_roll")["text"] == "Brenna: Longsword on Shade: does 16 hit?"
    lair.do("answer", passed=True, rolled=[3])
    lair.do("use", who="Mao", move="Hailburst", to="Shade", rolled=[20])
    assert question(lair, "save")["d20"]["bonus"] is None
    assert lair.do("roll_for_foes") == "No bonus is known for Shade’s Dexterity save, so none was added."
    lair.do("use", who="Shade", move="Chill", bonus=3, damage="4 cold", to="Mao", d20=10)
    assert hp(lair, "Mao") == 36


def test_where_players_roll_everything_they_defend_against_a_move(lair):
    lair.do("settings", defense_rolls=True, roll_for_foes=True)
    lair.do("use", who="Drake", move="Claw", to="Brenna")
    assert (question(lair, "attack_roll")["roller"], lair.display["owed"]) == (
        "Brenna",
        [{"name": "Brenna", "what": "defense roll"}],
    )
    lair.dice.load(2)
    lair.do("answer", d20=11)
    assert hp(lair, "Brenna") == 53


def test_a_held_spell_ends_the_last_and_takes_its_condition_with_it(lair):
    lair.do("concentrate", who="Mao", spell="Bless")
    lair.do("use", who="Mao", move="Hold", to="Drake")
    lair.do("answer", d20=2)
    assert (lair.who("Mao")["members"][0]["concentrating"], conditions(lair, "Drake")) == ("Hold", ["paralyzed"])
    lair.do("concentrate", who="Mao")
    assert conditions(lair, "Drake") == []


def test_a_smite_joins_a_critical_hit_and_spends_its_slot(lair):
    lair.do("use", who="Brenna", move="Longsword", to="Drake", d20=20)
    assert question(lair, "damage_roll")["riders"] == [
        {
            "name": "Smite",
            "label": "Smite: 2d8 radiant",
            "dice": [{"dice": "2d8", "label": "2d8 radiant"}],
            "slots": [1, 2],
        }
    ]
    lair.do("answer", riders=["Smite"], rolled=[3, 7])
    assert (said(lair), left(lair, "Brenna", "Level 1 slots")) == (["Drake takes 38 damage, with Smite"], 0)


@pytest.mark.parametrize(("spent", "offered"), [(["slot:1"], [[2]]), (["slot:1", "slot:2"], [])])
def test_a_smite_is_offered_while_any_slot_is_left(lair, spent, offered):
    for key in spent:
        lair.do("counter", who="Brenna", key=key, left=0)
    lair.do("use", who="Brenna", move="Longsword", to="Drake", d20=15)
    assert [each["slots"] for each in question(lair, "damage_roll")["riders"]] == offered


def test_a_smite_that_is_named_twice_is_refused(lair):
    with refused("only once"):
        lair.do("use", who="Brenna", move="Longsword", to="Drake", riders=["Smite", "smite"])
    lair.do("use", who="Brenna", move="Longsword", to="Drake", d20=15)
    with refused("only once"):
        lair.do("answer", riders=["Smite", "Smite"], rolled=[1, 2, 2])


@pytest.mark.parametrize(("d20", "maximums"), [(15, 0), (20, 10 + 16)])
def test_other_dice_for_a_hit_keep_its_rage_its_smite_and_its_run_up(lair, d20, maximums):
    lair.do("stance", who="Brenna", name="Fury")
    lair.do("use", who="Brenna", move="Longsword", to="Drake", d20=d20, riders=["Smite"], straight_ft=50)
    lair.do("answer", damage="1d10 + 4 slashing", rolled=[10, 9, 5])
    assert hp(lair, "Drake") == 120 - (10 + 4 + 2) - 9 - 5 - maximums


def test_a_smite_that_misses_spends_nothing_and_one_can_take_a_higher_slot(lair):
    lair.do("use", who="Brenna", move="Longsword", to="Drake", d20=2, riders=["Smite"])
    greater = {"move": "Smite", "slot": 2, "damage": "3d8 radiant"}
    lair.do("use", who="Brenna", move="Longsword", to="Drake", d20=12, riders=[greater], rolled=[1, 20])
    assert (hp(lair, "Drake"), left(lair, "Brenna", "Level 1 slots"), left(lair, "Brenna", "Level 2 slots")) == (
        95,
        1,
        0,
    )
    with refused("no level 2 slots left"):
        lair.do("use", who="Brenna", move="Longsword", to="Drake", riders=[greater])


def test_a_state_brings_its_resistance_and_bonus_and_takes_them_away_again(lair):
    def exchange_blows():
        before = hp(lair, "Brenna"), hp(lair, "Drake")
        lair.do("damage", to="Brenna", amount=10, damage_type="slashing")
        lair.do("use", who="Brenna", move="Longsword", to="Drake", hit=True, rolled=[1])
        lair.do("use", who="Brenna", move="Sling", to="Drake", hit=True, rolled=[1])
        return before[0] - hp(lair, "Brenna"), before[1] - hp(lair, "Drake")

    lair.do("stance", who="Brenna", name="fury")
    assert exchange_blows() == (5, 8)
    lair.do("stance", who="Brenna", name="Fury", on=False)
    assert exchange_blows() == (10, 6)
    with refused("no uses left"):
        lair.do("stance", who="Brenna", name="Fury")


@pytest.mark.parametrize(
    ("kind", "fields"),
    [("end", {}), ("damage", {"to": "Brenna", "amount": 60}), ("set_hp", {"to": "Brenna", "amount": 0})],
)
def test_a_state_ends_with_the_fight_or_on_dropping(lair, kind, fields):
    lair.do("stance", who="Brenna", name="Fury")
    lair.do(kind, **fields)
    assert lair.who("Brenna")["members"][0]["stances"] == []


@pytest.mark.parametrize(("passed", "hp_left"), [(True, 40), (False, 31)])
def test_evasion_takes_none_or_half(lair, passed, hp_left):
    lair.do("edit", who="Mao", evasion=True)
    lair.do("use", who="Drake", move="Cinder Breath", to="Mao", rolled=[19])
    lair.do("answer", passed=passed)
    assert hp(lair, "Mao") == hp_left


def test_magic_resistance_helps_against_a_spell_and_not_against_a_breath(lair):
    lair.do("edit", who="Brenna", magic_resistance=True)
    lair.do("use", who="Mao", move="Hold", to="Brenna")
    lair.do("use", who="Drake", move="Roar", to="Brenna")
    lair.do("save", to="Brenna", ability="Wisdom", dc=10)
    spell, roar, unknown = (each["d20"] for each in lair.gm["prompts"] if each["kind"] == "save")
    assert (spell["edge"], spell["reasons"], roar["edge"], unknown["edge"]) == (
        "advantage",
        ["Advantage: Magic Resistance"],
        None,
        None,
    )
    assert (roar["reminders"], unknown["reminders"]) == (
        [],
        ["Brenna has Magic Resistance: advantage if this is magic"],
    )


def test_the_gm_is_told_when_two_smites_were_promised_one_slot(lair):
    lair.do("use", who="Brenna", move="Longsword", to="Drake", times=2)
    lair.do("answer", kind="attack_roll", d20=15, riders=["Smite"])
    lair.do("answer", kind="attack_roll", d20=15, riders=["Smite"])
    assert lair.do("answer", rolled=[1, 2]) == ""
    assert "Smite (no level 1 slots left)" in lair.do("answer", rolled=[1, 2])


def test_given_a_choice_of_saves_each_target_takes_its_better_one(lair):
    leap = {"name": "Leap", "save_dc": 16, "save_ability": "str", "or_save_ability": "dex", "damage": "9"}
    lair.do("edit", who="Drake", moves=[leap])
    lair.do("edit", who="Mao", saves={"str": 0, "dex": 7})
    lair.do("edit", who="Brenna", saves={"str": 6, "dex": 1})
    lair.do("use", who="Drake", move="Leap", to=["Mao", "Brenna"])
    asked = [(each["text"], each["d20"]["bonus"]) for each in lair.gm["prompts"] if each["kind"] == "save"]
    assert asked == [("Mao: Dexterity save, DC 16", 7), ("Brenna: Strength save, DC 16", 6)]
