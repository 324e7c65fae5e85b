"""The canvas's methods."""

from array import array
from collections.abc import Hashable
from typing import Any

from tkinter._base import merged
from tkinter._creating import box_creator, create, creator, read_coords, with_window_node
from tkinter._editing import Editing
from tkinter._events import Handler, bind
from tkinter._scrolling import XView, YView
from tkinter._searching import Searching, first, search, stack_of
from tkinter._widget import Widget
from tortile.display.canvas import CanvasNode
from tortile.display.desktop import desktop
from tortile.display.errors import TclError
from tortile.display.hits import bounding_box, coords_of
from tortile.display.items import Item
from tortile.display.stack import BOXED, Stack, put_corners_in_order
from tortile.display.styles import OPTIONS
from tortile.display.tcl import distance, nearest, number, text_of
from tortile.loop.bindings import KEY_KINDS, POINTER_KINDS, bindings, read_sequence
from tortile.loop.loop import loop

ITEM_KINDS = (*KEY_KINDS, *POINTER_KINDS, "Virtual")


def put(canvas: Canvas, item: Item, coords: array[float]) -> None:
    if item.style.kind in BOXED:
        put_corners_in_order(coords)
    canvas._node.stack.set(item, coords, item.style)
    if item.style.kind == "window":
        canvas._node.embed(item)


def tags_of(stack: Stack, item: Item) -> tuple[str, ...]:
    return (*item.tags, "current") if item is stack.current else item.tags


def option_text(stack: Stack, item: Item, name: str) -> str:
    value: Any = tags_of(stack, item) if name == "tags" else item.style.options[name]
    return value.path if name == "window" and value else text_of(value)


def binding_tag(canvas: Canvas, wanted: object) -> Hashable:
    name = text_of(wanted)
    return canvas._node, "item", int(name) if name.isdecimal() else name


class Canvas(Widget, Searching, Editing, XView, YView):
    """A widget that holds shapes, text and pictures."""

    _NODE = CanvasNode

    create_rectangle, create_oval = box_creator("rectangle"), box_creator("oval")
    create_arc, create_line, create_polygon = creator("arc"), creator("line"), creator("polygon")
    create_text, create_image = creator("text"), creator("image")
    create_bitmap, create_window = creator("bitmap"), creator("window")
    _create = create
    focus = Editing.focus

    def delete(self, *args: object) -> None:
        node = self._node
        for wanted in args:
            if wanted == "all":
                node.stack.clear()
            else:
                for item in node.stack.find(wanted):
                    node.stack.remove(item)
        if node.layouts:
            node.drop_deleted()
        if node.focus_item and node.focus_item.id not in node.stack.items():
            node.focus_item = None
        if node.has_item_bindings:
            bindings.forget(lambda tag: tag[0] is node and type(tag[-1]) is int and tag[-1] not in node.stack.items())

    def coords(self, wanted: object, *args: Any) -> list[float]:
        """Gives an item's coordinates, or sets them."""
        if (item := first(self, wanted)) is None:
            return []
        if args:
            put(self, item, read_coords(item.style.kind, args))
            return []
        return list(coords_of(item))

    def move(self, wanted: object, xAmount: object, yAmount: object) -> None:
        steps = (distance(xAmount), distance(yAmount))
        for item in self._node.stack.find(wanted):
            put(self, item, array("d", [value + steps[at & 1] for at, value in enumerate(item.coords)]))

    def moveto(self, tagOrId: object, x: object = "", y: object = "") -> None:
        if (item := first(self, tagOrId)) and (box := bounding_box(item)):
            Canvas.move(self, tagOrId, *(0 if to == "" else distance(to) - box[axis] for axis, to in enumerate((x, y))))

    def scale(self, wanted: object, xOrigin: object, yOrigin: object, xScale: object, yScale: object) -> None:
        origin, factors = (distance(xOrigin), distance(yOrigin)), (number(xScale), number(yScale))
        if 0 in factors:
            raise TclError("scale factor cannot be zero")
        for item in self._node.stack.find(wanted):
            scaled = [
                origin[at & 1] + (value - origin[at & 1]) * factors[at & 1] for at, value in enumerate(item.coords)
            ]
            put(self, item, array("d", scaled))

    def bbox(self, *args: object) -> tuple[int, int, int, int] | None:
        stack = stack_of(self)
        self._node.window.lay_out()
        items = [item for wanted in args for item in stack.find(wanted) if stack.state_of(item) != "hidden"]
        boxes = [box for item in items if (box := bounding_box(item))]
        if not boxes:
            return None
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return min(lefts), min(tops), max(rights), max(bottoms)

    def type(self, tagOrId: object) -> str | None:
        item = first(self, tagOrId)
        return item and item.style.kind

    def itemcget(self, tagOrId: object, option: str) -> str:
        item = first(self, tagOrId)
        return option_text(self._node.stack, item, OPTIONS[item.style.kind].full_name(option)) if item else ""

    def itemconfigure(self, tagOrId: object, cnf: Any = None, **options: Any) -> Any:
        """Sets items' options. With none, or with just a name, it describes those of the first."""
        if isinstance(cnf, str) or (cnf is None and not options):
            if (item := first(self, tagOrId)) is None:
                return {}
            table = OPTIONS[item.style.kind]
            described = {
                name: (name, "", "", text_of(table.defaults[name]), option_text(self._node.stack, item, name))
                for name in table.names()
            }
            return described[table.full_name(cnf)] if cnf else described
        given, node = with_window_node(merged(cnf, options)), self._node
        for item in node.stack.find(tagOrId):
            node.stack.set(item, item.coords, item.style.changed(given))
            if given.get("tags") is not None or given.get("tag") is not None:
                item.tags = item.style.tags
            if item.style.kind == "window":
                node.embed(item)
        return None

    itemconfig = itemconfigure

    def tag_raise(self, wanted: object, above: object = None) -> None:
        stack = self._node.stack
        if above is None:
            for item in stack.find(wanted):
                stack.raise_to_top(item)
        else:
            stack.restack(stack.find(wanted), matching(stack, above)[-1])
        desktop.edits += 1

    def tag_lower(self, wanted: object, below: object = None) -> None:
        stack = self._node.stack
        under = search(self, "below", matching(stack, below)[0].id) if below is not None else []
        stack.restack(stack.find(wanted), under[0] if under else None)
        desktop.edits += 1

    lift = tkraise = tag_raise  # pyright: ignore[reportAssignmentType]
    lower = tag_lower  # pyright: ignore[reportAssignmentType]

    def gettags(self, wanted: object) -> tuple[str, ...]:
        item = first(self, wanted)
        return () if item is None else tags_of(self._node.stack, item)

    def dtag(self, wanted: object, tag: object = None) -> None:
        name = text_of(wanted if tag is None else tag)
        for item in self._node.stack.find(wanted):
            item.tags = tuple(each for each in item.tags if each != name)

    def tag_bind(self, tagOrId: object, sequence: str | None = None, func: Handler = None, add: object = None) -> Any:
        tag = binding_tag(self, tagOrId)
        if type(tagOrId) is int and not self._node.stack.find(tagOrId):
            raise TclError(f'item "{tagOrId}" doesn\'t exist')
        if sequence and any(each.kind not in ITEM_KINDS for each in read_sequence(sequence)):
            raise TclError(
                "requested illegal events; only key, button, motion, enter, leave, and virtual events may be used"
            )
        self._node.has_item_bindings = True
        return bind(self._node, tag, sequence, func, add)

    def tag_unbind(self, tagOrId: object, sequence: str, funcid: str | None = None) -> None:
        bindings.unbind(binding_tag(self, tagOrId), sequence, funcid)

    def canvasx(self, screenx: object, gridspacing: object = None) -> float:
        return on_grid(nearest(distance(screenx)) + self._node.origin_along(0), gridspacing)

    def canvasy(self, screeny: object, gridspacing: object = None) -> float:
        return on_grid(nearest(distance(screeny)) + self._node.origin_along(1), gridspacing)

    def scan_mark(self, x: int, y: int) -> None:
        self._node.scan_mark = (x, y), self._node.origin()

    def scan_dragto(self, x: int, y: int, gain: int = 10) -> None:
        mark, origin = self._node.scan_mark
        for axis, to in enumerate((x, y)):
            self._node.scroll_to(axis, origin[axis] - gain * (to - mark[axis]))

    def postscript(self, cnf: object = None, **options: object) -> str:
        loop.warn("PostScript is not written here. Save the picture as a PNG or an SVG.")
        return ""


def matching(stack: Stack, wanted: object) -> list[Item]:
    if not (items := stack.find(wanted)):
        raise TclError(f'tagOrId "{text_of(wanted)}" doesn\'t match any items')
    return items


def on_grid(value: float, spacing: object) -> float:
    step = distance(spacing or 0)
    return float(nearest(value / step) * step if step > 0 else value)
