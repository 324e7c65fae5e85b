"""Reads and writes a text's indices, such as "3.0", "end-1c" and "insert linestart".

A place is a count of characters. As in Tk, a newline always follows the last line, and "end" is the place after that.
"""

import re
from typing import TYPE_CHECKING

from tortile.display.errors import TclError
from tortile.display.tcl import text_of
from tortile.widgets.control import clamp

if TYPE_CHECKING:
    from tortile.widgets.texts import TextNode

BASE = re.compile(r"(-?\d+)\.(-?\d+|end)|@(-?\d+),(-?\d+)|[^\s+-]+")
MODIFIER = re.compile(r"\s*(?:([+-])\s*(-?\d+))?\s*(?:(?:display|any)\s*)?([a-z]+)\s*")


def line_and_column(content: str, place: int) -> tuple[int, int]:
    if place > len(content):
        return content.count("\n") + 2, 0
    return content.count("\n", 0, place) + 1, place - content.rfind("\n", 0, place) - 1


def index_text(content: str, place: int) -> str:
    return "{}.{}".format(*line_and_column(content, place))


def place_on_line(content: str, line: int, column: int) -> int:
    if line < 1:
        return 0
    parts = content.split("\n", min(line, len(content) + 1))
    if len(parts) < line:
        return len(content) + 1
    return sum(map(len, parts[: line - 1])) + line - 1 + clamp(column, 0, len(parts[line - 1]))


def base_place(node: TextNode, base: re.Match[str]) -> int | None:
    word, content = base[0], node.content
    if base[1]:
        return place_on_line(content, int(base[1]), len(content) if base[2] == "end" else int(base[2]))
    if base[3]:
        return node.view_of.place_at(int(base[3]), int(base[4]), is_nearest=False)
    if word == "end":
        return len(content) + 1
    name, _, end = word.rpartition(".")
    if end in ("first", "last") and name in node.tags:
        if not node.tags[name].edges:
            raise TclError(f'text doesn\'t contain any characters tagged with "{name}"')
        return node.tags[name].edges[0 if end == "first" else -1]
    return node.mark(word)


def modified(node: TextNode, place: int, modifier: re.Match[str]) -> int | None:
    sign, count, word = modifier.groups()
    content = node.content
    if sign:
        change = int(count) * (1 if sign == "+" else -1)
        if "lines".startswith(word):
            line, column = line_and_column(content, place)
            return place_on_line(content, max(1, line + change), column)
        return place + change if "chars".startswith(word) or "indices".startswith(word) else None
    if word not in ("linestart", "lineend", "wordstart", "wordend"):
        return None
    around = node.line_around if word.startswith("line") else node.word_around
    return place if place > len(content) else around(place)[word.endswith("end")]


def read_index(node: TextNode, index: object) -> int:
    text = text_of(index)
    if (place := node.mark(text)) is not None:
        return place
    part = BASE.match(text)
    place = part and base_place(node, part)
    while part and place is not None and part.end() < len(text):
        part = MODIFIER.match(text, part.end())
        place = part and modified(node, clamp(place, 0, len(node.content) + 1), part)
    if place is None:
        hint = '. The start of a text is "1.0"' if text.isdecimal() else ""
        raise TclError(f'bad text index "{text}"{hint}')
    return clamp(place, 0, len(node.content) + 1)
