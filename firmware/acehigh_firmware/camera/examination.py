"""What the reading process tells the doctor. The checks are in `examining`, which needs OpenCV."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Framing:
    """How well the camera's picture shows the cards that lie in it."""

    width: int
    height: int
    cards: int
    unsure: int
    at_the_edge: int
    advice: list[str]


@dataclass(frozen=True)
class Examination:
    """How well and how fast the reader read a simulated deal, and the framing if there is a camera."""

    dealt: int
    read_right: int
    read_ms: float
    """For one whole picture of a simulated deal."""
    framing: Framing | None
