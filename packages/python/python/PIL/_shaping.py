"""What changes a picture's size or turns it. None of it needs the pixels."""

from collections.abc import Sequence
from enum import IntEnum
from math import ceil, cos, floor, radians, sin
from operator import index
from typing import Any, Self

from PIL._modes import pixel_in

from tortile.pixels.rasters import Raster, corners_of, moved

Resampling = IntEnum("Resampling", "NEAREST LANCZOS BILINEAR BICUBIC BOX HAMMING", start=0)
Transpose = IntEnum(
    "Transpose", "FLIP_LEFT_RIGHT FLIP_TOP_BOTTOM ROTATE_90 ROTATE_180 ROTATE_270 TRANSPOSE TRANSVERSE", start=0
)
# The matrix of each of those, without its move.
TURNS = [(-1, 0, 0, 1), (1, 0, 0, -1), (0, -1, 1, 0), (-1, 0, 0, -1), (0, 1, -1, 0), (0, 1, 1, 0), (0, -1, -1, 0)]


class Shaping:
    def __init__(self, raster: Raster, mode: str) -> None:
        self._raster, self.mode = raster, mode
        self.info: dict[str, Any] = {}

    def _with(self, raster: Raster, mode: str | None = None) -> Self:
        made = type(self)(raster, mode or self.mode)
        made.info = dict(self.info)
        return made

    @property
    def width(self) -> int:
        return self._raster.width

    @property
    def height(self) -> int:
        return self._raster.height

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    def _backdrop(self, colour: object = None) -> int:
        is_clear = colour is None and self.mode == "P" and self._raster.has_alpha()
        return 0 if is_clear else pixel_in("RGB" if self.mode == "P" else self.mode, colour)

    def copy(self) -> Self:
        return self._with(self._raster.shared())

    __copy__ = copy

    def crop(self, box: Sequence[float] | None = None) -> Self:
        left, top, right, bottom = (round(side) for side in box or (0, 0, *self.size))
        if right < left:
            raise ValueError("Coordinate 'right' is less than 'left'")
        if bottom < top:
            raise ValueError("Coordinate 'lower' is less than 'upper'")
        return self._with(self._raster.cropped(left, top, right - left, bottom - top, self._backdrop()))

    def resize(self, size: Sequence[int], resample: Any = None, box: Any = None, reducing_gap: object = None) -> Self:
        if resample is not None and resample not in Resampling:
            raise ValueError(f"Unknown resampling filter ({resample}). Give the size as one tuple: resize((80, 60))")
        width, height = map(index, size)
        if width <= 0 or height <= 0:
            raise ValueError("height and width must be > 0")
        raster = self.crop(box)._raster if box else self._raster
        if (resample != Resampling.NEAREST and self.mode != "P") or not raster.width * raster.height:
            return self._with(raster.stretched(width, height))
        columns, rows = (
            [int((at + 0.5) * old / new) for at in range(new)]
            for old, new in ((raster.width, width), (raster.height, height))
        )
        return self._with(raster.sampled(columns, rows))

    def thumbnail(self, size: Sequence[float], resample: Any = None, reducing_gap: object = None) -> None:
        """Shrinks it in place to fit a size, as near to its own shape as whole pixels allow."""
        (width, height), aspect = map(floor, size), self.width / self.height
        if width >= self.width and height >= self.height:
            return
        if width / height >= aspect:
            sizes = [(max(1, whole(height * aspect)), height) for whole in (floor, ceil)]
        else:
            sizes = [(width, max(1, whole(width / aspect))) for whole in (floor, ceil)]
        self._raster = self.resize(min(sizes, key=lambda each: abs(aspect - each[0] / each[1])), resample)._raster

    def reduce(self, factor: int) -> Self:
        return self.resize((ceil(self.width / factor), ceil(self.height / factor)))

    def transpose(self, method: int) -> Self:
        a, b, c, d = TURNS[Transpose(method)]
        width, height = self.size if a else self.size[::-1]
        return self._with(
            self._raster.transformed((a, b, c, d, width * (a + c < 0), height * (b + d < 0)), width, height)
        )

    def rotate(
        self,
        angle: float,
        resample: Any = None,
        expand: object = False,
        center: Sequence[float] | None = None,
        translate: Sequence[float] | None = None,
        fillcolor: object = None,
    ) -> Self:
        """Anticlockwise, in degrees. With `expand` it grows to hold its corners."""
        if expand and angle % 180 == 90 and not (center or translate):
            return self.transpose(Transpose.ROTATE_90 if angle % 360 == 90 else Transpose.ROTATE_270)
        (x, y), (across, down) = center or (self.width / 2, self.height / 2), translate or (0, 0)
        along, aside = round(cos(radians(angle % 360)), 15), round(sin(radians(angle % 360)), 15)
        left, top = x + across - along * x - aside * y, y + down + aside * x - along * y
        width, height = self.size
        if expand:
            corners = [moved((along, -aside, aside, along, left, top), *point) for point in corners_of(width, height)]
            width, height = (ceil(max(values)) - floor(min(values)) for values in zip(*corners, strict=True))
        matrix = (along, -aside, aside, along, left + (width - self.width) / 2, top + (height - self.height) / 2)
        return self._with(self._raster.transformed(matrix, width, height, self._backdrop(fillcolor)))
