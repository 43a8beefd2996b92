"""Reads single values, such as texts, numbers and lists, in whatever shape a file holds them."""

import re
import unicodedata
from decimal import Decimal
from typing import Any

from acehigh_game.errors import MalformedError, TooLargeError
from acehigh_game.importing.limits import MAX_LIST_ITEMS, refuse_a_long_text
from acehigh_game.model.stat_block import XP_FOR_CR

Record = dict[str, Any]

_BLANKS = {"", "-", "--", "\u2013", "\u2014", "?", "n/a", "na", "none", "null"}
_INVISIBLE = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u2060\ud800-\udfff]")
_WIDE_OR_JOINED = re.compile(r"[\uff01-\uff5e\ufb00-\ufb06]+")
_MINUS_SIGNS = str.maketrans("\u2212\u2013\u2014\u2011\u2012", "-----")
_NUMBER = re.compile(r"([+-]?) ?(\d[\d.,' ]{0,15}?)(?: ?(?:hp|hit points))?(?: ?\(.*\))?", re.ASCII | re.IGNORECASE)
_DICE = re.compile(r"\d ?d ?\d", re.ASCII | re.IGNORECASE)
_HIT_DICE = re.compile(
    r"(?<![\d+])(?<!\+ |\d[.,])(\d{1,4}) ?d ?(\d{1,3}+)(?: ?([+-]) ?(\d{1,5}))?+"
    # Anything that carries the sum on, as in "2d8 + Con" or "2d8+1.5", would make these the wrong dice.
    r"(?!\w|[.,]\d| ?(?:[-+*×/\d¼½¾]|x\b|plus|minus))",
    re.ASCII | re.IGNORECASE,
)
_BRACKETED_MODIFIER = re.compile(r"(?:\d{1,2} ?)?\( ?([+-] ?\d{1,2}|0) ?\)")
_SCORE_AND_NUMBER = re.compile(r"([0-9]{2}) ?\( ?([0-9]) ?\)")
_AVERAGE_SCORE = 10
_LONGEST_QUOTE = 40
_RATING = re.compile(r"(?:cr:? ?)?(\d?[.,]\d++|\d++(?:/\d++|[.,]0++)?+|[⅛¼½])(.*)", re.IGNORECASE)
_XP_FIGURE = r"\d\w{0,9}+(?:[.,' ]\d\w{0,9}+){0,3}+"
_AFTER_A_RATING = re.compile(
    # An aside, the XP, the rating in a lair, or a role. A month is a fraction that a spreadsheet took for a date.
    r"[*,;]?(?: ?[(\[].*"
    rf"|(?: [a-z]+)?(?: [-–—|])? (?:{_XP_FIGURE} ?)?(?:xp|pb)\b.*"
    r"| .*\b(?:lair|coven)\b.*"
    r"|(?! (?:and|or|to|jan|feb|apr|aug)\b| (?:january|february|april|august))(?: [a-z]+)*)",
    re.IGNORECASE,
)
_FRACTIONS = {"⅛": "1/8", ".125": "1/8", ".13": "1/8", "¼": "1/4", ".25": "1/4", "½": "1/2", ".5": "1/2", ".50": "1/2"}
_XP = re.compile(rf"\(({_XP_FIGURE})(?:(?<=xp)| xp\b)|\bxp ({_XP_FIGURE})", re.IGNORECASE)
_WHOLE_XP = re.compile(
    r"(?:xp:? ?)?(\d{1,3}(?:[.,' ]\d{3}){1,2}|\d{1,7})(?:[.,]0+)?(?: ?xp)?", re.ASCII | re.IGNORECASE
)
_YES_OR_NO = {
    **dict.fromkeys(("yes", "y", "true", "x", "1", "1.0"), True),
    **dict.fromkeys(("no", "n", "false", "0", "0.0"), False),
}


def text_of(value: object) -> str:
    """One line of text. A list is joined with commas."""
    if value is None:
        return ""
    if isinstance(value, dict):
        raise MalformedError(f"An object of {quoted(', '.join(value))} stands where text belongs: write it as text.")
    text = ", ".join(filter(None, map(text_of, items_of(value)))) if isinstance(value, list) else str(value)
    refuse_a_long_text(len(text))
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    text = _WIDE_OR_JOINED.sub(lambda wide: unicodedata.normalize("NFKC", wide[0]), text)
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())


def quoted(text: str) -> str:
    """Quotes a value for a message, keeping it short and printable whatever the file held."""
    return f'"{" ".join(_INVISIBLE.sub("", text[:_LONGEST_QUOTE]).split())}"'


def is_blank(value: object) -> bool:
    return value is None or value == [] or (isinstance(value, str) and text_of(value).lower() in _BLANKS)


def items_of(value: object) -> list[Any]:
    """The value as a list. Exporters often write a list of one as the thing itself, and an empty one as null or ""."""
    if not isinstance(value, list):
        return [] if value is None or value == "" else [value]
    if len(value) > MAX_LIST_ITEMS:
        raise TooLargeError(f"A list has more than {MAX_LIST_ITEMS} items: shorten it.")
    return value


def records_of(value: object) -> list[Record]:
    return [each for each in items_of(value) if isinstance(each, dict)]


def record_of(value: object) -> Record:
    """The value if it is an object, or the first object of a list, or else an empty one."""
    return next(iter(records_of(value)), {})


def part_of(value: object, key: str) -> Any:
    """What an object holds under the key, or else the value itself: formats write `15` or `{"value": 15}`."""
    return value.get(key) if isinstance(value, dict) else value


def with_plain_minus(text: str) -> str:
    return text.translate(_MINUS_SIGNS)


def without_number_format(text: str) -> str:
    """Undoes a spreadsheet's ways of showing a number: '+3, ="+3", 1.6E+01, and (1) or 1- for -1."""
    text = with_plain_minus(text).lstrip("'=").strip('"')
    if re.fullmatch(r"-?\d([.,]\d{1,15})?[eE]\+?0?\d", text, re.ASCII):
        return f"{Decimal(text.replace(',', '.')).normalize():f}"
    return re.sub(r"^\((\d+)\)$|^(\d+)-$", r"-\1\2", text)


def whole_number(value: object, what: str, low: int, high: int) -> int | None:
    """Reads 22, 22.0, "+3", "1,200" and "15 (natural armor)"."""
    if type(value) is int and low <= value <= high:
        return value
    if is_blank(value):
        return None
    text = text_of(value)
    match = _NUMBER.fullmatch(without_number_format(text))
    digits = match[2].strip() if match else ""
    if re.fullmatch(r"\d{1,3}[.,]000", digits):
        raise MalformedError(
            f"{what} {quoted(text)} could be {digits[:-4]} or {digits[:-4]}000: write it with no separator."
        )
    whole = re.fullmatch(r"(\d+|[1-9]\d{0,2}[.,' ]\d{3})(?:[.,]0+)?", digits)
    if not (match and whole):
        raise MalformedError(f"{what} {quoted(text)} is not a whole number: correct it, or leave it empty.")
    number = int(match[1] + re.sub(r"\D", "", whole[1]))
    if not low <= number <= high:
        raise MalformedError(f"{what} {quoted(text)} is out of range: use {low} to {high:,}.")
    return number


def bonus(value: object, what: str) -> int | None:
    """Reads 3 and "+3", and the modifier in "(+3)", "16 (+3)" or "16 (3)"."""
    text = with_plain_minus(text_of(value))
    if (pair := _SCORE_AND_NUMBER.fullmatch(text)) and int(pair[1]) >= _AVERAGE_SCORE:
        return int(pair[2])
    bracketed = _BRACKETED_MODIFIER.fullmatch(text)
    return whole_number(bracketed[1] if bracketed else value, what, -99, 99)


def challenge_rating(value: object) -> str | None:
    """Reads 0.25, "1/4", "¼" and "5 (1,800 XP)". None if it is no rating, or only begins like one, as "1½" does."""
    found = _RATING.match(re.sub(r" ?[/\u2044] ?", "/", text_of(value)))
    if not (found and _AFTER_A_RATING.fullmatch(found[2])):
        return None
    rating = re.sub(r"[.,]0+$", "", found[1]).replace(",", ".")
    rating = _FRACTIONS.get(rating.lstrip("0"), rating)
    return rating if rating in XP_FOR_CR else None


def xp_beside(challenge: object) -> str | None:
    """The XP that is printed after a challenge rating, as it is written there."""
    printed = _XP.search(text_of(challenge))
    return (printed[1] or printed[2]) if printed else None


def xp_in(value: object) -> int | None:
    """Reads 450, "1,800" and "1.800 XP". None if it is no whole number."""
    found = _WHOLE_XP.fullmatch(without_number_format(text_of(value)))
    return int(re.sub(r"\D", "", found[1])) if found else None


def yes_or_no(value: object) -> bool | None:
    return _YES_OR_NO.get(text_of(value).lower())


def if_it_has_dice(value: object) -> object:
    """The value if there are dice in it, and otherwise None. It is for text that need not give any."""
    return value if _DICE.search(text_of(value)) else None


def hit_dice_in(value: object) -> str | None:
    """Such as "18d8+54", from anywhere in the text. None if they are only part of a longer sum."""
    text = with_plain_minus(text_of(value))
    match = _HIT_DICE.search(text) if len(_DICE.findall(text)) == 1 else None
    return f"{int(match[1])}d{match[2]}{match[3] or ''}{match[4] or ''}" if match else None
