"""Damage as a book words it: an amount, what is added to it, and what sometimes takes its place."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from acehigh_game.errors import MalformedError
from acehigh_game.importing.prose.wording import ABILITY, as_phrase, sentence_end
from acehigh_game.model.dice import DAMAGE_TYPES, Dice, Term, parse_dice
from acehigh_game.model.moves import MOST_CHOICES, DamageOption

_TYPE = rf"(?:{'|'.join(DAMAGE_TYPES)})\b(?![ -]iron)"
_ROLL = r"\d{0,3} ?d ?\d{1,3}"
_DICE = rf"{_ROLL}(?: ?(?:[+-] ?-?|plus) ?(?:{_ROLL}|\d{{1,3}}(?! ?\()))" + "{0,4}"
_NOT_DAMAGE = (
    rf"(?:hit|hp|temp\w*|feet|foot|ft|rounds?|minutes?|hours?|days?|or|and|plus|to|of|the|if|in|with|{ABILITY})\b"
)
_AMOUNT = re.compile(
    rf"(?<![\w/])(?<!dc )(?<!\d,)"
    rf"(?:(?:\d{{1,4}} ?)?[(\[] ?(?P<bracketed>{_DICE})(?: (?P<inner>{_TYPE})(?: damage)?)? ?[)\]]"
    rf"|(?:\d{{1,4}} \( ?)?(?P<bare>{_DICE})|(?P<flat>\d{{1,4}})(?: \(\d{{1,4}}\))?)"
    rf"(?P<words>(?: ?points? of)?(?:(?: ?(?!{_NOT_DAMAGE})[a-z-]{{3,}}){{0,2}}?"
    rf" ?(?P<types>{_TYPE}(?:(?: damage)?(?:,? or |,? |/| and ){_TYPE})*)(?: damage| dmg)?"
    rf"|(?: (?!{_NOT_DAMAGE})[a-z-]{{3,}})? ?(?:damage|dmg)\b))?",
    re.ASCII,
)
_ENDS_AN_UNNAMED_AMOUNT = re.compile(r" ?(?:[.,+]|$|plus |or \d|and |if |with |when )")
_COUNTS_SOMETHING_ELSE = re.compile(r"\b(?:by|(?:re)?gains?|heals?) $")
_QUALIFIER = (
    r"(?:if|unless|while|when|against|vs|in|at range|with|using|as|on a|to an?|for each|(?:once )?per|from|of (?:the|a)"
    r"|(?:one|two)-handed)\b"
)
_JOIN = re.compile(
    rf"(?: ?\([^()\d]{{1,60}}\))??(?:,? \(?(?P<when>{_QUALIFIER}.{{1,140}}?)\)?)??[,;]? ?[(-]?"
    r"(?:(?P<instead>\bor)|\bplus|\band|\bas well as|\b(?:along )?with(?= an? (?:extra|additional))"
    r"|[+&]|(?P<bare>[,(])) ?"
    r"(?:(?:the )?(?:target|creature) |it )?(?:also )?(?:tak(?:es?|ing) )?(?:an? )?(?:extra |additional |another )?"
)
_TRAILING_QUALIFIER = re.compile(rf",? \(?({_QUALIFIER}.*?)(?:[,;)]| and (?:the )?(?:target|it)\b|$)")
_LIMITING = re.compile(r"(?:if|unless|while|when|against|vs|to an?|for each|(?:once )?per|on a (?!fail|hit))")
_OVER_TIME = re.compile(
    r",? (?:at (?:the )?(?:start|end|beginning)|(?:on )?(?:each|every) |per (?:round|turn|minute)"
    r"|(?:for (?:each|every)|per) \d+ ?(?:f|')|whenever |\w+ (?:round|minute|hour|day)s? later)"
)
_TO_OTHERS = re.compile(r" to (?:each|every|all|any|another|other)\b")
_ON_A_SUCCESS = re.compile(r" (?:on a|with a|if it) succe")
_A_SAVE = re.compile(r"\bdc ?\d|saving throw")


@dataclass(frozen=True)
class Amount:
    """One printed amount, such as "7 (2d6) fire damage"."""

    start: int
    end: int
    terms: tuple[Term, ...]
    types: tuple[str, ...]
    """With more than one, the attacker chooses, and the terms have no type."""


@dataclass
class Damage:
    always: list[Amount]
    alternatives: list[tuple[list[Amount], str]] = field(default_factory=list)
    extras: list[tuple[list[Amount], str]] = field(default_factory=list)

    def as_fields(self) -> dict[str, object]:
        """The `damage`, `alternatives` and `extras` of a move."""
        alternatives = [*self.alternatives, *self._each_choice_of_type()]
        return {"damage": self.dice, "alternatives": _options(alternatives), "extras": _options(self.extras)}

    @property
    def dice(self) -> str | None:
        return _written(self.always)

    def _each_choice_of_type(self) -> Iterator[tuple[list[Amount], str]]:
        chosen = next((each for each in self.always if len(each.types) > 1), None)
        for kind in chosen.types if chosen else ():
            yield [_of_type(each, kind) if each is chosen else each for each in self.always], f"as {kind} damage"


def amounts_in(text: str) -> Iterator[Amount]:
    """Every amount of damage in the text. Dice that count something else, such as hit points or feet, are left out."""
    for found in _AMOUNT.finditer(text):
        is_named = found["words"] or found["inner"]
        if not (is_named or (found["bracketed"] and _ENDS_AN_UNNAMED_AMOUNT.match(text, found.end()))):
            continue
        if not is_named and _COUNTS_SOMETHING_ELSE.search(text, max(0, found.start() - 20), found.start()):
            continue
        try:
            dice = parse_dice(found["bracketed"] or found["bare"] or found["flat"])
        except MalformedError:
            continue
        if found["inner"] and found["types"] and found["inner"] != found["types"]:
            continue
        types = tuple(dict.fromkeys(re.findall(_TYPE, found["types"] or found["inner"] or "")))
        amount = Amount(found.start(), found.end(), dice.terms, types)
        yield _of_type(amount, types[0]) if len(types) == 1 else amount


def is_over_time(text: str, amount: Amount) -> bool:
    """Whether the amount is dealt turn after turn, or foot by foot, and not once and now."""
    return bool(_OVER_TIME.match(text, amount.end)) or "ongoing" in text[max(0, amount.start - 8) : amount.end]


def read_damage(text: str) -> Damage | None:
    """Reads the first amount in the text, with those that its sentence joins to it."""
    amounts = [each for each in amounts_in(text) if not _ON_A_SUCCESS.match(text, each.end)]
    if not amounts:
        return None
    text = text[: sentence_end(text, amounts[0].end)]
    links = _linked(text, [each for each in amounts if each.end <= len(text)])
    if is_over_time(text, links[-1].amount):
        # In "7 fire damage and 7 cold damage at the start of each turn", both may be meant.
        links = links[:-1] if len(links) > 1 and links[-1].has_own_verb else []
    return _sorted_out(links) if links else None


@dataclass
class _Link:
    """An amount, with how its sentence joins it to the one before."""

    amount: Amount
    instead: bool = False
    has_own_verb: bool = False
    when: str = ""


def _linked(text: str, amounts: list[Amount]) -> list[_Link]:
    links = [_Link(amounts[0])]
    for amount in amounts[1:]:
        between = text[links[-1].amount.end : amount.start]
        join = None if _A_SAVE.search(between) else _JOIN.fullmatch(between)
        if join is None or _TO_OTHERS.match(text, amount.end):
            break
        # In "4 slashing damage, 5 slashing damage if used with two hands", the second takes the place of the first.
        is_restated = bool(join["bare"]) and between.endswith(("(", ", ")) and amount.types == amounts[0].types
        if join["bare"] == "(" and not is_restated:
            break
        links[-1].when = join["when"] or ""
        instead = bool(join["instead"]) or is_restated
        links.append(_Link(amount, instead, has_own_verb=bool(re.search(r"tak|plus|\+", between))))
    if qualifier := _TRAILING_QUALIFIER.match(text, links[-1].amount.end):
        links[-1].when = qualifier[1]
    return links


def _sorted_out(links: list[_Link]) -> Damage:
    """Sorts the amounts into the usual damage, alternatives and extras.

    An alternative runs from its "or" to its condition. What is added after that is added to every case.
    """
    damage = Damage([links[0].amount])
    shared: list[Amount] = []
    alternative: list[Amount] | None = None
    for link in links[1:]:
        if link.instead:
            alternative = []
            damage.alternatives.append((alternative, ""))
        if alternative is not None:
            alternative.append(link.amount)
            if link.when:
                damage.alternatives[-1] = (alternative, link.when)
                alternative = None
        elif _LIMITING.match(link.when):
            damage.extras.append(([link.amount], link.when))
        else:
            (shared if damage.alternatives else damage.always).append(link.amount)
    damage.alternatives = [
        (_in_place_of(damage.always, amounts) + shared, when) for amounts, when in damage.alternatives
    ]
    damage.always += shared
    return damage


def _in_place_of(usual: list[Amount], alternative: list[Amount]) -> list[Amount]:
    """A lone alternative to several amounts replaces only the one of its own type."""
    same = [each for each in usual if each.types == alternative[0].types]
    if len(alternative) == 1 and len(same) == 1:
        return [alternative[0] if each is same[0] else each for each in usual]
    return alternative


def _of_type(amount: Amount, kind: str) -> Amount:
    terms = tuple(Term(term.count, term.sides, kind) for term in amount.terms)
    return Amount(amount.start, amount.end, terms, amount.types)


def _written(amounts: list[Amount]) -> str | None:
    return _as_dice(tuple(term for amount in amounts for term in amount.terms))


@lru_cache(maxsize=4096)
def _as_dice(terms: tuple[Term, ...]) -> str | None:
    """None where they are more than the dice parser takes."""
    try:
        return str(parse_dice(str(Dice(terms))))
    except MalformedError:
        return None


def _options(choices: list[tuple[list[Amount], str]]) -> tuple[DamageOption, ...]:
    written = ((_written(amounts), when) for amounts, when in choices[:MOST_CHOICES])
    return tuple(DamageOption(damage=dice, when=as_phrase(when)) for dice, when in written if dice)
