"""What all pictures share: a name, options, and a life as long as their Python object's."""

import os
from itertools import count
from typing import Any, ClassVar
from weakref import WeakValueDictionary

from tkinter._app import App
from tkinter._base import Given, merged
from tortile.display.colours import colour, colour_or_none, levels_of
from tortile.display.desktop import desktop
from tortile.display.errors import TclError
from tortile.display.options import Options, anything
from tortile.display.pictures import PICTURES, Picture, file_bytes
from tortile.display.report import repaint_users_of
from tortile.display.tcl import text_of
from tortile.loop.loop import loop
from tortile.pixels.channels import pixel_of
from tortile.pixels.files import read_xbm
from tortile.pixels.rasters import Raster, plain
from tortile.places import running_place

COLLECTED = (
    "this picture shows as blank, as in Tk, because nothing keeps it once its variable has gone. "
    "Keep it in a list, or in an attribute such as label.image."
)

numbers = count(1)
images: WeakValueDictionary[str, Image] = WeakValueDictionary()
# Those whose objects have gone since the program last waited, with the place to tell of if they still show.
deleted: dict[str, tuple[str, int] | None] = {}


def blank_deleted() -> None:
    """This waits for the loop, since a program's pictures also go when it ends, and nobody would see that."""
    names = {name: deleted.pop(name) for name in list(deleted)}
    used = repaint_users_of(*names)
    for name, place in names.items():
        picture = PICTURES[name]
        if name not in used:
            del PICTURES[name]
            continue
        picture.raster = plain(picture.width, picture.height)
        if place:
            loop.record.warn(COLLECTED, place)


def path_or_text(value: object) -> str:
    return text_of(os.fspath(value) if isinstance(value, os.PathLike) else value)


class Image:
    _TYPE: ClassVar[str]
    _OPTIONS: ClassVar[Options]

    name = ""

    def __init__(self, name: object = None, cnf: Given = None, master: Any = None, **options: Any) -> None:
        if master is None and App.default_root is None:
            raise RuntimeError("Too early to create image: no default root window")
        self.tk = getattr(App.default_root if master is None else master, "tk", master)
        self._options = dict(self._OPTIONS.defaults)
        self._picture = Picture(plain(0, 0))
        self._place: tuple[str, int] | None = None
        self.configure(merged(cnf, options))
        self.name = text_of(name) if name else f"pyimage{next(numbers)}"
        is_reused = self.name in PICTURES
        PICTURES[self.name], images[self.name] = self._picture, self
        deleted.pop(self.name, None)
        if is_reused:
            repaint_users_of(self.name)

    def _load(self, changed: dict[str, Any]) -> None:
        """Makes the picture what its options say."""

    def _show(self, raster: Raster) -> None:
        picture = self._picture
        is_resized = raster.width != picture.width or raster.height != picture.height
        picture.raster = raster
        self._place = self._place or running_place()
        desktop.edits += 1
        if self.name and (is_resized or picture.is_seen):
            picture.is_seen = False
            repaint_users_of(self.name)

    def __str__(self) -> str:
        return self.name

    def __del__(self) -> None:
        if self.name and PICTURES.get(self.name) is self._picture:
            self._picture.is_deleted = True
            deleted[self.name] = self._place
            loop.chores.add(blank_deleted)

    def configure(self, cnf: Given = None, **options: Any) -> None:
        changed = self._OPTIONS.read(merged(cnf, options))
        self._options |= changed
        self._load(changed)

    config = configure

    def cget(self, option: str) -> Any:
        return self._options[self._OPTIONS.full_name(option)]

    def __getitem__(self, key: str) -> Any:
        return self.cget(key)

    def __setitem__(self, key: str, value: object) -> None:
        self.configure({key: value})

    def width(self) -> int:
        return self._picture.width

    def height(self) -> int:
        return self._picture.height

    def type(self) -> str:
        return self._TYPE


class BitmapImage(Image):
    """A picture of two colours, from an XBM file or its text."""

    _TYPE = "bitmap"
    _OPTIONS = Options(
        background=("", colour_or_none),
        foreground=("#000000", colour),
        **dict.fromkeys(["data", "maskdata"], ("", anything)),
        **dict.fromkeys(["file", "maskfile"], ("", path_or_text)),
    )

    def _raster(self, kind: str, ink: int, paper: int) -> Raster | None:
        file = self._options[kind + "file"]
        if not (text := text_of(self._options[kind + "data"] or (file and file_bytes(file)))):
            return None
        if (source := read_xbm(text, ink, paper)) is None:
            raise TclError("format error in bitmap data")
        return Raster(source)

    def _load(self, changed: dict[str, Any]) -> None:
        ink, paper = (name and pixel_of(levels_of(name)) or 0 for name in (self["foreground"], self["background"]))
        if raster := self._raster("", ink, paper):
            mask = self._raster("mask", 0xFFFFFFFF, 0) if paper else None
            self._show(raster.pasted(mask, 0, 0, int.__and__) if mask else raster)


def image_names() -> tuple[str, ...]:
    return tuple(images)


def image_types() -> tuple[str, ...]:
    return "photo", "bitmap"
