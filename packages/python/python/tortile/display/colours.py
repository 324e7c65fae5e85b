"""Tk's colours."""

from functools import lru_cache

from tortile.display.errors import TclError, with_hint
from tortile.display.tables import COLOURS
from tortile.display.tcl import text_of

HEX_DIGITS = frozenset("0123456789abcdef")

# Only Windows has these, where programs use them to put a widget's colour back.
SYSTEM_COLOURS = {
    "systembuttonface": "#d9d9d9",
    "systembuttontext": "#000000",
    "systemwindow": "#ffffff",
    "systemwindowtext": "#000000",
}


@lru_cache(maxsize=4096)
def hex_of(colour: str) -> str | None:
    """A Tk colour as `#rrggbb`, or None if it is not one."""
    colour = colour.lower()
    if not colour.startswith("#"):
        return (
            (COLOURS.get(colour.replace(" ", "")) or SYSTEM_COLOURS.get(colour)) if colour == colour.strip() else None
        )
    digits = colour[1:]
    if len(digits) not in (3, 6, 9, 12) or not HEX_DIGITS.issuperset(digits):
        return None
    each = len(digits) // 3
    return "#" + "".join((digits[start : start + each] * 2)[:2] for start in (0, each, 2 * each))


def colour(value: object) -> str:
    """Checks an option that must be a colour, and gives its name."""
    name = text_of(value)
    if hex_of(name) is not None:
        return name
    if name.startswith("#"):
        raise TclError(f'invalid color name "{name}"')
    raise with_hint(f'unknown color name "{name}"', name, COLOURS)


def colour_or_none(value: object) -> str:
    return "" if value == "" else colour(value)


def levels_of(name: str) -> tuple[int, int, int]:
    """A colour's red, green and blue, from 0 to 255."""
    red, green, blue = bytes.fromhex((hex_of(colour(name)) or "")[1:])
    return red, green, blue
