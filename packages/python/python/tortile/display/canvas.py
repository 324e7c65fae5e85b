"""The canvas as a widget: its view of the items, and the widgets that it holds."""

from collections.abc import Iterator
from typing import Any

from tortile.display.colours import colour
from tortile.display.desktop import desktop
from tortile.display.errors import TclError
from tortile.display.hits import bounding_box, distance_to, upright_box
from tortile.display.items import Fields, Item
from tortile.display.nodes import BORDERED, Box, Node, Size
from tortile.display.options import Options, anything
from tortile.display.stack import Stack
from tortile.display.tcl import boolean, integer, list_of, number, one_of, pixels, text_of


def region(value: object) -> str:
    if len(parts := list_of(value)) not in (0, 4):
        raise TclError(f'bad scrollRegion "{text_of(value)}"')
    return " ".join(str(pixels(part)) for part in parts)


class Embedded:
    """The layout of the widgets that are items of a canvas."""

    name = "canvas"

    def __init__(self, canvas: CanvasNode) -> None:
        self.canvas = canvas
        self.items: dict[Node, Item] = {}

    def slaves(self) -> list[Node]:
        return list(self.items)

    def request(self) -> None:
        return None

    def arrange(self, width: int, height: int) -> Iterator[tuple[Node, Box]]:
        x, y = self.canvas.origin()
        for slave, item in self.items.items():
            box = upright_box(item)
            if box and item.id in self.canvas.stack.items() and item.style.options["state"] != "hidden":
                yield slave, (int(box[0] - x), int(box[1] - y), int(box[2] - box[0]), int(box[3] - box[1]))

    def forget(self, slave: Node) -> None:
        item = self.items.pop(slave)
        item.style = item.style.changed({"window": ""})


class CanvasNode(Node):
    KIND = "Canvas"
    OPTIONS = Options(
        BORDERED,
        closeenough=(1.0, number),
        confine=(True, boolean),
        height=(265, pixels),
        highlightthickness=(1, pixels),
        insertbackground=("#000000", colour),
        insertborderwidth=(0, pixels),
        insertofftime=(300, integer),
        insertontime=(600, integer),
        insertwidth=(2, pixels),
        offset=("0,0", text_of),
        scrollregion=("", region),
        selectbackground=("#c3c3c3", colour),
        selectborderwidth=(1, pixels),
        selectforeground=("#000000", colour),
        state=("normal", one_of("state", "normal disabled hidden")),
        width=(378, pixels),
        xscrollcommand=("", anything),
        xscrollincrement=(0, pixels),
        yscrollcommand=("", anything),
        yscrollincrement=(0, pixels),
    )

    def __init__(self, parent: Node | None, path: str, owner: Any) -> None:
        super().__init__(parent, path, owner)
        self.stack = Stack(self.id)
        desktop.stacks.append(self.stack)
        # Where the program has scrolled to, before that is kept within the region.
        self.scrolled = [0, 0]
        # A turtle's canvas keeps this point in its middle, whatever its size.
        self.centre: tuple[float, float] | None = None
        self.embedded = Embedded(self)
        # Whether any of its items or tags has been bound.
        self.has_item_bindings = False
        # The text that hears the keys, and each text's place for typing.
        self.focus_item: Item | None = None
        self.cursors: dict[int, int] = {}
        self.scan_mark: tuple[tuple[int, int], tuple[float, float]] = ((0, 0), (0, 0))

    def get(self, name: str) -> str:
        """Unlike other widgets, a canvas gives even its numbers as text."""
        return text_of(self.options[name])

    def natural_size(self) -> Size:
        return self.options["width"] + 2 * self.edge(), self.options["height"] + 2 * self.edge()

    def configured(self, changes: dict[str, Any]) -> None:
        if "state" in changes:
            self.stack.is_disabled = changes["state"] == "disabled"
            for item in self.stack.items().values():
                self.stack.touch(item)
            self.stack.forget_looks()
        self.window.needs_layout |= "scrollregion" in changes

    def span(self, axis: int) -> tuple[int, int] | None:
        """Where the region that can be scrolled begins and ends."""
        parts = self.options["scrollregion"].split()
        return (int(parts[axis]), int(parts[axis + 2])) if parts else None

    def origin_along(self, axis: int) -> float:
        size, edge, start = self.box[axis + 2], self.edge(), self.scrolled[axis]
        if self.centre is not None:
            return self.centre[axis] - size / 2
        if (step := self.options["xy"[axis] + "scrollincrement"]) > 0:
            start = (start + edge + step // 2) // step * step - edge
        if (span := self.span(axis)) is None or not self.options["confine"]:
            return start
        before, after = start + edge - span[0], span[1] - (start + size - edge)
        if before < 0 < after:
            return start + min(after, -before)
        return start - min(before, -after) if after < 0 < before else start

    def origin(self) -> tuple[float, float]:
        """The point of the canvas that is at the widget's top left corner."""
        return self.origin_along(0), self.origin_along(1)

    def scroll_to(self, axis: int, start: float) -> None:
        self.scrolled[axis] = int(start)
        self.scrolled[axis] = int(self.origin_along(axis))
        self.touch()
        self.window.needs_layout = True

    def move_view(self, axis: int, share: float) -> None:
        start, end = self.span(axis) or (0, 0)
        self.scroll_to(axis, start - self.edge() + int(share * (end - start) + 0.5))

    def scroll_view(self, axis: int, count: int, unit: str) -> None:
        room = self.box[axis + 2] - 2 * self.edge()
        step = 0.9 * room if unit == "pages" else self.options["xy"[axis] + "scrollincrement"] or 0.1 * room
        self.scroll_to(axis, self.origin_along(axis) + count * step)

    def view(self, axis: int) -> tuple[float, float]:
        """The shares of the region at which the view begins and ends."""
        span, start = self.span(axis), self.origin_along(axis) + self.edge()
        if span is None or span[1] <= span[0]:
            return 0.0, 1.0
        first, last = (
            (at - span[0]) / (span[1] - span[0]) for at in (start, start + self.box[axis + 2] - 2 * self.edge())
        )
        return max(0.0, first), max(0.0, first, min(1.0, last))

    def embed(self, item: Item) -> None:
        """Brings the layout up to date with an item that holds a widget."""
        self.layouts[Embedded.name] = self.embedded
        self.window.needs_layout = True
        slave = item.style.options["window"]
        for old in [node for node, holder in self.embedded.items.items() if holder is item and node is not slave]:
            del self.embedded.items[old]
            old.layout = None
        if slave and self.embedded.items.get(slave) is not item:
            slave.unmanage()
            slave.layout = self.embedded
            self.embedded.items[slave] = item

    def drop_deleted(self) -> None:
        for slave in [node for node, item in self.embedded.items.items() if item.id not in self.stack.items()]:
            slave.unmanage()

    def item_at(self, x: float, y: float, items: list[Item]) -> Item | None:
        """The one of some items that the pointer would be on."""
        reach = self.options["closeenough"]
        for item in reversed(items):
            box = bounding_box(item) if item.coords and self.stack.state_of(item) != "disabled" else None
            is_near = box and box[0] - reach <= x <= box[2] + reach and box[1] - reach <= y <= box[3] + reach
            if is_near and distance_to(item, x, y) <= reach:
                return item
        return None

    def describe(self) -> Fields:
        return {"origin": dict(zip("xy", self.origin(), strict=True))}

    def destroy(self) -> None:
        self.stack.clear()
        super().destroy()
