"""The renderer is not an installed package, so the tests find it as `hardware/render` does."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "hardware"))
