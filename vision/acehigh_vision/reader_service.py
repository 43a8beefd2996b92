"""Everything that a running game asks of the reader, with its decks and its pictures."""

import secrets
from pathlib import Path

from acehigh_game.errors import RuleError, UnavailableError
from acehigh_game.model.cards import DECK_SIZE, in_signs
from acehigh_game.model.decks import DeckStatus, DisputedLessonError, TaughtDeckView
from acehigh_game.model.sighting import Look, Seen
from acehigh_vision.advice import advise
from acehigh_vision.annotate import annotated, as_jpeg
from acehigh_vision.assembling.mat import Mat
from acehigh_vision.live.picture_store import PictureStore
from acehigh_vision.live.tracker import Tracker
from acehigh_vision.photos import decode_photo
from acehigh_vision.pixels import Image
from acehigh_vision.reader import Reader
from acehigh_vision.report import as_seen
from acehigh_vision.sheets.layout import PAGES
from acehigh_vision.taught_decks.decks import DEFAULT_DECK, DeckStore, Lesson
from acehigh_vision.taught_decks.examples import Example
from acehigh_vision.taught_decks.loaded import LoadedDeck
from acehigh_vision.teaching.lessons import lesson_from_suit

_PREVIEW_SIDE_PX = 1152


class ReaderService:
    """Owns the reader, the live tracker, the taught decks and the pictures of cards. It is not thread-safe."""

    def __init__(self, data_folder: Path) -> None:
        self._reader, self._pictures, self._decks = Reader(), PictureStore(data_folder), DeckStore(data_folder)
        self._tracker = Tracker(self._reader, self._pictures)
        self.latest_frame: Image | None = None
        self._deck = LoadedDeck()
        self._load_deck()

    def watch(self, frame: Image, at_s: float) -> Look | None:
        self.latest_frame = frame
        return self._tracker.step(frame, at_s)

    def advice(self) -> list[str]:
        if self.latest_frame is None:
            return []
        advice = advise(self.latest_frame, self._tracker.cards)
        in_view = len(Mat(self._tracker.evidence.markers).pages)
        if 0 < in_view < len(PAGES):
            advice.append(f"Only {in_view} of the {len(PAGES)} seat sheets are in view.")
        return advice

    def preview(self) -> bytes:
        return as_jpeg(annotated(self._live_frame(), self._tracker.cards, _PREVIEW_SIDE_PX))

    def picture(self, name: str) -> bytes | None:
        return self._pictures.snapshot(name)

    def read_photo(self, data: bytes) -> list[Seen]:
        image = decode_photo(data).image
        cards = self._reader.read(image)
        advice = advise(image, cards)
        if not cards or (advice and not any(card.sure for card in cards)):
            raise RuleError(advice[0] if advice else "No face-up card was found: photograph the cards from above.")
        seen = [as_seen(card, self._pictures.add(image, card, self._reader.deck.is_dark)) for card in cards]
        self._pictures.save()
        return seen

    def seat_sheets(self, paper: str) -> bytes:
        from acehigh_vision.sheets.pdf import seat_sheets

        return seat_sheets(paper)

    def decks(self) -> TaughtDeckView:
        """Also takes in what `acehigh teach` or a restored export has added meanwhile."""
        self._load_deck()
        name = self._deck_name
        decks = sorted({name, *self._decks.names()})
        return TaughtDeckView(in_use=name, decks=decks, known=self._deck.known(), lessons=self._deck.lessons())

    def deck_status(self) -> DeckStatus:
        choice = f"decks/in-use.txt is damaged, so “{DEFAULT_DECK}” is in use: choose your deck again."
        return DeckStatus(
            revision=f"{self._deck_name}/{self._deck.revision}",
            latest_lessons=[lesson["id"] for lesson in self._deck.lessons()[-DECK_SIZE:]],
            problems=([choice] if self._choice_is_damaged else []) + self._deck.problems(),
        )

    def use_deck(self, name: str) -> None:
        self._decks.use(name)
        self._load_deck()

    def teach_suit(self, suit: str, photo: bytes | None, misread: bool = False) -> None:
        """Learns a suit from a photo or the live picture. Only `misread` lets it contradict sure readings."""
        image = self._live_frame() if photo is None else decode_photo(photo).image
        lesson = lesson_from_suit(self._reader, image, suit)
        if (dispute := lesson.dispute()) and not misread:
            raise DisputedLessonError(f"{dispute} Check that these are the {lesson.title.lower()}.")
        self._add(secrets.token_hex(6), lesson.model_copy(update={"misread": misread}))

    def learn(self, picture: str, card: str, misread: bool) -> None:
        """Learns that a kept picture shows this card, if it was unsure or the GM says that it was misread.

        The lesson's id is the picture's name, and it replaces any earlier one from that picture.
        """
        self._decks.take_back_everywhere(picture)
        pictures = self._pictures.card_pictures(picture)
        if pictures is None or not (misread or pictures.sure is False):
            self._load_deck()
            return
        is_answer = pictures.sure is False
        title = f"{'Named' if is_answer else 'Misread'} in play: {in_signs(card)}"
        example = Example(card=card, **pictures.model_dump())
        self._add(picture, Lesson(title=title, examples=[example], is_answer=is_answer, misread=not is_answer))

    def unlearn(self, picture: str) -> None:
        """Takes back what `learn` taught, even if another deck is in use by now."""
        self._decks.take_back_everywhere(picture)
        self._load_deck()

    def confirm_lesson(self, lesson_id: str) -> None:
        self._decks.confirm(self._decks.in_use(), lesson_id)
        self._load_deck()

    def take_back(self, lesson_id: str) -> None:
        self._decks.take_back(self._decks.in_use(), lesson_id)
        self._load_deck()

    def _add(self, lesson_id: str, lesson: Lesson) -> None:
        self._decks.add(self._decks.in_use(), lesson_id, lesson)
        self._load_deck()

    def _live_frame(self) -> Image:
        if self.latest_frame is None:
            raise UnavailableError("There is no live picture: connect a camera, or use a photo.")
        return self.latest_frame

    def _load_deck(self) -> None:
        self._deck_name, self._choice_is_damaged = self._decks.in_use(), self._decks.choice_is_damaged()
        if self._deck.follow(self._decks.lesson_paths(self._deck_name)):
            self._reader.deck = self._deck.recogniser
            self._tracker.read_everything_again()
