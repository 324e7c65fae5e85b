"""ColabTurtle's functions, on our turtle. Its origin is the top left corner, y goes down, and angles go clockwise."""

import math
import re
from typing import Any

import turtle as _turtle

_screen: Any = _turtle.Screen()
_pen: Any = _turtle.getturtle()
_size = (800, 500)
_speed = 4

forward = fd = _pen.forward
backward = back = bk = _pen.backward
right = rt = _pen.right
left = lt = _pen.left
penup = pu = up = _pen.penup
pendown = pd = down = _pen.pendown
showturtle = st = _pen.showturtle
hideturtle = ht = _pen.hideturtle
width = pensize = _pen.pensize
isdown, isvisible, shape, clear = _pen.isdown, _pen.isvisible, _pen.shape, _pen.clear
window_width, window_height = _screen.window_width, _screen.window_height


def initializeTurtle(initial_speed: int = 4, initial_window_size: tuple[int, int] = (800, 500)) -> None:
    global _size
    _size = initial_window_size
    _screen.setup(*_size)
    _screen.colormode(255)
    _screen.bgcolor("black")
    _pen.reset()
    _pen.shape("turtle")
    _pen.color("white")
    _pen.pensize(4)
    _pen.setheading(90)
    speed(initial_speed)


def speed(speed: int | None = None) -> int | None:
    global _speed
    if speed is None:
        return _speed
    _speed = speed
    return _pen.speed(speed if speed <= 10 else 0)


def position() -> tuple[float, float]:
    return round(_size[0] // 2 + _pen.xcor(), 3), round(_size[1] // 2 - _pen.ycor(), 3)


def getx() -> float:
    return position()[0]


def gety() -> float:
    return position()[1]


def goto(x: Any, y: Any = None) -> None:
    across, below = x if y is None else (x, y)
    _pen.goto(across - _size[0] // 2, _size[1] // 2 - below)


def setx(x: float) -> None:
    goto(x, gety())


def sety(y: float) -> None:
    goto(getx(), y)


def distance(x: Any, y: Any = None) -> float:
    return round(math.dist(position(), x if y is None else (x, y)), 4)


def face(degrees: float) -> None:
    _pen.setheading(-degrees)


def getheading() -> float:
    return -_pen.heading() % 360


def home() -> None:
    face(270)
    _pen.goto(0, 0)


def _colour(parts: tuple[Any, ...]) -> Any:
    given: Any = parts[0] if len(parts) == 1 else parts
    is_css = isinstance(given, str) and given.lower().startswith("rgb(")
    return tuple(map(int, re.findall(r"\d+", str(given)))) if is_css else given


def color(*parts: Any) -> Any:
    return _pen.color(_colour(parts)) if parts else _pen.pencolor()


def bgcolor(*parts: Any) -> Any:
    return _screen.bgcolor(_colour(parts)) if parts else _screen.bgcolor()


def write(obj: object, align: str = "left", font: tuple[int, str, str] = (12, "Arial", "normal")) -> None:
    pixels, family, style = font
    _pen.write(obj, align=align, font=(family, -pixels, style))


pos, xcor, ycor, heading, pencolor = position, getx, gety, getheading, color
setpos = setposition = goto
setheading = seth = face
