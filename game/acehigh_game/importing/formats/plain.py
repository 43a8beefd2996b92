"""A CSV row, a printed stat block or a flat JSON record, with its values already under the names in `columns`."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from acehigh_game.errors import MalformedError
from acehigh_game.importing.defences import distinct, read_defences
from acehigh_game.importing.draft import Draft
from acehigh_game.importing.formats.plain_abilities import BareNumbers, read_abilities
from acehigh_game.importing.formats.printed_features import read_section
from acehigh_game.importing.markup import without_markup
from acehigh_game.importing.prose.moves import Feature
from acehigh_game.importing.prose.titles import read_title
from acehigh_game.importing.values import (
    Record,
    bonus,
    hit_dice_in,
    if_it_has_dice,
    is_blank,
    items_of,
    quoted,
    records_of,
    text_of,
    whole_number,
    yes_or_no,
)
from acehigh_game.model.dice import parse_dice
from acehigh_game.model.monsters import bare_type
from acehigh_game.model.moves import Section
from acehigh_game.model.state import SEATS

_SIDES = {
    **dict.fromkeys(("player", "players", "pc", "player character", "character", "party"), "player"),
    **dict.fromkeys(("ally", "allies", "friend", "friendly"), "ally"),
    **dict.fromkeys(("foe", "foes", "enemy", "monster", "hostile"), "foe"),
}
_PARTY_FIELDS = {"seat", "player", "level", "class", "hit_die"}
_HIT_DIE_OF_CLASS = {
    **dict.fromkeys(("sorcerer", "wizard"), 6),
    **dict.fromkeys(("artificer", "bard", "cleric", "druid", "monk", "rogue", "warlock"), 8),
    **dict.fromkeys(("fighter", "paladin", "ranger"), 10),
    "barbarian": 12,
}
_HIT_DIE = re.compile(r"(?:\d{0,2} ?d ?)?(4|6|8|10|12|20)(?:[.,]0+| ?[+-] ?\d+)?", re.IGNORECASE)
_SECTIONS: dict[str, Section] = {
    "traits": "trait",
    "actions": "action",
    "bonus_actions": "bonus",
    "reactions": "reaction",
    "legendary_actions": "legendary",
    "lair_actions": "lair",
}
# Release 0.1.0 kept all but the actions as `details`, under these headings.
_FIELD_OF_DETAIL = {
    "Type": "description",
    "Size": "size",
    "Speed": "speed",
    "Abilities": "abilities",
    "Saving Throws": "saves",
    "Skills": "skills",
    "Languages": "languages",
    "Challenge": "challenge",
}
_NUMBER_WITH_A_REMARK = re.compile(r"(\d{1,2})(?: ?\([^()]*\))?(?:[,;]| in | with | or | from ).*[a-z]{3}.*")


def read(row: Record, notes: Mapping[str, str] = {}, bare_numbers: BareNumbers | None = None) -> Draft:
    """Reads one creature. `bare_numbers` is what the rest of its sheet shows an unsigned ability to be."""
    given = _with_details_spread({field: value for field, value in row.items() if not is_blank(value)})
    get = given.get
    kind = "" if text_of(get("type")).lower() in _SIDES else text_of(get("type"))
    description = text_of(get("description")) or text_of([f"{text_of(get('size'))} {kind}", get("alignment")])
    draft = Draft(
        name=text_of(row.get("name")),
        kind=kind or (description if bare_type(description) else ""),
        description=description,
        side=_side(given),
        looks_like_a_character=_looks_like_a_character(given, has_party_columns=not _PARTY_FIELDS.isdisjoint(row)),
        ac=usual[1] if (usual := _NUMBER_WITH_A_REMARK.fullmatch(text_of(get("ac")))) else get("ac"),
        max_hp=get("max_hp"),
        hit_dice=_hit_dice(given),
        speed=text_of(get("speed")),
        challenge=get("challenge"),
        xp=get("xp"),
        resistances=_defences(get("resistances")),
        immunities=_defences(get("immunities")),
        vulnerabilities=_defences(get("vulnerabilities")),
        condition_immunities=text_of(get("condition_immunities")),
        senses=text_of(get("senses")),
        skills=text_of(get("skills")),
        languages=text_of(get("languages")),
        legendary=_is_legendary(get("legendary", False)),
        notes=dict(notes),
        character=_character(given),
    )
    read_abilities(given, draft, bare_numbers)
    _read_features(given, draft)
    return draft


def _with_details_spread(given: Record) -> Record:
    details = given.get("details")
    if not isinstance(details, dict):
        return given
    spread = {_FIELD_OF_DETAIL[key]: text for key, text in details.items() if key in _FIELD_OF_DETAIL}
    return spread | given | {"details": {key: text for key, text in details.items() if key not in _FIELD_OF_DETAIL}}


def _hit_dice(given: Record) -> object:
    """Picks the Hit Dice cell, unless only the hit points' cell has dice that can be read."""
    cells = [given.get("hit_dice"), if_it_has_dice(given.get("max_hp"))]
    return next(filter(hit_dice_in, cells), cells[0] or cells[1])


def _side(given: Record) -> str | None:
    side, kind = (text_of(given.get(field)).lower() for field in ("side", "type"))
    if side and side not in _SIDES:
        raise MalformedError(f"Side {quoted(side)} is not known: use player, ally or foe.")
    return _SIDES.get(side or kind)


def _looks_like_a_character(given: Record, has_party_columns: bool) -> bool:
    if "challenge" in given or yes_or_no(given.get("player")) is False:
        return False
    # In a sheet of both, monsters have a type and leave the party's columns empty.
    return not _PARTY_FIELDS.isdisjoint(given) or (has_party_columns and not bare_type(text_of(given.get("type"))))


def _defences(value: object) -> list[str]:
    """Reads each item of a list alone, as our own lists are never split within a phrase."""
    return distinct([each for item in items_of(value) for each in read_defences(item)])


def _is_legendary(value: object) -> bool:
    if (answer := yes_or_no(value)) is None and text_of(value).lower() != "legendary":
        raise MalformedError(f"Legendary {quoted(text_of(value))} is not understood: use yes or no.")
    return answer is not False


def _read_features(given: Record, draft: Draft) -> None:
    for field, section in _SECTIONS.items():
        value = given.get(field)
        if isinstance(value, dict):
            draft.features += _by_title(value.items(), section)
        elif section == "legendary" and not records_of(value) and re.fullmatch(r"[0-9]", text_of(value)):
            draft.legendary_text, draft.legendary = f"{value} legendary actions", str(value) != "0"
        elif value is not None:
            _read_printed_section(value, section, draft)
    if isinstance(details := given.get("details"), dict):
        draft.features += _by_title(details.items(), "trait")
    elif details:
        draft.notes["Notes"] = text_of(details)
    for name, numbers in _weapons(given):
        same = [at for at, each in enumerate(draft.features) if each.title == name and each.section != "trait"]
        if same:
            draft.features[same[0]] = replace(draft.features[same[0]], numbers=numbers)
        else:
            draft.features.append(Feature("action", name or "Attack", "", numbers))


def _by_title(titles_and_texts: Iterable[tuple[object, object]], section: Section) -> Iterable[Feature]:
    """Yields a feature for each pair. A title may name another section, as in "Parry (reaction)"."""
    for title, text in items_of(list(titles_and_texts)):
        yield Feature(read_title(text_of(title), section)["section"], text_of(title), without_markup(text))


def _read_printed_section(value: object, section: Section, draft: Draft) -> None:
    if records := records_of(value):
        pairs = ((it.get("name"), it.get("desc") or it.get("description") or it.get("text")) for it in records)
        draft.features += _by_title(pairs, section)
        return
    printed = read_section(value if isinstance(value, str) else without_markup(value), section)
    draft.features += printed.features
    if section == "legendary":
        draft.legendary_text = printed.introduction
    if printed.introduction and section == "action" and not printed.features:
        draft.features.append(Feature(section, "Action", printed.introduction))
    elif printed.introduction:
        draft.notes["Other" if section == "trait" else f"{section.title()} actions"] = printed.introduction


def _weapons(given: Record) -> list[tuple[str, Record]]:
    """Each attack that is given as numbers: its name, and the fields of its move."""
    attacks = records_of(given.get("weapons"))
    if given.keys() & {"attack", "attack_bonus", "damage"}:
        name, to_hit = given.get("attack"), given.get("attack_bonus")
        # Some sheets keep the bonus under "Attack".
        if to_hit is None and re.fullmatch(r"[+-]?\d+", text_of(name)):
            name, to_hit = None, name
        attacks.append({"name": name, "bonus": to_hit, "damage": given.get("damage")})
    return [
        (text_of(each.get("name")), {"bonus": bonus(each.get("bonus"), "Attack Bonus"), "damage": _damage(each)})
        for each in attacks
    ]


def _damage(attack: Record) -> str | None:
    without_averages = re.sub(r"(?<![\dd])\d+ ?\((?= ?\d+ ?d)", "(", text_of(attack.get("damage")))
    return str(parse_dice(without_averages)) if without_averages else None


def _character(given: Record) -> dict[str, int | None]:
    return {
        "seat": whole_number(given.get("seat"), "Seat", SEATS[0], SEATS[-1]),
        "level": whole_number(given.get("level"), "Level", 1, 30),
        "cards": whole_number(given.get("cards"), "Cards", 1, 2),
        "initiative": bonus(given.get("initiative"), "Initiative"),
        "hit_die": _hit_die(given),
    }


def _hit_die(given: Record) -> int | None:
    if "hit_die" in given:
        if match := _HIT_DIE.fullmatch(text := text_of(given["hit_die"])):
            return int(match[1])
        raise MalformedError(f"Hit Die {quoted(text)} is not understood: use d4, d6, d8, d10, d12 or d20.")
    if "d" in (text := text_of(given.get("hit_dice")).lower()) and (match := _HIT_DIE.fullmatch(text)):
        return int(match[1])
    words = re.findall(r"[a-z]+", text_of(given.get("class")).lower())
    return next((_HIT_DIE_OF_CLASS[word] for word in words if word in _HIT_DIE_OF_CLASS), None)
