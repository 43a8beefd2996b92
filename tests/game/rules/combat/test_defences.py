import pytest

from acehigh_game.errors import MalformedError
from acehigh_game.views.move_preview import preview_of_use
from tests.game.telling import hp, refused

MUNDANE = "bludgeoning, piercing, and slashing from nonmagical attacks"
BLESSED = "piercing from magic weapons wielded by good creatures"
SPEAR = {"name": "Spear", "bonus": 20, "damage": "10 piercing"}


@pytest.fixture
def fiend(fight):
    fight.foe(
        "Fiend", max_hp=100, ac=10, immunities=[MUNDANE], vulnerabilities=[BLESSED], resistances=["damage from spells"]
    )
    return fight


@pytest.mark.parametrize(
    ("how", "taken"),
    [
        ({}, 0),
        ({"magical": True}, 10),
        ({"magical": True, "defences": {BLESSED: True}}, 20),
        ({"defences": {MUNDANE: False}}, 10),
    ],
)
def test_each_conditional_defence_is_judged_on_its_own(fiend, how, taken):
    fiend.do("edit", who="Mao", moves=[SPEAR])
    fiend.do("use", who="Mao", move="Spear", to="Fiend", d20=10, **how)
    assert hp(fiend, "Fiend") == 100 - taken


def test_a_creature_with_magic_weapons_gets_past_a_defence_against_others(fiend):
    fiend.do("edit", who="Ogre", moves=[SPEAR], magic_weapons=True)
    fiend.do("use", who="Ogre", move="Spear", to="Fiend", d20=10)
    assert hp(fiend, "Fiend") == 90


@pytest.mark.parametrize(
    ("how", "taken"), [({}, 28), ({"damage_type": "bludgeoning"}, 28), ({"damage_type": "fire", "spell": "Scorch"}, 14)]
)
def test_a_saves_damage_is_no_weapons_and_its_type_can_be_chosen(fiend, how, taken):
    fiend.do("save", to="Fiend", ability="Dexterity", dc=15, damage="28", **how)
    fiend.do("answer", passed=False)
    assert hp(fiend, "Fiend") == 100 - taken


@pytest.mark.parametrize(
    ("phrase", "how", "taken"),
    [
        ("all damage", {}, 5),
        ("all damage except psychic", {"damage_type": "psychic"}, 10),
        ("all damage except psychic", {"damage_type": "fire"}, 5),
        ("nonmagical weapons", {"meets_condition": True}, 5),
        ("false", {"meets_condition": True}, 10),
    ],
)
def test_a_phrase_covers_what_it_says(fight, phrase, how, taken):
    fight.do("edit", who="Ogre", resistances=[phrase])
    fight.do("damage", to="Ogre", amount=10, **how)
    assert hp(fight, "Ogre") == 59 - taken


@pytest.mark.parametrize(
    ("edition", "damage_type", "taken"), [(2014, "fire", 5), (2014, "poison", 0), (2024, "poison", 5)]
)
def test_the_petrified_resist_all_damage(fight, edition, damage_type, taken):
    fight.do("settings", edition=edition)
    fight.do("condition", to="Mao", name="petrified")
    fight.do("damage", to="Mao", amount=10, damage_type=damage_type)
    assert hp(fight, "Mao") == 30 - taken


@pytest.mark.parametrize(
    ("phrase", "how", "ticked"),
    [
        ("spells", {}, False),
        ("spells", {"slot": 1}, True),
        ("nonmagical weapons", {}, True),
        ("nonmagical weapons", {"magical": True}, False),
    ],
)
def test_the_console_ticks_just_the_defences_that_the_rules_would_apply(fight, phrase, how, ticked):
    fight.do("edit", who="Ogre", resistances=[phrase])
    fight.do("edit", who="Mao", moves=[SPEAR])
    draft = {"who": "Mao", "move": "Spear", "to": "Ogre", **how}
    assert preview_of_use(fight.table.snapshot().state, draft)["defences"] == ([phrase] if ticked else [])
    fight.do("use", d20=10, **draft)
    assert hp(fight, "Ogre") == 59 - (5 if ticked else 10)


@pytest.mark.parametrize("damage", ["3d4 force", "10 force"])
def test_it_ticks_a_defence_against_a_spell_that_needs_no_attack_or_save(fiend, damage):
    draft = {"who": "Mao", "move": "Darts", "to": "Fiend", "damage": damage, "slot": 1}
    assert preview_of_use(fiend.table.snapshot().state, draft)["defences"] == ["damage from spells"]


def test_one_total_is_refused_where_a_defence_covers_only_part_of_it(fight):
    fight.do("edit", who="Ogre", immunities=["fire"])
    fight.do("attack", to="Ogre", d20=15, damage="1d8 + 1d6 fire")
    with refused("several types", MalformedError):
        fight.do("answer", amount=9)
    fight.do("answer", rolled=[5, 4])
    fight.do("attack", to="Ogre", d20=15, damage="1d8 + 1d6 cold")
    fight.do("answer", amount=9)
    assert hp(fight, "Ogre") == 59 - 5 - 9


def test_so_is_one_total_for_an_area(fight):
    fight.do("edit", who="Ogre", immunities=["fire"])
    fight.do("use", who="Mao", move="Blast", to=["Brenna", "Ogre"], damage="1d8 + 1d6 fire")
    with refused("several types", MalformedError):
        fight.do("answer", amount=9)
