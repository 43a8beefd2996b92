"""What several formats share: reading lists of features and abilities, and wording data as a book would."""

import re
from collections.abc import Iterable, Sequence

from acehigh_game.importing.markup import without_markup
from acehigh_game.importing.prose.moves import Feature
from acehigh_game.importing.values import is_blank, records_of, text_of
from acehigh_game.model.moves import ABILITY_NAMES, Ability, Section


def features_in(value: object, section: Section, title_key: str, text_key: str) -> list[Feature]:
    """Reads a list of records that each hold a feature's title and text."""
    return [
        Feature(section, without_markup(each.get(title_key)), without_markup(each.get(text_key)))
        for each in records_of(value)
    ]


def by_ability(pairs: Iterable[tuple[object, object]]) -> dict[Ability, object]:
    """Keeps the values whose names are abilities, whether "DEX" or "dexterity"."""
    named = {text_of(name).lower()[:3]: value for name, value in pairs}
    return {ability: named[ability] for ability in ABILITY_NAMES if ability in named}


def listed(pairs: Iterable[tuple[object, object]]) -> str:
    """Such as "Stealth +4, Arcana +2"."""
    return ", ".join(f"{text_of(name)} {text_of(value)}".strip() for name, value in pairs if not is_blank(value))


def signed(value: object) -> str:
    text = text_of(value)
    return f"+{text}" if text[:1].isdigit() else text


def in_series(words: Sequence[str]) -> str:
    """Such as "cold and fire", or "acid, cold, and fire"."""
    return f"{', '.join(words[:-1])}, and {words[-1]}" if len(words) > 2 else " and ".join(words)


def distances_in_words(value: object) -> str:
    """Writes speeds or senses, such as {"walk": 30, "hover": true}, as "walk 30 ft., hover"."""
    if not isinstance(value, dict):
        return text_of(value)
    words = []
    for key in sorted(value, key=lambda key: (key != "walk", key == "passive_perception", key)):
        name, each = key.replace("_", " "), value[key]
        if each is True:
            words.append(("", name))
        elif each is not False:
            number = re.fullmatch(r"(\d+)(?:\.0)?", text_of(each))
            unit = "" if key == "passive_perception" else " ft."
            words.append((name, number[1] + unit if number else each))
    return listed(words)
