"""5etools' stat blocks."""

from acehigh_game.importing.defences import distinct, read_defences
from acehigh_game.importing.formats.five_etools_markup import plain_text
from acehigh_game.importing.stat_block import ABILITIES, Features, StatBlock, listed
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

_SIZES = {size[0]: size for size in ("Tiny", "Small", "Medium", "Large", "Huge", "Gargantuan")}


def fits(record: Record) -> bool:
    is_nested = any(isinstance(record.get(key), dict | list) for key in ("ac", "hp", "save", "action"))
    return is_nested and not {"ac", "hp"}.isdisjoint(record)


def read(record: Record) -> StatBlock:
    get = record.get
    ac, hp = next(iter(items_of(get("ac"))), None), get("hp")
    saves, skills = (next(iter(records_of(get(key))), {}) for key in ("save", "skill"))
    kind = text_of(part_of(part_of(get("type"), "type"), "choose"))
    sizes = " or ".join(_SIZES.get(size, size) for size in map(text_of, items_of(get("size"))))
    # Summoned creatures have formulas, such as "11 + the spell's level", where others have numbers.
    special_ac, special_hp = (plain_text(each.get("special")) if isinstance(each, dict) else "" for each in (ac, hp))
    con_save = text_of(saves.get("con"))
    return StatBlock(
        name=plain_text(get("name")),
        kind=kind,
        ac=special_ac if special_ac.isdigit() else part_of(ac, "ac"),
        max_hp=special_hp if special_hp.isdigit() else part_of(hp, "average"),
        hit_dice=hit_dice_in(part_of(hp, "formula")),
        con_save=None if "PB" in con_save else bonus(con_save, "Con save"),
        con_modifier=modifier_of(part_of(get("con"), "score")),
        resistances=_defences(get("resist"), "resist"),
        immunities=_defences(get("immune"), "immune"),
        vulnerabilities=_defences(get("vulnerable"), "vulnerable"),
        condition_immunities=text_of([_phrase(each, "conditionImmune") for each in items_of(get("conditionImmune"))]),
        senses=text_of([*map(plain_text, items_of(get("senses"))), listed([("passive perception", get("passive"))])]),
        actions=_features(get("action")),
        bonus_actions=_features(get("bonus")),
        traits=_features(get("trait")) + _spellcasting(get("spellcasting")),
        reactions=_features(get("reaction")),
        legendary_actions=_features(get("legendary")) + _features(get("mythic")),
        details={
            "Type": f"{sizes} {kind}",
            "Armor Class formula": special_ac,
            "Hit Points formula": special_hp,
            "Speed": _speed(get("speed")),
            "Abilities": listed((each[:3].title(), part_of(get(each[:3]), "special")) for each in ABILITIES),
            "Saving Throws": listed((name.title(), plain_text(value)) for name, value in saves.items()),
            "Skills": listed((name.title(), plain_text(value)) for name, value in skills.items()),
            "Languages": [plain_text(each) for each in items_of(get("languages"))],
            "Challenge": part_of(get("cr"), "cr"),
        },
    )


def _defences(value: object, key: str) -> list[str]:
    found = []
    for each in items_of(value):
        if not isinstance(each, dict):
            found += read_defences(plain_text(each))
        elif each.keys() & {"note", "preNote", "special"}:
            found.append(_phrase(each, key).lower())
        else:
            found += _defences(each.get(key), key)
    return distinct([each for each in found if each])


def _phrase(group: object, key: str) -> str:
    if not isinstance(group, dict):
        return plain_text(group)
    names = [_phrase(each, key) for each in items_of(group.get(key))]
    series = f"{', '.join(names[:-1])}, and {names[-1]}" if len(names) > 2 else " and ".join(names)
    return plain_text([group.get("special"), group.get("preNote"), series, group.get("note")])


def _speed(value: object) -> str:
    if not isinstance(value, dict):
        return text_of(value)
    feet = ((way, part_of(each, "number")) for way, each in value.items())
    return listed((way, f"{number} ft.") for way, number in feet if type(number) is int)


def _features(value: object) -> Features:
    return [(plain_text(each.get("name")), plain_text(each.get("entries"))) for each in records_of(value)]


def _spellcasting(value: object) -> Features:
    features = []
    for casting in records_of(value):
        lists = {"At will": casting.get("will")}
        for daily in records_of(casting.get("daily")):
            lists |= {f"{times.rstrip('e')}/day{' each' * times.endswith('e')}": it for times, it in daily.items()}
        for levels in records_of(casting.get("spells")):
            lists |= {f"Level {level}": part_of(it, "spells") for level, it in levels.items()}
        lines = [f"{when}: {', '.join(map(plain_text, items_of(spells)))}." for when, spells in lists.items() if spells]
        features.append((plain_text(casting.get("name")), plain_text([casting.get("headerEntries"), *lines])))
    return features
