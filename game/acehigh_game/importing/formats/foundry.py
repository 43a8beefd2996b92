"""An NPC exported from Foundry VTT's dnd5e system."""

from acehigh_game.importing.defences import distinct, read_defences
from acehigh_game.importing.draft import Draft
from acehigh_game.importing.formats.common import distances_in_words, in_series
from acehigh_game.importing.formats.foundry_items import Actor, features_of, in_feet, number_at, value_at
from acehigh_game.importing.values import Record, items_of, record_of, records_of, text_of
from acehigh_game.model.defences import PHYSICAL_TYPES
from acehigh_game.model.moves import ABILITY_NAMES

_SIZES = {"tiny": "Tiny", "sm": "Small", "med": "Medium", "lg": "Large", "huge": "Huge", "grg": "Gargantuan"}
_MATERIALS = {"sil": "silvered", "ada": "adamantine"}
_UNARMORED_AC = 10


def fits(record: Record) -> bool:
    return record.get("type") == "npc" and isinstance(value_at(_system(record), "attributes.hp"), dict)


def read(record: Record) -> Draft:
    system = _system(record)
    # Before release 10 of Foundry, "system" was called "data".
    items = [each | {"system": _system(each)} for each in records_of(record.get("items"))]
    actor = Actor(text_of(record.get("name")), system, items)
    kind = value_at(system, "details.type")
    kind = text_of(kind.get("custom") or kind.get("value") if isinstance(kind, dict) else kind)
    size = _SIZES.get(text_of(value_at(system, "traits.size")), "")
    counts = {"legendary_actions": "legact", "legendary_resistances": "legres"}
    return Draft(
        name=actor.name,
        kind=kind,
        description=text_of([f"{size} {kind}", value_at(system, "details.alignment")]),
        ac=_armor_class(actor),
        max_hp=value_at(system, "attributes.hp.max"),
        hit_dice=value_at(system, "attributes.hp.formula"),
        scores={each: value_at(system, f"abilities.{each}.value") for each in ABILITY_NAMES},
        saves={each: actor.save_bonus(each) for each in ABILITY_NAMES},
        speed=_distances(system, "attributes.movement"),
        challenge=value_at(system, "details.cr"),
        resistances=_defences(system, "dr"),
        immunities=_defences(system, "di"),
        vulnerabilities=_defences(system, "dv"),
        condition_immunities=text_of([value_at(system, f"traits.ci.{key}") for key in ("value", "custom")]),
        senses=_distances(system, "attributes.senses"),
        languages=text_of([value_at(system, f"traits.languages.{key}") for key in ("value", "custom")]).title(),
        features=features_of(actor),
        notes={"Spells": text_of([each.get("name") for each in items if each.get("type") == "spell"])},
        exact={name: most for name, key in counts.items() if (most := number_at(system, f"resources.{key}.max"))},
    )


def _system(document: Record) -> Record:
    return record_of(document.get("system") or document.get("data"))


def _distances(system: Record, path: str) -> str:
    """Words the speeds or the senses. Later releases keep the senses under `ranges`, beside their units."""
    group = record_of(value_at(system, path))
    distances = in_feet(record_of(group.get("ranges")) or group, group.get("units"))
    known = {key: each for key, each in distances.items() if key != "units" and isinstance(each, float | int | str)}
    return distances_in_words({key: each for key, each in known.items() if each not in (0, "0", "")})


def _armor_class(actor: Actor) -> int | None:
    """Works the AC out, as Foundry stores only its parts. With a formula of the user's own, it is unknown."""
    flat, way = number_at(actor.system, "attributes.ac.flat"), value_at(actor.system, "attributes.ac.calc")
    if way in ("flat", None):
        return flat or number_at(actor.system, "attributes.ac.value")
    worn = [it["system"] for it in actor.items if it.get("type") == "equipment" and it["system"].get("equipped")]
    by_kind = {text_of(value_at(each, "type.value") or value_at(each, "armor.type")): each for each in worn}
    shield = _armor_value(by_kind["shield"]) if "shield" in by_kind else 0
    if way == "natural":
        return None if flat is None else flat + shield
    dexterity = actor.modifier("dex")
    if way != "default" or dexterity is None:
        return None
    if "heavy" in by_kind:
        return _armor_value(by_kind["heavy"]) + shield
    armor = by_kind.get("medium") or by_kind.get("light")
    if (most := number_at(armor, "armor.dex")) is not None:
        dexterity = min(dexterity, most)
    return (_armor_value(armor) if armor else _UNARMORED_AC) + dexterity + shield


def _armor_value(armor: Record) -> int:
    return (number_at(armor, "armor.value") or 0) + (number_at(armor, "armor.magicalBonus") or 0)


def _defences(system: Record, key: str) -> list[str]:
    """Words one kind of defence. Foundry has a list of types, and a list of what gets past the physical ones."""
    trait = record_of(value_at(system, f"traits.{key}"))
    types, bypasses = ([text_of(each) for each in items_of(trait.get(name))] for name in ("value", "bypasses"))
    if "physical" in types:
        types, bypasses = [*(each for each in types if each != "physical"), *PHYSICAL_TYPES], [*bypasses, "mgc"]
    physical = [each for each in types if each in PHYSICAL_TYPES] if bypasses else []
    phrases = [each.lower() for each in types if each and each not in physical]
    if physical:
        materials = " or ".join(_MATERIALS.get(each, each) for each in bypasses if each != "mgc")
        attacks = "nonmagical attacks" if "mgc" in bypasses else "attacks"
        phrases.append(f"{in_series(physical)} from {attacks}" + (f" that aren't {materials}" if materials else ""))
    return distinct(phrases + read_defences(trait.get("custom")))
