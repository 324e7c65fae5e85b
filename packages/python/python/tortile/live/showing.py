"""Values as the debugger shows them: like `repr`, but short, and without running any of the program's code."""

from collections.abc import Iterable, Iterator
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


def is_short(value: Any) -> bool:
    """Whether `repr` shows it quickly, whole and safely."""
    kind = type(value)
    return len(value) < 20 if kind is str else value.bit_length() < 64 if kind is int else kind is float


def show(value: object) -> str:
    if is_short(value):
        return repr(value)
    # A game hands its canvas to each function that draws.
    if type(value) is Canvas and vars(value).keys() <= OF_EVERY_WIDGET:
        return "Canvas()"
    text = ""
    for piece in pieces_of(value, MOST_DEPTH):
        text += piece
        if len(text) > MOST_LETTERS:
            return text[: MOST_LETTERS - 1] + "…"
    return text


def listed(entries: Iterable[tuple[str, object]], depth: int) -> Iterator[str]:
    for index, (label, value) in enumerate(entries):
        yield ", " + label if index else label
        yield from pieces_of(value, depth - 1)


def pieces_of(value: Any, depth: int) -> Iterator[str]:
    kind = type(value)
    if kind in PLAIN or (kind is int and value.bit_length() < 1000):
        yield repr(value)
    elif kind is str or kind is bytes:
        yield repr(value[:MOST_LETTERS])
    elif kind is int:
        yield f"<a number of {value.bit_length()} bits>"
    elif issubclass(kind, RawTurtle) and (walker := vars(value).get("_walker")) is not None:
        yield f"{kind.__name__} at ({round(walker.x, 2) + 0:g}, {round(walker.y, 2) + 0:g})"
    elif kind is Event:
        yield repr(value)
    elif issubclass(kind, Variable) and (cell := CELLS.get(vars(value).get("_name", ""))) is not None:
        yield f"{kind.__name__}({show(cell.value)})"
    elif issubclass(kind, Base):
        yield from widget(value, depth)
    elif issubclass(kind, CODE):
        yield f"<{value.__name__}>"
    elif depth == 0:
        yield "…"
    elif base := next((each for each in BRACKETS if issubclass(kind, each)), None):
        yield from collection(value, base, depth)
    else:
        attributes = object.__getattribute__(value, "__dict__") if kind.__dictoffset__ else {}
        yield kind.__name__ + "("
        yield from listed(((f"{name}=", part) for name, part in attributes.items() if name[:1] != "_"), depth)
        yield ")"


def widget(value: Base, depth: int) -> Iterator[str]:
    """Its class, what it says, and the attributes that a program's own subclass has given it."""
    attributes = vars(value)
    node = attributes.get("_node")
    text = node.text() if node is not None and node.is_alive else None
    own = [(f"{name}=", part) for name, part in attributes.items() if name[:1] != "_" and name not in OF_EVERY_WIDGET]
    yield type(value).__name__ + "("
    yield from listed([*([("", text)] if text else []), *(own if depth == MOST_DEPTH else [])], depth)
    yield ")"


def collection(value: Any, base: Any, depth: int) -> Iterator[str]:
    opening, closing = BRACKETS[base]
    kind, count = type(value), base.__len__(value)
    if count == 0 and base in (set, frozenset):
        yield "set()"
        return
    if kind is list and count <= MOST_LETTERS // 3 and all(map(is_short, value)):
        yield repr(value)
        return
    yield opening
    if base is dict:
        yield from listed((("".join(pieces_of(key, 2)) + ": ", part) for key, part in dict.items(value)), depth)
    else:
        yield from listed((("", part) for part in base.__iter__(value)), depth)
    yield "," + closing if base is tuple and count == 1 else closing
