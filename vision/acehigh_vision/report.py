"""Hands cards over to the game, each with a picture that the GM can be shown and a deck can learn from."""

import math
import re
import secrets
from collections import deque
from contextlib import suppress
from pathlib import Path

from acehigh_game.sighting import Seen
from acehigh_vision.annotate import as_jpeg
from acehigh_vision.encoding import Spot, cut_upright
from acehigh_vision.pixels import Image
from acehigh_vision.teaching.examples import Specimen, specimen_of
from acehigh_vision.verdict import ReadCard

_KEPT = 300
_SNAPSHOT_PX = 240
_NAME = re.compile(r"[0-9a-f]{12}")


def as_seen(card: ReadCard, picture: str | None = None, landed_s: float = 0) -> Seen:
    is_read_plainly = card.sure and (card.outline is not None or card.confidence > 0.94)
    return Seen(
        guesses=list(card.guesses),
        sure=card.sure,
        centre=(card.x, card.y),
        corners=[(corner.spot.x, corner.spot.y) for corner in card.corners],
        index_px=card.index_px,
        plain=is_read_plainly or (card.outline is not None and card.outline.covers_its_corners),
        place=card.place,
        picture=picture,
        landed_s=landed_s,
    )


class Album:
    """The latest pictures, on disk so that a question outlives a restart. Losing one costs only the picture."""

    def __init__(self, data_folder: Path) -> None:
        self._folder = data_folder / "pictures"
        self._names: deque[str] = deque()
        # Only what is found at the start goes by the wall clock, which may jump.
        with suppress(OSError):
            pictures = sorted(self._folder.glob("*.jpg"), key=lambda path: path.stat().st_mtime)
            self._names.extend(path.stem for path in pictures)

    def add(self, image: Image, card: ReadCard, dark: bool) -> str | None:
        name = secrets.token_hex(6)
        radians = (
            card.corners[0].spot.radians if card.corners else card.outline.spot.radians if card.outline else math.pi / 2
        )
        snapshot = cut_upright(
            image, Spot(card.x, card.y, card.length_px, radians), (_SNAPSHOT_PX,) * 2, _SNAPSHOT_PX * 0.85
        )
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            (self._folder / f"{name}.jpg").write_bytes(as_jpeg(snapshot))
            (self._folder / f"{name}.json").write_text(specimen_of(image, card, dark).model_dump_json())
            self._names.append(name)
            while len(self._names) > _KEPT:
                oldest = self._names.popleft()
                for suffix in (".jpg", ".json"):
                    (self._folder / (oldest + suffix)).unlink(missing_ok=True)
        except OSError:
            return None
        return name

    def snapshot(self, name: str) -> bytes | None:
        return self._read(name, ".jpg")

    def specimen(self, name: str) -> Specimen | None:
        with suppress(ValueError):
            return Specimen.model_validate_json(self._read(name, ".json") or "")
        return None

    def _read(self, name: str, suffix: str) -> bytes | None:
        with suppress(OSError):
            return (self._folder / (name + suffix)).read_bytes() if _NAME.fullmatch(name) else None
        return None
