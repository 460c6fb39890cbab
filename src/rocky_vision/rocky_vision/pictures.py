"""Pictures as RGB arrays, to and from JPEG."""

from __future__ import annotations

import io

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from rocky_common.errors import RockyError

Picture = NDArray[np.uint8]  # rows, columns, RGB

MAX_BYTES = 16_000_000
MAX_PIXELS = 25_000_000
MIN_SIDE = 32  # pixels
_SIDE = 640  # pixels along the longer side, beyond which no model here gains


def decode(data: bytes) -> Picture:
    """A JPEG or PNG, upright, and shrunk if it is larger than any model can use."""
    if len(data) > MAX_BYTES:
        raise RockyError(f"a picture is over the limit of {MAX_BYTES:,} bytes")
    try:
        image = Image.open(io.BytesIO(data), formats=("JPEG", "PNG"))
        width, height = image.size
        if width * height > MAX_PIXELS:
            raise Image.DecompressionBombError
        shrink = max(1.0, max(image.size) / _SIDE)
        if min(image.size) / shrink < MIN_SIDE:
            raise RockyError(f"a picture of {width}×{height} is too small or narrow to use")
        ImageOps.exif_transpose(_shrink(image), in_place=True)
        return np.asarray(image.convert("RGB"))
    except Image.DecompressionBombError as error:
        raise RockyError(f"a picture is over the limit of {MAX_PIXELS:,} pixels") from error
    except (OSError, SyntaxError, ValueError) as error:
        raise RockyError("a picture is corrupt, or is neither JPEG nor PNG") from error


def shrunk(picture: Picture) -> Picture:
    """No larger than `decode` would make it, which keeps its JPEG well under what DDS drops."""
    return np.asarray(_shrink(Image.fromarray(picture)))


def encode(picture: Picture) -> bytes:
    file = io.BytesIO()
    Image.fromarray(picture).save(file, "JPEG", quality=85)
    return file.getvalue()


def middle(picture: Picture, fraction: float = 1.0) -> Picture:
    """The square in the middle, whose side is `fraction` of the picture's shorter one."""
    height, width = picture.shape[:2]
    side = round(min(height, width) * fraction)
    return picture[(height - side) // 2 :, (width - side) // 2 :][:side, :side]


def _shrink(image: Image.Image) -> Image.Image:
    image.thumbnail((_SIDE, _SIDE), Image.Resampling.BILINEAR, reducing_gap=1.0)
    return image
