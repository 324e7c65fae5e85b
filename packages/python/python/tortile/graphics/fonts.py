"""Tk's font descriptions. Every family is drawn in the one bundled font."""

from dataclasses import dataclass
from typing import Any

from tortile.graphics.errors import TclError
from tortile.graphics.tables import WIDTHS

PIXELS_PER_POINT = 96 / 72
DEFAULT_POINTS = 12
LINE_HEIGHT = 1.15
STYLES = frozenset(["normal", "bold", "roman", "italic", "underline", "overstrike"])


@dataclass(frozen=True)
class Font:
    size: int
    bold: bool
    italic: bool
    underline: bool

    def width_of(self, text: str) -> float:
        widths = WIDTHS["bold" if self.bold else "regular"]

        def advance(code: int) -> float:
            return widths[code] if code < len(widths) else 1 if code >= 0x1100 else 0.6

        return self.size * max(sum(advance(ord(letter)) for letter in line) for line in text.split("\n"))


def read_font(description: Any) -> Font:
    """Reads `("Arial", 12, "bold")`, or the string `"{Times New Roman} 12 bold"`. A size below 0 is in pixels."""
    if isinstance(description, tuple | list):
        parts = list(description)[1:]
    elif str(description).startswith("{"):
        parts = str(description).partition("}")[2].split()
    else:
        parts = str(description).split()[1:]
    try:
        points = float(parts[0]) if parts else 0
    except TypeError, ValueError:
        raise TclError(f'expected integer but got "{parts[0]}"') from None
    styles: list[str] = []
    for part in parts[1:]:
        styles += part if isinstance(part, tuple | list) else str(part).split()
    for style in styles:
        if style not in STYLES:
            raise TclError(f'unknown font style "{style}"')
    size = -points if points < 0 else (points or DEFAULT_POINTS) * PIXELS_PER_POINT
    return Font(max(1, round(size)), "bold" in styles, "italic" in styles, "underline" in styles)
