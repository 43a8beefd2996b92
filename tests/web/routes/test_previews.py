"""What the server tells a form: a preview while it is filled in, and which field is wrong once it is sent."""

import pytest


def preview(site, form, **draft):
    return site.gm.post(f"/gm/preview/{form}", json=draft).json


def labels(answer):
    return [each["label"] for each in answer["dice"]]


def test_each_run_up_offered_adds_one_more_die(site):
    site.game.do("settings", momentum_after_ft=20, momentum_step_ft=15, momentum_die=6)
    offered = preview(site, "attack", who="Mao")["run_ups_ft"]
    assert offered == [35, 50, 65, 80]
    dice = [labels(preview(site, "attack", who="Mao", damage="1d8+3", straight_ft=feet)) for feet in (34, 35, 80)]
    assert dice == [["1d8"], ["1d8", "1d6 momentum"], ["1d8", "4d6 momentum"]]


@pytest.mark.parametrize(("damage", "dice"), [("8d6 fire", ["8d6 fire"]), ("28", []), ("8d", []), ("", [])])
def test_half_typed_damage_is_no_error(site, damage, dice):
    assert labels(preview(site, "dice", damage=damage)) == dice


def test_a_character_rolls_to_defend_only_where_the_table_plays_so(site):
    site.game.do("condition", to="Ogre", name="poisoned")
    usual = preview(site, "attack", who="Ogre", to="Mao")
    assert (usual["command"], usual["advice"]) == ("attack", "Disadvantage: Ogre is poisoned.")
    site.game.do("settings", defense_rolls=True)
    defended = preview(site, "attack", who="Ogre", to="Mao")
    assert (defended["command"], defended["roller"]) == ("defend", site.game.who("Mao")["id"])
    assert defended["advice"] == "Mao rolls this d20 to defend. For the attacker: Disadvantage: Ogre is poisoned."
    assert preview(site, "attack", who="Brenna", to="Mao")["command"] == "attack"


def test_an_attacks_advice_follows_who_attacks_and_what_the_gm_has_said(site):
    site.game.foe("Mites", count=3, max_hp=5)
    site.game.do("condition", to="Mites", member=2, name="poisoned")

    def advice(**draft):
        answer = preview(site, "attack", who="Mites", to="Mao", **draft)
        return answer["advice"], answer["edge"]

    assert advice() == advice(source_member=2, ignore_conditions=True) == ("", None)
    assert advice(source_member=2) == ("Disadvantage: Mites #2 is poisoned.", "disadvantage")
    assert advice(source_member=2, edge="advantage")[1] is None


def test_a_check_says_what_helpers_add_and_what_has_been_failed(site):
    site.game.do("check", who="Mao", d20=2, dc=15, challenge="The door", approach="force")
    everyone = [each["id"] for each in site.game.gm["combatants"]]
    assert preview(site, "check", who="Mao", helpers=everyone) == {
        "advice": "Roll with advantage, and the kit adds +1.",
        "retry": None,
        "edge": "advantage",
    }
    helped = preview(site, "check", who="Brenna", helpers=everyone, challenge="door")
    assert helped["retry"].startswith("Mao has failed at “The door” (force).")


@pytest.mark.parametrize(
    ("command", "field", "advice"),
    [
        ({"type": "mulligan", "who": "Mao", "old": "Sleep"}, "new", "Fill this in."),
        ({"type": "save_encounter", "name": "The ford", "foes": []}, "foes", "Give at least 1."),
        ({"type": "damage", "to": "Mao", "amount": -3}, "amount", "Give 0 or more."),
        ({"type": "damage", "to": "Mao", "amount": 1.5}, "amount", "Give a whole number."),
        ({"type": "add", "side": "foe", "name": " "}, "name", "A name needs at least one letter"),
        ({"type": "attack", "to": "Ogre", "d20": 9, "damage": "lots"}, "damage", "lots"),
    ],
)
def test_a_refusal_names_its_field_in_words_for_a_form(site, command, field, advice):
    answer = site.gm.post("/api/commands", json=command)
    assert (answer.status_code, answer.json["field"]) == (400, field)
    assert advice in answer.json["advice"]


def test_a_move_is_previewed_with_its_dice_and_reasons_and_spends_nothing(site):
    sword = {"name": "Sword", "bonus": 5, "reach": 5, "damage": "1d8 slashing + 3"}
    smite = {"name": "Smite", "section": "rider", "damage": "2d8 radiant", "slot": 1}
    site.game.do("edit", who="Mao", moves=[sword, smite], spell_slots=[1])
    site.game.do("edit", who="Ogre", ac=11, resistances=["slashing from nonmagical weapons"])
    site.game.do("condition", to="Ogre", name="prone")
    before = site.game.gm
    assert labels(preview(site, "use", who="Mao", move="Sword")) == ["1d8 slashing"]
    aimed = preview(site, "use", who="Mao", move="Sword", to="Ogre", riders=["Smite"], d20=2, second_d20=6)
    assert (labels(aimed), aimed["notes"]) == (["1d8 slashing", "2d8 radiant"], ["Advantage: Ogre is prone"])
    assert aimed["verdict"].startswith("Hit: d20 (6) + 5 = 11")
    assert preview(site, "use", who="Mao", move="Sword", to="Ogre", magical=True)["defences"] == []
    assert site.game.gm == before


@pytest.mark.parametrize("draft", [{}, {"who": "Mao"}, {"who": "Mao", "move": "Zap", "bonus": 3, "damage": "2d"}])
def test_a_half_filled_move_gives_blanks(site, draft):
    answer = preview(site, "use", **draft)
    assert (answer["d20"], answer["dice"], answer["has_dice"]) == (None, [], False)


def test_a_typed_attack_says_what_conditions_do_and_whether_it_has_dice(site):
    site.game.do("condition", to="Ogre", name="stunned")
    answer = preview(site, "attack", who="Mao", to="Ogre", damage="9")
    assert (answer["advice"], answer["edge"]) == ("Advantage: Ogre is stunned.", "advantage")
    assert answer["is_plain_number"]
