"""How much table a camera sees from a height, leaving out the lens's distortion."""

import math
from dataclasses import dataclass

INDEX_MM = 16
SHEETS_MM = (594, 432)
"""Four pages, two by two: as wide as A4 and as deep as Letter."""


@dataclass(frozen=True)
class Camera:
    name: str
    angles_deg: tuple[float, float]
    width_px: int

    def area_mm(self, height_mm: float) -> tuple[float, float]:
        across, deep = (2 * height_mm * math.tan(math.radians(angle / 2)) for angle in self.angles_deg)
        return across, deep

    def index_px(self, height_mm: float) -> float:
        return INDEX_MM * self.width_px / self.area_mm(height_mm)[0]

    def shows_sheets(self, height_mm: float) -> bool:
        return all(seen >= needed for seen, needed in zip(self.area_mm(height_mm), SHEETS_MM, strict=True))


MODULE_3 = Camera("Module 3", (66, 41), 2304)
MODULE_3_WIDE = Camera("Module 3 Wide", (102, 67), 2304)
MODULE_2 = Camera("Module 2", (62.2, 48.8), 1640)
HEIGHT_MM = 600
