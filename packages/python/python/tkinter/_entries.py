"""The widgets with one line to type in."""

from tkinter._lacking import lacking
from tkinter._scrolling import XView
from tkinter._widget import Widget
from tortile.display.tcl import one_of, text_of
from tortile.loop.loop import loop
from tortile.widgets.entries import EntryNode
from tortile.widgets.spinboxes import SpinboxNode

spin_button = one_of("element", "buttondown buttonup")


@lacking("scan_dragto scan_mark")
class Line(Widget, XView):
    def get(self) -> str:
        return self._node.content

    def index(self, index: object) -> int:
        return self._node.index(index)

    def insert(self, index: object, string: object) -> None:
        place = self._node.index(index)
        loop.perform(self._node.replacing(place, place, text_of(string)))

    def delete(self, first: object, last: object = None) -> None:
        node = self._node
        start = node.index(first)
        loop.perform(node.replacing(start, node.index(start + 1 if last is None else last), ""))

    def icursor(self, index: object) -> None:
        self._node.caret = self._node.index(index)
        self._node.touch()

    def bbox(self, index: object) -> tuple[int, ...]:
        node, place = self._node, min(self._node.index(index), max(0, len(self._node.content) - 1))
        stops, height = node.stops()[place : place + 2], node.font().linespace
        return stops[0], (node.box[3] - height) // 2, stops[-1] - stops[0], height

    def selection_range(self, start: object, end: object) -> None:
        node = self._node
        node.anchor = node.index(start)
        node.select(node.anchor, node.index(end))

    def selection_clear(self, **options: object) -> None:
        self._node.lose_selection()

    def selection_present(self) -> bool:
        return self._node.selected() is not None

    def selection_from(self, index: object) -> None:
        self._node.anchor = self._node.index(index)

    def selection_to(self, index: object) -> None:
        self._node.select(*sorted((self._node.index("anchor"), self._node.index(index))))

    def selection_adjust(self, index: object) -> None:
        node = self._node
        if span := node.selected():
            node.anchor = max(span, key=lambda end: abs(end - node.index(index)))
        Line.selection_to(self, index)

    select_range, select_clear, select_present = selection_range, selection_clear, selection_present
    select_from, select_to, select_adjust = selection_from, selection_to, selection_adjust


class Entry(Line):
    """A line of text to type in."""

    _NODE = EntryNode


@lacking("identify scan selection selection_element")
class Spinbox(Line):
    """An entry with arrows that step through numbers or a list."""

    _NODE = SpinboxNode

    def invoke(self, element: object) -> None:
        loop.perform(self._node.spinning(1 if spin_button(element) == "buttonup" else -1))
