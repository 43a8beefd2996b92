"""Open5e v2's creatures. Moves are read from their text, as the fields beside it are often wrong."""

from acehigh_game.importing.defences import read_defences
from acehigh_game.importing.draft import Draft
from acehigh_game.importing.formats.common import by_ability, distances_in_words, features_in, listed, signed
from acehigh_game.importing.markup import without_markup
from acehigh_game.importing.prose.moves import Feature
from acehigh_game.importing.prose.titles import recharge_in_words
from acehigh_game.importing.values import Record, items_of, part_of, record_of, records_of, text_of
from acehigh_game.model.moves import Section

_SECTIONS: dict[str, Section] = {
    "BONUS_ACTION": "bonus",
    "REACTION": "reaction",
    "LEGENDARY_ACTION": "legendary",
    "LAIR_ACTION": "lair",
}
_SENSES = ("blindsight", "darkvision", "tremorsense", "truesight")


def fits(record: Record) -> bool:
    return "hit_points" in record and not {"ability_scores", "resistances_and_immunities"}.isdisjoint(record)


def read(record: Record) -> Draft:
    get = record.get
    kind, size = (text_of(part_of(get(key), "name")) for key in ("type", "size"))
    defences = record_of(get("resistances_and_immunities"))
    senses = {name: get(f"{name}_range") or False for name in _SENSES}
    speeds = {way: feet for way, feet in record_of(get("speed")).items() if way != "unit"}
    actions = sorted(records_of(get("actions")), key=_place_in_the_book)
    return Draft(
        name=text_of(get("name")),
        kind=kind,
        description=text_of([f"{size} {kind}", get("alignment")]),
        ac=get("armor_class"),
        max_hp=get("hit_points"),
        hit_dice=get("hit_dice"),
        scores=by_ability(record_of(get("ability_scores")).items()),
        saves=by_ability(record_of(get("saving_throws_all") or get("saving_throws")).items()),
        speed=distances_in_words(speeds),
        challenge=next((record[key] for key in record if key.startswith("challenge_rating")), None),
        xp=get("experience_points"),
        resistances=read_defences(_printed(defences, "damage_resistances")),
        immunities=read_defences(_printed(defences, "damage_immunities")),
        vulnerabilities=read_defences(_printed(defences, "damage_vulnerabilities")),
        condition_immunities=_printed(defences, "condition_immunities"),
        senses=distances_in_words(senses | {"passive_perception": get("passive_perception")}),
        skills=listed((it.replace("_", " ").title(), signed(n)) for it, n in record_of(get("skill_bonuses")).items()),
        languages=text_of(part_of(get("languages"), "as_string")),
        features=[*features_in(get("traits"), "trait", "name", "desc"), *map(_action, actions)],
    )


def _place_in_the_book(action: Record) -> tuple[bool, int]:
    order = action.get("order_in_statblock")
    return action.get("action_type") != "ACTION", order if isinstance(order, int) else 0


def _printed(defences: Record, key: str) -> str:
    """The printed line, which has the conditions that the list lacks, or else the list."""
    return text_of(defences.get(f"{key}_display") or [part_of(each, "name") for each in items_of(defences.get(key))])


def _action(action: Record) -> Feature:
    section = _SECTIONS.get(text_of(action.get("action_type")), "action")
    usage = record_of(action.get("usage_limits"))
    number, cost = text_of(usage.get("param")), text_of(action.get("legendary_action_cost"))
    limits = {
        "RECHARGE": recharge_in_words(number),
        "RECHARGE_ON_ROLL": recharge_in_words(number),
        "PER_DAY": f"{number}/Day",
        "RECHARGE_AFTER_REST": "Recharges after a short or long rest",
    }
    asides = [
        limits.get(text_of(usage.get("type"))),
        f"Costs {cost} Actions" if section == "legendary" and cost not in ("", "1") else None,
        text_of(action.get("limited_to_form")),
    ]
    title = " ".join([without_markup(action.get("name")), *(f"({aside})" for aside in asides if aside)])
    return Feature(section, title, without_markup(action.get("desc")))
