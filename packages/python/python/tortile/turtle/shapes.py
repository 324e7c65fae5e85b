"""What a turtle can look like."""

import os
from collections.abc import Sequence
from math import cos, pi, sin
from typing import Any

from tortile.display.pictures import PICTURES, open_picture, picture_name
from tortile.turtle.errors import TurtleGraphicsError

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
            # A `PhotoImage` lasts only while something holds it.
            self._source = data
            data = load_picture(data) if data else None
        else:
            raise TurtleGraphicsError(f"There is no shape type {type_}")
        self._type = type_
        self._data: Any = data

    def addcomponent(self, poly: Polygon, fill: Any, outline: Any = None) -> None:
        """Adds a polygon to a compound shape."""
        if self._type != "compound":
            raise TurtleGraphicsError(f"Cannot add component to {self._type} Shape")
        self._data.append([poly, fill, fill if outline is None else outline])


def load_picture(source: Any) -> str:
    """The name by which items show a picture's file, or a `PhotoImage`."""
    if isinstance(source, str | os.PathLike):
        PICTURES[name := f"turtle:{source}"] = open_picture(os.fspath(source))
        return name
    return picture_name(source)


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
