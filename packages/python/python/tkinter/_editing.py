"""Changing part of a canvas's item: the characters of a text, or the points of a line."""

from array import array
from typing import Any

from tkinter._base import Base
from tkinter._creating import flattened
from tkinter._lacking import lacking
from tkinter._searching import first
from tortile.display.canvas import CanvasNode
from tortile.display.errors import TclError
from tortile.display.items import Item
from tortile.display.tcl import distance, integer, text_of


def editable(node: CanvasNode, wanted: object) -> list[Item]:
    return [item for item in node.stack.find(wanted) if item.style.kind in ("text", "line", "polygon")]


def index_in(node: CanvasNode, item: Item, index: object) -> int:
    length = len(item.style.options["text"] if item.style.kind == "text" else item.coords)
    at = length if index == "end" else node.cursors.get(item.id, 0) if index == "insert" else integer(index)
    return min(length, max(0, at))


def splice_text(node: CanvasNode, item: Item, start: int, end: int, new: str) -> None:
    text, cursor = item.style.options["text"], node.cursors.get(item.id, 0)
    node.stack.set(item, item.coords, item.style.changed({"text": text[:start] + new + text[end:]}))
    if cursor >= start:
        node.cursors[item.id] = max(cursor, end) + len(new) - (end - start)


@lacking("select_adjust select_clear select_from select_item select_to")
class Editing(Base):
    def index(self, wanted: object, index: object) -> int:
        if not (items := editable(self._node, wanted)):
            raise TclError(f'can\'t find an indexable item "{text_of(wanted)}"')
        return index_in(self._node, items[0], index)

    def icursor(self, wanted: object, index: object) -> None:
        node = self._node
        node.cursors |= {item.id: index_in(node, item, index) for item in editable(node, wanted)}

    def insert(self, wanted: object, index: object, *values: Any) -> None:
        node = self._node
        for item in editable(node, wanted):
            at = index_in(node, item, index)
            if item.style.kind == "text":
                splice_text(node, item, at, at, text_of(values[0]))
            else:
                new = array("d", map(distance, flattened(values)))
                node.stack.set(item, item.coords[: at & ~1] + new + item.coords[at & ~1 :], item.style)

    def dchars(self, wanted: object, first: object, last: object = None) -> None:
        node = self._node
        for item in editable(node, wanted):
            start, end = (index_in(node, item, each) for each in (first, first if last is None else last))
            if item.style.kind == "text":
                splice_text(node, item, start, max(start, end + 1), "")
            else:
                node.stack.set(item, item.coords[: start & ~1] + item.coords[(end | 1) + 1 :], item.style)

    def focus(self, wanted: object = None) -> int | str | None:
        """Gives or sets the text whose bindings hear the canvas's keys. It does not give the canvas the focus."""
        node = self._node
        if wanted is None:
            return node.focus_item.id if node.focus_item else ""
        item = first(self, wanted)
        if wanted == "" or (item and item.style.kind == "text"):
            node.focus_item = item
        return None
