"""Turns pictures of named cards into lessons."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

import cv2

from acehigh_game.cards import JOKER, parse_card
from acehigh_game.errors import AceHighError, MalformedError, RuleError
from acehigh_vision.assembly import assemble
from acehigh_vision.encoding import RANKS
from acehigh_vision.evidence import Evidence
from acehigh_vision.photos import open_photo
from acehigh_vision.pixels import Image
from acehigh_vision.reader import Reader
from acehigh_vision.teaching.decks import Lesson
from acehigh_vision.teaching.examples import Example, specimen_of
from acehigh_vision.teaching.recogniser import Recogniser
from acehigh_vision.verdict import ReadCard

SUIT_TITLES = {"S": "Spades", "H": "Hearts", "D": "Diamonds", "C": "Clubs", JOKER: "Jokers"}
_COPY_NUMBER = re.compile(r"[-_ ]+\(?\d+\)?$")


def lesson_from_suit(reader: Reader, image: Image, suit: str) -> Lesson:
    """The suit lies in reading order from Ace, 2, 3 up to King."""
    if suit not in SUIT_TITLES:
        raise MalformedError("Teach one of S, H, D, C or JOKER.")
    wanted = (1, 2) if suit == JOKER else (len(RANKS),)
    cards, dark = _best_reading(reader, image, lambda found: len(found) in wanted)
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
        image = cv2.copyMakeBorder(image, border, border, border, border, cv2.BORDER_CONSTANT, value=(70, 90, 70))
        cards, dark = _best_reading(reader, image, lambda found: any(card.outline for card in found))
        if not cards:
            raise MalformedError(f"No card was found in {path}: photograph it whole, from above, on a plain table.")
        yield _example(image, max(cards, key=lambda card: (card.outline is not None, card.length_px)), name, dark)


def _best_reading(reader: Reader, image: Image, fits: Callable[[list[ReadCard]], bool]) -> tuple[list[ReadCard], bool]:
    """Read with no deck's help, and as a negative too if that fails, for cards printed light on dark."""
    deck, reader.deck = reader.deck, Recogniser([])
    try:
        cards = _whole_cards(reader.sense(image))
        if not fits(cards) and fits(negatives := _whole_cards(reader.sense(cv2.bitwise_not(image)))):
            return negatives, True
        return cards, False
    finally:
        reader.deck = deck


def _whole_cards(evidence: Evidence) -> list[ReadCard]:
    """Cards that are taught lie apart, so every index in the corners of one is its own, however it reads."""
    cards = assemble(evidence)
    outlines = [card.outline for card in cards if card.outline]
    return [
        replace(card, corners=tuple(filter(card.outline.has_in_a_corner, evidence.corners))[:4])
        if card.outline
        else card
        for card in cards
        if card.outline
        or not any(outline.holds(card.corners[0].spot.x, card.corners[0].spot.y) for outline in outlines)
    ]


def _check_order(cards: list[ReadCard], names: list[str]) -> None:
    """A strange deck misreads, but its cards do not read as each other's, or all as one other suit."""
    read = {name: card.card for card, name in zip(cards, names, strict=True) if card.sure and card.card}
    misplaced = [name for name, card in read.items() if card != name and read.get(card, card) != card]
    wrong_suit = [name for name, card in read.items() if card[:-1] == name[:-1] and card != name]
    if len(misplaced) > 1:
        raise RuleError(f"{read[misplaced[0]]} lies where {misplaced[0]} should: lay them from Ace, 2, 3 up to King.")
    if len(wrong_suit) == len(RANKS) and min(card.confidence for card in cards) > 0.99:
        raise RuleError(f"These read as another suit ({read[wrong_suit[0]]} first): check which suit is laid out.")


def _example(image: Image, card: ReadCard, name: str, dark: bool) -> Example:
    return Example(card=name, **specimen_of(image, card, dark).model_dump())
