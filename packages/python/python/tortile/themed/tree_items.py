"""The items and the columns of a tree."""

from collections.abc import Iterator
from typing import Any

from tortile.display.colours import colour_or_none
from tortile.display.fonts import font
from tortile.display.options import Options, anything, or_empty
from tortile.display.pictures import picture_name
from tortile.display.slots import shares
from tortile.display.tcl import compass, flag, list_of, pixels, text_of
from tortile.widgets.control import shown_text


def texts(value: object) -> tuple[str, ...]:
    return tuple(map(text_of, list_of(value)))


ITEM_OPTIONS = Options(
    text=("", shown_text), image=("", picture_name), values=((), texts), open=(0, flag), tags=((), texts)
)
COLUMN_OPTIONS = Options(width=(200, pixels), minwidth=(20, pixels), stretch=(1, flag), anchor=("w", compass))
HEADING_OPTIONS = Options(
    text=("", shown_text), image=("", picture_name), anchor=("center", compass), command=("", anything)
)
TAG_OPTIONS = Options(
    background=("", colour_or_none),
    font=("", or_empty(font)),
    foreground=("", colour_or_none),
    image=("", picture_name),
)


class TreeItem:
    def __init__(self, name: str) -> None:
        self.name = name
        self.options: dict[str, Any] = dict(ITEM_OPTIONS.defaults)
        # It has no parent while it is detached.
        self.parent: TreeItem | None = None
        self.children: list[TreeItem] = []

    def detach(self) -> None:
        if self.parent is not None:
            self.parent.children.remove(self)
            self.parent = None

    def ancestors(self) -> list[TreeItem]:
        return [self.parent, *self.parent.ancestors()] if self.parent else []

    def descendants(self, only_open: bool = False) -> Iterator[TreeItem]:
        for child in self.children:
            yield child
            if child.children and (child.options["open"] or not only_open):
                yield from child.descendants(only_open)


class Column:
    def __init__(self, name: str, place: int) -> None:
        # Its place among an item's values, which is -1 for the tree's own.
        self.name, self.place = name, place
        self.options: dict[str, Any] = dict(COLUMN_OPTIONS.defaults)
        self.heading: dict[str, Any] = dict(HEADING_OPTIONS.defaults)

    def text_of(self, item: TreeItem) -> str:
        values = item.options["values"]
        return text_of(item.options["text"]) if self.place < 0 else "".join(values[self.place : self.place + 1])


def fitted_widths(columns: list[Column], room: int) -> list[int]:
    """Those that stretch share what is spare or lacking."""
    widths, weights = [each.options["width"] for each in columns], [each.options["stretch"] for each in columns]
    if not any(weights):
        return widths
    parts = zip(columns, widths, shares(room - sum(widths), weights), strict=True)
    return [max(min(width, column.options["minwidth"]), width + part) for column, width, part in parts]
