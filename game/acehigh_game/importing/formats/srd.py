"""5e-database and Open5e v1. They share most names; where one has objects, the other has text."""

from acehigh_game.importing.defences import read_defences
from acehigh_game.importing.stat_block import ABILITIES, Features, StatBlock, listed, signed
from acehigh_game.importing.values import (
    Record,
    bonus,
    hit_dice_in,
    items_of,
    modifier_of,
    part_of,
    records_of,
    text_of,
)

_OWN_KEYS = {"index", "slug", "hit_points_roll", "proficiencies", "constitution_save", "strength", "special_abilities"}


def fits(record: Record) -> bool:
    is_nested = isinstance(record.get("armor_class"), list) or isinstance(record.get("actions"), list)
    return "hit_points" in record and (is_nested or not _OWN_KEYS.isdisjoint(record))


def read(record: Record) -> StatBlock:
    get = record.get
    saves = _proficiencies(record, "saving-throw-") or {each[:3]: get(f"{each}_save") for each in ABILITIES}
    skills = _proficiencies(record, "skill-") or next(iter(records_of(get("skills"))), {})
    kind = text_of(part_of(get("type"), "name"))
    return StatBlock(
        name=text_of(get("name")),
        kind=kind,
        ac=_armor_class(items_of(get("armor_class"))),
        max_hp=get("hit_points"),
        hit_dice=hit_dice_in(get("hit_points_roll") or get("hit_dice")),
        con_save=bonus(saves.get("con"), "Con save"),
        con_modifier=modifier_of(get("constitution")),
        resistances=read_defences(get("damage_resistances")),
        immunities=read_defences(get("damage_immunities")),
        vulnerabilities=read_defences(get("damage_vulnerabilities")),
        condition_immunities=text_of([part_of(each, "name") for each in items_of(get("condition_immunities"))]),
        senses=_in_words(get("senses")),
        actions=_features(get("actions")),
        bonus_actions=_features(get("bonus_actions")),
        traits=_features(get("special_abilities")),
        reactions=_features(get("reactions")),
        legendary_actions=_features(get("legendary_actions")),
        details={
            "Type": [f"{text_of(part_of(get('size'), 'name'))} {kind}", get("alignment")],
            "Speed": _in_words(get("speed")),
            "Abilities": listed((each[:3].title(), get(each)) for each in ABILITIES),
            "Saving Throws": listed((name.title(), signed(value)) for name, value in saves.items()),
            "Skills": listed((name.title(), signed(value)) for name, value in skills.items()),
            "Languages": _in_words(get("languages")),
            "Challenge": get("challenge_rating"),
        },
    )


def _armor_class(choices: list[object]) -> object:
    """The first, unless a later one adds what it wears. Spells and conditions are not the usual case."""
    worn = [each for each in records_of(choices) if each.get("type") == "armor"]
    return part_of(next(iter(worn or choices), None), "value")


def _proficiencies(record: Record, prefix: str) -> Record:
    pairs = (
        (text_of(part_of(each.get("proficiency"), "index")), each.get("value"))
        for each in records_of(record.get("proficiencies"))
    )
    return {index.removeprefix(prefix).replace("-", " "): value for index, value in pairs if index.startswith(prefix)}


def _in_words(value: object) -> str:
    if not isinstance(value, dict):
        return text_of(value)
    pairs = sorted(value.items(), key=lambda pair: (pair[0] != "walk", pair[0] == "passive_perception", pair[0]))
    return listed(
        ("", key) if each is True else (key.replace("_", " "), each) for key, each in pairs if each is not False
    )


def _features(value: object) -> Features:
    return [(text_of(each.get("name")) + _usage(each), text_of(each.get("desc"))) for each in records_of(value)]


def _usage(feature: Record) -> str:
    for usage in records_of(feature.get("usage")):
        if lowest := text_of(usage.get("min_value")):
            return " (Recharge 6)" if lowest == "6" else f" (Recharge {lowest}-6)"
        if times := text_of(usage.get("times")):
            return f" ({times}/Day)"
        if rests := text_of(usage.get("rest_types")):
            return f" (Recharges after a {rests.replace(', ', ' or ')} rest)"
    return ""
