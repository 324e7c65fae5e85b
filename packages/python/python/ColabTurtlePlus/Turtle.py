"""ColabTurtlePlus, as far as it is the standard turtle. Its window is 800 by 600, and its colours count to 255."""

import turtle as _turtle

globals().update({name: getattr(_turtle, name) for name in _turtle.__all__})
_turtle.Screen().setup(800, 600)
_turtle.Screen().colormode(255)


def clearscreen() -> None:
    _turtle.Screen().clear()
    _turtle.Screen().colormode(255)
