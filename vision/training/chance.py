"""One seeded source for every random choice in a scene."""

import math
import random

import cv2
import numpy as np

from acehigh_vision.pixels import Colour, Floats


class Chance(random.Random):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.arrays = np.random.default_rng(seed)

    def odds(self, share: float) -> bool:
        return self.random() < share

    def scale(self, low: float, high: float) -> float:
        """Uniform in ratio, so that small values are as well covered as large ones."""
        return math.exp(self.uniform(math.log(low), math.log(high)))

    def colour(self, low: int = 0, high: int = 255) -> Colour:
        return self.randint(low, high), self.randint(low, high), self.randint(low, high)

    def near(self, colour: Colour, spread: float) -> Colour:
        blue, green, red = (min(255, max(0, round(level + self.uniform(-spread, spread)))) for level in colour)
        return blue, green, red

    def clouds(self, height: int, width: int, rows: int, columns: int) -> Floats:
        """Smooth noise of about unit spread, with that many bumps down and across."""
        bumps = self.arrays.standard_normal((max(2, rows), max(2, columns)), np.float32)
        return cv2.resize(bumps, (width, height), interpolation=cv2.INTER_CUBIC)
