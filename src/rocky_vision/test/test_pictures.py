import io
import struct

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from rocky_common.errors import RockyError
from rocky_vision import pictures

RAMP = np.dstack([np.tile(np.arange(0, 240, 2, dtype=np.uint8), (80, 1))] * 3)
JPEG = pictures.encode(RAMP)


def saved(image, kind="JPEG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def claiming(width, height):
    at = JPEG.index(b"\xff\xc0") + 5
    return JPEG[:at] + struct.pack(">HH", height, width) + JPEG[at + 4 :]


@pytest.mark.parametrize(
    ("mode", "kind"), [("RGB", "JPEG"), ("L", "JPEG"), ("CMYK", "JPEG"), ("RGBA", "PNG")]
)
def test_every_usual_kind_of_file_gives_the_same_picture(mode, kind):
    picture = pictures.decode(saved(Image.fromarray(RAMP).convert(mode), kind))
    assert abs(picture.astype(int) - RAMP).max() < 6


def test_a_phones_photograph_comes_out_upright_and_small():
    exif = Image.Exif()
    exif[0x0112] = 6  # held on its side
    assert pictures.decode(saved(Image.new("RGB", (4000, 3000)), exif=exif)).shape == (640, 480, 3)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "corrupt"),
        (JPEG[:-150], "corrupt"),
        (saved(Image.fromarray(RAMP), "GIF"), "neither JPEG nor PNG"),
        (claiming(6_000, 6_000), "25,000,000 pixels"),
        (claiming(60_000, 60_000), "25,000,000 pixels"),
        (claiming(60_000, 40), "too small or narrow"),
        (JPEG + bytes(pictures.MAX_BYTES), "16,000,000 bytes"),
    ],
    ids=["empty", "torn", "gif", "large", "huge", "a line", "long"],
)
def test_a_bad_picture_is_refused_with_its_cause(data, cause):
    with pytest.raises(RockyError, match=cause):
        pictures.decode(data)


@pytest.mark.filterwarnings("ignore")
@given(st.integers(0, len(JPEG) - 1), st.binary(min_size=1, max_size=6))
def test_a_damaged_jpeg_is_a_picture_or_a_refusal(at, damage):
    try:
        picture = pictures.decode(JPEG[:at] + damage + JPEG[at + len(damage) :])
    except RockyError:
        return
    assert picture.shape[2] == 3
    assert max(picture.shape) <= 640
