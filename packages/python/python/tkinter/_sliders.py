"""Scales and scroll bars."""

from tkinter._lacking import lacking
from tkinter._widget import Widget
from tortile.display.tcl import integer, number
from tortile.loop.loop import loop
from tortile.widgets.scales import ScaleNode
from tortile.widgets.scrollbars import ScrollbarNode


@lacking("identify")
class Scale(Widget):
    """A slider that picks a number."""

    _NODE = ScaleNode

    def get(self) -> float:
        text = self._node.written(self._node.value)
        return float(text) if "." in text else int(text)

    def set(self, value: object) -> None:
        loop.perform(self._node.sliding(number(value)))

    def coords(self, value: object = None) -> tuple[int, int]:
        """The middle of the slider, or of the trough at a value."""
        node = self._node
        node.window.lay_out()
        across = node.lanes()["trough"] + node.options["width"] // 2 + node.border_width()
        return node.turned(node.place_of(node.value if value is None else number(value)), across, 0, 0)[:2]


@lacking("activate delta fraction")
class Scrollbar(Widget):
    """Shows and changes the view of another widget."""

    _NODE = ScrollbarNode

    def get(self) -> tuple[float, float]:
        return self._node.shares

    def set(self, first: object, last: object) -> None:
        self._node.show(number(first), number(last))

    def identify(self, x: object, y: object) -> str:
        return self._node.part_at(integer(y if self._node.axis() else x))
