"""Turns named pieces of a stat block's text into moves."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from acehigh_game.importing.prose.attacks import hit_conditions, hit_damage, read_attack
from acehigh_game.importing.prose.conditions import with_consequences
from acehigh_game.importing.prose.damage import amounts_in
from acehigh_game.importing.prose.own_effects import own_names, without_own_effects
from acehigh_game.importing.prose.routines import is_multiattack, read_routines
from acehigh_game.importing.prose.saves import Save, has_save, read_save
from acehigh_game.importing.prose.spellcasting import is_spellcasting
from acehigh_game.importing.prose.titles import read_title
from acehigh_game.importing.prose.wording import MOST_LETTERS_READ, for_reading, with_their_text
from acehigh_game.model.moves import LONGEST_TITLE, MOST_CHOICES, Move, Section
from acehigh_game.words import unused_name

_AREA = re.compile(
    r"(\d{1,3})[ -]?(?:foot|feet|ft|')(?:[ -]long)?(?:,? \d+[ -]foot[ -]wide)?[ -]"
    r"(?:radius(?:,? \d+[ -]foot[ -](?:high|tall))? (?=sphere|cylinder))?"
    r"(cone|line|cube|sphere|cylinder|emanation|radius)"
)
_MAGICAL = re.compile(r"\bspell attack|(?<!non)(?<!non-)\bmagical(?:ly)?\b|against this magic\b")
_OPTION = re.compile(
    r"(?:\n|(?<=[.:]) )(?:[-•] )?(?:\d[-–\d]*[.:)] )?"
    r"(?P<name>[A-Z][\w'’-]+(?: (?:[A-Z][\w'’-]+|of|the|and)){0,3}(?: \([^()]{1,40}\))?)[.:] (?=[A-Z])"
)
_NOT_AN_OPTION = re.compile(
    r"Hit|Miss|Fail|Success|Trigger|Response|Target|Each|.*(?:Saving Throw|Attack|Roll|Failure)$"
)
_LIMIT_AFTER_THE_TITLE = re.compile(r"\(?(Recharges? [1-6](?: ?[-–—] ?6)?|[1-9]/Day)[.):]", re.IGNORECASE)
_A_ROLL_TO_RESIST = re.compile(r"must (?:succeed on|make) [^.]{0,40}\b(?:sav|check)")
_HAS_NUMBERS = re.compile(r"\dd\d+[^.]{0,25}\b(?:damage|da[ñn]o|d[ée]g[âa]ts|schaden)|\b(?:dc|cd|sg|dd) ?\d|to hit\b")
_BONUS_AND_DICE = re.compile(r"(?<![\w)] )[+-]\d.*\d ?[dw]\d|[:,] [+-]\d.*\d ?[dw]\d")


@dataclass(frozen=True)
class Feature:
    """A trait or an action, as a file gives it."""

    section: Section
    title: str
    text: str
    numbers: Mapping[str, Any] = field(default_factory=dict)
    """Fields of a move that the file holds as data. They are used where the text gives no attack and no save."""


def read_move(title: str, text: str, section: Section = "action", names: Collection[str] = ()) -> Move:
    """Reads one move by itself. A Multiattack needs the others, so it stays text here: see `read_moves`.

    `names` are the words by which the text calls the monster itself.
    """
    if limit := _LIMIT_AFTER_THE_TITLE.match(text):
        title = f"{title} ({limit[1]})"
    fields = read_title(title, section)
    numbers = {} if is_spellcasting(title) else _numbers(without_own_effects(for_reading(text), names))
    return Move(**fields, text=text, **numbers)


def read_moves(features: Iterable[Feature], creature: str = "") -> list[Move]:
    """Reads all of a creature's moves, each with a name of its own. A trait is one only if it calls for a save."""
    moves: list[Move] = []
    features = sorted(features, key=lambda each: each.section == "trait")
    names = own_names(creature, (each.text for each in features))
    for feature in features:
        if feature.section != "trait" or has_save(without_own_effects(for_reading(feature.text), names)):
            moves += _with_options(feature, [each.name for each in moves], names)
    simple = [each for each in moves if not is_multiattack(each) and each.section in ("action", "bonus")]
    linked = [_with_parts(move, simple) for move in moves]
    # A part is never made of parts itself, so using a move always comes to an end.
    parts = {name for each in linked for name in _named_by(each)}
    return [before if before.name in parts else after for before, after in zip(moves, linked, strict=True)]


def is_understood(move: Move) -> bool:
    """False for a move that is only text, though it is a Multiattack or has numbers that play would need."""
    if is_multiattack(move):
        return bool(move.parts)
    if move.kind == "attack":
        return bool(move.damage or move.save_dc or move.conditions or not re.search(r"[\dlI]d\d", move.text))
    if move.kind != "text" or is_spellcasting(move.name):
        return True
    text = for_reading(move.text)
    return not (_HAS_NUMBERS.search(text) or _BONUS_AND_DICE.search(text))


def is_read_in_part(move: Move) -> bool:
    """Whether an attack or a save has dice of damage, or a roll to resist, that none of its fields holds."""
    if move.kind not in ("attack", "save"):
        return False
    text = for_reading(move.text)
    if move.save_dc is None and _A_ROLL_TO_RESIST.search(text):
        return True
    held = [move.damage, move.save_damage, *(each.damage for each in (*move.alternatives, *move.extras))]
    dice = set(re.findall(r"\d+d\d+", " ".join(filter(None, held))))
    printed = (term for amount in amounts_in(text) for term in amount.terms)
    return any(term.sides and f"{abs(term.count)}d{term.sides}" not in dice for term in printed)


def _numbers(text: str) -> dict[str, Any]:
    attack = read_attack(text)
    save = read_save(attack.hit if attack else text, after_a_hit=attack is not None)
    if attack is None and save is None:
        return {}
    fields: dict[str, Any] = {"magical": bool(_MAGICAL.search(text))} | (_save_fields(save) if save else {})
    conditions = save.conditions if save else []
    if attack:
        hit = attack.hit[: save.start] if save else attack.hit
        damage = hit_damage(hit)
        fields |= attack.fields | {"save_damage": save.damage.dice if save and save.damage else None}
        saved_against = {each.name for each in conditions}
        conditions = [each for each in hit_conditions(hit, text) if each.name not in saved_against] + conditions
    else:
        damage = save.damage if save else None
        area = _AREA.search(text)
        fields["area"] = f"{area[1]}-foot {area[2]}" if area else None
    return fields | (damage.as_fields() if damage else {}) | {"conditions": with_consequences(conditions, text)}


def _save_fields(save: Save) -> dict[str, Any]:
    abilities = {"save_ability": save.ability, "or_save_ability": save.or_ability}
    return {"save_dc": save.dc, **abilities, "save_if": save.only_if, "half": save.half}


def _with_options(feature: Feature, taken: list[str], names: Collection[str]) -> list[Move]:
    """The feature's move, followed by one for each named choice in its text."""
    move = read_move(feature.title, feature.text, feature.section, names)
    if move.kind == "text" and feature.numbers:
        move = Move.model_validate(move.model_dump() | dict(feature.numbers))
    move = move.model_copy(update={"name": _own_name(move, taken)})
    if move.kind == "text":
        return [move]
    shared = {name: getattr(move, name) for name in ("recharge", "uses", "short_rest", "legendary_cost")}
    options: list[Move] = []
    for title, text in _named_choices(feature.text):
        option = read_move(title, text, move.section, names)
        name = _own_name(option, [*taken, move.name, *(each.name for each in options)])
        limits = {} if option.recharge or option.uses else shared | {"option_of": move.name}
        options.append(option.model_copy(update={"name": name} | limits))
    first = next((each for each in options if each.kind != "text"), None)
    if first is None:
        return [move]
    own = {"name": move.name, "text": move.text, "option_of": None, "options": tuple(each.name for each in options)}
    return [first.model_copy(update=shared | own), *options]


def _own_name(move: Move, taken: list[str]) -> str:
    """Returns a name that is not taken. A legendary action named after its attack becomes "Bite (legendary)"."""
    if move.name.casefold() not in map(str.casefold, taken):
        return move.name
    marked = move.name if move.section == "action" else f"{move.name} ({move.section})"
    return unused_name(marked[:LONGEST_TITLE], taken, LONGEST_TITLE)


def _named_choices(text: str) -> list[tuple[str, str]]:
    labels = [each for each in _OPTION.finditer(text, 0, MOST_LETTERS_READ) if not _NOT_AN_OPTION.match(each["name"])]
    if not 2 <= len(labels) <= MOST_CHOICES or _numbers(for_reading(text[: labels[0].start()])):
        return []
    return [(label["name"], words) for label, words in with_their_text(labels, text)]


def _with_parts(move: Move, others: list[Move]) -> Move:
    if move.section == "trait" or not (is_multiattack(move) or move.kind == "text"):
        return move
    routines = read_routines(move, [each for each in others if each is not move and each.text != move.text])
    return move.model_copy(update={"parts": routines[0], "or_parts": tuple(routines[1:])}) if routines else move


def _named_by(move: Move) -> set[str]:
    return {
        name for routine in (move.parts, *move.or_parts) for part in routine for name in (part.move, *part.or_moves)
    }
