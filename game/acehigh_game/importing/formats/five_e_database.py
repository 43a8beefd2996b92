"""5e-database and Open5e v1. They share most names; where one has objects, the other has text."""

from acehigh_game.importing.defences import read_defences
from acehigh_game.importing.draft import Draft
from acehigh_game.importing.formats.common import by_ability, distances_in_words, listed, signed
from acehigh_game.importing.markup import without_markup
from acehigh_game.importing.prose.moves import Feature
from acehigh_game.importing.prose.titles import recharge_in_words
from acehigh_game.importing.values import Record, items_of, part_of, record_of, records_of, text_of
from acehigh_game.model.moves import ABILITY_NAMES, Section

_OWN_KEYS = {"index", "slug", "hit_points_roll", "proficiencies", "constitution_save", "special_abilities"}
_SECTIONS: dict[str, Section] = {
    "special_abilities": "trait",
    "actions": "action",
    "bonus_actions": "bonus",
    "reactions": "reaction",
    "legendary_actions": "legendary",
    "mythic_actions": "legendary",
    "lair_actions": "lair",
}


def fits(record: Record) -> bool:
    is_nested = isinstance(record.get("armor_class"), list) or isinstance(record.get("actions"), list)
    return "hit_points" in record and (is_nested or "strength" in record or not _OWN_KEYS.isdisjoint(record))


def read(record: Record) -> Draft:
    get = record.get
    names = [name.lower() for name in ABILITY_NAMES.values()]
    saves = _proficiencies(record, "saving-throw-") or {name: get(f"{name}_save") for name in names}
    skills = _proficiencies(record, "skill-") or record_of(get("skills"))
    kind = text_of(part_of(get("type"), "name"))
    return Draft(
        name=text_of(get("name")),
        kind=kind,
        description=text_of([f"{text_of(part_of(get('size'), 'name'))} {kind}", get("alignment")]),
        ac=_armor_class(items_of(get("armor_class"))),
        max_hp=get("hit_points"),
        hit_dice=get("hit_points_roll") or get("hit_dice"),
        scores=by_ability((name, get(name)) for name in names),
        saves=by_ability(saves.items()),
        speed=distances_in_words(get("speed")),
        challenge=get("challenge_rating"),
        xp=get("xp"),
        resistances=read_defences(get("damage_resistances")),
        immunities=read_defences(get("damage_immunities")),
        vulnerabilities=read_defences(get("damage_vulnerabilities")),
        condition_immunities=text_of([part_of(each, "name") for each in items_of(get("condition_immunities"))]),
        senses=distances_in_words(get("senses")),
        skills=listed((name.title(), signed(value)) for name, value in skills.items()),
        languages=distances_in_words(get("languages")),
        features=[_feature(each, section) for key, section in _SECTIONS.items() for each in records_of(get(key))],
        legendary_text=text_of(get("legendary_desc")),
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


def _feature(record: Record, section: Section) -> Feature:
    title = without_markup(record.get("name")) + _usage_as_printed(record_of(record.get("usage")))
    return Feature(section, title, without_markup(record.get("desc")))


def _usage_as_printed(usage: Record) -> str:
    if lowest := text_of(usage.get("min_value")):
        return f" ({recharge_in_words(lowest)})"
    if times := text_of(usage.get("times")):
        return f" ({times}/Day)"
    if rests := text_of(usage.get("rest_types")):
        return f" (Recharges after a {rests.replace(', ', ' or ')} rest)"
    return ""
