"""Finding a canvas's items by tag or by place."""

from typing import Any

from tkinter._base import Base
from tortile.display.desktop import desktop
from tortile.display.errors import TclError
from tortile.display.hits import Area, distance_to, is_enclosed, overlaps
from tortile.display.items import Item
from tortile.display.stack import Stack
from tortile.display.tcl import distance, text_of


def stack_of(canvas: Base) -> Stack:
    """With its turtles where they are now."""
    if desktop.painters:
        desktop.paint()
    return canvas._node.stack


def first(canvas: Base, wanted: object) -> Item | None:
    return next(iter(stack_of(canvas).find(wanted)), None)


def ids(items: list[Item]) -> tuple[int, ...]:
    return tuple(item.id for item in items)


def area_of(corners: tuple[Any, ...]) -> Area:
    x1, y1, x2, y2 = map(distance, corners)
    return min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2)


def search(canvas: Base, how: str, *arguments: Any) -> list[Item]:
    stack = stack_of(canvas)
    if how in ("all", "withtag"):
        return stack.find(arguments[0] if how == "withtag" else "all")
    if how in ("overlapping", "enclosed"):
        area, test = area_of(arguments), overlaps if how == "overlapping" else is_enclosed
        return [item for item in stack.shown() if test(item, area)]
    if how in ("above", "below"):
        order, found = stack.find("all"), stack.find(arguments[0])
        at = -1 if not found else order.index(found[-1]) + 1 if how == "above" else order.index(found[0]) - 1
        return order[at : at + 1] if at >= 0 else []
    if how != "closest":
        raise TclError(
            f'bad search command "{how}": must be above, all, below, closest, enclosed, overlapping, or withtag'
        )
    x, y, halo, start = (*arguments, None, None)[:4]
    x, y, order = distance(x), distance(y), stack.shown()
    if start is not None and (after := first(canvas, start)) in order:
        order = order[order.index(after) :] + order[: order.index(after)]
    # Of those that are as near, the highest.
    return (
        [min(reversed(order), key=lambda item: max(0, distance_to(item, x, y) - distance(halo or 0)))] if order else []
    )


class Searching(Base):
    def find(self, *args: Any) -> tuple[int, ...]:
        return ids(search(self, *args))

    def addtag(self, newtag: object, *args: Any) -> None:
        name = text_of(newtag)
        for item in search(self, *args):
            item.tags += (name,) * (name not in item.tags)

    def find_all(self) -> tuple[int, ...]:
        return ids(search(self, "all"))

    def addtag_all(self, newtag: object) -> None:
        Searching.addtag(self, newtag, "all")

    def find_withtag(self, tagOrId: object) -> tuple[int, ...]:
        return ids(search(self, "withtag", tagOrId))

    def addtag_withtag(self, newtag: object, tagOrId: object) -> None:
        Searching.addtag(self, newtag, "withtag", tagOrId)

    def find_above(self, tagOrId: object) -> tuple[int, ...]:
        return ids(search(self, "above", tagOrId))

    def addtag_above(self, newtag: object, tagOrId: object) -> None:
        Searching.addtag(self, newtag, "above", tagOrId)

    def find_below(self, tagOrId: object) -> tuple[int, ...]:
        return ids(search(self, "below", tagOrId))

    def addtag_below(self, newtag: object, tagOrId: object) -> None:
        Searching.addtag(self, newtag, "below", tagOrId)

    def find_closest(self, x: object, y: object, halo: object = None, start: object = None) -> tuple[int, ...]:
        return ids(search(self, "closest", x, y, halo, start))

    def addtag_closest(self, newtag: object, x: object, y: object, halo: object = None, start: object = None) -> None:
        Searching.addtag(self, newtag, "closest", x, y, halo, start)

    def find_enclosed(self, x1: object, y1: object, x2: object, y2: object) -> tuple[int, ...]:
        return ids(search(self, "enclosed", x1, y1, x2, y2))

    def addtag_enclosed(self, newtag: object, x1: object, y1: object, x2: object, y2: object) -> None:
        Searching.addtag(self, newtag, "enclosed", x1, y1, x2, y2)

    def find_overlapping(self, x1: object, y1: object, x2: object, y2: object) -> tuple[int, ...]:
        return ids(search(self, "overlapping", x1, y1, x2, y2))

    def addtag_overlapping(self, newtag: object, x1: object, y1: object, x2: object, y2: object) -> None:
        Searching.addtag(self, newtag, "overlapping", x1, y1, x2, y2)
