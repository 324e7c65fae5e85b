"""The part of a text that shows: scrolling, finding places, and painting."""

import re
from bisect import bisect_left, bisect_right
from typing import TYPE_CHECKING

from tortile.display.fonts import font_of
from tortile.display.items import Fields
from tortile.display.nodes import Box
from tortile.display.painting import block, words
from tortile.widgets.control import clamp
from tortile.widgets.text_rows import Row, rows_of, stretches_of

if TYPE_CHECKING:
    from tortile.widgets.texts import TextNode


def end_of(row: Row) -> int:
    return row.start + len(row.part.stops) - 1


class TextView:
    def __init__(self, node: TextNode) -> None:
        self.node = node
        # The rows, the room that they were made for, and the first place that has changed since.
        self.made: list[Row] = []
        self.made_for = 0
        self.changed: int | None = 0
        # In pixels. A place is sought only when someone looks, since a program may add a thousand lines first.
        self.scrolled = [0, 0]
        self.sought: int | None = None

    def field(self) -> Box:
        node = self.node
        node.window.lay_out()
        (x, y, _, _), (width, height) = node.insets(), node.box[2:] if node.is_shown else node.requested
        return x, y, max(1, width - 2 * x), max(1, height - 2 * y)

    def rows(self) -> list[Row]:
        if self.made_for != (room := self.field()[2]):
            self.made_for, self.changed = room, 0
        if self.changed is not None:
            start, self.changed = self.node.line_around(self.changed)[0], None
            del self.made[bisect_left(self.made, start, key=lambda row: row.start) :]
            self.made += rows_of(self.node, room, start, self.made[-1].top + self.made[-1].height if self.made else 0)
        return self.made

    def note_change(self, place: int) -> None:
        self.changed = place if self.changed is None else min(self.changed, place)

    def extent(self, axis: int) -> int:
        if axis:
            return self.rows()[-1].top + self.rows()[-1].height
        return max(row.part.stops[-1] for row in self.rows()) if self.node.options["wrap"] == "none" else 0

    def number_of(self, place: int) -> int:
        return max(0, bisect_right(self.rows(), place, key=lambda row: row.start) - 1)

    def number_at(self, y: int) -> int:
        return max(0, bisect_right(self.rows(), y, key=lambda row: row.top) - 1)

    def box_of(self, place: int) -> Box:
        """Of a character, from the text's corner."""
        row = self.rows()[self.number_of(place)]
        at, stops = min(place, end_of(row)) - row.start, row.part.stops
        width = stops[at + 1] - stops[at] if at + 1 < len(stops) else 0
        return row.x + stops[at], row.top + row.baseline - row.part.ascent, width, row.part.ascent + row.part.descent

    def start(self, axis: int) -> int:
        """As in Tk, a place that is sought is brought just into view if it is near, and else to the middle."""
        if self.sought is not None:
            box, self.sought = self.box_of(self.sought), None
            for each, (start, room) in enumerate(zip(self.scrolled, self.field()[2:], strict=True)):
                near = clamp(start, box[each] + box[each + 2] - room, box[each])
                self.scrolled[each] = (
                    near if abs(near - start) <= room // 3 else box[each] - (room - box[each + 2]) // 2
                )
        if self.scrolled[axis]:
            self.scrolled[axis] = clamp(self.scrolled[axis], 0, self.extent(axis) - self.field()[2 + axis])
        return self.scrolled[axis]

    def origin(self) -> tuple[int, int]:
        """Where in the widget the text's corner is."""
        return self.field()[0] - self.start(0), self.field()[1] - self.start(1)

    def place_in(self, number: int, x: int, is_nearest: bool = True) -> int:
        """The gap that is nearest to an x on a row, or else the character that is there."""
        rows = self.rows()
        row, stops = rows[number], rows[number].part.stops
        is_broken = number + 1 < len(rows) and rows[number + 1].part.column > 0
        at = max(0, bisect_right(stops, x - row.x) - 1)
        if is_nearest and at + 1 < len(stops) and 2 * (x - row.x) >= stops[at] + stops[at + 1]:
            at += 1
        return min(row.start + at, end_of(row) - is_broken)

    def place_at(self, x: int, y: int, is_nearest: bool = True) -> int:
        left, top = self.origin()
        return self.place_in(self.number_at(y - top), x - left, is_nearest)

    def place_below(self, place: int, rows: int) -> int:
        return self.place_in(clamp(self.number_of(place) + rows, 0, len(self.rows()) - 1), self.box_of(place)[0])

    def shown_rows(self) -> list[Row]:
        top = self.start(1)
        return self.rows()[self.number_at(top) : self.number_at(top + self.field()[3] - 1) + 1]

    def paint_row(self, row: Row, left: int, top: int) -> list[Fields]:
        node, stops, x = self.node, row.part.stops, left + row.x
        # Of a long row, only what shows.
        first, last = max(0, bisect_right(stops, -x) - 1), min(len(stops) - 1, bisect_left(stops, node.box[2] - x))
        shapes: list[Fields] = []
        for start, end, look in stretches_of(node, row.start + first, row.start + max(first, last)):
            font, begin, stop = font_of(look["font"]), x + stops[start - row.start], x + stops[end - row.start]
            if look["background"] != node.options["background"] and start < end:
                shapes.append(block(begin, top, stop - begin, row.height, look["background"]))
            y = top + row.baseline - font.ascent - look.get("offset", 0)
            for piece in () if look.get("elide") else re.finditer(r"[^\t\r]+", node.content[start:end]):
                text = words(piece[0], font, x + stops[start - row.start + piece.start()], y, look["foreground"])
                shapes.append(text | {rule: True for rule in ("underline", "overstrike") if look.get(rule)})
        fill = stretches_of(node, end_of(row), end_of(row))[0][2]["background"]
        if fill != node.options["background"] and node.content[end_of(row) : end_of(row) + 1] in "\n":
            shapes.append(block(x + stops[-1], top, max(0, node.box[2] - x - stops[-1]), row.height, fill))
        return shapes

    def paint(self) -> list[Fields]:
        node, (left, top), (x, y, width, height) = self.node, self.origin(), self.field()
        shapes = [shape for row in self.shown_rows() for shape in self.paint_row(row, left, top + row.top)]
        across, down = node.box[2:]
        margins = [(0, 0, across, y), (0, y + height, across, y), (0, 0, x, down), (x + width, 0, x, down)]
        shapes += [block(*margin, node.background()) for margin in margins if margin[2] and margin[3]]
        if node.has_focus() and node.is_editable() and (thickness := node.options["insertwidth"]) > 0:
            x, y, _, height = self.box_of(node.caret)
            shapes.append(
                block(left + x - thickness // 2, top + y, thickness, height, node.options["insertbackground"])
            )
        return shapes
