"""The Pi's own camera, through picamera2."""

import importlib.util
from collections.abc import Callable
from pathlib import Path
from typing import Any

import cv2

from acehigh_firmware.camera.focus import focus
from acehigh_firmware.camera.messages import FocusEnded
from acehigh_firmware.camera.sources import FRAMES_PER_S, Frames
from acehigh_firmware.camera.tuning import read_tuning
from acehigh_game.errors import UnavailableError
from acehigh_vision.pixels import Image

NOT_FOUND = "No Pi camera was found: shut down and reseat its ribbon, and check that python3-picamera2 is installed."
_FIRST_FRAME_WAIT_S, _FRAME_WAIT_S = 10.0, 2.0
# libcamera's FlickerOff and FlickerManual.
_NO_FLICKER, _MANUAL_FLICKER = 0, 1


class PiCameraError(UnavailableError):
    """The camera or its library is there, but does not work."""


def camera_model() -> str | None:
    if importlib.util.find_spec("picamera2") is None:
        return None
    try:
        from picamera2 import Picamera2

        cameras = Picamera2.global_camera_info()
    except Exception as error:  # the wrong numpy gives a ValueError, which must not pass for a missing camera
        raise PiCameraError(f"picamera2 does not load ({error}): run Ace High's installer again.") from error
    # picamera2 lists webcams last, so the first is the one that it opens.
    return cameras[0].get("Model", "unknown") if cameras and "/usb" not in cameras[0]["Id"] else None


def frames(data_folder: Path, on_focus: Callable[[FocusEnded], None]) -> Frames:
    from picamera2 import Picamera2

    try:
        camera = Picamera2()
    except (RuntimeError, IndexError) as error:
        raise PiCameraError("The Pi camera is busy: stop the other program that uses it.") from error
    try:
        to_image, applied = _start(camera), read_tuning(data_folder)
        _match_mains(camera, applied.mains_hz)
        # At every start, as the camera may have been moved while it was off.
        on_focus(focus(camera, [], applied.held_position))
        while True:
            tuning = read_tuning(data_folder)
            if tuning.mains_hz != applied.mains_hz:
                _match_mains(camera, tuning.mains_hz)
            if tuning.focus_requests > applied.focus_requests:
                on_focus(focus(camera, tuning.focus_on, tuning.held_position))
            applied = tuning
            for _ in range(FRAMES_PER_S):
                with camera.captured_request(wait=_FRAME_WAIT_S) as request:
                    pixels = request.make_array("main")
                yield to_image(pixels)
    except TimeoutError:
        raise PiCameraError("The Pi camera has stopped sending pictures: check its ribbon at both ends.") from None
    except (RuntimeError, OSError) as error:
        raise PiCameraError(f"The Pi camera failed ({error}): check its ribbon at both ends.") from error
    finally:
        # After a timeout, closing would wait for ever behind the job that expired.
        camera.cancel_all_and_flush()
        camera.close()


def _start(camera: Any) -> Callable[[Any], Image]:
    # Half the sensor is the largest uncropped mode that is quick. Left to itself, picamera2 may pick a cropped one.
    size = tuple(side // 2 for side in camera.sensor_resolution)
    camera.configure(
        camera.create_video_configuration(
            main={"size": size, "format": "RGB888"},
            sensor={"output_size": size, "bit_depth": 10},
            controls={"FrameRate": FRAMES_PER_S},
            buffer_count=4,
        )
    )
    # libcamera changes a format that it cannot give, and does not say so.
    given = camera.camera_configuration()["main"]["format"]
    if given not in ("RGB888", "NV12"):
        raise PiCameraError(f"The Pi camera gives {given} pictures, which cannot be read: use a Camera Module 2 or 3.")
    camera.start()
    # A Pi that is still booting is slow to give the first frame, with nothing wrong with its ribbon.
    camera.capture_metadata(wait=_FIRST_FRAME_WAIT_S)
    # RGB888 arrives as blue, green, red, which is OpenCV's own order.
    return lambda pixels: cv2.cvtColor(pixels, cv2.COLOR_YUV2BGR_NV12) if given == "NV12" else pixels


def _match_mains(camera: Any, hertz: int | None) -> None:
    if "AeFlickerMode" in camera.camera_controls:
        # Lamps flicker twice in each cycle of the mains. The period is in microseconds.
        period = {"AeFlickerPeriod": round(1e6 / (2 * hertz))} if hertz else {}
        camera.set_controls({"AeFlickerMode": _MANUAL_FLICKER if period else _NO_FLICKER, **period})
