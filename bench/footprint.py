"""The real server's start, and its memory: under real hands, over 500 rounds, and on the largest photo. Linux only."""

import io
import itertools
import random
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import cv2
import PIL.Image

from acehigh_firmware.camera.recording import KEPT_S
from acehigh_firmware.camera.sources import FRAMES_PER_S
from acehigh_firmware.runtime.sample_fight import SAMPLE_FIGHT
from acehigh_game.model.cards import TURN_ORDER
from acehigh_vision.simulator.table import Laid, SimulatedTable
from bench.listening import keep_streams_open
from bench.recording import PI_FRAME_SIZE, frames_without_end, require_a_video
from bench.report import Report
from tests.running import Running

_ROUNDS = 500


def _megabytes(pid: int) -> float:
    """Returns the memory of a process and all below it, with shared pages counted once."""
    with suppress(OSError):
        fields = Path(f"/proc/{pid}/smaps_rollup").read_text().split()
        children = (
            child for task in Path(f"/proc/{pid}/task").iterdir() for child in (task / "children").read_text().split()
        )
        return int(fields[fields.index("Pss:") + 1]) / 1000 + sum(_megabytes(int(child)) for child in children)
    return 0


def _play_a_round(server: Running, chance: random.Random) -> None:
    state = server.do("shuffled")
    cards = iter(chance.sample(TURN_ORDER, len(TURN_ORDER)))
    while state["dealing_to"]:
        card = next(cards)
        if card not in (held for each in state["combatants"] for held in each["hand"]):
            state = server.do("deal", card=card)
    server.do("next")
    server.do("attack", to="Ogre", d20=chance.randint(2, 19), bonus=5, damage="1d8+3", rolled=[4])
    server.do("heal", to="Ogre", amount=7)
    while server.do("next")["phase"] == "acting":
        pass


def _largest_photos(table: SimulatedTable, scratch: Path) -> dict[str, bytes]:
    picture = PIL.Image.fromarray(table.frame()[:, :1728, ::-1]).resize((9248, 6936), PIL.Image.Resampling.NEAREST)
    photos = {}
    for kind in ("JPEG", "PNG", "WEBP"):
        picture.save(file := io.BytesIO(), kind, method=0, compress_level=1)
        photos[kind] = file.getvalue()
    if not shutil.which("heif-enc"):
        print("HEIC is not measured, as heif-enc is missing: install libheif-examples.")
        return photos
    (scratch / "large.jpg").write_bytes(photos["JPEG"])
    subprocess.run(["heif-enc", "-p", "preset=ultrafast", "large.jpg"], cwd=scratch, check=True, capture_output=True)
    return photos | {"HEIC": (scratch / "large.heic").read_bytes()}


def _peak_while_reading(server: Running, photo: bytes) -> float:
    server.do("deal_again")
    server.do("shuffled")
    with ThreadPoolExecutor() as pool:
        upload, peak = pool.submit(server.upload, photo), 0.0
        while not upload.done():
            peak = max(peak, _megabytes(server.process.pid))
        assert upload.result()["order"]
    return peak


def _start_the_fight(server: Running) -> None:
    keep_streams_open(server.url, 16)
    for combatant in SAMPLE_FIGHT:
        server.do("add", **combatant)
    server.do("start")
    while not server.ask("/api/state")["order"]:
        time.sleep(0.2)


def _peak_under_real_hands(video: Path, folder: Path) -> float:
    """Plays the video over and over for a minute, which fills the recording and keeps the reader at work."""
    minute = folder / "minute.avi"
    writer = cv2.VideoWriter(str(minute), cv2.VideoWriter.fourcc(*"MJPG"), FRAMES_PER_S, PI_FRAME_SIZE)
    for frame in itertools.islice(frames_without_end(video), KEPT_S * FRAMES_PER_S):
        writer.write(frame)
    writer.release()
    with Running("serve", "--data", folder / "hands", "--camera", minute, "--buttons", "none") as server:
        ends_s, peak = time.monotonic() + KEPT_S, 0.0
        _start_the_fight(server)
        while time.monotonic() < ends_s:
            peak = max(peak, _megabytes(server.process.pid))
            time.sleep(0.25)
    return peak


def main(video: Path, folder: Path) -> bool:
    require_a_video(video)
    report, table, chance = Report(), SimulatedTable(2304), random.Random(0)
    (folder / "camera").mkdir()
    table.cards = [Laid(card, 110 + 110 * number, 200) for number, card in enumerate(TURN_ORDER[5:9])]
    cv2.imwrite(str(folder / "camera" / "table.jpg"), table.frame())
    started_s = time.monotonic()
    with Running("serve", "--data", folder / "data", "--camera", folder / "camera", "--buttons", "none") as server:
        server.fetch("/")
        report.figure("Start to first page", time.monotonic() - started_s, "s", 2)
        _start_the_fight(server)
        used = []
        for _ in range(_ROUNDS):
            _play_a_round(server, chance)
            used.append(_megabytes(server.process.pid))
        report.figure("All processes over a still table, at most", max(used), "MB", 400)
        report.figure(f"Growth from round 100 to round {_ROUNDS}", used[-1] - used[99], "MB", 10)
        table.cards = [Laid(card, 110 + 110 * number, 200) for number, card in enumerate(TURN_ORDER[20:24])]
        for kind, photo in _largest_photos(table, folder).items():
            report.figure(
                f"All processes, reading a 64-megapixel {kind}", _peak_while_reading(server, photo), "MB", 800
            )
    report.figure("All processes under real hands, at most", _peak_under_real_hands(video, folder), "MB", 400)
    return report.missed


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(Path(sys.argv[1]), Path(scratch)))
