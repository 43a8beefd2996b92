"""What the real photos and clips must give besides the scores: Jokers, a foreign deck, tiny cards, a whole deal."""

import sys
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect

from acehigh_game.model.cards import JOKER, turn_position
from acehigh_vision.advice import TOO_FAR, advise
from acehigh_vision.assembling.verdict import ReadCard
from acehigh_vision.photos import open_photo
from acehigh_vision.reader import Reader
from bench.labels import read_labels
from bench.photo_score import Label, photo_for
from bench.report import Report
from bench.video_score import Deal, Variant, frames_of, play
from tests.browser.chromium import PHONE, TV, chromium
from tests.running import Running

_READER = Reader()


def _read(folder: Path, label: Label) -> list[ReadCard]:
    return _READER.read(open_photo(photo_for(label, folder)).image)


def _files(folder: Path, pattern: str) -> list[Path]:
    """Lists the files that match. With none, a count of faults would pass for a perfect one."""
    return sorted(folder.glob(pattern)) or sys.exit(f"{folder} has no {pattern}: see docs/figures.md.")


def _sure(cards: list[ReadCard]) -> Counter[str | None]:
    return Counter(card.card for card in cards if card.sure)


def _jokers(folder: Path, report: Report) -> None:
    not_sure = silent = 0
    labels = [each for each in read_labels(folder, Label) if JOKER in each.cards]
    for label in labels:
        cards = _read(folder, label)
        not_sure += max(0, label.cards.count(JOKER) - _sure(cards)[JOKER])
        silent += max(0, len(label.cards) - len(cards))
    jokers = sum(label.cards.count(JOKER) for label in labels)
    report.figure("Labelled Jokers that are not sure, untaught", not_sure, f"of {jokers}", 2)
    report.figure("Cards passed over in silence in those photos", silent, "cards", 0)


def _untaught(folder: Path, report: Report) -> None:
    labels = read_labels(folder, Label)
    wrong = sum((_sure(_read(folder, each)) - Counter(each.cards + each.optional)).total() for each in labels)
    report.figure("Wrong sure cards in the German deck, untaught", wrong, "cards", 2)


def _too_small(folder: Path, report: Report) -> None:
    images = [open_photo(path).image for path in _files(folder, "*.jpg")]
    readings = [(image, _READER.read(image)) for image in images]
    report.figure(
        "Sure cards in photos that are too small", sum(_sure(cards).total() for _, cards in readings), "cards", 0
    )
    unadvised = sum(TOO_FAR not in advise(image, cards) for image, cards in readings)
    report.figure("Those photos with no advice to move closer", unadvised, f"of {len(images)}", 0)


def _dealt_from(clip: Path) -> list[str | None]:
    with closing(Deal(_READER)) as deal:
        play(*frames_of(clip), {Variant("from a cold start", lead_in_s=0): deal})
        return deal.cards


def _clips(folder: Path, report: Report) -> None:
    shadows = _files(folder, "shadow-*.mp4")
    amiss = sum(_dealt_from(clip) != [clip.stem.removeprefix("shadow-")] for clip in shadows)
    report.figure("Shadow clips that do not deal their one card once", amiss, f"of {len(shadows)}", 0)
    named = sum(card is not None for card in _dealt_from(folder / "hands-too-small.mp4"))
    report.figure("Cards dealt from the clip of cards too small to read", named, "cards", 0)


def _uploaded_in_chromium(folder: Path) -> None:
    labels = read_labels(folder, Label)
    label = next(each for each in labels if len(set(each.cards)) == len(each.cards) == 5 and not each.optional)
    with (
        tempfile.TemporaryDirectory() as data,
        Running("serve", "--data", data, "--camera", "none") as server,
        chromium() as browser,
    ):
        for number in range(5):
            server.do("add", name=f"Player {number}", side="player")
        server.do("start")
        display, console = browser.new_page(viewport=TV), browser.new_page(viewport=PHONE)
        display.goto(server.url)
        console.goto(f"{server.url}/gm?code={server.code}")
        console.set_input_files("#photo", photo_for(label, folder))
        expect(display.locator("#stage")).to_contain_text("First up", timeout=60_000)
        order = server.ask("/api/state")["order"]
        assert [place["card"] for place in order] == sorted(label.cards, key=turn_position), order
        expect(display.locator("#order .name")).to_have_text([place["name"] for place in order])
    print(f"{label.id}, uploaded in Chromium, gave the right order on the display.")


def main(photos: Path) -> bool:
    report = Report()
    _jokers(photos / "table", report)
    _untaught(photos / "german-deck" / "play", report)
    _too_small(photos / "too-small", report)
    _clips(photos / "clips", report)
    _uploaded_in_chromium(photos / "table")
    return report.missed


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
