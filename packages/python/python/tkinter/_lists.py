"""The list box."""

from typing import Any

from tkinter._base import merged
from tkinter._lacking import lacking
from tkinter._scrolling import XView, YView
from tkinter._widget import Widget
from tortile.display.errors import TclError
from tortile.display.tcl import integer, text_of
from tortile.loop.loop import loop
from tortile.widgets.control import clamp
from tortile.widgets.listboxes import ROW_OPTIONS, ListboxNode, Row


def span_of(box: Listbox, first: object, last: object) -> tuple[int, int]:
    """As a slice's ends."""
    start, end = box._node.index(first), box._node.index(first if last is None else last) + 1
    return clamp(start, 0, len(box._node.rows)), clamp(end, 0, len(box._node.rows))


def row_of(box: Listbox, index: object) -> Row:
    if not 0 <= (at := box._node.index(index)) < len(box._node.rows):
        raise TclError(f'item number "{text_of(index)}" out of range')
    return box._node.rows[at]


def select(box: Listbox, first: object, last: object, is_selected: bool) -> None:
    node = box._node
    if not node.is_disabled():
        node.select(node.index(first), node.index(first if last is None else last), is_selected)


@lacking("scan_dragto scan_mark")
class Listbox(Widget, XView, YView):
    """Lines to choose from."""

    _NODE = ListboxNode

    def insert(self, index: object, *elements: object) -> None:
        at = clamp(self._node.index(index, True), 0, len(self._node.rows))
        loop.perform(self._node.replacing(at, at, elements))

    def delete(self, first: object, last: object = None) -> None:
        start, end = span_of(self, first, last)
        if start < end:
            loop.perform(self._node.replacing(start, end, ()))

    def get(self, first: object, last: object = None) -> Any:
        values = tuple(row.value for row in self._node.rows[slice(*span_of(self, first, last))])
        return values if last is not None else values[0] if values else ""

    def size(self) -> int:
        return len(self._node.rows)

    def index(self, index: object) -> int:
        return self._node.index(index, True)

    def nearest(self, y: object) -> int:
        return self._node.nearest(integer(y))

    def see(self, index: object) -> None:
        self._node.see(clamp(self._node.index(index), 0, len(self._node.rows) - 1))

    def activate(self, index: object) -> None:
        self._node.active = self._node.index(index)
        self._node.touch()

    def bbox(self, index: object) -> tuple[int, ...] | None:
        node = self._node
        if (box := node.row_boxes().get(at := node.index(index))) is None:
            return None
        return box[0] - node.start(0), box[1], node.font().measure(node.row_choice(at)[0]), node.font().linespace

    def curselection(self) -> tuple[int, ...]:
        return tuple(at for at, row in enumerate(self._node.rows) if row.is_selected)

    def selection_set(self, first: object, last: object = None) -> None:
        select(self, first, last, True)

    def selection_clear(self, first: object, last: object = None) -> None:  # pyright: ignore[reportIncompatibleMethodOverride]
        select(self, first, last, False)

    def selection_includes(self, index: object) -> bool:
        return self._node.index(index) in Listbox.curselection(self)

    def selection_anchor(self, index: object) -> None:
        self._node.anchor = clamp(self._node.index(index), 0, len(self._node.rows) - 1)

    select_set, select_clear = selection_set, selection_clear
    select_includes, select_anchor = selection_includes, selection_anchor

    def itemcget(self, index: object, option: str) -> str:
        return row_of(self, index).options.get(ROW_OPTIONS.full_name(option), "")

    def itemconfigure(self, index: object, cnf: Any = None, **options: Any) -> Any:
        row = row_of(self, index)
        if isinstance(cnf, str) or not (cnf or options):
            return ROW_OPTIONS.described((ROW_OPTIONS.defaults | row.options).get, cnf)
        row.options |= ROW_OPTIONS.read(merged(cnf, options))
        return self._node.touch()

    itemconfig = itemconfigure
