"""Loaded by every Python process in the chroot. Fits picamera2 to libcamera's virtual camera, which has no sensor."""

import sys
from pathlib import Path
from unittest.mock import MagicMock

sys.modules["kms"] = MagicMock()

from picamera2 import Picamera2, picamera2, request  # noqa: E402
from picamera2.allocators import Allocator, LibcameraAllocator  # noqa: E402

LOOSE_RIBBON = Path("/tmp/loose-ribbon")
_construct, _release = Picamera2.__init__, request.CompletedRequest.release


def construct(camera, *arguments, **options):
    _construct(camera, *arguments, **options)
    camera.allocator = LibcameraAllocator(camera.camera)


def release(completed):
    """A camera that gets no buffers back falls silent and raises nothing, as one with a loose ribbon does."""
    if not LOOSE_RIBBON.exists():
        _release(completed)


picamera2.DmaAllocator = Allocator
Picamera2._get_raw_modes = lambda _: [{"format": "SRGGB10", "size": (4608, 2592)}]
Picamera2.__init__ = construct
request.CompletedRequest.release = release
