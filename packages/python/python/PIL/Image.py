"""Pictures: opening and making them, and their pixels."""

import builtins
import errno
import os
from array import array
from collections.abc import Iterable, Sequence
from operator import index
from typing import Any, NoReturn, Self

from PIL import REASON, UnidentifiedImageError
from PIL._modes import blended, check_mode, converted, pixel_in, value_of
from PIL._shaping import Resampling, Shaping, Transpose

from tortile.absent import refuser
from tortile.display.pictures import find_file
from tortile.loop.loop import loop
from tortile.pixels.channels import joined, over, split
from tortile.pixels.files import Opened, read_file
from tortile.pixels.png import encode_png
from tortile.pixels.rasters import Raster, plain
from tortile.pixels.sources import source_of

# Pillow 10 dropped ANTIALIAS, and most programs are older.
globals().update(Resampling.__members__, **Transpose.__members__, ANTIALIAS=Resampling.LANCZOS)

__getattr__ = refuser("Image", REASON)

ABSENT = frozenset(
    "draft effect_spread filter getcolors getextrema getpalette histogram point quantize transform".split()
)


class PixelAccess:
    def __init__(self, image: Image) -> None:
        self.image = image

    def __getitem__(self, xy: Sequence[int]) -> Any:
        return self.image.getpixel(xy)

    def __setitem__(self, xy: Sequence[int], value: object) -> None:
        self.image.putpixel(xy, value)


class Image(Shaping):
    format: str | None = None
    filename = ""
    n_frames, is_animated = 1, False
    _opened: Opened | None = None
    _frame = 0

    def __repr__(self) -> str:
        return f"<PIL.Image.Image image mode={self.mode} size={self.width}x{self.height}>"

    def __getattr__(self, name: str) -> NoReturn:
        if name in ABSENT:
            refuser("Image", REASON)(name)
        raise AttributeError(f"'Image' object has no attribute {name!r}", name=name, obj=self)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *details: object) -> None:
        pass

    def close(self) -> None:
        """Its file was read whole when it was opened."""

    verify = close

    def seek(self, frame: int) -> None:
        if not 0 <= frame < self.n_frames:
            raise EOFError("attempt to seek outside sequence")
        if self._opened and (gif := self._opened.gif):
            self._raster, self._frame = Raster(gif.in_film(frame)), frame
            self.mode = "P" if frame == 0 else "RGB" if gif.frames[0].transparent() is None else "RGBA"
            self.info["duration"] = gif.frames[frame].ms()

    def tell(self) -> int:
        return self._frame

    def _with_pixels(self, pixels: array[int], mode: str) -> Self:
        return self._with(Raster(source_of(self.width, self.height, pixels, mode)), mode)

    def convert(self, mode: str | None = None, *details: object, **options: object) -> Self:
        mode = check_mode(mode or ("RGBA" if self.mode == "P" else self.mode))
        loses_colour = mode.startswith("L") and not self.mode.startswith("L")
        loses_alpha = not mode.endswith("A") and self.mode not in ("RGB", "L") and self._raster.has_alpha()
        if loses_colour or loses_alpha:
            return self._with_pixels(converted(self._raster.pixels, mode), mode)
        return self._with(self._raster.shared(), mode)

    def _at(self, xy: Sequence[float]) -> int:
        x, y = int(xy[0]), int(xy[1])
        width, height = self._raster.width, self._raster.height
        if not (-width <= x < width and -height <= y < height):
            raise IndexError("image index out of range")
        return y % height * width + x % width

    def getpixel(self, xy: Sequence[float]) -> Any:
        return value_of(self._raster.pixels[self._at(xy)], self.mode)

    def putpixel(self, xy: Sequence[int], value: object) -> None:
        self._raster = self._raster.editable()
        self._raster.pixels[self._at(xy)] = pixel_in("RGB" if self.mode == "P" else self.mode, value)

    def load(self) -> PixelAccess:
        return PixelAccess(self)

    def getdata(self) -> list[Any]:
        values = {pixel: value_of(pixel, self.mode) for pixel in set(self._raster.pixels)}
        return list(map(values.__getitem__, self._raster.pixels))

    def putdata(self, data: Iterable[object]) -> None:
        given, self._raster = list(data), self._raster.editable()
        if len(given) > self.width * self.height:
            raise TypeError("too many data entries")
        pixels = {value: pixel_in(check_mode(self.mode), value) for value in set(given)}
        self._raster.pixels[: len(given)] = array("I", map(pixels.__getitem__, given))

    def getbands(self) -> tuple[str, ...]:
        return tuple(self.mode)

    def getchannel(self, channel: int | str) -> Self:
        band = check_mode(self.mode)[channel] if isinstance(channel, int) else channel
        levels = split(self._raster.pixels)["RGBA".index(band.replace("L", "R"))]
        return self._with_pixels(joined(levels, levels, levels), "L")

    def split(self) -> tuple[Self, ...]:
        return tuple(map(self.getchannel, self.mode))

    def putalpha(self, alpha: int | Image) -> None:
        levels = (
            split(alpha._raster.pixels)[0] if isinstance(alpha, Image) else bytes([alpha]) * self.width * self.height
        )
        self.mode = "LA" if self.mode.startswith("L") else "RGBA"
        red, green, blue, _ = split(self._raster.pixels)
        self._raster = self._with_pixels(joined(red, green, blue, levels), self.mode)._raster

    def paste(self, im: Any, box: Any = None, mask: Image | None = None) -> None:
        """Pastes a picture at a point, or a colour in a box."""
        if isinstance(box, Image):
            box, mask = None, box
        left, top, *corner = map(index, box or (0, 0))
        if not isinstance(im, Image):
            im = new(self.mode, (corner[0] - left, corner[1] - top) if corner else (mask or self).size, im)
        if (corner and (corner[0] - left, corner[1] - top) != im.size) or (mask and mask.size != im.size):
            raise ValueError("images do not match")
        given = im.convert("RGBA" if self.mode == "P" else self.mode)._raster
        if mask is None:
            self._raster = self._raster.pasted(given, left, top)
            return
        if mask.mode not in ("L", "LA", "RGBA"):
            raise ValueError("bad transparency mask")
        weights, raster = split(mask._raster.pixels)[0 if mask.mode == "L" else 3], self._raster.editable()
        for own, theirs in raster.overlap(given, left, top):
            raster.pixels[own] = blended(given.pixels[theirs], raster.pixels[own], weights[theirs])
        self._raster = raster

    def alpha_composite(self, im: Image, dest: Sequence[int] = (0, 0)) -> None:
        self._raster = self._raster.pasted(im._raster, dest[0], dest[1], over)

    def save(self, fp: Any, format: object = None, **options: object) -> None:
        """Writes a PNG, whatever the format. Only this run can read it."""
        data = encode_png(self.width, self.height, self._raster.pixels)
        if hasattr(fp, "write"):
            fp.write(data)
            return
        with builtins.open(fp, "wb") as file:
            file.write(data)
        loop.warn("a picture that the program saves is gone after the run.")

    def show(self, title: object = None) -> None:
        loop.warn("show() opens another program, so this picture is not drawn. Put it in a window with ImageTk.")


def open(fp: Any, mode: str = "r", formats: object = None) -> Image:
    name = "" if hasattr(fp, "read") else os.fsdecode(fp)
    if name and not find_file(name):
        raise FileNotFoundError(errno.ENOENT, "No such file or directory", name)
    if hasattr(fp, "read"):
        fp.seek(0)
        opened = read_file(fp.read())
    else:
        with builtins.open(find_file(name) or name, "rb") as file:
            opened = read_file(file.read())
    if opened is None:
        kinds = "It is damaged, or is not a PNG, GIF, JPEG, BMP or PPM"
        raise UnidentifiedImageError(f"cannot identify image file {name or '<stream>'!r}. {kinds}")
    image = Image(Raster(opened.source), opened.source.mode)
    image.format, image.filename, image._opened = opened.format, name, opened
    if opened.gif:
        image.n_frames, image.is_animated = len(opened.gif.frames), len(opened.gif.frames) > 1
        image.seek(0)
    return image


def new(mode: str, size: Sequence[int], color: object = None) -> Image:
    width, height = map(index, size)
    if width < 0 or height < 0:
        raise ValueError("Width and height must be >= 0")
    return Image(plain(width, height, pixel_in(check_mode(mode), color)), mode)


def alpha_composite(im1: Image, im2: Image) -> Image:
    made = im1.copy()
    made.alpha_composite(im2)
    return made


def merge(mode: str, bands: Sequence[Image]) -> Image:
    planes = [split(band._raster.pixels)[0] for band in bands]
    return bands[0]._with_pixels(joined(*planes[:1] * 2 * (len(planes) < 3), *planes), check_mode(mode))
