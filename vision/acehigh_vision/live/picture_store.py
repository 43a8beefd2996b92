"""A picture of each card that was read, which the GM can be shown and a deck can learn from."""

import math
import re
import secrets
from collections import deque
from contextlib import suppress
from pathlib import Path

from acehigh_vision.annotate import as_jpeg
from acehigh_vision.assembling.verdict import ReadCard
from acehigh_vision.detecting.encoding import Spot, cut_upright
from acehigh_vision.pixels import Image
from acehigh_vision.taught_decks.examples import CardPictures, pictures_of

_KEPT = 300
_SNAPSHOT_PX, _SNAPSHOT_CARD_PX = 240, 204
_NAME = re.compile(r"[0-9a-f]{12}")


class PictureStore:
    """Keeps the latest pictures on disk, so that a question about a card still has its picture after a restart."""

    def __init__(self, data_folder: Path) -> None:
        self._folder = data_folder / "pictures"
        self._unsaved: list[tuple[str, Image, ReadCard, bool]] = []
        self._names: deque[str] = deque()
        # Only what is found at the start goes by the wall clock, which may jump.
        with suppress(OSError):
            pictures = sorted(self._folder.glob("*.jpg"), key=lambda path: path.stat().st_mtime)
            self._names.extend(path.stem for path in pictures)

    def add(self, image: Image, card: ReadCard, dark: bool) -> str:
        """Returns a new picture's name. `save` writes it later, so that dealing the card never waits for the disk."""
        name = secrets.token_hex(6)
        self._unsaved.append((name, image, card, dark))
        return name

    def save(self) -> None:
        unsaved, self._unsaved = self._unsaved, []
        with suppress(OSError):
            for name, image, card, dark in unsaved:
                self._folder.mkdir(parents=True, exist_ok=True)
                (self._folder / f"{name}.jpg").write_bytes(as_jpeg(_snapshot(image, card)))
                self._names.append(name)
                (self._folder / f"{name}.json").write_text(pictures_of(image, card, dark).model_dump_json())
            while len(self._names) > _KEPT:
                oldest = self._names.popleft()
                for suffix in (".jpg", ".json"):
                    (self._folder / (oldest + suffix)).unlink(missing_ok=True)

    def snapshot(self, name: str) -> bytes | None:
        return self._read(name, ".jpg")

    def card_pictures(self, name: str) -> CardPictures | None:
        with suppress(ValueError):
            return CardPictures.model_validate_json(self._read(name, ".json") or "")
        return None

    def _read(self, name: str, suffix: str) -> bytes | None:
        self.save()
        with suppress(OSError):
            return (self._folder / (name + suffix)).read_bytes() if _NAME.fullmatch(name) else None
        return None


def _snapshot(image: Image, card: ReadCard) -> Image:
    upright = card.corners[0] if card.corners else card.outline
    spot = Spot(card.x, card.y, card.length_px, upright.spot.radians if upright else math.pi / 2)
    return cut_upright(image, spot, (_SNAPSHOT_PX,) * 2, _SNAPSHOT_CARD_PX)
