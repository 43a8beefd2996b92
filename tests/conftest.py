import gc
import os
from functools import cache

import cv2
import pytest
from hypothesis import HealthCheck, settings

from acehigh_vision.detecting import networks
from acehigh_vision.reader import Reader
from tests.game.importing.srd_server import serving_an_invented_srd
from tests.story import Game
from tests.web.site import Site

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[*HealthCheck]
)
settings.load_profile("seeded")
# The test workers already fill every core, so the reader's own threads would only get in each other's way.
cv2.setNumThreads(1)


@pytest.fixture
def game(tmp_path):
    game = Game(tmp_path / "campaign.db")
    yield game
    game.table.close()


@pytest.fixture
def party(game):
    """Mao in seat 1 and Brenna in seat 2, facing an Ogre."""
    game.player("Mao", max_hp=30)
    game.player("Brenna", max_hp=44)
    game.foe("Ogre", max_hp=59)
    return game


@pytest.fixture(autouse=True, scope="session")
def networks_loaded_once():
    """A loaded network never changes, and hundreds of tests make a reader."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(networks, "Network", cache(networks.Network))
        yield


@pytest.fixture
def reader():
    return Reader()


@pytest.fixture
def site(party, tmp_path):
    return Site(party, tmp_path)


@pytest.fixture(autouse=True)
def no_real_campaign(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path_factory.getbasetemp() / "config"))
    monkeypatch.delenv("ACEHIGH_GM_TOKEN", raising=False)
    # No test may reach the internet for the SRD. The `srd_server` fixture serves an invented one.
    monkeypatch.setenv("ACEHIGH_SRD_URL", (tmp_path_factory.getbasetemp() / "no-srd.json").as_uri())


@pytest.fixture
def srd_server(monkeypatch):
    with serving_an_invented_srd(monkeypatch) as server:
        yield server


def pytest_collection_finish():
    """The tests and their imports last for the whole run, so the garbage collector need not search them again."""
    gc.freeze()


def pytest_terminal_summary(terminalreporter):
    if skipped := terminalreporter.stats.get("skipped"):
        reasons = {report.longrepr[2].removeprefix("Skipped: ") for report in skipped}
        terminalreporter.section(f"{len(skipped)} TESTS DID NOT RUN", "!", red=True, bold=True)
        terminalreporter.line("\n".join(sorted(reasons)), red=True, bold=True)


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("ACEHIGH_NO_SKIPS") and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
