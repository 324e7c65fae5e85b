"""`xview` and `yview`, for the widgets that scroll. Their nodes have `view`, `move_view` and `scroll_view`.

Those that can be scrolled to an index have `show_first`.
"""

from collections.abc import Sequence
from typing import Any

from tkinter._base import Base
from tortile.display.tcl import number, one_of

verb = one_of("option", "moveto scroll")
unit = one_of("argument", "pages units")


def view(widget: Base, axis: int, arguments: Sequence[Any]) -> tuple[float, float] | None:
    node = widget._node
    node.window.lay_out()
    if not arguments:
        return node.view(axis)
    if len(arguments) == 1 and hasattr(node, "show_first"):
        return node.show_first(axis, arguments[0])
    if verb(arguments[0]) == "moveto":
        return node.move_view(axis, number(arguments[1]))
    return node.scroll_view(axis, int(number(arguments[1])), unit(arguments[2]))


class XView(Base):
    def xview(self, *args: Any) -> tuple[float, float] | None:
        return view(self, 0, args)

    def xview_moveto(self, fraction: float) -> None:
        view(self, 0, ("moveto", fraction))

    def xview_scroll(self, number: int, what: str) -> None:
        view(self, 0, ("scroll", number, what))


class YView(Base):
    def yview(self, *args: Any) -> tuple[float, float] | None:
        return view(self, 1, args)

    def yview_moveto(self, fraction: float) -> None:
        view(self, 1, ("moveto", fraction))

    def yview_scroll(self, number: int, what: str) -> None:
        view(self, 1, ("scroll", number, what))
