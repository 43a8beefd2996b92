"""Improved Initiative's stat blocks."""

from acehigh_game.importing.defences import read_defences
from acehigh_game.importing.stat_block import Features, StatBlock, listed, signed
from acehigh_game.importing.values import Record, bonus, hit_dice_in, modifier_of, part_of, records_of, text_of


def fits(record: Record) -> bool:
    return any(isinstance(record.get(key), dict | list) for key in ("HP", "AC", "Abilities", "Saves", "Actions"))


def read(record: Record) -> StatBlock:
    get = record.get
    abilities = next(iter(records_of(get("Abilities"))), {})
    saves = _modifiers(get("Saves"))
    return StatBlock(
        name=text_of(get("Name")),
        kind=text_of(get("Type")),
        side="player" if get("Player") == "player" else None,
        ac=part_of(get("AC"), "Value"),
        max_hp=part_of(get("HP"), "Value"),
        hit_dice=hit_dice_in(part_of(get("HP"), "Notes")),
        con_save=bonus(next((value for name, value in saves if name.lower().startswith("con")), None), "Con save"),
        con_modifier=modifier_of(abilities.get("Con")),
        resistances=read_defences(get("DamageResistances")),
        immunities=read_defences(get("DamageImmunities")),
        vulnerabilities=read_defences(get("DamageVulnerabilities")),
        condition_immunities=text_of(get("ConditionImmunities")),
        senses=text_of(get("Senses")),
        actions=_features(get("Actions")),
        bonus_actions=_features(get("BonusActions")),
        traits=_features(get("Traits")),
        reactions=_features(get("Reactions")),
        legendary_actions=_features(get("LegendaryActions")) + _features(get("MythicActions")),
        details={
            "Type": get("Type"),
            "Speed": get("Speed"),
            "Abilities": listed(abilities.items()),
            "Saving Throws": listed(saves),
            "Skills": listed(_modifiers(get("Skills"))),
            "Languages": get("Languages"),
            "Challenge": get("Challenge"),
        },
    )


def _modifiers(value: object) -> list[tuple[str, str]]:
    return [(text_of(each.get("Name")), signed(each.get("Modifier"))) for each in records_of(value)]


def _features(value: object) -> Features:
    return [(text_of(each.get("Name")), text_of(each.get("Content"))) for each in records_of(value)]
