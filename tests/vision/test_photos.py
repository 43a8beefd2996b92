import io
import struct
import zlib
from pathlib import Path

import numpy as np
import PIL.Image
import pytest

from acehigh_game.errors import MalformedError, TooLargeError
from acehigh_vision.photos import decode_photo
from tests.vision.test_reader import row_of, sure_cards

# What each EXIF orientation undoes.
STORED_AS = {2: "FLIP_LEFT_RIGHT", 3: "ROTATE_180", 4: "FLIP_TOP_BOTTOM", 5: "TRANSPOSE"}
STORED_AS |= {6: "ROTATE_90", 7: "TRANSVERSE", 8: "ROTATE_270"}


@pytest.fixture(scope="module")
def picture():
    return PIL.Image.fromarray(row_of("KH 9S")[:320, :480, ::-1])


def saved(picture, kind, **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


@pytest.mark.parametrize(
    ("kind", "mode"), [("JPEG", "RGB"), ("JPEG", "CMYK"), ("PNG", "RGBA"), ("PNG", "P"), ("WEBP", "RGB")]
)
def test_each_format_gives_the_same_cards(reader, picture, kind, mode):
    photo = decode_photo(saved(picture.convert(mode), kind))
    assert sure_cards(reader, photo.image) == ["KH", "9S"]


def test_an_iphones_heic_is_read_upright(reader):
    photo = decode_photo(Path(__file__).with_name("simulated-sideways.heic").read_bytes())
    assert photo.image.shape[:2] == (320, 480)
    assert sure_cards(reader, photo.image) == ["KH", "9S"]


def test_a_heic_too_large_to_read_at_full_size_is_halved_and_read(reader):
    photo = decode_photo(Path(__file__).with_name("simulated-17-megapixels.heic").read_bytes())
    assert (photo.scale, sure_cards(reader, photo.image)) == (2, ["KH", "9S"])


@pytest.mark.parametrize("orientation", STORED_AS)
def test_any_exif_rotation_comes_out_upright(picture, orientation):
    exif = PIL.Image.Exif()
    exif[0x0112] = orientation
    stored = picture.transpose(PIL.Image.Transpose[STORED_AS[orientation]])
    image = decode_photo(saved(stored, "JPEG", exif=exif, quality=95)).image
    assert np.abs(image[:, :, ::-1].astype(int) - np.asarray(picture)).mean() < 2


def test_a_64_megapixel_photo_is_read(reader, picture):
    photo = decode_photo(saved(picture.resize((9248, 6936), PIL.Image.Resampling.NEAREST), "JPEG"))
    assert sure_cards(reader, photo.image) == ["KH", "9S"]
    assert photo.image.shape[1] * photo.scale == 9248


def test_large_webp_and_heic_photos_come_out_upright_too(picture, monkeypatch):
    monkeypatch.setattr("acehigh_vision.photos.WORKING_SIDE_PX", 300)
    exif = PIL.Image.Exif()
    exif[0x0112] = 6
    webp = saved(picture.transpose(PIL.Image.Transpose.ROTATE_90), "WEBP", exif=exif)
    for data in (webp, Path(__file__).with_name("simulated-sideways.heic").read_bytes()):
        photo = decode_photo(data)
        assert photo.scale == 2
        assert np.abs(photo.image[:, :, ::-1].astype(int) - np.asarray(picture.reduce(2))).mean() < 4


@pytest.mark.parametrize("side", [8300, 60000])
def test_a_larger_photo_is_refused_from_its_header_alone(picture, side):
    png = bytearray(saved(picture, "PNG"))
    png[16:24] = struct.pack(">II", side, side)
    png[29:33] = struct.pack(">I", zlib.crc32(png[12:29]))
    with pytest.raises(TooLargeError, match="64 megapixels"):
        decode_photo(bytes(png))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_photo_that_is_cut_short_is_refused(picture, kind):
    data = saved(picture, kind)
    with pytest.raises(MalformedError, match="damaged"):
        decode_photo(data[: len(data) // 2])


@pytest.mark.parametrize(("data", "cause"), [(b"", "empty"), (b"%PDF-1.7 a character sheet", "not an image")])
def test_what_is_no_photo_is_refused(data, cause):
    with pytest.raises(MalformedError, match=cause):
        decode_photo(data)
