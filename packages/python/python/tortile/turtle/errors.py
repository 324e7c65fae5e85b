class TurtleGraphicsError(Exception):
    """A turtle function was given something that it cannot use."""

    __module__ = "turtle"


class Terminator(Exception):
    """Raised by CPython's turtle when its window has closed. Programs catch it, though it is never raised here."""

    __module__ = "turtle"
