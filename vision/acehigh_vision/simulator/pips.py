"""The four suit signs and the Joker's star."""

from dataclasses import dataclass

import cv2
import numpy as np

from acehigh_vision.pixels import Floats, Mask
from acehigh_vision.simulator.lettering import trim

_SIDE_PX = 96
_STEPS = np.linspace(0, 1, 14)[:, None]


@dataclass(frozen=True)
class PipCut:
    """How a maker cuts the signs. Lengths are shares of a sign's height."""

    cleft: float = 0.24
    plumpness: float = 0.62
    pinch: float = 0.05
    lobe: float = 0.23
    foot: float = 0.17


def draw_pip(suit: str, cut: PipCut) -> Mask:
    mask = np.zeros((_SIDE_PX, _SIDE_PX), np.uint8)
    if suit == "H":
        _fill_mirrored(mask, _half_heart(cut))
    elif suit == "D":
        pull = cut.pinch
        upper = _curve((0, 0), (0.17 - pull, 0.17 + pull), (0.33 - pull, 0.33 + pull), (0.5, 0.5))
        _fill_mirrored(mask, np.concatenate([upper, upper[::-1] * (1, -1) + (0, 1)]))
    elif suit == "S":
        _fill_mirrored(mask, _half_heart(cut) * (1, -0.84) + (0, 0.84))
    else:
        for x, y in ((0.5, cut.lobe), (cut.lobe, 0.58), (1 - cut.lobe, 0.58)):
            centre = (round(x * _SIDE_PX), round(y * _SIDE_PX))
            cv2.circle(mask, centre, round(cut.lobe * _SIDE_PX), (255,), -1)
            cv2.line(mask, centre, (_SIDE_PX // 2, round(0.54 * _SIDE_PX)), (255,), _SIDE_PX // 9)
    if suit in "SC":
        stem = _curve((0.02, 0.5), (0.02, 0.8), (0.05, 0.92), (cut.foot, 1))
        _fill_mirrored(mask, stem)
    return trim(mask)


def draw_star(points: int = 5, depth: float = 0.4) -> Mask:
    mask = np.zeros((_SIDE_PX, _SIDE_PX), np.uint8)
    turns = np.arange(2 * points) * np.pi / points
    reach = np.where(np.arange(2 * points) % 2, depth, 1.0)
    outline = (np.stack([np.sin(turns), -np.cos(turns)], 1) * reach[:, None] + 1) * (_SIDE_PX - 1) / 2
    cv2.fillPoly(mask, [outline.round().astype(np.int32)], (255,))
    return mask


def _half_heart(cut: PipCut) -> Floats:
    lobe = _curve((0, cut.cleft), (0.06, -0.08), (0.5, -0.08), (0.5, 0.28))
    flank = _curve((0.5, 0.28), (0.5, cut.plumpness - 0.1), (0.2 - 2 * cut.pinch, cut.plumpness + 0.1), (0, 1))
    return np.concatenate([lobe, flank])


def _curve(*controls: tuple[float, float]) -> Floats:
    a, b, c, d = np.array(controls)
    t = _STEPS
    curve: Floats = (1 - t) ** 3 * a + 3 * t * (1 - t) ** 2 * b + 3 * t**2 * (1 - t) * c + t**3 * d
    return curve


def _fill_mirrored(mask: Mask, right_half: Floats) -> None:
    outline = (np.concatenate([right_half, right_half[::-1] * (-1, 1)]) + np.array([0.5, 0])) * (_SIDE_PX - 1)
    cv2.fillPoly(mask, [outline.round().astype(np.int32)], (255,))
