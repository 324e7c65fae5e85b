"""What a turtle can look like."""

import os
from collections.abc import Sequence
from math import cos, pi, sin
from typing import Any

from tortile.graphics.errors import TclError, TurtleGraphicsError
from tortile.places import own_path

type Polygon = Sequence[Sequence[float]]


class Shape:
    """A "polygon", an "image" or a "compound" of coloured polygons, for `register_shape`."""

    __module__ = "turtle"

    def __init__(self, type_: str, data: Any = None) -> None:
        if type_ == "compound":
            data = []
        elif type_ == "polygon":
            data = tuple(data) if isinstance(data, list) else data
        elif type_ == "image":
            data = find_picture(data) if data else None
        else:
            raise TurtleGraphicsError(f"There is no shape type {type_}")
        self._type = type_
        self._data: Any = data

    def addcomponent(self, poly: Polygon, fill: Any, outline: Any = None) -> None:
        """Adds a polygon to a compound shape."""
        if self._type != "compound":
            raise TurtleGraphicsError(f"Cannot add component to {self._type} Shape")
        self._data.append([poly, fill, fill if outline is None else outline])


def find_picture(name: str) -> str:
    """The path of a GIF or PNG among the program's files. As on Windows and macOS, the name's case does not matter."""
    folder, base = os.path.split(os.path.abspath(os.fspath(name).replace("\\", "/")))
    entries = os.listdir(folder) if os.path.isdir(folder) else []
    matches = [base] if base in entries else [entry for entry in entries if entry.lower() == base.lower()]
    path = own_path(os.path.join(folder, matches[0])) if matches else None
    if path is None:
        raise TclError(f'couldn\'t open "{name}": no such file or directory')
    with open(os.path.join(folder, matches[0]), "rb") as file:
        if file.read(4) not in (b"GIF8", b"\x89PNG"):
            raise TclError(f'couldn\'t recognize data in image file "{name}"')
    return path


def standard_shapes() -> dict[str, Shape]:
    """The shapes that every screen has. Each points along +y."""
    flank = [(-2, 14), (-1, 10), (-4, 7), (-7, 9), (-9, 8), (-6, 5), (-7, 1), (-5, -3), (-8, -6), (-6, -8), (-4, -5)]
    polygons: dict[str, Polygon] = {
        "arrow": [(-10, 0), (10, 0), (0, 10)],
        "circle": [(round(10 * cos(step * pi / 10), 2), round(10 * sin(step * pi / 10), 2)) for step in range(20)],
        "classic": [(0, 0), (-5, -9), (0, -7), (5, -9)],
        "square": [(10, -10), (10, 10), (-10, 10), (-10, -10)],
        "triangle": [(10, -5.77), (0, 11.55), (-10, -5.77)],
        "turtle": [(0, 16), *flank, (0, -7), *[(-x, y) for x, y in reversed(flank)]],
    }
    return {"blank": Shape("image"), **{name: Shape("polygon", points) for name, points in polygons.items()}}
