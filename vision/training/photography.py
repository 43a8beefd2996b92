"""What light, a lens and a cheap sensor do to a scene."""

import cv2
import numpy as np

from acehigh_vision.pixels import Floats, Image
from training.chance import Chance

_COARSE = 48


def photograph(chance: Chance, scene: Image, detail_px: float) -> Image:
    """Blur grows with detail_px, an index's height, so that a scene stays just legible."""
    side = scene.shape[0]
    light = cv2.resize(_light(chance), (side, side))
    picture = scene.astype(np.float32)
    if chance.odds(0.3):
        glare = cv2.resize(_glare(chance), (side, side))
        picture += (255 - picture) * glare
    picture *= light
    picture = _blurred(chance, picture, detail_px)
    if chance.odds(0.6):
        grain_px = round(side / chance.uniform(1, 2))
        grain = chance.arrays.standard_normal((grain_px, grain_px, 3), np.float32)
        picture += cv2.resize(grain, (side, side)) * chance.scale(1, 11) * float(light.mean()) ** 0.6
    return _developed(chance, np.clip(picture, 0, 255).astype(np.uint8))


def _light(chance: Chance) -> Floats:
    light = np.exp(chance.clouds(_COARSE, _COARSE, 3, 3) * chance.scale(0.02, 0.25))
    if chance.odds(0.3):
        shade = (chance.clouds(_COARSE, _COARSE, 3, 3) > chance.uniform(0, 0.8)).astype(np.float32)
        light *= 1 - cv2.GaussianBlur(shade, (0, 0), chance.scale(0.4, 4)) * chance.uniform(0.25, 0.72)
    exposure = chance.scale(0.2, 0.8) if chance.odds(0.35) else chance.uniform(0.75, 1.25)
    cast = np.exp(chance.arrays.standard_normal(3, np.float32) * chance.choice((0.03, 0.08, 0.17)))
    return np.asarray(light[:, :, None] * cast * exposure, np.float32)


def _glare(chance: Chance) -> Floats:
    sheen = np.clip(chance.clouds(_COARSE, _COARSE, 3, 4) * 0.45 + chance.uniform(0, 0.4), 0, 1)
    return cv2.merge([sheen * chance.uniform(0.3, 0.75)] * 3)


def _blurred(chance: Chance, picture: Floats, detail_px: float) -> Floats:
    if chance.odds(0.12):
        streak = np.zeros((9, 9), np.float32)
        reach = np.clip(chance.arrays.standard_normal(2) * detail_px * 0.03, -4, 4).round().astype(int)
        cv2.line(streak, (4 - reach).tolist(), (4 + reach).tolist(), (1,))
        picture = cv2.filter2D(picture, -1, streak / streak.sum())
    if chance.odds(0.75):
        picture = cv2.GaussianBlur(picture, (0, 0), max(0.3, detail_px * chance.scale(0.008, 0.042)))
    if chance.odds(0.3):
        halo = chance.uniform(0.3, 1.4)
        picture = cv2.addWeighted(picture, 1 + halo, cv2.GaussianBlur(picture, (0, 0), chance.uniform(1, 2)), -halo, 0)
    return picture


def _developed(chance: Chance, picture: Image) -> Image:
    tones = 255 * (np.arange(256) / 255) ** chance.scale(0.7, 1.45)
    picture = cv2.LUT(picture, tones.astype(np.uint8))
    if chance.odds(0.5):
        grey = cv2.cvtColor(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)
        saturation = chance.uniform(0.45, 1.35)
        picture = cv2.addWeighted(picture, saturation, grey, 1 - saturation, 0)
    if chance.odds(0.65):
        _, jpeg = cv2.imencode(".jpg", picture, (cv2.IMWRITE_JPEG_QUALITY, chance.randint(35, 95)))
        picture = np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR))
    return picture
