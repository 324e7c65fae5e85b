"""Turtle graphics, with the interface of CPython's module. It records what is drawn, and opens no window."""

import tkinter as TK  # noqa: F401 (programs reach it as `turtle.TK`)
from tortile.turtle.errors import Terminator, TurtleGraphicsError
from tortile.turtle.motion import TNavigator as TNavigator
from tortile.turtle.pen import TPen as TPen
from tortile.turtle.screen import Screen, TurtleScreen, _Screen
from tortile.turtle.screen import screen as _screen
from tortile.turtle.shapes import Shape
from tortile.turtle.turtles import RawTurtle, Turtle
from tortile.turtle.turtles import on_default_turtle as _on_default_turtle
from tortile.turtle.vector import Vec2D
from tortile.turtle.window import ScrolledCanvas

Pen = Turtle
RawPen = RawTurtle
done = _screen.mainloop


def write_docstringdict(filename: str = "turtle_docstringdict") -> None:
    """In CPython, writes the module's help to a file for translators. Here it writes nothing."""


def _methods_of(kind: type) -> list[str]:
    return [name for name in dir(kind) if not name.startswith("_") and callable(getattr(kind, name))]


# Where a turtle and the screen share a name, such as `clear`, the function is the turtle's.
_functions = {name: getattr(_screen, name) for name in _methods_of(_Screen)}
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
