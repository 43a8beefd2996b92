"""Turns corners and outlines into cards: one for each physical card, and none for a mere likeness."""

import statistics
from dataclasses import dataclass

from acehigh_vision.assembling.candidates import candidates, weight
from acehigh_vision.assembling.mat import Mat
from acehigh_vision.assembling.objections import Company, is_anchor, is_out_of_scale, objection
from acehigh_vision.assembling.verdict import ReadCard, judge
from acehigh_vision.detecting.evidence import PLAIN_OUTLINE, Evidence

_ROW_DRIFT_LENGTHS = 0.5


@dataclass(frozen=True)
class Dropped:
    """Something that looked like a card, and why it was not counted."""

    candidate: ReadCard
    reason: str


def assemble(evidence: Evidence) -> list[ReadCard]:
    """The cards in reading order."""
    return sift(evidence)[0]


def sift(evidence: Evidence) -> tuple[list[ReadCard], list[Dropped]]:
    """The cards in reading order, and what was dropped. Each candidate, best first, counts unless objected to."""
    mat = Mat(evidence.markers)
    outlines = [each for each in evidence.outlines if mat.could_be_a_card(each)]
    dropped = [
        Dropped(judge([], each), "part of the seat sheets") for each in evidence.outlines if each not in outlines
    ]
    best_first = sorted(candidates(evidence.corners, outlines), key=_standing, reverse=True)
    anchors = [card for card in best_first if is_anchor(card)]
    anchors = [card for card in anchors if not is_out_of_scale(card, anchors)]
    company = Company(anchors, taught_faces=[each for each in outlines if each.taught])
    for card in best_first:
        if reason := objection(card, company):
            dropped.append(Dropped(card, reason))
        else:
            company.counted.append(card)
    return in_reading_order([mat.placed(card) for card in company.counted]), dropped


def in_reading_order(cards: list[ReadCard]) -> list[ReadCard]:
    """Rows from the top, each from the left. A row may slope or wander, as one laid by hand does."""
    rows: list[list[ReadCard]] = []
    for card in sorted(cards, key=lambda each: each.x):
        drift = {number: abs(row[-1].y - card.y) / card.length_px for number, row in enumerate(rows)}
        nearest = min(drift, key=drift.__getitem__, default=None)
        if nearest is not None and drift[nearest] < _ROW_DRIFT_LENGTHS:
            rows[nearest].append(card)
        else:
            rows.append([card])
    return [card for row in sorted(rows, key=lambda row: statistics.fmean(each.y for each in row)) for card in row]


def _standing(card: ReadCard) -> tuple[bool, bool, bool, float]:
    """Anchors come first, then other sure cards, then whole faces with some index, and last the rest, by evidence."""
    outline_score = card.outline.score if card.outline else 0
    is_a_face_with_an_index = bool(card.corners) and outline_score > PLAIN_OUTLINE
    evidence = bool(card.corners) + weight(card.corners) + outline_score
    return is_anchor(card), card.sure, is_a_face_with_an_index, evidence
