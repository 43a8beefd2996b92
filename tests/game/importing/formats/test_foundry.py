import pytest

from acehigh_game.errors import MalformedError
from tests.game.importing.samples import read_json

SYSTEM = {
    "abilities": {"str": {"value": 18}, "dex": {"value": 16}, "con": {"value": 14, "proficient": 1}},
    "attributes": {"ac": {"calc": "default"}, "hp": {"max": 39}, "movement": {"walk": 30, "fly": 0, "units": "ft"}},
    "details": {"type": {"value": "undead"}, "cr": 5},
    "traits": {"dr": {"value": ["cold", "piercing", "slashing"], "bypasses": ["mgc", "sil"]}},
    "resources": {"legres": {"max": 2}},
}
ACTION = {"type": "action"}


def npc(*items):
    return read_json({"name": "Barrow Cat", "type": "npc", "system": SYSTEM, "items": list(items)}).monsters[0]


def item(name, text="", kind="feat", **system):
    return {"_id": f"id{name}", "name": name, "type": kind, "system": {"description": {"value": text}, **system}}


def test_the_numbers_that_foundry_works_out_are_worked_out():
    mail = item("Mail", kind="equipment", equipped=True, type={"value": "medium"}, armor={"value": 14, "dex": 2})
    shield = item("Shield", kind="equipment", equipped=True, type={"value": "shield"}, armor={"value": 2})
    cat = npc(mail, shield)
    assert (cat.ac, npc().ac, cat.saves, cat.speed) == (18, 13, {"str": 4, "dex": 3, "con": 5}, "walk 30 ft.")
    assert cat.resistances == ["cold", "piercing and slashing from nonmagical attacks that aren't silvered"]
    assert cat.legendary_resistances == 2


def test_printed_text_is_read_from_its_secret_part():
    text = '<section class="secret"><p>+6 to hit. Hit: <b>5 (1d4 + 3) cold damage</b>.</p></section><p>Ow.</p>'
    (move,) = npc(item("Paw", text, activation=ACTION, recharge={"value": 5})).moves
    assert (move.bonus, move.damage, move.recharge, "Ow" in move.text) == (6, "1d4 cold + 3", 5, False)


def test_an_old_item_with_no_printed_numbers_is_read_from_its_fields():
    paw = item(
        "Paw", "It swats.", "weapon", activation=ACTION, actionType="mwak", damage={"parts": [["1d6 + @mod", "cold"]]}
    )
    assert [(move.bonus, move.reach, move.damage) for move in npc(paw).moves] == [(7, 5, "1d6 cold + 4")]


def test_placeholders_are_filled_from_the_activities():
    fire = {"parts": [{"number": 2, "denomination": 6, "types": ["fire"]}], "includeBase": True}
    save = {"ability": ["dex"], "dc": {"calculation": "con", "formula": "99"}}
    cat = npc(
        item("Multiattack", "The [[lookup @name lowercase]] makes two [[/item .idRend]] attacks.", activation=ACTION),
        item(
            *("Rend", "<p>[[/attack extended]]. [[/damage average extended]].</p>", "weapon"),
            activities={"a": {"type": "attack", "activation": ACTION, "damage": fire}},
            damage={"base": {"number": 1, "denomination": 10, "types": ["slashing"]}},
        ),
        item(
            "Hiss",
            "Dexterity Saving Throw: DC [[lookup @save.dc.value activity=b]]. Failure: [[/damage average]] damage, "
            "and the target has the &amp;Reference[prone apply=false] condition. Success: Half damage.",
            activities={"b": {"_id": "b", "type": "save", "activation": ACTION, "damage": fire, "save": save}},
            uses={"max": "1", "recovery": [{"period": "recharge", "formula": "5"}]},
        ),
    )
    multiattack, rend, hiss = cat.moves
    assert [(part.move, part.count) for part in multiattack.parts] == [("Rend", 2)]
    assert (rend.bonus, rend.damage) == (7, "1d10 slashing + 4 + 2d6 fire")
    assert (hiss.save_dc, hiss.damage, hiss.half, hiss.recharge, hiss.conditions[0].name) == (
        13,
        "2d6 fire",
        True,
        5,
        "prone",
    )


def test_a_player_character_is_refused_by_name():
    with pytest.raises(MalformedError, match="Foundry player character"):
        read_json({"name": "Mao", "type": "character", "system": SYSTEM, "items": []})


def old_weapon(name, **system):
    damage = {"parts": [["1d6 + @mod", "cold"]]}
    return item(name, "", "weapon", **{"activation": ACTION, "actionType": "mwak", "damage": damage} | system)


def test_a_weapon_that_it_is_not_proficient_with_adds_only_the_modifier():
    weapons = (old_weapon(str(said), proficient=said) for said in (0, False, 1, None))
    assert [move.bonus for move in npc(*weapons).moves] == [4, 4, 7, 7]


def test_a_long_reach_is_read_from_the_range_or_the_property():
    cat = npc(
        old_weapon("Tail", range={"value": 15}),
        old_weapon("Pike", properties={"rch": True}),
        old_weapon("Spear", range={"value": 20, "long": 60}, properties=["thr"]),
    )
    assert [move.reach for move in cat.moves] == [15, 10, 5]


def test_metres_become_feet():
    attributes = {
        "hp": {"max": 39},
        "movement": {"walk": 7.5, "fly": 18, "hover": True, "units": "m"},
        "senses": {"ranges": {"darkvision": 36}, "units": "m"},
    }
    bow = old_weapon("Bow", actionType="rwak", range={"value": 24, "long": 96, "units": "m"})
    record = {"name": "Barrow Cat", "type": "npc", "system": SYSTEM | {"attributes": attributes}, "items": [bow]}
    (cat,) = read_json(record).monsters
    assert (cat.speed, cat.senses) == ("walk 25 ft., fly 60 ft., hover", "darkvision 120 ft.")
    assert cat.moves[0].range == "80/320"


def test_whole_numbers_may_have_a_point():
    attributes = {"hp": {"max": 39.0}, "ac": {"calc": "flat", "flat": 14.0}, "movement": {"walk": 30.0}}
    (cat,) = read_json({"name": "Barrow Cat", "type": "npc", "system": {"attributes": attributes}}).monsters
    assert (cat.max_hp, cat.ac, cat.speed) == (39, 14, "walk 30 ft.")
