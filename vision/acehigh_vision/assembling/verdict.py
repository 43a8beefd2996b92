"""Names one card from its corners, and says whether that is sure."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from acehigh_game.model.cards import JOKER
from acehigh_vision.assembling.pairing import card_centre
from acehigh_vision.detecting.corners import Corner
from acehigh_vision.detecting.encoding import FOREIGN_RANKS, JOKER_EMBLEM, JOKER_WORD, KINDS, NOTHING, RANKS, SUITS
from acehigh_vision.detecting.evidence import Outline
from acehigh_vision.pixels import Floats

SURE = 0.9
"""The chance from which a reading is trusted."""
SMALLEST_INDEX_PX = 15
INDEX_TO_CARD = 0.18
"""A usual index's height, as a share of its card's length."""

_GUESSES = 4
_REMEMBERED_CARDS = 128
"""A live table's cards are judged again whenever one lands."""
# Chances and scores, from 0 to 1.
_PLAIN_CLARITY, _PLAIN_FOUND, _MUDDLED_CLARITY = 0.95, 0.8, 0.8
_TAUGHT_FACE_CONFIDENCE, _DISPUTED_CONFIDENCE = 0.95, 0.5
_LEAST_CHANCE = 1e-4
_FOUND_ALONE, _FOUND_TOGETHER = 0.5, 0.75
"""What a sure card needs: the finder's score for one corner, or else the sum for all of them and the outline."""
_SIDEWAYS_FOUND, _SIDEWAYS_FOUND_ALONE = 0.65, 0.9
"""A sideways index needs more, as two pips in a row look much like one."""

_SHARED_ERROR = 0.4
"""Corners of one card share its light and its lettering, so n of them count as n ** (1 - this) opinions."""
_TO_THE_TIP_HEIGHTS = 0.6
_LENGTH_TO_HALF_DIAGONAL = 1.65
# What a foreign letter usually stands for. It orders the guesses, and can never make a card sure.
_USUAL_MEANINGS = {"B": "J", "V": "J", "F": "J", "D": "Q", "Д": "Q", "R": "K", "H": "K", "1": "A", "T": "A"}

_Corners = tuple[Corner, ...]


@dataclass(frozen=True, eq=False)
class ReadCard:
    """One physical card, face up. `x` and `y` are its middle."""

    guesses: tuple[str, ...]
    """Best first. Empty for a face-up card with no index to be read."""
    confidence: float
    sure: bool
    x: float
    y: float
    length_px: float
    corners: tuple[Corner, ...] = ()
    outline: Outline | None = None
    place: str | None = None

    @property
    def card(self) -> str | None:
        """Its name if that is sure, as with `Seen.card`."""
        return self.best_guess if self.sure else None

    @property
    def best_guess(self) -> str | None:
        return self.guesses[0] if self.guesses else None

    @property
    def index_px(self) -> float:
        return max((each.index_px for each in self.corners), default=self.length_px * INDEX_TO_CARD)


def judge(corners: Iterable[Corner], outline: Outline | None = None) -> ReadCard:
    """The card that has these corners, this outline, or both."""
    return _judge(tuple(corners), outline)


@lru_cache(_REMEMBERED_CARDS)
def _judge(corners: _Corners, outline: Outline | None) -> ReadCard:
    guesses, confidence = _guess(_without_muddles(corners)) if corners else ((), 0.0)
    if outline:
        x, y, length = outline.spot.x, outline.spot.y, outline.spot.size
    else:
        x, y = card_centre(corners)
        tips_px = (math.hypot(it.spot.x - x, it.spot.y - y) + it.index_px * _TO_THE_TIP_HEIGHTS for it in corners)
        length = max(tips_px) * _LENGTH_TO_HALF_DIAGONAL
    legible = any(each.index_px >= SMALLEST_INDEX_PX for each in corners)
    is_foreign = any(each.kind in FOREIGN_RANKS and each.clarity > _MUDDLED_CLARITY for each in corners)
    sure = confidence >= SURE and legible and not is_foreign and _is_well_founded(corners, outline)
    if outline and outline.taught:
        # A whole face says more than a corner, unless that corner is plain without any teaching.
        is_plain = any((each.untaught or each).clarity > SURE and not each.is_joker for each in corners)
        is_disputed = sure and is_plain and guesses[0] != outline.taught
        guesses, sure = tuple(dict.fromkeys((outline.taught, *guesses))), not is_disputed
        confidence = _DISPUTED_CONFIDENCE if is_disputed else max(confidence, _TAUGHT_FACE_CONFIDENCE)
    return ReadCard(guesses[:_GUESSES], confidence, sure, x, y, length, corners, outline)


def _without_muddles(corners: _Corners) -> _Corners:
    """Leave out unclear corners if there is a plain one. One that touches another, or a finger, is a muddle."""
    has_a_plain_one = any(
        each.clarity > _PLAIN_CLARITY and each.found > _PLAIN_FOUND and not each.is_joker for each in corners
    )
    return tuple(each for each in corners if each.clarity > _MUDDLED_CLARITY) if has_a_plain_one else corners


def _guess(corners: _Corners) -> tuple[tuple[str, ...], float]:
    """The likeliest cards, and the chance of the first."""
    kinds, suits = _pooled(KINDS, [each.kinds for each in corners]), _pooled(SUITS, [each.suits for each in corners])
    ranks = {rank: kinds[rank] for rank in RANKS}
    for letter, rank in _USUAL_MEANINGS.items():
        ranks[rank] += kinds[letter]
    likelihoods = {rank + suit: ranks[rank] * suits[suit] for rank in RANKS for suit in SUITS}
    joker = kinds[JOKER_WORD] + kinds[JOKER_EMBLEM]
    # A mark in a card's corner that is no rank is most likely a Joker's.
    likelihoods[JOKER] = joker + kinds[NOTHING] / 2
    best, *others = sorted(likelihoods, key=likelihoods.__getitem__, reverse=True)[:_GUESSES]
    return (best, *others), joker if best == JOKER else kinds[best[:-1]] * suits[best[-1]]


def _pooled(names: tuple[str, ...], opinions: list[Floats]) -> dict[str, float]:
    """The chance of each name, going by every corner's opinion."""
    weights = math.prod(each + _LEAST_CHANCE for each in opinions) ** (len(opinions) ** -_SHARED_ERROR)
    return dict(zip(names, (weights / weights.sum()).tolist(), strict=True))


def _is_well_founded(corners: _Corners, outline: Outline | None) -> bool:
    """Whether there is enough besides the namer's word to be sure of a card."""
    # A star alone could be a screw head, so it needs two of these: its twin, a card around it, a lesson.
    if all(each.is_emblem for each in corners):
        return (len(corners) > 1) + (outline is not None) + any(each.taught for each in corners) > 1
    found = [each.found for each in corners]
    # Any stray word can pass for a Joker's, so an outline does not vouch for that.
    outline_score = outline.score if outline and not corners[0].is_joker else 0
    if corners[0].sideways:
        has_a_witness = len(corners) > 1 or outline is not None
        return max(found) > (_SIDEWAYS_FOUND if has_a_witness else _SIDEWAYS_FOUND_ALONE)
    return max(found) > _FOUND_ALONE or sum(found) + outline_score > _FOUND_TOGETHER
