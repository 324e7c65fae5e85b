"""A tag of a text: the stretches that have it, and how they look."""

from bisect import bisect_left, bisect_right
from typing import Any

from tortile.display.colours import colour_or_none
from tortile.display.fonts import font
from tortile.display.options import Options, or_empty
from tortile.display.tcl import flag, justification, one_of, pixels, relief, text_of

wrapping = one_of("wrap", "char none word")

COLOURED = "background foreground lmargincolor overstrikefg rmargincolor selectbackground selectforeground underlinefg"
MEASURED = "borderwidth lmargin1 lmargin2 offset rmargin spacing1 spacing2 spacing3"
TAG_OPTIONS = Options(
    **dict.fromkeys(COLOURED.split(), ("", colour_or_none)),
    **dict.fromkeys(MEASURED.split(), ("", or_empty(pixels))),
    **dict.fromkeys(["elide", "overstrike", "underline"], ("", or_empty(flag))),
    **dict.fromkeys(["bgstipple", "fgstipple", "tabs", "tabstyle"], ("", text_of)),
    font=("", or_empty(font)),
    justify=("", or_empty(justification)),
    relief=("", or_empty(relief)),
    wrap=("", or_empty(wrapping)),
)


class Tag:
    def __init__(self) -> None:
        # Where each stretch begins and ends, in order.
        self.edges: list[int] = []
        # Only those that are set.
        self.options: dict[str, Any] = {}

    def covers(self, place: int) -> bool:
        return bisect_right(self.edges, place) % 2 == 1

    def stretches(self) -> list[tuple[int, int]]:
        return list(zip(self.edges[::2], self.edges[1::2], strict=True))

    def edges_within(self, start: int, end: int) -> list[int]:
        return self.edges[bisect_right(self.edges, start) : bisect_left(self.edges, end)]

    def cover(self, start: int, end: int, is_on: bool) -> None:
        if start < end:
            first, last = bisect_left(self.edges, start), bisect_right(self.edges, end)
            self.edges[first:last] = [start] * (first % 2 != is_on) + [end] * (last % 2 != is_on)

    def shift(self, at: int, change: int) -> None:
        self.edges[at:] = [edge + change for edge in self.edges[at:]]

    def open_gap(self, place: int, length: int) -> None:
        """New text has the tag only if both its neighbours do."""
        at = bisect_left(self.edges, place)
        self.shift(at + (at % 2 == 1 and self.edges[at] == place), length)

    def close_gap(self, start: int, end: int) -> None:
        self.cover(start, end, False)
        at = bisect_left(self.edges, end)
        self.shift(at, start - end)
        if 0 < at < len(self.edges) and self.edges[at - 1] == self.edges[at]:
            del self.edges[at - 1 : at + 1]
