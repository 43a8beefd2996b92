"""Lays a printed card on a picture of a table."""

from functools import lru_cache

import cv2
import numpy as np

from acehigh_vision.pixels import Floats, Image, Mask
from acehigh_vision.simulator.printing import HEIGHT_PX, Face

_CORNER_RADIUS = 0.04


def placement(face: Face, x: float, y: float, degrees: float, length_px: float) -> Floats:
    """The 3 by 3 map from the face's pixels to the table's, for a card centred at x, y."""
    matrix: Floats = cv2.getRotationMatrix2D((face.width / 2, HEIGHT_PX / 2), degrees, length_px / HEIGHT_PX)
    matrix[:, 2] += (x - face.width / 2, y - HEIGHT_PX / 2)
    return np.vstack([matrix, (0, 0, 1)])


def project(matrix: Floats, points: Floats) -> Floats:
    return cv2.perspectiveTransform(np.asarray(points, np.float64)[None], matrix).reshape(-1, 2)


def outline(face: Face, matrix: Floats) -> Floats:
    return project(matrix, np.array([(0, 0), (face.width, 0), (face.width, HEIGHT_PX), (0, HEIGHT_PX)]))


def lay(table: Image, face: Face, matrix: Floats, shadow: float = 0.3) -> None:
    corners = outline(face, matrix)
    left, top = np.maximum(corners.min(0) - 6, 0).astype(int)
    right, bottom = np.minimum(corners.max(0) + 6, table.shape[1::-1]).astype(int)
    if right <= left or bottom <= top:
        return
    # A warp only samples, so fine print is averaged down first.
    shrink = min(1.0, 1.2 * float(np.hypot(*(corners[3] - corners[0]))) / HEIGHT_PX)
    size = (max(2, round(face.width * shrink)), max(2, round(HEIGHT_PX * shrink)))
    small = cv2.resize(face.image, size, interpolation=cv2.INTER_AREA)
    grow = np.diag([face.width / size[0], HEIGHT_PX / size[1], 1])
    grow[:2, 2] = (grow[0, 0] - 1) / 2, (grow[1, 1] - 1) / 2
    to_area = np.array([(1, 0, -left), (0, 1, -top), (0, 0, 1)]) @ matrix @ grow
    area = table[top:bottom, left:right]
    extent = (area.shape[1], area.shape[0])
    card = cv2.warpPerspective(small, to_area, extent, borderMode=cv2.BORDER_REPLICATE)
    cover = cv2.warpPerspective(_rounded(*size), to_area, extent).astype(np.float32) / 255
    area[:] = cv2.blendLinear(card, area, cover, 1 - cover)
    dimming = (255 * (1 - shadow * cv2.blur(cover, (5, 5)) * (1 - cover))).astype(np.uint8)
    area[:] = cv2.multiply(area, cv2.merge([dimming] * 3), scale=1 / 255)


@lru_cache(maxsize=512)
def _rounded(width: int, height: int) -> Mask:
    radius = round(height * _CORNER_RADIUS)
    mask = np.full((height, width), 255, np.uint8)
    if radius > 0:
        away = np.arange(radius, 0, -1) - 0.5
        corner = (255 * np.clip(radius + 0.5 - np.hypot(away[:, None], away), 0, 1)).astype(np.uint8)
        for flipped in (mask, mask[::-1], mask[:, ::-1], mask[::-1, ::-1]):
            flipped[:radius, :radius] = corner
    return mask
