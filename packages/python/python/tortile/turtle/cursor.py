"""A turtle's own picture, which is also what it stamps."""

from array import array
from itertools import count
from math import hypot

from tortile.display.items import Item
from tortile.display.styles import PLAIN, Style
from tortile.turtle.looks import APPEARANCE, Looks, resized
from tortile.turtle.shapes import Polygon
from tortile.turtle.stage import Stage
from tortile.turtle.styles import NO_POLYGON, polygon_style

type Part = tuple[array[float], Style]

numbers = count(1)


def parts_of(looks: Looks, stage: Stage) -> list[Part]:
    """The items that show a turtle where it is."""
    shape = stage.shapes[looks.shape]
    x, y = looks.x * stage.x_scale, looks.y * stage.y_scale
    if shape._type == "image":
        return [(array("d", (x, -y)), PLAIN["image"].changed({"image": shape._data}))] if shape._data else []
    east, north = looks.east, looks.north * stage.y_scale / stage.x_scale
    length = hypot(east, north)
    east, north = east / length, north / length

    def part(polygon: Polygon, fill: str, outline: str, width: float) -> Part:
        coords = array("d")
        for across, along in polygon:
            coords.extend((x + north * across + east * along, east * across - north * along - y))
        return coords, polygon_style(fill, outline, width)

    if shape._type == "compound":
        return [
            part(resized(looks, polygon, True), stage.colour([fill]), stage.colour([outline]), looks.outline)
            for polygon, fill, outline in shape._data
        ]
    width = {"noresize": 1, "auto": looks.pensize}.get(looks.resizemode, looks.outline)
    return [part(resized(looks, shape._data), looks.fillcolor, looks.pencolor, width)]


class Cursor:
    def __init__(self, looks: Looks, stage: Stage) -> None:
        self.number = next(numbers)
        self.looks, self.stage = looks, stage
        self.items: list[Item] = []
        self.shown: list[Part] = []
        self.appearance: object = None
        self.renew()
        stage.cursors.append(self)

    def new_item(self) -> Item:
        item = self.stage.stack.create(NO_POLYGON)
        item.turtle = self.number
        return item

    def renew(self) -> None:
        """Takes new places on top of the stack. An image keeps its place, so later drawing covers it."""
        for item in self.items:
            self.stage.stack.remove(item)
        shape = self.stage.shapes[self.looks.shape]
        self.items = [self.new_item() for _ in range(len(shape._data) if shape._type == "compound" else 1)]
        self.shown, self.appearance = [], None

    def draw(self) -> None:
        looks, stage = self.looks, self.stage
        appearance = (APPEARANCE(looks), stage.x_scale, stage.y_scale, stage.shapes[looks.shape])
        if appearance == self.appearance:
            return
        parts = parts_of(looks, stage) if looks.shown else []
        self.items += [self.new_item() for _ in range(len(parts) - len(self.items))]
        for index, item in enumerate(self.items):
            if index < len(parts):
                stage.stack.set(item, *parts[index])
            else:
                stage.stack.shorten(item, 0)
        if parts and not self.shown:
            stage.stack.stacking += 1
        self.appearance, self.shown = appearance, parts

    def come_to_top(self) -> None:
        if self.shown and self.shown[0][1].kind == "polygon":
            for item in self.items:
                self.stage.stack.raise_to_top(item)
