"""Making a canvas's items. A game makes hundreds in each frame, so the usual calls have a short way."""

from array import array
from collections.abc import Callable, Iterable, Iterator
from sys import _getframe
from types import CodeType
from typing import Any

from tkinter._base import node_of
from tortile.display.desktop import desktop
from tortile.display.errors import TclError
from tortile.display.stack import BOXED, Stack, running_source
from tortile.display.styles import PLAIN, Style, keep
from tortile.display.tcl import distance, list_of
from tortile.places import running_depth

# Drafts are made into items at least this often, which is when the limits are looked at.
MOST_DRAFTS = 4096
# Beyond any window. Whole numbers compare most quickly with one of their own kind.
FAR = 10**9


def flattened(values: Iterable[Any]) -> Iterator[Any]:
    for value in values:
        if isinstance(value, tuple | list):
            yield from flattened(value)
        elif value is not None:
            yield value


def read_coords(kind: str, given: tuple[Any, ...]) -> array[float]:
    try:
        coords = array("d", given)
    except TypeError:
        values = list(flattened(given))
        coords = array("d", map(distance, list_of(values[0]) if len(values) == 1 else values))
    count, wanted = len(coords), ""
    if kind in BOXED:
        wanted = "0 or 4" * (count != 4)
    elif kind not in ("line", "polygon"):
        wanted = "2" * (count != 2)
    elif count % 2:
        wanted = "an even number"
    elif kind == "line" and count < 4:
        wanted = "at least 4"
    if wanted:
        raise TclError(f"wrong # coordinates: expected {wanted}, got {count}")
    return coords


def with_window_node(options: dict[str, Any]) -> dict[str, Any]:
    return options | {"window": node_of(options["window"])} if options.get("window") else options


def create(canvas: Any, kind: str, arguments: tuple[Any, ...], options: dict[str, Any]) -> int:
    stack: Stack = canvas._node.stack
    if arguments and isinstance(arguments[-1], dict):
        arguments, options = arguments[:-1], arguments[-1] | options
    if not (arguments and type(arguments[0]) in (int, float)) and next(flattened(arguments), None) is None:
        # CPython fails before it reaches Tk.
        raise IndexError(f"tuple index out of range. The {kind} was given no coordinates")
    coords = read_coords(kind, arguments)
    code, offset = running_source() or (None, 0)
    # A box's draft must equal the one that the short way will make of it.
    given = tuple(coords) if kind in BOXED else coords
    stack.drafts.append((PLAIN[kind].changed(with_window_node(options)), given, code, offset, desktop.is_in_call))
    stack.last_id += 1
    if len(stack.drafts) > MOST_DRAFTS:
        stack.make_drafts()
    if kind == "window":
        canvas._node.embed(stack.items()[stack.last_id])
    return stack.last_id


def creator(kind: str) -> Callable[..., int]:
    def create_item(self: Any, *args: Any, **options: Any) -> int:
        return create(self, kind, args, options)

    return create_item


def box_creator(kind: str) -> Callable[..., int]:
    """The same, and quick for four numbers with only a fill, an outline and a width."""
    styles: dict[tuple[object, ...], Style] = {}
    # The code of the program's that last drew. A course's library may have stood between, so many calls deep.
    own_code: CodeType | None = None
    library_code: CodeType | None = None
    depth = 1

    def create_item(
        self: Any, *args: Any, fill: Any = None, outline: Any = None, width: Any = None, **options: Any
    ) -> int:
        nonlocal own_code, library_code, depth
        try:
            left, top, right, bottom = args
            style = styles[fill, outline, width] if not options and left + top + right + bottom < FAR else None
            frame = _getframe(1)
            if (code := frame.f_code) is library_code:
                code = (frame := _getframe(depth)).f_code
        except KeyError, TypeError, ValueError:
            style = frame = code = None
        if style is None or frame is None:
            basic = {"fill": fill, "outline": outline, "width": width}
            given = {name: value for name, value in basic.items() if value is not None}
            id = create(self, kind, args, given | options)
            keep(styles, (fill, outline, width), PLAIN[kind].changed(given))
            return id
        if code is own_code:
            offset = frame.f_lasti
        else:
            own_code, offset = running_source() or (None, 0)
            depth = running_depth()
            library_code = _getframe(1).f_code if depth > 1 else None
        stack = self._node.stack
        stack.drafts.append((style, args, own_code, offset, desktop.is_in_call))
        stack.last_id = id = stack.last_id + 1
        if not id % MOST_DRAFTS:
            stack.make_drafts()
        return id

    return create_item
