"""The system's Chromium, driven by Playwright."""

import shutil
from contextlib import closing, contextmanager

from playwright.sync_api import sync_playwright

PHONE, TV = {"width": 390, "height": 844}, {"width": 1920, "height": 1080}
_NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
_OFFLINE = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--no-proxy-server"]


def find_chromium():
    return next(filter(None, map(shutil.which, _NAMES)), None)


@contextmanager
def chromium():
    with (
        sync_playwright() as playwright,
        closing(playwright.chromium.launch(executable_path=find_chromium(), args=_OFFLINE)) as browser,
    ):
        yield browser
