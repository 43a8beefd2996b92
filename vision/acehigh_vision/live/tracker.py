"""Turns a camera's frames into looks: the face-up cards that lie at rest on the table."""

import itertools
from dataclasses import replace
from typing import NamedTuple

from acehigh_game.model.sighting import Look, Seen
from acehigh_vision.assembling.verdict import SMALLEST_INDEX_PX, ReadCard
from acehigh_vision.detecting.evidence import Evidence
from acehigh_vision.live.picture_store import PictureStore
from acehigh_vision.live.table_view import TableView
from acehigh_vision.live.track import Track, Whereabouts
from acehigh_vision.live.tracks import Tracks
from acehigh_vision.pixels import Image
from acehigh_vision.reader import Reader
from acehigh_vision.report import as_seen


class _Picture(NamedTuple):
    name: str
    guess: str | None
    was_confirmed: bool


class Tracker:
    def __init__(self, reader: Reader, picture_store: PictureStore | None = None) -> None:
        self._reader, self._picture_store = reader, picture_store
        self._view: TableView | None = None
        self._numbers = itertools.count(1)
        self._pictures: dict[int, _Picture] = {}
        self._last: Look | None = None

    @property
    def cards(self) -> list[ReadCard]:
        return self._view.cards if self._view else []

    @property
    def evidence(self) -> Evidence:
        return self._view.evidence.in_sight() if self._view else Evidence()

    def read_everything_again(self) -> None:
        if self._view:
            self._view.read_everything_again()

    def step(self, frame: Image, now_s: float) -> Look | None:
        """Takes the next frame, and returns a look if it differs from the last."""
        if self._picture_store:
            self._picture_store.save()
        if self._view is None or frame.shape != self._view.frame_shape:
            self._view = TableView(self._reader, frame, now_s, self._numbers)
        if not self._view.watch(frame, now_s):
            return None
        tracks = self._view.tracks
        # Cards too small to read would be a flood of questions. The advice to move closer says it once.
        legible = [each for each in self._view.showing if each.reading.index_px >= SMALLEST_INDEX_PX]
        self._take_pictures(legible, frame)
        look = Look(
            [self._as_seen(each, tracks) for each in legible],
            covered=[each.number for each in tracks.under_a_hand if each.is_confirmed],
            buried=[each.number for each in tracks.under_another_card],
        )
        last, self._last = self._last, look
        return None if look == last else replace(look, first=last is None)

    def _take_pictures(self, tracks: list[Track], frame: Image) -> None:
        """One when a card is confirmed, and another only if it comes to read differently.

        A card in doubt also gets one at once, as the next card may hide it before it is confirmed.
        """
        if self._picture_store and self._view:
            kept = {each.number for each in (*tracks, *self._view.tracks.under_a_hand)}
            self._pictures = {number: each for number, each in self._pictures.items() if number in kept}
            for track in tracks:
                if _needs_a_picture(track, self._pictures.get(track.number)):
                    name = self._picture_store.add(frame, track.reading, self._reader.deck.is_dark)
                    self._pictures[track.number] = _Picture(name, track.reading.best_guess, track.is_confirmed)

    def _as_seen(self, track: Track, tracks: Tracks) -> Seen:
        picture = self._pictures.get(track.number)
        seen = as_seen(track.reading, picture.name if picture else None)
        seen.track, seen.landed_s, seen.pending = track.number, track.landed_s, track.is_being_watched
        seen.found_lying = tracks.was_found_lying(track)
        return seen


def _needs_a_picture(track: Track, last: _Picture | None) -> bool:
    if last is None:
        return track.is_confirmed or not track.reading.sure
    is_outdated = not last.was_confirmed or last.guess != track.reading.best_guess
    return is_outdated and track.is_confirmed and track.whereabouts is Whereabouts.IN_SIGHT
