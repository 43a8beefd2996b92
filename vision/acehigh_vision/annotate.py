"""Draws what was read onto the picture."""

from collections.abc import Sequence

import cv2

from acehigh_vision.assembling.assembly import Dropped
from acehigh_vision.assembling.verdict import ReadCard
from acehigh_vision.detecting.evidence import HALF_WIDTH, card_tips
from acehigh_vision.pixels import Colour, Image
from acehigh_vision.resizing import shrunk

_SURE, _UNSURE, _DROPPED, _INK = (160, 221, 116), (60, 170, 255), (225, 190, 215), (18, 20, 13)
_FONT = cv2.FONT_HERSHEY_DUPLEX
_SMALLEST_FONT_SCALE = 0.45
_CARD_PX_PER_FONT_SCALE, _PICTURE_PX_PER_FONT_SCALE = 190, 2600
_RING_RADIUS_HEIGHTS = 0.65
_JPEG_QUALITY = 85


def annotated(
    image: Image, cards: list[ReadCard], longest_side_px: int = 2304, dropped: Sequence[Dropped] = ()
) -> Image:
    """A copy with each card named and its corners ringed, and each dropped candidate marked with the reason."""
    scale = min(1.0, longest_side_px / max(image.shape[:2]))
    picture = shrunk(image, scale).copy()
    for each in dropped:
        _draw_dropped(picture, each, scale)
    for card in cards:
        colour = _SURE if card.sure else _UNSURE
        size = max(_SMALLEST_FONT_SCALE, card.length_px * scale / _CARD_PX_PER_FONT_SCALE)
        _ring_corners(picture, card, scale, colour, _stroke_px(size) + 1)
        _label(picture, card.card or f"{card.best_guess or ''}?", card.x * scale, card.y * scale, size, colour)
    return picture


def as_jpeg(image: Image) -> bytes:
    return cv2.imencode(".jpg", image, (cv2.IMWRITE_JPEG_QUALITY, _JPEG_QUALITY))[1].tobytes()


def _draw_dropped(picture: Image, dropped: Dropped, scale: float) -> None:
    card = dropped.candidate
    size = max(_SMALLEST_FONT_SCALE, max(picture.shape[:2]) / _PICTURE_PX_PER_FONT_SCALE)
    _ring_corners(picture, card, scale, _DROPPED, _stroke_px(size))
    if card.outline:
        cv2.polylines(picture, [card_tips(card.outline.spot, scale)], True, _DROPPED, _stroke_px(size), cv2.LINE_AA)
    # The label hangs from the foot of what was seen, where it hides neither that nor a card's name.
    seen = card.outline.spot if card.outline else card.corners[0].spot
    foot = seen.y + seen.size * (HALF_WIDTH if card.outline else _RING_RADIUS_HEIGHTS)
    _label(picture, dropped.reason, seen.x * scale, foot * scale, size, _DROPPED)


def _ring_corners(picture: Image, card: ReadCard, scale: float, colour: Colour, stroke_px: int) -> None:
    for spot in (corner.spot for corner in card.corners):
        centre, radius = (round(spot.x * scale), round(spot.y * scale)), round(spot.size * scale * _RING_RADIUS_HEIGHTS)
        cv2.circle(picture, centre, radius, colour, stroke_px, cv2.LINE_AA)


def _label(picture: Image, text: str, x: float, y: float, size: float, colour: Colour) -> None:
    """Write on a plate that is centred on a point, or as near to it as the picture's edges allow."""
    (width, height), _ = cv2.getTextSize(text, _FONT, size, _stroke_px(size))
    pad = height // 3
    left = max(pad, min(round(x - width / 2), picture.shape[1] - width - pad))
    top = max(pad, min(round(y - height / 2), picture.shape[0] - height - pad))
    cv2.rectangle(picture, (left - pad, top - pad), (left + width + pad, top + height + pad), colour, -1)
    cv2.putText(picture, text, (left, top + height), _FONT, size, _INK, _stroke_px(size), cv2.LINE_AA)


def _stroke_px(font_scale: float) -> int:
    return max(1, round(font_scale * 1.5))
