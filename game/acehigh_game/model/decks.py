"""What the console is told about taught decks. Both the reader and the web import it."""

from dataclasses import dataclass

from typing_extensions import TypedDict

from acehigh_game.errors import RuleError


class LessonView(TypedDict):
    id: str
    """For a lesson from play, the name of the card's picture."""
    title: str
    dispute: str | None
    """How it contradicts sure readings, until the GM says that those were misread."""
    damage: str | None
    """Why it cannot be read, and so is skipped."""


class TaughtDeckView(TypedDict):
    in_use: str
    decks: list[str]
    known: list[str]
    """The cards that the deck in use has been taught."""
    lessons: list[LessonView]
    """Oldest first."""


@dataclass(frozen=True)
class DeckStatus:
    """The taught deck's revision, latest lessons and problems, which the reading process reports regularly."""

    revision: str
    """Differs whenever the deck in use or its lessons do, so that a console knows to ask for them again."""
    latest_lessons: list[str]
    """The ids of enough lessons for a whole deal, newest last."""
    problems: list[str]


class DisputedLessonError(RuleError):
    """A lesson contradicts sure readings, and is taught only if the GM says that they were misread."""
