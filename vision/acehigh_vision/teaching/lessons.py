"""Turns pictures of named cards into lessons."""

import math
import re
import statistics
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import cv2

from acehigh_game.errors import AceHighError, MalformedError, RuleError
from acehigh_game.model.cards import JOKER, parse_card
from acehigh_vision.assembling.assembly import assemble, in_reading_order
from acehigh_vision.assembling.pairing import MOST_CORNERS, lie_opposite
from acehigh_vision.assembling.verdict import ReadCard, judge
from acehigh_vision.detecting.corners import Corner
from acehigh_vision.detecting.encoding import RANKS, may_be_light_on_dark
from acehigh_vision.detecting.evidence import Evidence
from acehigh_vision.photos import open_photo
from acehigh_vision.pixels import Image
from acehigh_vision.reader import Reader
from acehigh_vision.taught_decks.decks import Lesson
from acehigh_vision.taught_decks.examples import Example, cut_face, pictures_of

SUIT_TITLES = {"S": "Spades", "H": "Hearts", "D": "Diamonds", "C": "Clubs", JOKER: "Jokers"}
_COPY_NUMBER = re.compile(r"[-_ ]+\(?\d+\)?$")
_NEGATIVE_LEAD, _DARK_FACES_LEAD = 1.3, 0.8
"""How many times stronger the negative must read. Dark cards are outlined about as well either way."""
_PLAIN_CARD = 2.0
"""The strength of a card with a fair outline and two clear corners."""
_SCRAP_SHARE = 1 / 3
"""Of the usual strength. With less, and no outline, a reading is of no card."""
_LEGIBLE_WEIGHT = 0.3
# In card lengths.
_LIKE_LENGTH = (0.8, 1.25)
_OWN_PLACE, _TO_ITS_CORNERS = 0.6, 0.65

_BORDER_COLOUR = (70, 90, 70)


def lesson_from_suit(reader: Reader, image: Image, suit: str) -> Lesson:
    """Makes a lesson of one whole suit, which lies in reading order from Ace, 2, 3 up to King."""
    if suit not in SUIT_TITLES:
        raise MalformedError("Teach one of S, H, D, C or JOKER.")
    wanted = (1, 2) if suit == JOKER else (len(RANKS),)
    cards, dark = _best_reading(reader, image, wanted[0])
    if len(cards) not in wanted:
        raise RuleError(f"{len(cards)} cards were seen, not {wanted[-1]}: lay them face up and apart, with no others.")
    names = [JOKER] * len(cards) if suit == JOKER else [rank + suit for rank in RANKS]
    _check_order(cards, names)
    examples = [_example(image, card, name, dark) for card, name in zip(cards, names, strict=True)]
    return Lesson(title=SUIT_TITLES[suit], examples=examples)


def named_photos(folder: Path) -> list[tuple[str, Path]]:
    if not folder.is_dir():
        raise MalformedError(f"{folder} is not a folder: give one with photos named AS.jpg, 10H.jpg, JOKER-1.jpg.")
    clutter = ("thumbs.db", "desktop.ini")
    paths = [path for path in sorted(folder.iterdir()) if path.is_file() and path.name[0] != "."]
    named = []
    for path in (path for path in paths if path.name.lower() not in clutter):
        try:
            named.append((parse_card(_COPY_NUMBER.sub("", path.stem)), path))
        except MalformedError:
            raise MalformedError(f"{path} is not named for a card: rename it like 10H.jpg, or move it out.") from None
    if not named:
        raise MalformedError(f"{folder} is empty: put in photos named AS.jpg, 10H.jpg, JOKER-1.jpg.")
    return named


def examples_from_photos(reader: Reader, photos: list[tuple[str, Path]]) -> Iterator[Example]:
    for name, path in photos:
        try:
            image = open_photo(path).image
        except AceHighError as error:
            raise MalformedError(f"{path}: {error}") from None
        # A scan has no table around it, and a card is found by its edges.
        border = max(image.shape[:2]) // 4
        image = cv2.copyMakeBorder(image, border, border, border, border, cv2.BORDER_CONSTANT, value=_BORDER_COLOUR)
        cards, dark = _best_reading(reader, image, 1)
        if not cards:
            raise MalformedError(f"No card was found in {path}: photograph it whole, from above, on a plain table.")
        yield _example(image, max(cards, key=_strength), name, dark)


def _best_reading(reader: Reader, image: Image, count: int) -> tuple[list[ReadCard], bool]:
    """The cards as read with no deck's help, and whether they read better as a negative, being light on dark."""

    def strength(cards: list[ReadCard]) -> float:
        return sum(sorted(map(_strength, cards))[-count:]) / count

    cards = _whole_cards(reader.sense_untaught(image))
    if strength(cards) < _PLAIN_CARD:
        negatives = _whole_cards(reader.sense_untaught(cv2.bitwise_not(image)))
        faces = [cut_face(image, card.outline.spot) for card in negatives if card.outline]
        looks_dark = sum(map(may_be_light_on_dark, faces)) > len(faces) / 2
        if strength(negatives) > (_DARK_FACES_LEAD if looks_dark else _NEGATIVE_LEAD) * strength(cards):
            return negatives, True
    return cards, False


def _strength(card: ReadCard) -> float:
    return (card.outline.score if card.outline else 0) + sum(corner.weight for corner in card.corners)


def _whole_cards(evidence: Evidence) -> list[ReadCard]:
    """Gives each card every index in its corners, however it reads. That is safe, as taught cards lie apart."""
    parts = sorted(assemble(evidence), key=_strength, reverse=True)
    # The GM has said that these are cards, so a faint outline of the right size will do.
    if parts:
        shortest, longest = (share * parts[0].length_px for share in _LIKE_LENGTH)
        parts += [judge([], each) for each in evidence.outlines if shortest < each.spot.size < longest]
    cards: list[ReadCard] = []
    for part in parts:
        if not any(math.hypot(part.x - card.x, part.y - card.y) < _OWN_PLACE * card.length_px for card in cards):
            cards.append(_with_all_its_corners(part, evidence))
    usual = statistics.median_high(map(_strength, cards)) if cards else 0
    return in_reading_order([card for card in cards if card.outline or _strength(card) > _SCRAP_SHARE * usual])


def _with_all_its_corners(card: ReadCard, evidence: Evidence) -> ReadCard:
    def belongs(corner: Corner) -> bool:
        if card.outline:
            return card.outline.has_in_a_corner(corner)
        near = math.hypot(corner.spot.x - card.x, corner.spot.y - card.y) < _TO_ITS_CORNERS * card.length_px
        return near and any(lie_opposite(corner, own) for own in card.corners)

    known = {corner.spot for corner in card.corners}
    legible = (corner for corner in evidence.corners if corner.weight > _LEGIBLE_WEIGHT)
    others = [corner for corner in legible if corner.spot not in known and belongs(corner)]
    return replace(card, corners=(*card.corners, *others)[:MOST_CORNERS])


def _check_order(cards: list[ReadCard], names: list[str]) -> None:
    """Refuses a suit that is laid out wrongly. A strange deck misreads, but not as each other's cards."""
    read = {name: card.card for card, name in zip(cards, names, strict=True) if card.sure and card.card}
    misplaced = [name for name, card in read.items() if card != name and read.get(card, card) != card]
    if len(misplaced) > 1:
        raise RuleError(f"{read[misplaced[0]]} lies where {misplaced[0]} should: lay them from Ace, 2, 3 up to King.")


def _example(image: Image, card: ReadCard, name: str, dark: bool) -> Example:
    return Example(card=name, **pictures_of(image, card, dark).model_dump())
