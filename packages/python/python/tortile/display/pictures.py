"""Pictures by name, as items and widgets refer to them."""

import os
from collections.abc import Iterator

from tortile.display.errors import TclError
from tortile.display.tcl import text_of
from tortile.pixels.files import read_file
from tortile.pixels.rasters import Raster
from tortile.pixels.sources import unsent

type Fields = dict[str, object]


class Picture:
    """What a name shows. As in Tk, one that has been deleted is blank, and keeps its room in what showed it."""

    def __init__(self, raster: Raster) -> None:
        self.raster = raster
        self.is_deleted = False
        # Whether it has been reported since it last changed.
        self.is_seen = False

    @property
    def width(self) -> int:
        return self.raster.width

    @property
    def height(self) -> int:
        return self.raster.height

    def fields(self) -> Fields:
        """What an image item says of this picture."""
        self.is_seen = True
        return self.raster.fields()


PICTURES: dict[str, Picture] = {}


def take_pictures() -> Iterator[Fields]:
    while unsent:
        yield unsent.pop(0)


def picture_name(value: object) -> str:
    """Checks an option that must be a picture. As in Tk it keeps only the name, which does not keep the picture."""
    name = text_of(value)
    if name and (name not in PICTURES or PICTURES[name].is_deleted):
        hint = ". Give it ImageTk.PhotoImage(picture)" if name.startswith("<PIL.") else ""
        raise TclError(f'image "{name}" doesn\'t exist{hint}')
    return name


def find_file(name: str) -> str | None:
    """As on Windows and macOS, the case of a path does not matter."""
    path = "/"
    for part in os.path.abspath(name.replace("\\", "/")).split("/")[1:]:
        entries = os.listdir(path) if os.path.isdir(path) else []
        matches = [part] if part in entries else [entry for entry in entries if entry.lower() == part.lower()]
        if not matches:
            return None
        path = os.path.join(path, matches[0])
    return path


def file_bytes(name: str) -> bytes:
    path = find_file(name)
    if path is None or os.path.isdir(path):
        raise TclError(f'couldn\'t open "{name}": no such file or directory')
    with open(path, "rb") as file:
        return file.read()


def read_raster(data: bytes, what: str, frame: int = 0) -> Raster:
    """Reads the kinds of file that Tk does."""
    opened = read_file(data)
    if opened is None:
        raise TclError(f"couldn't recognize {what}")
    if opened.format in ("JPEG", "BMP"):
        raise TclError(f"couldn't recognize {what}. It is a {opened.format}, and Tk reads only PNG, GIF and PPM")
    if opened.gif and frame >= len(opened.gif.frames):
        raise TclError("no image data for this index")
    return Raster(opened.gif.alone(frame) if opened.gif and frame else opened.source)


def open_picture(name: str) -> Picture:
    return Picture(read_raster(file_bytes(name), f'data in image file "{name}"'))
