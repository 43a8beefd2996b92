"""5etools' stat blocks."""

from acehigh_game.importing.defences import distinct, read_defences
from acehigh_game.importing.draft import Draft
from acehigh_game.importing.formats.common import by_ability, in_series, listed
from acehigh_game.importing.formats.five_etools_markup import plain_text
from acehigh_game.importing.prose.moves import Feature
from acehigh_game.importing.values import Record, items_of, part_of, record_of, records_of, text_of
from acehigh_game.model.moves import ABILITY_NAMES, Section

_SECTIONS: dict[str, Section] = {
    "trait": "trait",
    "action": "action",
    "bonus": "bonus",
    "reaction": "reaction",
    "legendary": "legendary",
    "mythic": "legendary",
}
_SIZES = {size[0]: size for size in ("Tiny", "Small", "Medium", "Large", "Huge", "Gargantuan")}


def fits(record: Record) -> bool:
    is_nested = any(isinstance(record.get(key), dict | list) for key in ("ac", "hp", "save", "action"))
    return is_nested and not {"ac", "hp"}.isdisjoint(record)


def read(record: Record) -> Draft:
    get = record.get
    ac, hp = next(iter(items_of(get("ac"))), None), get("hp")
    skills = {name: value for name, value in record_of(get("skill")).items() if name != "other"}
    kind = text_of(part_of(part_of(get("type"), "type"), "choose"))
    sizes = " or ".join(_SIZES.get(size, size) for size in map(text_of, items_of(get("size"))))
    # Summoned creatures have formulas, such as "11 + the spell's level", where others have numbers.
    special_ac, special_hp = (plain_text(each.get("special")) if isinstance(each, dict) else "" for each in (ac, hp))
    features = [each for key, section in _SECTIONS.items() for each in _features(get(key), section)]
    return Draft(
        name=plain_text(get("name")),
        kind=kind,
        description=f"{sizes} {kind}".strip(),
        ac=special_ac if special_ac.isdigit() else part_of(ac, "ac"),
        max_hp=special_hp if special_hp.isdigit() else part_of(hp, "average"),
        hit_dice=part_of(hp, "formula"),
        scores={each: part_of(get(each), "special") for each in ABILITY_NAMES},
        saves=by_ability((name, plain_text(value)) for name, value in record_of(get("save")).items()),
        speed=_speed(get("speed")),
        challenge=part_of(get("cr"), "cr"),
        xp=record_of(get("cr")).get("xp"),
        resistances=_defences(get("resist"), "resist"),
        immunities=_defences(get("immune"), "immune"),
        vulnerabilities=_defences(get("vulnerable"), "vulnerable"),
        condition_immunities=text_of([_phrase(each, "conditionImmune") for each in items_of(get("conditionImmune"))]),
        senses=text_of([*map(plain_text, items_of(get("senses"))), listed([("passive perception", get("passive"))])]),
        skills=listed((name.title(), plain_text(value)) for name, value in skills.items()),
        languages=text_of([plain_text(each) for each in items_of(get("languages"))]),
        features=features + _spellcasting(get("spellcasting")),
        legendary_text=f"{text_of(get('legendaryActions'))} legendary actions {plain_text(get('legendaryHeader'))}",
        notes={"Armor Class formula": special_ac, "Hit Points formula": special_hp},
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
    series = in_series([_phrase(each, key) for each in items_of(group.get(key))])
    return plain_text([group.get("special"), group.get("preNote"), series, group.get("note")])


def _speed(value: object) -> str:
    if not isinstance(value, dict):
        return text_of(value)
    feet = ((way, part_of(each, "number")) for way, each in value.items())
    return listed((way, f"{number} ft.") for way, number in feet if type(number) is int)


def _features(value: object, section: Section) -> list[Feature]:
    return [Feature(section, plain_text(it.get("name")), plain_text(it.get("entries"))) for it in records_of(value)]


def _spellcasting(value: object) -> list[Feature]:
    features = []
    for casting in records_of(value):
        lists = {"At will": casting.get("will")}
        for daily in records_of(casting.get("daily")):
            lists |= {_daily_heading(times): it for times, it in daily.items()}
        for levels in records_of(casting.get("spells")):
            lists |= {_level_heading(level, it): part_of(it, "spells") for level, it in levels.items()}
        lines = [f"{when}: {', '.join(map(plain_text, items_of(spells)))}." for when, spells in lists.items() if spells]
        text = "\n".join([plain_text(casting.get("headerEntries")), *lines, plain_text(casting.get("footerEntries"))])
        section = _SECTIONS.get(text_of(casting.get("displayAs")), "trait")
        features.append(Feature(section, plain_text(casting.get("name")), text.strip()))
    return features


def _daily_heading(times: str) -> str:
    """Turns "3" into "3/day", and "3e" into "3/day each"."""
    return f"{times.rstrip('e')}/day each" if times.endswith("e") else f"{times}/day"


def _level_heading(level: str, spells: object) -> str:
    slots = text_of(record_of(spells).get("slots"))
    return "Cantrips (at will)" if level == "0" else f"Level {level}" + (f" ({slots} slots)" if slots else "")
