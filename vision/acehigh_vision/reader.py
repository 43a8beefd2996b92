"""Reads every face-up card in a picture."""

import statistics
from pathlib import Path

import cv2

from acehigh_vision.assembling.assembly import assemble
from acehigh_vision.assembling.pairing import has_a_pair
from acehigh_vision.assembling.verdict import INDEX_TO_CARD, SURE, ReadCard
from acehigh_vision.detecting.corners import Corner, overlap, read_corners, without_repeats
from acehigh_vision.detecting.evidence import PLAIN_OUTLINE, Evidence, Outline
from acehigh_vision.detecting.markers import find_markers, shows_other_paper
from acehigh_vision.detecting.networks import MODELS, Hit, Namer, Spotter
from acehigh_vision.detecting.scales import distinct, pyramid, spot_at_every_scale, spot_at_scale, unscaled
from acehigh_vision.pixels import Image
from acehigh_vision.resizing import shrunk
from acehigh_vision.taught_decks.recogniser import Recogniser

# The networks' scores, from 0 to 1.
_INDEX_FLOOR, _OUTLINE_FLOOR = 0.2, 0.3
_PLAIN_HIT = 0.6

# What a picture is resized to show a network.
_SEARCH_SIDE_PX = 1152
_COMFORTABLE_INDEX_PX, _CLOSE_INDEX_PX = 17, 32
_COMFORTABLE_CARD_PX = 52
_SMALL_PRINT_PX, _SMALL_PRINT_ZOOM = 18, 1.7
_OUTLINER_SEARCH_SCALE = 0.5

_SAME_INDEX_HEIGHTS, _SAME_OUTLINE_LENGTHS = 0.2, 0.25
"""Two hits that are nearer than this are of one thing."""
_CLOSE_LOOK_REACH_LENGTHS = (0.58, 0.44)
"""From a card's middle, along it and across it."""
_WHOLE_CARD_LENGTHS, _WHOLE_CARD_SIDEWAYS_LENGTHS = (0.6, 2), (0.85, 2)
"""An index of this size is too large to be printed on the card that it covers."""


class Reader:
    """Not thread-safe."""

    def __init__(self, models: Path = MODELS) -> None:
        self.deck = Recogniser([])
        self._finder = Spotter(models / "finder.onnx")
        self._outliner = Spotter(models / "outliner.onnx", symmetry=2)
        self._namer = Namer(models / "namer.onnx")

    def read(self, image: Image, index_px: float | None = None, card_px: float | None = None) -> list[ReadCard]:
        """The cards in reading order. Knowing how long they or their indices are saves searching every scale."""
        return assemble(self.sense(image, index_px, card_px=card_px))

    def sense(
        self,
        image: Image,
        index_px: float | None = None,
        frame_side_px: int | None = None,
        card_px: float | None = None,
    ) -> Evidence:
        """What the networks and the taught deck see.

        `frame_side_px` is the longer side of the whole frame, when the image is only a patch of it.
        """
        shown = cv2.bitwise_not(image) if self.deck.is_dark else image
        seen = self.sense_untaught(shown, index_px, frame_side_px, self.deck.is_dark, card_px)
        return self.deck.recognise(shown, seen)

    def sense_untaught(
        self,
        shown: Image,
        index_px: float | None = None,
        frame_side_px: int | None = None,
        is_negative: bool = False,
        card_px: float | None = None,
    ) -> Evidence:
        """What the networks see by themselves."""
        if usual_index_px := index_px or (card_px and card_px * INDEX_TO_CARD):
            scale = _COMFORTABLE_INDEX_PX / usual_index_px
            view = shrunk(shown, scale)
            card_scale = _COMFORTABLE_CARD_PX / (card_px or usual_index_px / INDEX_TO_CARD)
            # Large indices make a view that is too small for the outliner, and enlarging it would blur the edges.
            card_view = shrunk(shown, card_scale) if card_scale > scale else shrunk(view, card_scale / scale)
            indices, cards = self._finder.spot(view, _INDEX_FLOOR), self._outliner.spot(card_view, _OUTLINE_FLOOR)
        else:
            scale = card_scale = min(1.0, _SEARCH_SIDE_PX / (frame_side_px or max(shown.shape[:2])))
            view = card_view = shrunk(shown, scale)
            indices, cards = self._search(shown, view, scale)
        corners = read_corners(self._namer, shown, unscaled(distinct(indices, _SAME_INDEX_HEIGHTS), scale))
        cards = unscaled(distinct(cards, _SAME_OUTLINE_LENGTHS), card_scale)
        outlines = [Outline.cut_from(card_view, hit.spot, hit.score, card_scale) for hit in cards]
        plain = [each for each in outlines if each.score > PLAIN_OUTLINE]
        plainly_read = [each for each in plain if has_a_pair(_clear_corners_of(each, corners))]
        for outline in (each for each in plain if each not in plainly_read):
            corners = without_repeats(corners + self._closer_look(shown, outline, corners, index_px))
        corners = [each for each in corners if not any(_is_whole_card(each, outline) for outline in plain)]
        if not is_negative and plainly_read and not shows_other_paper(card_view, card_scale, plainly_read):
            return Evidence(corners, outlines)
        smallest_px = min((each.spot.size for each in plainly_read), default=None)
        markers = find_markers(cv2.bitwise_not(view) if is_negative else view, scale, smallest_px)
        return Evidence(corners, outlines, markers)

    def _search(self, image: Image, view: Image, scale: float) -> tuple[list[Hit], list[Hit]]:
        """Indices and cards of every size, in the view's pixels. Small print is searched for in a larger view too."""
        levels = pyramid(view)
        indices = spot_at_every_scale(self._finder, levels, 1, _INDEX_FLOOR)
        cards = spot_at_every_scale(self._outliner, levels, _OUTLINER_SEARCH_SCALE, _OUTLINE_FLOOR)
        sizes = [hit.spot.size for hit in indices if hit.score > _PLAIN_HIT]
        sizes += [hit.spot.size * INDEX_TO_CARD for hit in cards if hit.score > _PLAIN_HIT]
        # Each size is given twice, since quartiles need two values at least.
        if not sizes or statistics.quantiles(sizes * 2)[0] < _SMALL_PRINT_PX:
            larger = shrunk(image, scale * _SMALL_PRINT_ZOOM)
            indices += unscaled(self._finder.spot(larger, _INDEX_FLOOR), _SMALL_PRINT_ZOOM)
        return indices, cards

    def _closer_look(self, image: Image, card: Outline, known: list[Corner], index_px: float | None) -> list[Corner]:
        """Search one card again, enlarged. On a pile its indices touch older ones, and take more pixels to part."""
        spot = card.spot
        reach_x, reach_y = spot.reach(*_CLOSE_LOOK_REACH_LENGTHS)
        left, top = max(0, round(spot.x - reach_x)), max(0, round(spot.y - reach_y))
        patch = image[top : round(spot.y + reach_y), left : round(spot.x + reach_x)]
        scale = _CLOSE_INDEX_PX / (index_px or spot.size * INDEX_TO_CARD)
        found = distinct(spot_at_scale(self._finder, patch, scale, _INDEX_FLOOR), _SAME_INDEX_HEIGHTS)
        hits = [Hit(hit.spot.shifted(left, top), hit.score) for hit in found]
        clear = [corner.spot for corner in known if corner.clarity > SURE and corner.found > _PLAIN_HIT]
        new = [hit for hit in hits if not any(overlap(hit.spot, each, _SAME_INDEX_HEIGHTS) for each in clear)]
        return _clear_corners_of(card, read_corners(self._namer, image, new))


def _clear_corners_of(outline: Outline, corners: list[Corner]) -> list[Corner]:
    return [each for each in corners if each.clarity > SURE and outline.has_in_a_corner(each)]


def _is_whole_card(corner: Corner, outline: Outline) -> bool:
    """Whether an index is really the card itself, whose rows of pips look like one from far enough off."""
    smallest, largest = _WHOLE_CARD_SIDEWAYS_LENGTHS if corner.sideways else _WHOLE_CARD_LENGTHS
    return smallest < corner.spot.size / outline.spot.size < largest and outline.holds(corner.spot.x, corner.spot.y)
