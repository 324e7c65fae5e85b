"""The turtle classes: fills, dots, text, stamps, undo and handlers, on top of moving and the pen."""

from array import array
from collections import deque
from collections.abc import Callable, Generator
from contextlib import contextmanager
from copy import deepcopy
from functools import wraps
from inspect import CO_VARARGS, CO_VARKEYWORDS
from typing import Any, Self

from tkinter._canvas import Canvas
from tortile.display.fonts import font_of
from tortile.display.styles import PLAIN
from tortile.display.text import lay_out
from tortile.turtle.cursor import Cursor, parts_of
from tortile.turtle.errors import TurtleGraphicsError
from tortile.turtle.motion import TNavigator
from tortile.turtle.pen import TPen
from tortile.turtle.screen import Screen, TurtleScreen, screen, screen_on
from tortile.turtle.stage import PointHandler
from tortile.turtle.styles import NO_LINE, NO_POLYGON
from tortile.turtle.vector import Vec2D
from tortile.turtle.walker import Walker

# For each alignment, the text's anchor and the share of it that lies to the right of the turtle.
ALIGNMENTS = {"left": ("sw", 1.0), "center": ("s", 0.5), "right": ("se", 0.0)}
# The flags of a function that has `*arguments` or `**options`.
TAKES_MORE = CO_VARARGS | CO_VARKEYWORDS


def bind(walker: Walker, sequence: str, function: PointHandler | None, add: object) -> None:
    walker.stage.bind((walker.stage.canvas, "item", ("turtle", walker.cursor.number)), sequence, function, add)


class RawTurtle(TPen, TNavigator):
    """A turtle on a given screen."""

    __module__ = "turtle"

    def __init__(
        self, canvas: object = None, shape: str = "classic", undobuffersize: int | None = 1000, visible: bool = True
    ) -> None:
        if not isinstance(canvas, TurtleScreen | Canvas):
            raise TurtleGraphicsError(f"bad canvas argument {canvas}")
        self.screen = canvas if isinstance(canvas, TurtleScreen) else screen_on(canvas)
        self._walker = Walker(self.screen._stage, shape)
        self._walker.shown = visible
        RawTurtle.setundobuffer(self, undobuffersize)
        self._walker.stage.turtles.append(self)

    def reset(self) -> None:
        """Rubs out what this turtle drew, and puts it and its pen back as they were at first."""
        self._walker.reset()

    def clear(self) -> None:
        """Rubs out what this turtle drew."""
        self._walker.clear()

    def clone(self) -> Self:
        """A second turtle in the same place, with the same pen."""
        self._walker.new_line()
        own = self._walker
        twin = deepcopy(self, {id(self.screen): self.screen, id(own.undo): own.undo.copy(), id(own.cursor): own.cursor})
        walker = twin._walker
        walker.cursor = Cursor(walker, walker.stage)
        # As in CPython, the twin's shape is made twice, and its first line is not among what it can clear.
        walker.cursor.renew()
        walker.line = walker.stack.create(NO_LINE)
        walker.stage.turtles.append(twin)
        return twin

    def teleport(self, x: float | None = None, y: float | None = None, *, fill_gap: bool = False) -> None:
        """Moves without drawing. A fill ends here and begins again there, unless `fill_gap` is set."""
        walker = self._walker
        was_down, splits_fill = walker.pendown, walker.fill_path is not None and not fill_gap
        walker.set_pen({"pendown": False})
        if splits_fill:
            walker.end_fill()
        walker.remember()
        walker.x, walker.y = (walker.x if x is None else x), (walker.y if y is None else y)
        walker.set_pen({"pendown": was_down})
        if splits_fill:
            walker.begin_fill()

    def begin_fill(self) -> None:
        """Starts the outline of a shape to fill."""
        self._walker.begin_fill()

    def end_fill(self) -> None:
        """Fills the shape drawn since `begin_fill`."""
        self._walker.end_fill()

    def filling(self) -> bool:
        """Whether a fill has begun and not ended."""
        return self._walker.fill_path is not None

    @contextmanager
    def fill(self) -> Generator[None]:
        """Fills the shape drawn in a `with` block."""
        self.begin_fill()
        try:
            yield
        finally:
            self.end_fill()

    def dot(self, size: Any = None, *color: Any) -> None:
        """Draws a dot `size` across."""
        walker = self._walker
        if not color and isinstance(size, str | tuple):
            size, color = None, (size,)
        colour = walker.stage.colour(color) if color else walker.pencolor
        if size is None or (not size and not color):
            size = walker.pensize + max(walker.pensize, 4)
        walker.remember()
        walker.new_line()
        walker.start_line(colour, size)
        walker.stack.set(walker.line, walker.line.coords * 2, walker.line.style)
        walker.new_line()
        if walker.fill_path is not None:
            walker.fill_path.extend(walker.pixel())

    def write(self, arg: object, move: bool = False, align: str = "left", font: Any = ("Arial", 8, "normal")) -> None:
        """Writes text above the turtle. With `move`, the turtle goes to the text's end."""
        walker, (anchor, share) = self._walker, ALIGNMENTS[align.lower()]
        style = PLAIN["text"].changed({"text": str(arg), "anchor": anchor, "fill": walker.pencolor, "font": font})
        x, y = walker.pixel()
        walker.remember()
        walker.stack.draw(walker.new_item(style), array("d", (x - 1, y)), style)
        if move:
            width = lay_out(str(arg), font_of(style.options["font"])).width
            walker.go(round(x - 1 + share * width) / walker.stage.x_scale, walker.y, can_undo=False)

    def stamp(self) -> int | tuple[int, ...]:
        """Leaves a copy of the turtle's shape, and gives its id."""
        walker = self._walker
        parts = parts_of(walker, walker.stage) or [(array("d"), NO_POLYGON)]
        items = [walker.stack.create(style) for _, style in parts]
        for item, (coords, style) in zip(items, parts, strict=True):
            walker.stack.draw(item, coords, style)
        id = tuple(item.id for item in items) if walker.stage.shapes[walker.shape]._type == "compound" else items[0].id
        walker.stamps[id] = items
        walker.undo.append((Walker.remove_stamp, id))
        return id

    def clearstamp(self, stampid: int | tuple[int, ...]) -> None:
        """Removes one stamp."""
        walker = self._walker
        walker.remove_stamp(stampid)
        if (Walker.remove_stamp, stampid) in walker.undo:
            walker.undo.remove((Walker.remove_stamp, stampid))

    def clearstamps(self, n: int | None = None) -> None:
        """Removes all this turtle's stamps, or the first `n`, or the last `-n`."""
        stamps = list(self._walker.stamps)
        for id in stamps if n is None else stamps[:n] if n >= 0 else stamps[n:]:
            RawTurtle.clearstamp(self, id)

    def undo(self) -> None:
        """Takes back the turtle's last action."""
        if self._walker.undo:
            self._walker.undo_last()

    def setundobuffer(self, size: int | None) -> None:
        """Sets how many actions can be taken back."""
        self._walker.undo = deque(maxlen=max(0, size or 0))

    def undobufferentries(self) -> int:
        """How many actions can be taken back now."""
        return len(self._walker.undo)

    def begin_poly(self) -> None:
        """Starts to record the corners of a polygon."""
        self._walker.polygon = self._walker.recording = [(self._walker.x, self._walker.y)]

    def end_poly(self) -> None:
        """Stops recording corners."""
        self._walker.recording = None

    @contextmanager
    def poly(self) -> Generator[None]:
        """Records the corners of the polygon drawn in a `with` block."""
        self.begin_poly()
        try:
            yield
        finally:
            self.end_poly()

    def get_poly(self) -> tuple[Vec2D, ...] | None:
        """The last polygon that was recorded."""
        polygon = self._walker.polygon
        return None if polygon is None else tuple(Vec2D(x, y) for x, y in polygon)

    def getscreen(self) -> TurtleScreen:
        """The screen that the turtle draws on."""
        return self.screen

    def getturtle(self) -> Self:
        """The turtle itself."""
        return self

    def onclick(self, fun: PointHandler | None, btn: int = 1, add: bool | None = None) -> None:
        """Calls `fun(x, y)` when the turtle is clicked."""
        bind(self._walker, f"<Button-{btn}>", fun, add)

    def onrelease(self, fun: PointHandler | None, btn: int = 1, add: bool | None = None) -> None:
        """Calls `fun(x, y)` when a click on the turtle ends."""
        bind(self._walker, f"<Button{btn}-ButtonRelease>", fun, add)

    def ondrag(self, fun: PointHandler | None, btn: int = 1, add: bool | None = None) -> None:
        """Calls `fun(x, y)` as the turtle is dragged."""
        bind(self._walker, f"<Button{btn}-Motion>", fun, add)

    def _tracer(self, flag: int | None = None, delay: int | None = None) -> int | None:
        # Undocumented in CPython, but programs that were ported from Python 2 call it.
        return self.screen.tracer(flag, delay)

    getpen = getturtle


class Turtle(RawTurtle):
    """A turtle on the one screen."""

    __module__ = "turtle"

    def __init__(self, shape: str = "classic", undobuffersize: int | None = 1000, visible: bool = True) -> None:
        RawTurtle.__init__(self, Screen(), shape, undobuffersize, visible)


def on_default_turtle(method: Callable[..., Any]) -> Callable[..., Any]:
    """A method as a function of the module, which makes its turtle when it is first needed."""

    def with_any_arguments(*arguments: Any, **options: Any) -> Any:
        return method(screen._turtle or make_default_turtle(), *arguments, **options)

    def with_none() -> Any:
        return method(screen._turtle or make_default_turtle())

    def with_one(first: Any) -> Any:
        return method(screen._turtle or make_default_turtle(), first)

    def with_two(first: Any, second: Any) -> Any:
        return method(screen._turtle or make_default_turtle(), first, second)

    code = method.__code__
    if code.co_argcount > 3 or code.co_kwonlyargcount or code.co_flags & TAKES_MORE:
        return wraps(method)(with_any_arguments)
    # These are much quicker. Their parameters take the method's names and defaults, for `forward(distance=9)`.
    function: Callable[..., Any] = (with_none, with_one, with_two)[code.co_argcount - 1]
    function.__code__ = function.__code__.replace(co_varnames=code.co_varnames[1 : code.co_argcount])
    function.__defaults__ = method.__defaults__
    return wraps(method)(function)


def make_default_turtle() -> Turtle:
    turtle = screen._turtle = Turtle()
    return turtle
