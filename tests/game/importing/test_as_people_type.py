"""Stat blocks and sheets in the wording of other publishers, and of GMs in a hurry."""

import json

import pytest

from acehigh_game.importing.defences import read_defences
from acehigh_game.importing.formats.acehigh_json import as_records
from acehigh_game.importing.reading import read_file
from acehigh_game.model.defences import parse_defence
from acehigh_game.model.dice import DAMAGE_TYPES

HEADER = "Rock Crab\nArmor Class 15\nHit Points 22\n"
CLAW = "Claw. Melee Weapon Attack: +3 to hit, reach 5 ft., one target. Hit: 4 (1d6 + 1) bludgeoning damage."
SPIT = "The target must succeed on a DC 11 Dexterity saving throw or take 7 (2d6) acid damage."


def monster(text):
    (found,) = read_file(text.encode()).monsters
    return found


@pytest.mark.parametrize(
    ("title", "recharge"),
    [("Acid spit.", None), ("Spit {Recharge 5-6}.", 5), ("Spit [Recharge 4–6].", 4), ("Spit. Recharge 6.", 6)],
)
def test_an_oddly_titled_action_keeps_its_limit_and_does_not_join_the_one_above(title, recharge):
    claw, spit = monster(f"{HEADER}Actions\n{CLAW}\n{title} {SPIT}").moves
    assert (claw.save_dc, spit.save_dc, spit.damage, spit.recharge) == (None, 11, "2d6 acid", recharge)


def test_villain_actions_do_not_join_the_attack_above():
    crab = monster(f"{HEADER}Actions\n{CLAW}\nVillain Actions\nAction 1: Spit! {SPIT}")
    assert [move.save_dc for move in crab.moves] == [None]
    assert SPIT in crab.notes["Villain Actions"]


def test_legendary_numbers_may_be_words():
    crab = monster(
        f"{HEADER}Legendary Actions\nThe crab can take two legendary actions.\nDig (Costs Two Actions). It digs."
    )
    assert (crab.legendary_actions, crab.move("Dig").legendary_cost) == (2, 2)


def test_a_jotted_block_has_modifiers_of_zero_and_attacks_with_no_heading():
    bandit = monster(
        "Cave Bandit\nAC 12, HP 11\nStr +0 Dex +2 Con +1 Int 0 Wis 0 Cha -1\n"
        "Scimitar +3 to hit, 1d6+1 slashing\nLight crossbow: +4 to hit, 1d8+2 piercing"
    )
    assert (bandit.scores, bandit.saves["wis"]) == ({}, 0)
    assert [(move.name, move.section, move.bonus) for move in bandit.moves] == [
        ("Scimitar", "action", 3),
        ("Light crossbow", "action", 4),
    ]


@pytest.mark.parametrize("title", ["Reaver CR 3 Brute", "Reaver CHALLENGE 3"])
def test_a_rating_beside_the_name_a_second_ac_and_a_pdfs_joined_letters_are_read(title):
    reaver = monster(f"{title}\nArmor Class 13 (hide armor), 15 with shield\nHit Points 60\nDamage Immunities \ufb01re")
    assert (reaver.name, reaver.cr, reaver.ac, reaver.immunities) == ("Reaver", "3", 13, ["fire"])


@pytest.mark.parametrize(("cell", "rating"), [("1 / 4", "1/4"), ("1\u20442", "1/2"), ("2 Jan", None)])
def test_a_fraction_is_never_read_as_a_whole_rating(cell, rating):
    assert monster(f"Name,CR\nImp,{cell}").cr == rating


@pytest.mark.parametrize(("cell", "xp"), [("1.800", 1800), ("450.0", 450), ("1.8", 700)])
def test_xp_that_is_no_whole_number_comes_from_the_rating(cell, xp):
    assert monster(f"Name,CR,XP\nImp,3,{cell}").xp == xp


@pytest.mark.parametrize(
    ("heading", "cell", "field"),
    [
        *(("CR", cell, "cr") for cell in ("1½", "1 ½", "1 1/2", "1 and a half", "5 or 6", "1–2", "2+", "10k")),
        *(("XP", cell, "xp") for cell in ("lots", "1.8k", "1,8000", "1 2")),
        *(("Hit Dice", cell, "hit_dice") for cell in ("8", "2d8+2d6", "2d8 + Con", "1.5d8", "2d8+1.5", "4 + 2d8")),
        ("HP", "30 (2d8 plus 21)", "hit_dice"),
    ],
)
def test_a_number_is_not_read_from_part_of_a_cell_and_the_report_names_the_cell(heading, cell, field):
    contents = read_file(f'Name,{heading}\nImp,"{cell}"'.encode())
    (imp,) = contents.monsters
    assert getattr(imp, field) is None and cell in imp.notes.values()
    assert contents.not_understood == 1 and f'"{cell}"' in contents.remarks[0]


@pytest.mark.parametrize(
    ("cell", "xp"),
    [
        *((cell, 1800) for cell in ("5*", "5 Brute", "5 - 1,800 XP", "5 Brute 1800 XP", "5, or 6 in its lair")),
        *((cell, 2000) for cell in ("5 (XP 2.000; PB +3)", "5 (XP 2 000)", "5 (2000XP)", "5 (2,000 XP) or 6")),
    ],
)
def test_what_books_print_after_a_rating_does_not_hide_it(cell, xp):
    imp = monster(f'Name,CR\nImp,"{cell}"')
    assert (imp.cr, imp.xp, imp.notes) == ("5", xp, {})


@pytest.mark.parametrize("save", ["+5+1d4", "+5.5", "+2 plus PB", "+1½"])
def test_a_listed_save_that_is_no_plain_number_is_reported(save):
    contents = read_file(f'Name,Saving Throws\nImp,"Dex {save}, Con +3"'.encode())
    assert contents.monsters[0].saves == {"con": 3} and save in contents.remarks[0]


@pytest.mark.parametrize("limit", ["Recharge 1d4 rounds", "Recharges 1 hour", "Recharge 2-4 turns"])
def test_a_recharge_that_takes_time_is_no_roll_of_a_d6(limit):
    (move,) = monster(f"Name,Actions\nImp,Spit ({limit}). It spits.").moves
    assert (move.name, move.recharge) == (f"Spit ({limit})", None)


def test_ten_legendary_actions_are_not_one():
    text = "Imp\nAC 12\nHP 9\nLegendary Actions\nLegendary Action Uses: 10.\nSkip. It moves."
    assert monster(text).legendary_actions == 10


def test_a_characters_hit_dice_that_are_not_understood_are_reported():
    assert read_file(b"Name,Level,Hit Dice\nMao,5,3d10 + 2d6").remarks == [
        'Hit Dice left out, as they are not understood: "Mao".'
    ]


def test_a_score_with_an_unsigned_modifier_gives_the_modifier():
    assert monster("Name,CR,Con Save\nImp,1,16 (3)").con_save == 3


@pytest.mark.parametrize("words", ["save for", "bar", "that isn't", "aside from", "(not"])
def test_an_exception_to_all_damage_is_never_resisted(words):
    (phrase,) = read_defences(f"all damage {words} psychic")
    defence = parse_defence(phrase)
    assert (set(DAMAGE_TYPES) - set(defence.types), defence.condition) == ({"psychic"}, None)


def test_a_choice_of_defences_is_not_all_of_them():
    (phrase,) = read_defences("one of the following: acid, cold, fire or poison")
    assert parse_defence(phrase).condition == "one of the following"


def test_a_move_that_is_read_in_part_is_named_and_counted():
    contents = read_file(f"{HEADER}Actions\n{CLAW} It bleeds for 2 (1d4) necrotic damage each turn.".encode())
    assert contents.not_understood == 1
    assert contents.remarks == ['Read in part, with the rest kept as text for you to play: Rock Crab’s "Claw".']


def test_json_output_keeps_the_titles_that_the_file_printed():
    text = f"{HEADER}Actions\nSpit (1/day). {SPIT}\n{CLAW}\nLegendary Actions\nClaw (Costs 2 Actions). It claws."
    records = as_records(read_file(text.encode()))
    assert list(records[0]["actions"]) == ["Spit (1/day)", "Claw"]
    assert records[0]["details"]["Claw (Costs 2 Actions) (legendary)"] == "It claws."
    assert as_records(read_file(json.dumps(records).encode())) == records


def test_a_recharge_held_as_a_number_is_titled_as_a_book_prints_it():
    action = {"name": "Spit", "desc": SPIT, "usage": {"type": "recharge on roll", "dice": "1d6", "min_value": 5}}
    crab = monster(
        json.dumps({"index": "crab", "name": "Crab", "armor_class": 9, "hit_points": 9, "actions": [action]})
    )
    assert list(crab.actions) == ["Spit (Recharge 5-6)"]
