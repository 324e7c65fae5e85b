"""A turtle's own picture, which is also what it stamps."""

from array import array
from math import cos, hypot, sin
from operator import attrgetter
from typing import TYPE_CHECKING

from tortile.graphics.canvas import Fields, Item, canvas
from tortile.graphics.colours import hex_of
from tortile.graphics.shapes import Polygon
from tortile.graphics.stage import stage

if TYPE_CHECKING:
    from tortile.graphics.walker import Walker

type Matrix = tuple[float, float, float, float]
type Part = tuple[array[float], Fields]

# All that a turtle's picture depends on.
LOOKS = attrgetter(*"x y east north shown pencolor fillcolor pensize resizemode matrix outline".split())


def whole_pixels(width: float) -> int:
    """The width at which Tk draws a line."""
    return max(1, int(float(width) + 0.5))


def shape_matrix(stretch: tuple[float, float], shear: float, tilt: float) -> Matrix:
    across, along = stretch
    sine, cosine = sin(tilt), cos(tilt)
    return (across * cosine, along * (shear * cosine + sine), -across * sine, along * (cosine - shear * sine))


def resized(walker: Walker, polygon: Polygon, is_compound: bool = False) -> Polygon:
    """A shape's polygon at the size and tilt that the resize mode gives it."""
    if walker.resizemode == "user" or is_compound:
        a, b, c, d = walker.matrix
    elif walker.resizemode == "auto":
        a = d = max(1, walker.pensize / 5)
        b = c = 0
    else:
        return polygon
    return tuple((a * x + b * y, c * x + d * y) for x, y in polygon)


def parts_of(walker: Walker) -> list[Part]:
    """The items that show a turtle where it is."""
    shape = stage.shapes[walker.shape]
    x, y = walker.x * stage.x_scale, walker.y * stage.y_scale
    if shape._type == "image":
        return [(array("d", (x, -y)), {"type": "image", "path": shape._data})] if shape._data else []
    east, north = walker.east, walker.north * stage.y_scale / stage.x_scale
    length = hypot(east, north)
    east, north = east / length, north / length

    def part(polygon: Polygon, fill: str, outline: str, width: float) -> Part:
        coords = array("d")
        for across, along in polygon:
            coords.extend((x + north * across + east * along, east * across - north * along - y))
        style = {"fill": hex_of(fill), "outline": hex_of(outline), "width": whole_pixels(width)}
        return coords, {"type": "polygon", **style}

    if shape._type == "compound":
        return [
            part(resized(walker, polygon, True), stage.colour([fill]), stage.colour([outline]), walker.outline)
            for polygon, fill, outline in shape._data
        ]
    width = {"noresize": 1, "auto": walker.pensize}.get(walker.resizemode, walker.outline)
    return [part(resized(walker, shape._data), walker.fillcolor, walker.pencolor, width)]


class Cursor:
    def __init__(self) -> None:
        stage.turtles_made += 1
        self.number = stage.turtles_made
        self.items: list[Item] = []
        self.shown: list[Part] = []
        self.looks: object = None

    def change_shape(self, name: str) -> None:
        """Takes new places on top of the stack. An image keeps its place, so later drawing covers it."""
        for item in self.items:
            canvas.remove(item)
        shape = stage.shapes[name]
        self.items = [canvas.create() for _ in range(len(shape._data) if shape._type == "compound" else 1)]
        self.shown, self.looks = [], None

    def draw(self, walker: Walker) -> None:
        looks = (LOOKS(walker), stage.x_scale, stage.y_scale, stage.shapes[walker.shape])
        if looks == self.looks:
            return
        parts = parts_of(walker) if walker.shown else []
        self.items += [canvas.create() for _ in range(len(parts) - len(self.items))]
        for index, item in enumerate(self.items):
            if index < len(parts):
                canvas.set(item, parts[index][0], {**parts[index][1], "turtle": self.number})
            else:
                canvas.shorten(item, 0)
        if parts and not self.shown:
            canvas.stacking += 1
        self.looks, self.shown = looks, parts

    def come_to_top(self) -> None:
        if self.shown and self.shown[0][1]["type"] == "polygon":
            for item in self.items:
                canvas.move(item)
