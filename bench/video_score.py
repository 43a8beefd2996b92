"""Scores the live table on a folder of labelled deals: videos and sets of stills. docs/figures.md describes the folder.

Time is the video's own, so a run gives the same figures on any machine.
"""

import itertools
import math
import statistics
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import click
import cv2
from pydantic import BaseModel, field_validator, model_validator

from acehigh_firmware.camera.sources import FRAMES_PER_S, SECONDS_PER_PHOTO
from acehigh_game.model.cards import parse_card
from acehigh_game.storage.database import IN_MEMORY
from acehigh_game.storage.journal import Journal
from acehigh_game.table import Table
from acehigh_game.views import GM
from acehigh_vision.live.tracker import Tracker
from acehigh_vision.photos import open_photo
from acehigh_vision.pixels import Image
from acehigh_vision.reader import Reader
from bench.commanding import do
from bench.labels import read_labels
from bench.report import Report

_HOLD_S = 3
_FOES = 40


class Label(BaseModel):
    """A video's cards in landing order, or the new cards in each of a folder's stills."""

    id: str
    cards: list[str] = []
    down_at_frame: list[int] = []
    stills: list[list[str]] = []

    @field_validator("cards")
    @classmethod
    def _as_the_reader_writes_them(cls, cards: list[str]) -> list[str]:
        return [parse_card(card) for card in cards]

    @field_validator("stills")
    @classmethod
    def _each_as_the_reader_writes_them(cls, stills: list[list[str]]) -> list[list[str]]:
        return [[parse_card(card) for card in cards] for cards in stills]

    @model_validator(mode="after")
    def _says_when_each_card_lands(self) -> "Label":
        if len(self.cards) != len(self.down_at_frame) or not (self.cards or self.stills):
            raise ValueError('give "cards" with a "down_at_frame" for each, or "stills"')
        return self


@dataclass(frozen=True)
class Variant:
    """One way to play a video."""

    name: str
    lead_in_s: float = 2
    """The first frame is held this long, as if the camera had been watching."""
    speed: float = 1
    frames_per_s: float = FRAMES_PER_S
    upside_down: bool = False


VARIANTS = (
    Variant("as filmed"),
    Variant("from a cold start", lead_in_s=0),
    Variant("upside down", upside_down=True),
    Variant("at 1.6 times the speed", speed=1.6),
    Variant("at 4 frames a second", frames_per_s=4),
)
OTHER_VARIANTS = tuple(
    Variant(f"at {rate} frames a second and {speed} times the speed, {way_up}", 1, speed, rate, way_up == "upside down")
    for rate, speed in ((5, 1), (6, 1), (7, 1.2), (8, 1), (10, 1), (11, 1.4), (13, 0.9), (15, 1.3))
    for way_up in ("upright", "upside down")
)
"""A small change to the reader can tip any one run, so a change is better judged by many."""


class Deal:
    """A tracker and a fight with more foes than there will be cards, and a record of what they made of some frames."""

    def __init__(self, reader: Reader) -> None:
        self.dealt_s: list[float] = []
        """When each slot was filled."""
        self.questions: set[tuple[str, object]] = set()
        """Every prompt that was ever shown, however briefly."""
        self._tracker, self._table = Tracker(reader), Table(Journal(IN_MEMORY))
        for number in range(_FOES):
            do(self._table, "add", name=f"Foe {number}", side="foe")
        do(self._table, "start")

    @property
    def cards(self) -> list[str | None]:
        return [slot.card for slot in self._table.snapshot().state.round.slots()]

    def watch(self, frame: Image, at_s: float) -> None:
        if look := self._tracker.step(frame, at_s):
            self._table.look(look)
            self.dealt_s += [at_s] * (len(self.cards) - len(self.dealt_s))
            self.questions |= {(each["kind"], each["who"]) for each in self._table.view(GM)["prompts"]}

    def close(self) -> None:
        self._table.close()


def frames_of(path: Path) -> tuple[Iterator[Image], float]:
    """A video's frames, and how many it has to the second."""
    capture = cv2.VideoCapture(str(path))
    if not capture.isOpened():
        raise click.ClickException(f"{path} is not a video that can be played.")
    reads = itertools.takewhile(lambda read: read[0], iter(capture.read, None))
    return (frame for _, frame in reads), capture.get(cv2.CAP_PROP_FPS)


def play(frames: Iterable[Image], rate: float, deals: dict[Variant, Deal]) -> None:
    """Shows each deal the frames that its variant would, and then holds the last. The video is decoded once."""
    ticks = {variant: -round(variant.lead_in_s * variant.frames_per_s) for variant in deals}

    def show(frame: Image, until_s: float) -> None:
        for variant, deal in deals.items():
            while (at_s := ticks[variant] / variant.frames_per_s) * variant.speed < until_s - 1e-6:
                deal.watch(cv2.flip(frame, -1) if variant.upside_down else frame, at_s)
                ticks[variant] += 1

    frame, number = None, 0
    for number, frame in enumerate(frames, 1):
        show(frame, number / rate)
    if frame is not None:
        show(frame, number / rate + _HOLD_S * max(each.speed for each in deals))


@dataclass
class Score:
    runs: int = 0
    misdealt: int = 0
    """Runs that did not end with just the labelled cards, in order."""
    questions: int = 0


def score_video(label: Label, folder: Path, reader: Reader, score: Score, variants: Iterable[Variant]) -> list[float]:
    """Returns how long after landing each card was dealt, in the runs at normal speed and the usual frame rate."""
    frames, rate = frames_of(folder / label.id)
    deals, latencies_s = {variant: Deal(reader) for variant in variants}, []
    play(frames, rate, deals)
    for variant, deal in deals.items():
        with closing(deal):
            is_right = deal.cards == label.cards
            landed_s = [frame / rate / variant.speed for frame in label.down_at_frame]
            waits_s = [dealt - landed for dealt, landed in zip(deal.dealt_s, landed_s, strict=False)]
            outcome = "right" if is_right else f"WRONG: {' '.join(card or '?' for card in deal.cards)}"
            asked = "".join(f", asked {kind}" for kind, _ in sorted(deal.questions, key=str))
            click.echo(f"{label.id} {variant.name}: {outcome}{asked}, after {' '.join(f'{s:.2f}' for s in waits_s)} s")
        score.runs += 1
        score.misdealt += not is_right
        score.questions += len(deal.questions)
        if is_right and variant.speed == 1 and variant.frames_per_s == FRAMES_PER_S:
            latencies_s += waits_s
    return latencies_s


def score_stills(label: Label, folder: Path, reader: Reader, score: Score) -> None:
    """Cards that appear in one still have no order, so only which cards were dealt counts."""
    photos = sorted(each for each in (folder / label.id).glob("*") if each.is_file())
    if len(photos) != len(label.stills):
        raise click.ClickException(f"{folder / label.id} has {len(photos)} photos, and {len(label.stills)} labels.")
    ticks, faults = itertools.count(), []
    with closing(Deal(reader)) as deal:
        for photo, cards in zip(photos, label.stills, strict=True):
            frame, before = open_photo(photo).image, len(deal.cards)
            for tick in itertools.islice(ticks, SECONDS_PER_PHOTO * FRAMES_PER_S):
                deal.watch(frame, tick / FRAMES_PER_S)
            if Counter(dealt := deal.cards[before:]) != Counter(cards):
                faults.append(f"{photo.name} dealt {' '.join(card or '?' for card in dealt) or 'nothing'}")
    click.echo(f"{label.id}: {'WRONG: ' + ', '.join(faults) if faults else 'right'}")
    score.runs += 1
    score.misdealt += bool(faults)


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--misdealt", default=0, help="Fail if more runs end with other cards than the label's, or out of order.")
@click.option("--questions", default=0, help="Fail if the videos raise more questions, in all.")
@click.option("--median", default=0.6, help="Fail if the median card is dealt more seconds after it lands.")
@click.option("--worst", default=1.2, help="Fail if any card is.")
@click.option("--widely", is_flag=True, help="Play each video in 16 more ways, at other frame rates and speeds.")
def main(folder: Path, misdealt: int, questions: int, median: float, worst: float, widely: bool) -> None:
    """Score the live table on FOLDER, untaught. Each video is played in five ways."""
    cv2.setNumThreads(1)
    reader, score, latencies_s = Reader(), Score(), []
    labels = read_labels(folder, Label)
    variants = VARIANTS + OTHER_VARIANTS if widely else VARIANTS
    if not labels:
        raise click.ClickException(f"{folder / 'labels.jsonl'} lists no deals, so there is nothing to score.")
    for label in labels:
        if label.stills:
            score_stills(label, folder, reader, score)
        else:
            latencies_s += score_video(label, folder, reader, score, variants)
    report = Report()
    report.figure(f"{folder.name}: misdealt, of {score.runs} runs", score.misdealt, "runs", misdealt)
    if any(label.cards for label in labels):
        latencies_s = latencies_s or [math.inf]
        report.figure(f"{folder.name}: questions in the videos", score.questions, "questions", questions)
        report.figure(f"{folder.name}: from landing to dealt, median", statistics.median(latencies_s), "s", median)
        report.figure(f"{folder.name}: from landing to dealt, at worst", max(latencies_s), "s", worst)
    sys.exit(report.missed)


if __name__ == "__main__":
    main()
