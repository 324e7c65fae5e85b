"""Colours as turtle functions take them, keep them and give them back."""

from typing import Any

from tortile.display.colours import hex_of
from tortile.turtle.errors import TurtleGraphicsError


def read_colour(arguments: Any, mode: float, whole_numbers_only: bool = True) -> str:
    """The name or hex string for a name, a triple, or three numbers. The empty name is no colour."""
    colour = arguments[0] if len(arguments) == 1 else arguments
    if isinstance(colour, str):
        if colour and hex_of(colour) is None:
            raise TurtleGraphicsError(f"bad color string: {colour}")
        return colour
    try:
        red, green, blue = colour
    except TypeError, ValueError:
        raise TurtleGraphicsError(f"bad color arguments: {colour}") from None
    if mode == 1.0:
        red, green, blue = round(255.0 * red), round(255.0 * green), round(255.0 * blue)
    if not (0 <= red <= 255 and 0 <= green <= 255 and 0 <= blue <= 255):
        raise TurtleGraphicsError(f"bad color sequence: {colour}")
    if not whole_numbers_only:
        red, green, blue = int(red), int(green), int(blue)
    return "#%02x%02x%02x" % (red, green, blue)  # noqa: UP031 (a float must raise TypeError, as it does in CPython)


def report_colour(colour: str, mode: float) -> str | tuple[float, ...]:
    """A kept colour as `pencolor()` gives it: a name, or three numbers in the colour mode."""
    if not colour.startswith("#"):
        return colour
    if len(colour) == 4:
        return tuple(16 * int(digit, 16) * mode / 255 for digit in colour[1:])
    if len(colour) == 7:
        return tuple(level * mode / 255 for level in bytes.fromhex(colour[1:]))
    raise TurtleGraphicsError(f"bad colorstring: {colour}")
