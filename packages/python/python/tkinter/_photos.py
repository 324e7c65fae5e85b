"""`PhotoImage`."""

import re
from array import array
from binascii import a2b_base64
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from tkinter._app import App
from tkinter._images import Image, images, path_or_text
from tortile.display.colours import hex_of, levels_of
from tortile.display.errors import TclError
from tortile.display.options import Options, anything
from tortile.display.pictures import PICTURES, file_bytes, picture_name, read_raster
from tortile.display.tcl import boolean, integer, list_of, number, pixels, text_of
from tortile.loop.loop import loop
from tortile.pixels.channels import OPAQUE, levels_in, over, pixel_of
from tortile.pixels.png import encode_png
from tortile.pixels.rasters import Raster, plain
from tortile.pixels.sources import source_of

type Numbers = Sequence[Any] | None

FILE_STARTS = (b"GIF8", b"\x89PNG", b"P5", b"P6")


@lru_cache(maxsize=4096)
def pixel_named(name: str) -> int:
    if hex_of(name) is None:
        raise TclError(f'can\'t parse color "{name}"')
    return pixel_of(levels_of(name))


def data_bytes(data: object) -> bytes:
    """A file's bytes, given as they are or in base64."""
    given = bytes(data) if isinstance(data, bytes | bytearray) else text_of(data).encode("latin-1", "replace")
    try:
        return given if given.startswith(FILE_STARTS) else a2b_base64(given + b"==")
    except ValueError:
        return given


def corners(given: Numbers, option: str) -> list[int]:
    values = [integer(value) for value in list_of(given or ()) if value != option]
    if any(value < 0 for value in values):
        raise TclError(f"value(s) for the {option} option must be non-negative")
    return [pick(values[axis::2]) for pick in (min, max) for axis in (0, 1)] if len(values) == 4 else values


def pair(given: object) -> tuple[int, int]:
    values = [integer(value) for value in list_of(given)]
    return values[0], values[-1]


def scaled(raster: Raster, zoom: object, subsample: object) -> Raster:
    """A step below 0 flips it."""
    zooms, steps = pair(zoom), pair(subsample)
    if min(zooms) <= 0:
        raise TclError("value(s) for the -zoom option must be positive")
    columns, rows = (
        [at for at in (range(length)[::step] if step else ()) for _ in range(times)]
        for length, step, times in zip((raster.width, raster.height), steps, zooms, strict=True)
    )
    if zooms == steps == (1, 1):
        return raster
    return raster.sampled(columns, rows) if columns and rows else plain(0, 0)


def tiled(raster: Raster, width: int, height: int) -> Raster:
    if width <= raster.width and height <= raster.height:
        return raster.cropped(0, 0, width, height)
    lines = [(raster.row(y) * (width // raster.width + 1))[:width].tobytes() for y in range(raster.height)]
    return Raster(source_of(width, height, array("I", b"".join(lines[y % len(lines)] for y in range(height)))))


class PhotoImage(Image):
    """A picture in full colour, from a PNG, GIF or PPM file."""

    _TYPE = "photo"
    _OPTIONS = Options(
        data=("", anything),
        file=("", path_or_text),
        format=("", text_of),
        gamma=(1.0, number),
        height=(0, pixels),
        palette=("", text_of),
        width=(0, pixels),
    )

    # Whether nothing has been put in it.
    _is_blank = True

    def _load(self, changed: dict[str, Any]) -> None:
        file, data = self._options["file"], self._options["data"]
        if file and changed.keys() & {"file", "format"}:
            raster = self._read(file_bytes(file), f'data in image file "{file}"', self._options["format"])
        elif data and changed.keys() & {"data", "format"}:
            raster = self._read(data_bytes(data), "image data", self._options["format"])
        else:
            self._resize(self.width(), self.height())
            return
        self._replace(raster)

    def _read(self, data: bytes, what: str, format: object) -> Raster:
        index = re.search(r"-index\s+(\d+)", text_of(format))
        return read_raster(data, what, int(index[1]) if index else 0)

    def _size_for(self, width: int, height: int) -> tuple[int, int]:
        """It grows to hold what is put in it, unless it was given a size."""
        return max(0, self._options["width"]) or width, max(0, self._options["height"]) or height

    def _replace(self, raster: Raster) -> None:
        size, self._is_blank = self._size_for(raster.width, raster.height), False
        self._show(raster if size == (raster.width, raster.height) else raster.cropped(0, 0, *size))

    def _resize(self, width: int, height: int) -> None:
        size, place = self._size_for(width, height), self._place
        if size != (self.width(), self.height()):
            self._show(plain(*size) if self._is_blank else self._picture.raster.cropped(0, 0, *size))
            # No note is due for a picture with nothing in it.
            self._place = place

    def _add(self, raster: Raster, to: list[int], is_overlay: bool = False) -> None:
        left, top = to[:2] or (0, 0)
        if not raster.width * raster.height:
            return
        if len(to) == 4:
            raster = tiled(raster, to[2] - left, to[3] - top)
        size = self._size_for(max(self.width(), left + raster.width), max(self.height(), top + raster.height))
        if self._is_blank:
            is_same = (left, top, *size) == (0, 0, raster.width, raster.height)
            self._replace(raster.shared() if is_same else raster.cropped(-left, -top, *size))
        else:
            self._resize(*size)
            self._show(self._picture.raster.pasted(raster, left, top, over if is_overlay else None))

    def _at(self, x: object, y: object, command: str) -> int:
        x, y = integer(x), integer(y)
        if not (0 <= x < self.width() and 0 <= y < self.height()):
            raise TclError(f"{self.name} {command}: coordinates out of range")
        return y * self.width() + x

    def _set(self, at: int, pixel: int) -> None:
        raster, self._is_blank = self._picture.raster.editable(), False
        raster.pixels[at] = pixel
        self._show(raster)

    def get(self, x: int, y: int) -> tuple[int, int, int]:
        return levels_in(self._picture.raster.pixels[self._at(x, y, "get")])[:3]

    def put(self, data: object, to: Numbers = None) -> None:
        """Puts rows of colours at a point, or repeats them over a box."""
        box, raster = corners(to, "-to"), self._picture.raster
        if isinstance(data, bytes) or (isinstance(data, str) and data.startswith(("R0lG", "iVBOR"))):
            self._add(self._read(data_bytes(data), "image data", ""), box)
            return
        is_one = isinstance(data, str) and data.removeprefix("#").isalnum()
        rows = [(data,)] if is_one else [list_of(row) for row in list_of(data)]
        if any(len(row) != len(rows[0]) for row in rows):
            raise TclError("all elements of color list must have the same number of elements")
        given = array("I", [pixel_named(text_of(name)) for row in rows for name in row])
        if len(given) == 1 and len(box) == 2 and box[0] < raster.width and box[1] < raster.height:
            self._set(box[1] * raster.width + box[0], given[0])
        elif given:
            self._add(Raster(source_of(len(rows[0]), len(rows), given)), box)

    def blank(self) -> None:
        self._show(plain(self.width(), self.height()))
        self._is_blank, self._place = True, None

    def transparency_get(self, x: int, y: int) -> bool:
        return self._picture.raster.pixels[self._at(x, y, "transparency get")] >> 24 == 0

    def transparency_set(self, x: int, y: int, value: object) -> None:
        at = self._at(x, y, "transparency set")
        self._set(at, self._picture.raster.pixels[at] & ~OPAQUE | (0 if boolean(value) else OPAQUE))

    def copy_replace(
        self,
        sourceImage: object,
        *,
        from_coords: Numbers = None,
        to: Numbers = None,
        shrink: object = False,
        zoom: object = None,
        subsample: object = None,
        compositingrule: str | None = None,
    ) -> None:
        """Copies a part of another picture into this one."""
        raster = PICTURES[picture_name(sourceImage)].raster
        if box := corners(from_coords, "-from"):
            left, top, right, bottom = [*box, raster.width, raster.height][:4]
            if max(left, right) > raster.width or max(top, bottom) > raster.height:
                raise TclError("coordinates for -from option extend outside source image")
            raster = raster.cropped(left, top, right - left, bottom - top)
        raster = scaled(raster, 1 if zoom is None else zoom, 1 if subsample is None else subsample)
        box = corners(to, "-to")
        self._add(raster, box, compositingrule != "set")
        if shrink:
            left, top = box[:2] or (0, 0)
            self._resize(*(box[2:] or (left + raster.width, top + raster.height)))

    def copy(self, *, from_coords: Numbers = None, zoom: object = None, subsample: object = None) -> PhotoImage:
        made = PhotoImage(master=self.tk)
        made.copy_replace(self, from_coords=from_coords, zoom=zoom, subsample=subsample)
        return made

    def zoom(self, x: int, y: int | str = "", *, from_coords: Numbers = None) -> PhotoImage:
        return self.copy(zoom=(x, x if y == "" else y), from_coords=from_coords)

    def subsample(self, x: int, y: int | str = "", *, from_coords: Numbers = None) -> PhotoImage:
        return self.copy(subsample=(x, x if y == "" else y), from_coords=from_coords)

    def read(self, filename: object, format: object = "", **options: Any) -> None:
        self.copy_replace(PhotoImage(master=self.tk, file=filename, format=format), compositingrule="set", **options)

    def write(self, filename: object, format: object = None, from_coords: Numbers = None) -> None:
        """Writes a PNG, whatever the format. Only this run can read it."""
        raster = self.copy(from_coords=from_coords)._picture.raster
        with open(path_or_text(filename), "wb") as file:
            file.write(encode_png(raster.width, raster.height, raster.pixels))
        loop.warn("a picture that the program saves is gone after the run.")


def run_copy(line: str) -> bool:
    """Does Tcl's `NAME copy SOURCE -from …`, which is how programs cut up a sheet of sprites. False for any other."""
    name, command, source, *rest = [*line.split(), "", "", ""]
    if command != "copy" or not isinstance(image := images.get(name), PhotoImage):
        return False
    options: dict[str, Any] = {}
    for option, values in re.findall(r"-([a-z]+)((?: +(?!-[a-z])\S+)*)", " ".join(rest)):
        options["from_coords" if option == "from" else option] = values.strip() or True
    image.copy_replace(source, **options)
    return True


App.commands.append(run_copy)
