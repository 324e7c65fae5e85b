"""Tk's font descriptions, and the measures of text. Each family is drawn as the nearest of three."""

import re
from functools import cached_property, lru_cache
from math import ceil
from typing import Any, NamedTuple

from tortile.display.errors import TclError
from tortile.display.tables import FACES
from tortile.display.tcl import list_of, text_of

PIXELS_PER_POINT = 96 / 72
# X11 takes its dots an inch from the monitor's height in whole millimetres, so a size in points comes out a shade less.
MEASURED_SHARE = 317.5 / 318
DEFAULT_POINTS = 12
LARGEST = 10_000
STYLES = frozenset(["normal", "bold", "roman", "italic", "underline", "overstrike"])
MONO = re.compile("courier|mono|consol|fixed|menlo|monaco|terminal|typewriter|code")
SERIF = re.compile("times|roman|georgia|garamond|cambria|palatino|book|baskerville|century|(?<!sans.)(?<!sans)serif")


class Description(NamedTuple):
    """A font as a program names it. A size below 0 is in pixels."""

    family: str = "Arial"
    size: float = 0
    bold: bool = False
    italic: bool = False
    underline: bool = False
    overstrike: bool = False


class Font:
    def __init__(self, description: Description) -> None:
        name, size, bold, italic, underline, overstrike = self.description = description
        self.family = "mono" if MONO.search(name.lower()) else "serif" if SERIF.search(name.lower()) else "sans"
        self.size = min(LARGEST, -size if size < 0 else (size or DEFAULT_POINTS) * PIXELS_PER_POINT)
        self.face = FACES[self.family + " bold" * bold + " italic" * italic]
        measured = self.size if size < 0 else self.size * MEASURED_SHARE
        self.scale = int(64 * measured) / 64 / self.face["unitsPerEm"]
        # FreeType works in 64ths of a pixel, and then rounds up.
        self.ascent, self.descent = (
            ceil(round(64 * self.face[part] * self.scale) / 64) for part in ("ascent", "descent")
        )
        self.linespace = self.ascent + self.descent
        self.widths: dict[str, int] = {}
        # What a text item says of its font.
        self.fields: dict[str, object] = {"family": self.family, "size": round(self.size, 2), "bold": bold}
        self.fields |= {"italic": italic, "underline": underline} | ({"overstrike": True} if overstrike else {})

    def advance(self, letter: str) -> int:
        """As on X11, each letter takes a whole number of pixels. The width of one that the face lacks is estimated."""
        if letter not in self.widths:
            code, advances = ord(letter), self.face["advances"]
            known = advances[code] * self.scale if code < len(advances) else 0
            is_mark = 0x300 <= code < 0x370 or 0x200B <= code <= 0x200F or 0xFE00 <= code <= 0xFE0F
            share = 0 if is_mark else 1.2 if code > 0xFFFF else 1 if code >= 0x2190 else 0.6
            self.widths[letter] = (round(64 * (known or share * self.size)) + 32) // 64
        return self.widths[letter]

    def measure(self, line: str) -> int:
        return sum(map(self.advance, line))

    @cached_property
    def digit_width(self) -> int:
        """The unit of a widget's width in characters."""
        return max(1, self.advance("0"))


NAMED_FONTS: dict[str, Description] = {
    **dict.fromkeys(["TkDefaultFont", "TkTextFont", "TkMenuFont", "TkIconFont"], Description(size=10)),
    **dict.fromkeys(["TkSmallCaptionFont", "TkTooltipFont"], Description(size=9)),
    "TkFixedFont": Description("Courier", 10),
    "TkHeadingFont": Description(size=10, bold=True),
    "TkCaptionFont": Description(size=12, bold=True),
}


@lru_cache(maxsize=1024)
def describe(text: str) -> Description:
    family, *parts = list_of(text) or [""]
    try:
        size = int(parts[0]) if parts else 0
    except ValueError:
        hint = '. Give the font as a tuple, such as ("Times New Roman", 12)' if any(map(str.isdecimal, parts)) else ""
        hint = ". A font's size is a whole number" if re.fullmatch(r"-?\d*\.\d+", parts[0]) else hint
        raise TclError(f'expected integer but got "{parts[0]}"{hint}') from None
    styles = [style for part in parts[1:] for style in list_of(part)]
    for style in styles:
        if style not in STYLES:
            raise TclError(f'unknown font style "{style}"')
    return Description(family, size, *(style in styles for style in ("bold", "italic", "underline", "overstrike")))


font_for = lru_cache(maxsize=256)(Font)


def font_of(text: str) -> Font:
    """Reads a font's name, or text such as "{Times New Roman} 12 bold"."""
    return font_for(NAMED_FONTS.get(text) or describe(text))


def font(value: Any) -> str:
    """Checks an option that must be a font. It is kept as text, since a named font can change."""
    text = text_of(value)
    font_of(text)
    return text
