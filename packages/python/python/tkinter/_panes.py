from typing import Any

from tkinter._base import Given, merged, node_of
from tkinter._lacking import lacking
from tkinter._pack import forget
from tkinter._widget import Widget
from tortile.display.errors import TclError
from tortile.display.tcl import integer
from tortile.widgets.panes import PanedNode, Panes


class Paned(Widget):
    def add(self, child: Any, cnf: Given = None, **options: Any) -> None:
        self._node.add(node_of(child), merged(cnf, options))

    def remove(self, child: Any) -> None:
        forget(child, Panes.name)

    forget = remove

    def panes(self) -> tuple[str, ...]:
        return tuple(slave.path for slave in self._node.panes.slaves())

    def _sash(self, index: object, place: object = None) -> int:
        node, at = self._node, integer(index)
        node.window.lay_out()
        if not 0 <= at < len(node.sashes()):
            raise TclError("invalid sash index")
        if place is not None:
            node.move_sash(at, integer(place))
        return node.sashes()[at]


@lacking("identify panecget proxy proxy_coord proxy_forget proxy_place sash sash_mark")
class PanedWindow(Paned):
    """Holds widgets side by side."""

    _NODE = PanedNode

    paneconfigure = paneconfig = Paned.add

    def sash_coord(self, index: object) -> tuple[int, int]:
        return self._node.turned(self._sash(index), self._node.edge(), 0, 0)[:2]

    def sash_place(self, index: object, x: object, y: object) -> None:
        self._sash(index, y if self._node.axis() else x)
