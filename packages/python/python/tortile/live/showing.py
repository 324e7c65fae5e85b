"""Values as the debugger shows them: like `repr`, but short, and without running any of the program's code."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import repeat
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType
from typing import Any

from tkinter._base import Base
from tkinter._canvas import Canvas
from tkinter._events import Event
from tkinter._variables import Variable
from tortile.turtle.turtles import RawTurtle
from tortile.turtle.vector import Vec2D
from tortile.widgets.variables import CELLS

MOST_LETTERS = 200
MOST_DEPTH = 4

CODE = (FunctionType, BuiltinFunctionType, MethodType, ModuleType, type)
PLAIN = frozenset([bool, float, complex, range, type(None), Vec2D])
UNCHANGING = PLAIN | {int, str, bytes}
OF_EVERY_WIDGET = frozenset(["master", "children", "tk", "widgetName", "_child_counts", "_name", "_w", "_node"])
BRACKETS: dict[type, str] = {list: "[]", tuple: "()", set: "{}", frozenset: "{}", dict: "{}"}
LONGEST_INT = 2**999
STRINGS, INTS = {str}, {int}
MOST_KEPT = 256

# A board is shown again at each step that names it, and its rows seldom change. Only for these types does being equal
# mean having the same text.
flat_texts: dict[tuple[str | int, ...], str] = {}

# Takes a value, how many levels of it may be opened, and the room that is left. Gives its text, or else a start of that
# which is longer than the room.
type Writer = Callable[[Any, int, int], str]


def show(value: object) -> str:
    text = writer_of(type(value))(value, MOST_DEPTH, MOST_LETTERS)
    return text if len(text) <= MOST_LETTERS else text[: MOST_LETTERS - 1] + "…"


@lru_cache(maxsize=256)
def writer_of(kind: type) -> Writer:
    if kind in UNCHANGING:
        return {int: whole_number, str: string, bytes: string}.get(kind, plain)
    if kind is Event:
        return plain
    writers = ((RawTurtle, turtle), (Variable, variable), (Base, widget), (CODE, code), (tuple(BRACKETS), collection))
    return next((writer for bases, writer in writers if issubclass(kind, bases)), instance)


def listed(opening: str, entries: Iterable[tuple[str, object]], closing: str, depth: int, room: int) -> str:
    text, comma = opening, ""
    for label, value in entries:
        text += comma + label
        text += writer_of(type(value))(value, depth - 1, room - len(text))
        if len(text) > room:
            return text
        comma = ", "
    return text + closing


def plain(value: object, depth: int, room: int) -> str:
    return repr(value)


def whole_number(value: int, depth: int, room: int) -> str:
    return repr(value) if -LONGEST_INT < value < LONGEST_INT else f"<a number of {value.bit_length()} bits>"


def string(value: str | bytes, depth: int, room: int) -> str:
    return repr(value[:MOST_LETTERS])


def code(value: Any, depth: int, room: int) -> str:
    return f"<{value.__name__}>"


def turtle(value: RawTurtle, depth: int, room: int) -> str:
    if (walker := vars(value).get("_walker")) is None:
        return instance(value, depth, room)
    return f"{type(value).__name__} at ({round(walker.x, 2) + 0:g}, {round(walker.y, 2) + 0:g})"


def variable(value: Variable, depth: int, room: int) -> str:
    cell = CELLS.get(vars(value).get("_name", ""))
    return instance(value, depth, room) if cell is None else f"{type(value).__name__}({show(cell.value)})"


def widget(value: Base, depth: int, room: int) -> str:
    """Its class, what it says, and the attributes that a program's own subclass has given it."""
    attributes = vars(value)
    # A game hands its canvas to each function that draws.
    if type(value) is Canvas and attributes.keys() <= OF_EVERY_WIDGET:
        return "Canvas()"
    node = attributes.get("_node")
    text = node.text() if node is not None and node.is_alive else None
    own = [(f"{name}=", part) for name, part in attributes.items() if name[:1] != "_" and name not in OF_EVERY_WIDGET]
    entries = [*([("", text)] if text else []), *(own if depth == MOST_DEPTH else [])]
    return listed(type(value).__name__ + "(", entries, ")", depth, room)


def instance(value: object, depth: int, room: int) -> str:
    if depth == 0:
        return "…"
    kind = type(value)
    attributes = object.__getattribute__(value, "__dict__") if kind.__dictoffset__ else {}
    entries = ((f"{name}=", part) for name, part in attributes.items() if name[:1] != "_")
    return listed(kind.__name__ + "(", entries, ")", depth, room)


def flat_list(parts: list[Any]) -> str | None:
    """The text of a list that `repr` shows quickly, whole and safely."""
    kinds = set(map(type, parts))
    if kinds != STRINGS and kinds != INTS:
        return repr(parts) if kinds <= PLAIN else None
    if (text := flat_texts.get(key := tuple(parts))) is None:
        if max(map(len, parts)) > MOST_LETTERS if kinds == STRINGS else max(map(abs, parts)) >= LONGEST_INT:
            return None
        if len(flat_texts) >= MOST_KEPT:
            flat_texts.clear()
        text = flat_texts[key] = repr(parts)
    return text


def collection(value: Any, depth: int, room: int) -> str:
    if depth == 0:
        return "…"
    kind = type(value)
    # Each part takes three letters at least, so the last of these is past the room.
    if kind is list and (text := flat_list(value[: max(0, room) // 3 + 2])):
        return text
    base: Any = kind if kind in BRACKETS else next(each for each in BRACKETS if issubclass(kind, each))
    opening, closing = BRACKETS[base]
    if base is dict:
        entries = ((writer_of(type(key))(key, 2, room) + ": ", part) for key, part in dict.items(value))
        return listed(opening, entries, closing, depth, room)
    count = base.__len__(value)
    if count == 0 and base in (set, frozenset):
        return "set()"
    closing = ",)" if base is tuple and count == 1 else closing
    return listed(opening, zip(repeat(""), base.__iter__(value)), closing, depth, room)
