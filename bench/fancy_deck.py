"""Teaches decks that the models never saw, a suit at a time, and reads simulated deals of them.

Needs Debian's kdegames-card-data-kf5 and librsvg2-bin.
"""

import random
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import cv2
import numpy as np

from acehigh_game.errors import RuleError
from acehigh_vision.annotate import as_jpeg
from acehigh_vision.detecting.encoding import RANKS
from acehigh_vision.reader_service import ReaderService
from acehigh_vision.simulator.printing import Face
from acehigh_vision.simulator.table import Laid, SimulatedTable
from bench.report import Report

_DECKS = ("jolly-royal", "oxygen", "xskat-german")
_SUITS = {"S": "spade", "H": "heart", "D": "diamond", "C": "club"}
_RANKS = {"A": "1", "J": "jack", "Q": "queen", "K": "king"}


def _face(deck: str, card: str) -> Face:
    drawing = next(Path(f"/usr/share/carddecks/svg-{deck}").glob("*.svgz"))
    part = f"{_RANKS.get(card[:-1], card[:-1])}_{_SUITS[card[-1]]}"
    png = subprocess.run(["rsvg-convert", "-h", "420", "-i", part, drawing], check=True, capture_output=True).stdout
    picture = np.asarray(cv2.imdecode(np.frombuffer(png, np.uint8), cv2.IMREAD_UNCHANGED))
    if picture.shape[2] == 4:
        left, top, width, height = cv2.boundingRect((picture[:, :, 3] > 200).astype(np.uint8))
        picture = picture[top : top + height, left : left + width, :3]
    blank = Face.blank((255, 255, 255))
    return Face(cv2.resize(picture, blank.image.shape[1::-1], interpolation=cv2.INTER_AREA))


def _photo(cards: list[str], faces: dict[str, Face], chance: random.Random, tilt: float) -> bytes:
    table = SimulatedTable(cloth=(70, 110, 150))
    for number, card in enumerate(cards):
        x, y = 75 + number % 7 * 104 + chance.gauss(0, 3), 120 + number // 7 * 150 + chance.gauss(0, 3)
        table.cards.append(Laid(card, x, y, chance.uniform(-tilt, tilt), faces[card]))
    light = np.diag([chance.uniform(0.6, 1) for _ in range(3)])
    return as_jpeg(cv2.GaussianBlur(cv2.transform(table.frame(), light), (0, 0), chance.uniform(0.6, 1.4)))


def _score(service: ReaderService, faces: dict[str, Face]) -> tuple[int, int]:
    """Cards not found, and wrong ones, when the whole deck is dealt."""
    chance, missed, wrong = random.Random(1), 0, 0
    stock = chance.sample(list(faces), len(faces))
    for cards in (stock[first : first + 13] for first in range(0, len(stock), 13)):
        try:
            sure = Counter(seen.card for seen in service.read_photo(_photo(cards, faces, chance, 180)) if seen.card)
        except RuleError:
            sure = Counter()
        missed += (Counter(cards) - sure).total()
        wrong += (sure - Counter(cards)).total()
    return missed, wrong


def main(decks: list[str]) -> bool:
    report, chance = Report(), random.Random(0)
    for deck in decks:
        faces = {rank + suit: _face(deck, rank + suit) for suit in _SUITS for rank in RANKS}
        with tempfile.TemporaryDirectory() as folder:
            service = ReaderService(Path(folder))
            missed, wrong = _score(service, faces)
            print(f"{deck}, untaught: {missed} not found, {wrong} wrong")
            for suit in _SUITS:
                service.teach_suit(suit, _photo([rank + suit for rank in RANKS], faces, chance, 8), misread=True)
            missed, wrong = _score(service, faces)
        report.figure(f"{deck}, taught: not found (simulated)", missed, "of 52", 2)
        report.figure(f"{deck}, taught: wrong (simulated)", wrong, "cards", 0)
    return report.missed


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or list(_DECKS)))
