"""The system's Chromium, driven by Playwright."""

import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager

from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright

PHONE, TV = ViewportSize(width=390, height=844), ViewportSize(width=1920, height=1080)
LAPTOP = ViewportSize(width=1440, height=900)
_NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
_OFFLINE = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--no-proxy-server"]
# Chromium heeds only its last --disable-features, so this list takes the place of Playwright's.
_UNWANTED_FEATURES = (
    # Each window would start processes for an unseen address bar and a next tab, which doubles its cost.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"),
    # These reach for the network.
    *("AimEnabled", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints", "PreconnectToSearch"),
    *("HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "LensOverlay"),
    # These upset Playwright: a new page would drop its first taps, and a navigation or a closing could hang.
    *("PaintHolding", "AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose"),
)
_ARGUMENTS = [*_OFFLINE, f"--disable-features={','.join(_UNWANTED_FEATURES)}"]


def find_chromium() -> str | None:
    return next(filter(None, map(shutil.which, _NAMES)), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    with (
        sync_playwright() as playwright,
        closing(playwright.chromium.launch(executable_path=find_chromium(), args=_ARGUMENTS)) as browser,
    ):
        yield browser


def set_asleep(page: Page, asleep: bool) -> None:
    """Tells the page what a phone tells it when its screen goes off or on."""
    page.evaluate(
        """hidden => {
            Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        asleep,
    )


def delay_the_network(page: Page, delay_ms: int) -> None:
    """Holds back the answer to each request that the page makes from now on."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    conditions = {"offline": False, "latency": delay_ms, "downloadThroughput": -1, "uploadThroughput": -1}
    devtools.send("Network.emulateNetworkConditions", conditions)
