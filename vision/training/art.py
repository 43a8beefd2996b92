"""Fonts and card pictures from the Debian packages in debian-packages.txt."""

import re
import subprocess
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from PIL import ImageFont

from acehigh_vision.pixels import Image, Mask
from acehigh_vision.simulator.lettering import trim

PACKAGES = Path(__file__).with_name("debian-packages.txt")
DECKS = Path("/usr/share/aisleriot/cards")
PICTURE_DECKS = (
    *("ancient_french", "anglo", "anglo_modern", "anglo_poker", "atlasnye", "bellot", "berlin", "dondorf"),
    *("guyenne-classic", "lattmann", "neoclassical", "orell", "paris", "plastic", "rheinland", "slavic_costumes"),
    *("swiss-xvii", "tarocco", "tigullio"),
)
_UNFIT_FONT = re.compile(r"D050|Symbol|Z003|Math|_[IK]\.|Thin|Hairline|ExtraLight|Outline|Smallcaps", re.IGNORECASE)
_SLANTED_FONT = re.compile(r"[Ii]talic|[Oo]blique|I\.[ot]tf|6F\.ttf")


@dataclass(frozen=True)
class Art:
    upright_fonts: list[list[str]]
    """Font files by package, so that a large family does not crowd out the small ones."""
    slanted_fonts: list[str]
    sign_fonts: list[str]
    courts: list[Image]
    jesters: list[Image]
    backs: list[Image]
    whole_faces: list[Image]


def load_art(cache_folder: Path) -> Art:
    families = [_fonts_of(name) for name in PACKAGES.read_text().split() if name.startswith("fonts-")]
    upright = [[font for font in family if not _SLANTED_FONT.search(font)] for family in families]
    sheets = [_deck_sheet(name, cache_folder) for name in PICTURE_DECKS]
    return Art(
        upright_fonts=[family for family in upright if family],
        slanted_fonts=[font for family in families for font in family if _SLANTED_FONT.search(font)],
        sign_fonts=[family[0] for family in upright if family and all(has_glyph(family[0], s) for s in "♠♥♦♣")],
        courts=[_middle(_cell(sheet, row, rank)) for sheet in sheets for row in range(4) for rank in (10, 11, 12)],
        jesters=[_middle(_cell(sheet, 4, column)) for sheet in sheets for column in (0, 1)],
        backs=[_cell(sheet, 4, 2)[6:-6, 6:-6] for sheet in sheets],
        whole_faces=[_cell(sheet, row, rank)[4:-4, 4:-4] for sheet in sheets for row in range(4) for rank in range(13)],
    )


@cache
def glyph(font: str, text: str) -> Mask:
    bitmap = _font(font).getmask(text, mode="L")
    mask = np.array(bitmap, np.uint8).reshape(bitmap.size[::-1])
    return trim(mask) if mask.any() else np.zeros((1, 1), np.uint8)


def has_glyph(font: str, letter: str) -> bool:
    return glyph(font, letter).size > 1 and not np.array_equal(glyph(font, letter), glyph(font, "\uffff"))


@cache
def _font(path: str) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, 100)


def _fonts_of(package: str) -> list[str]:
    listing = subprocess.run(["dpkg", "-L", package], capture_output=True, text=True, check=False)
    if listing.returncode:
        raise SystemExit(f"{package} is missing. Install the packages that {PACKAGES} lists.")
    fonts = (path for path in listing.stdout.splitlines() if path.endswith((".ttf", ".otf")))
    return sorted(font for font in fonts if not _UNFIT_FONT.search(Path(font).name) and has_glyph(font, "Q"))


def _deck_sheet(name: str, cache_folder: Path) -> Image:
    path = cache_folder / f"{name}.png"
    if not path.exists():
        subprocess.run(["rsvg-convert", "-b", "white", "-w", "3250", "-o", path, DECKS / f"{name}.svgz"], check=True)
    return np.asarray(cv2.imread(str(path)))


def _cell(sheet: Image, row: int, column: int) -> Image:
    height, width = sheet.shape[0] / 5, sheet.shape[1] / 13
    return sheet[round(row * height) : round((row + 1) * height), round(column * width) : round((column + 1) * width)]


def _middle(card: Image) -> Image:
    """The picture without the deck's own indices, which would be unlabelled in a scene."""
    height, width = card.shape[:2]
    return card[round(height * 0.07) : round(height * 0.93), round(width * 0.21) : round(width * 0.79)].copy()
