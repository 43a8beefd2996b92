"""Improved Initiative's stat blocks."""

from dataclasses import replace

from acehigh_game.importing.defences import read_defences
from acehigh_game.importing.draft import Draft
from acehigh_game.importing.formats.common import by_ability, features_in, listed, signed
from acehigh_game.importing.prose.moves import Feature
from acehigh_game.importing.values import Record, if_it_has_dice, part_of, record_of, records_of, text_of
from acehigh_game.model.moves import Section

_SECTIONS: dict[str, Section] = {
    "Traits": "trait",
    "Actions": "action",
    "BonusActions": "bonus",
    "Reactions": "reaction",
    "LegendaryActions": "legendary",
    "MythicActions": "legendary",
}
_LEVELS = {str(level): level for level in range(1, 31)}


def fits(record: Record) -> bool:
    return any(isinstance(record.get(key), dict | list) for key in ("HP", "AC", "Abilities", "Saves", "Actions"))


def read(record: Record) -> Draft:
    get = record.get
    is_player = get("Player") == "player"
    return Draft(
        name=text_of(get("Name")),
        kind=text_of(get("Type")),
        description=text_of(get("Type")),
        side="player" if is_player else None,
        ac=part_of(get("AC"), "Value"),
        max_hp=part_of(get("HP"), "Value"),
        hit_dice=if_it_has_dice(part_of(get("HP"), "Notes")),
        scores=by_ability(record_of(get("Abilities")).items()),
        saves=by_ability(_modifiers(get("Saves"))),
        speed=text_of(get("Speed")),
        # One field holds a monster's challenge rating and a character's level.
        challenge=None if is_player else get("Challenge"),
        character={"level": _LEVELS.get(text_of(get("Challenge"))) if is_player else None},
        resistances=read_defences(get("DamageResistances")),
        immunities=read_defences(get("DamageImmunities")),
        vulnerabilities=read_defences(get("DamageVulnerabilities")),
        condition_immunities=text_of(get("ConditionImmunities")),
        senses=text_of(get("Senses")),
        skills=listed(_modifiers(get("Skills"))),
        languages=text_of(get("Languages")),
        features=[each for key, section in _SECTIONS.items() for each in _features(get(key), section)],
    )


def _modifiers(value: object) -> list[tuple[str, str]]:
    return [(text_of(each.get("Name")), signed(each.get("Modifier"))) for each in records_of(value)]


def _features(value: object, section: Section) -> list[Feature]:
    usages = (text_of(each.get("Usage")).strip("()") for each in records_of(value))
    return [
        replace(feature, title=f"{feature.title} ({usage})") if usage else feature
        for feature, usage in zip(features_in(value, section, "Name", "Content"), usages, strict=True)
    ]
