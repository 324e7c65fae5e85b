"""Breaks a text into the rows in which it shows."""

from bisect import bisect_right
from functools import lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING, Any, NamedTuple

from tortile.display.fonts import Font, font_of
from tortile.display.tcl import list_of, pixels
from tortile.display.text import DIGITS_IN_A_TAB

if TYPE_CHECKING:
    from tortile.widgets.texts import TextNode

# The length of each stretch of a line, and its font, or None if it is hidden.
type Fonts = tuple[tuple[int, Font | None], ...]


class Shape(NamedTuple):
    """What decides where a line breaks."""

    room: int
    wrap: str
    first_indent: int
    indent: int
    tabs: tuple[int, ...]


class Part(NamedTuple):
    """What of a line is on one row: the column at which it begins, and the x of each gap between its characters."""

    column: int
    stops: list[int]
    ascent: int
    descent: int


class Row(NamedTuple):
    start: int
    part: Part
    # Of the row as a whole, from the text's top, and of its first character, from the row's corner.
    top: int
    height: int
    x: int
    baseline: int


def next_tab(x: int, tabs: tuple[int, ...]) -> int:
    """Past the last stop, they go on at the last interval."""
    *_, before, last = 0, 0, *tabs
    at, step = bisect_right(tabs, x), max(1, last - before)
    return tabs[at] if at < len(tabs) else x + step - (x - last) % step


@lru_cache(maxsize=4096)
def parts_of(line: str, fonts: Fonts, shape: Shape, plain: Font) -> list[Part]:
    font_at = [font for length, font in fonts for _ in range(length)]
    parts: list[Part] = []
    start = 0
    while start < len(line) or not parts:
        stops, word_end = [shape.indent if parts else shape.first_indent], 0
        for at in range(start, len(line)):
            font, letter = font_at[at], line[at]
            x = next_tab(stops[-1], shape.tabs) if letter == "\t" else stops[-1] + (font.advance(letter) if font else 0)
            if x > shape.room and shape.wrap != "none" and at > start:
                if letter in " \t" and (shape.wrap == "word" or stops[-1] < shape.room):
                    stops.append(max(stops[-1], shape.room))
                elif shape.wrap == "word" and word_end:
                    del stops[word_end:]
                break
            stops.append(x)
            word_end = len(stops) if letter in " \t" else word_end
        used = [font for font in set(font_at[start : start + len(stops) - 1]) if font] or [plain]
        parts.append(Part(start, stops, max(font.ascent for font in used), max(font.descent for font in used)))
        start += len(stops) - 1
    return parts


def stretches_of(node: TextNode, start: int, end: int) -> list[tuple[int, int, dict[str, Any]]]:
    """Cuts a part of the text where its tags change, and gives the options of each piece. There is at least one."""
    tags = [tag for tag in node.tags.values() if tag.options and tag.edges]
    pieces: list[tuple[int, int, dict[str, Any]]] = []
    for first, last in pairwise([start, *sorted({edge for tag in tags for edge in tag.edges_within(start, end)}), end]):
        look = node.options
        for tag in tags:
            look = look | tag.options if tag.covers(first) else look
        pieces.append((first, last, look))
    return pieces


@lru_cache(maxsize=64)
def tab_stops(tabs: str, font: Font) -> tuple[int, ...]:
    stops = [pixels(word) for word in list_of(tabs) if not word.isalpha()]
    return tuple(sorted(stops)) or (DIGITS_IN_A_TAB * font.digit_width,)


def rows_of(node: TextNode, room: int, start: int, top: int) -> list[Row]:
    """From the start of a line to the end."""
    rows: list[Row] = []
    for line in node.content[start:].split("\n"):
        pieces = stretches_of(node, start, start + len(line))
        fonts = tuple(
            (last - first, None if each.get("elide") else font_of(each["font"])) for first, last, each in pieces
        )
        look = pieces[0][2]
        indents = look.get("lmargin1", 0), look.get("lmargin2", 0)
        shape = Shape(room - look.get("rmargin", 0), look["wrap"], *indents, tab_stops(look["tabs"], node.font()))
        parts = parts_of(line, fonts, shape, font_of(look["font"]))
        share = ("left", "center", "right").index(look.get("justify", "left"))
        for part in parts:
            above = look["spacing1"] if part is parts[0] else look["spacing2"]
            height = above + part.ascent + part.descent + (look["spacing3"] if part is parts[-1] else 0)
            x = max(0, shape.room - part.stops[-1]) * share // 2
            rows.append(Row(start + part.column, part, top, max(1, height), x, above + part.ascent))
            top += max(1, height)
        start += len(line) + 1
    return rows
