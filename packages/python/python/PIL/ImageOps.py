"""Ready-made changes to a picture."""

from collections.abc import Sequence
from typing import Any

from PIL import REASON
from PIL._shaping import Transpose
from PIL.Image import Image

from tortile.absent import refuser
from tortile.pixels.channels import joined, split

__getattr__ = refuser("ImageOps", REASON)

# By EXIF's number, the `Transpose` that makes a photo upright.
UPRIGHTINGS = {2: 0, 3: 3, 4: 1, 5: 5, 6: 4, 7: 6, 8: 2}


def flip(image: Image) -> Image:
    return image.transpose(Transpose.FLIP_TOP_BOTTOM)


def mirror(image: Image) -> Image:
    return image.transpose(Transpose.FLIP_LEFT_RIGHT)


def exif_transpose(image: Image) -> Image:
    method = UPRIGHTINGS.get(image._opened.orientation) if image._opened else None
    return image.copy() if method is None else image.transpose(method)


def grayscale(image: Image) -> Image:
    return image.convert("L")


def invert(image: Image) -> Image:
    if image.mode not in ("RGB", "L"):
        raise OSError(f"not supported for mode {image.mode}")
    planes = [plane.translate(bytes(range(255, -1, -1))) for plane in split(image._raster.pixels)[:3]]
    return image._with_pixels(joined(*planes), image.mode)


def scale(image: Image, factor: float, resample: Any = None) -> Image:
    return image.resize((round(factor * image.width), round(factor * image.height)), resample)


def contain(image: Image, size: Sequence[int], method: Any = None) -> Image:
    return scale(image, min(size[0] / image.width, size[1] / image.height), method)


def fit(
    image: Image, size: Sequence[int], method: Any = None, bleed: float = 0, centering: Sequence[float] = (0.5, 0.5)
) -> Image:
    shrink = (1 - 2 * bleed) * min(image.width / size[0], image.height / size[1])
    width, height = size[0] * shrink, size[1] * shrink
    left, top = (image.width - width) * centering[0], (image.height - height) * centering[1]
    return image.resize(size, method, (left, top, left + width, top + height))


def expand(image: Image, border: int | Sequence[int] = 0, fill: object = None) -> Image:
    left, top, right, bottom = ([border] * 4 if isinstance(border, int) else [*border, *border])[:4]
    width, height = left + image.width + right, top + image.height + bottom
    return image._with(image._raster.cropped(-left, -top, width, height, image._backdrop(fill)))
