"""Breaks text into lines, as Tk does for labels and a canvas's text."""

from functools import lru_cache
from typing import NamedTuple

from tortile.display.fonts import Font

DIGITS_IN_A_TAB = 8


class Block(NamedTuple):
    lines: list[str]
    widths: list[int]
    width: int
    height: int


def without_tabs(line: str, font: Font) -> str:
    """Puts in each tab's place the spaces that come nearest to its stop."""
    first, *rest = line.split("\t")
    stop = DIGITS_IN_A_TAB * font.digit_width
    for part in rest:
        first += " " * max(1, round((stop - font.measure(first) % stop) / max(1, font.advance(" ")))) + part
    return first


def wrapped(line: str, font: Font, room: int) -> list[str]:
    """Breaks at spaces, and inside a word that is too long for a line."""
    lines: list[str] = []
    start = at = width = word_end = 0
    while at < len(line):
        width += font.advance(line[at])
        if line[at] == " " and at > start and line[at - 1] != " ":
            word_end = at
        if width <= room or at == start:
            at += 1
            continue
        at = word_end if word_end > start else at
        lines.append(line[start:at])
        while at < len(line) and line[at] == " ":
            at += 1
        start, width = at, 0
    return [*lines, line[start:]] if start < len(line) or not lines else lines


@lru_cache(maxsize=2048)
def lay_out(text: str, font: Font, room: int = 0) -> Block:
    """With no `room`, lines break only where the text does."""
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    if "\t" in text:
        lines = [without_tabs(line, font) for line in lines]
    if room > 0:
        lines = [part for line in lines for part in wrapped(line, font, room)]
    widths = [font.measure(line) for line in lines]
    return Block(lines, widths, max(widths), len(lines) * font.linespace)
