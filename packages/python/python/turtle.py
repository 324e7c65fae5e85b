"""Turtle graphics, with the interface of CPython's module. It records what is drawn, and opens no window."""

from tortile.graphics.errors import Terminator, TurtleGraphicsError
from tortile.graphics.motion import TNavigator as TNavigator
from tortile.graphics.pen import TPen as TPen
from tortile.graphics.screen import Screen, TurtleScreen, _Screen
from tortile.graphics.shapes import Shape
from tortile.graphics.tk_canvas import ScrolledCanvas
from tortile.graphics.turtles import RawTurtle, Turtle
from tortile.graphics.turtles import on_default_turtle as _on_default_turtle
from tortile.graphics.vector import Vec2D

Pen = Turtle
RawPen = RawTurtle
done = Screen().mainloop


def write_docstringdict(filename: str = "turtle_docstringdict") -> None:
    """In CPython, writes the module's help to a file for translators. Here it writes nothing."""


def _methods_of(kind: type) -> list[str]:
    return [name for name in dir(kind) if not name.startswith("_") and callable(getattr(kind, name))]


# Where a turtle and the screen share a name, such as `clear`, the function is the turtle's.
_functions = {name: getattr(Screen(), name) for name in _methods_of(_Screen)}
_functions |= {name: _on_default_turtle(getattr(Turtle, name)) for name in _methods_of(Turtle)}
globals().update(_functions)

__all__ = [
    "Pen",
    "RawPen",
    "RawTurtle",
    "Screen",
    "ScrolledCanvas",
    "Shape",
    "Terminator",
    "Turtle",
    "TurtleGraphicsError",
    "TurtleScreen",
    "Vec2D",
    "done",
    "write_docstringdict",
]
__all__ += _functions  # pyright: ignore[reportUnsupportedDunderAll]
