"""The options of each kind of canvas item. Items that were given the same options share one checked `Style`."""

from collections.abc import Mapping
from typing import Any

from tortile.display.colours import colour_or_none, hex_of
from tortile.display.errors import TclError
from tortile.display.fonts import font
from tortile.display.options import Option, Options, anything
from tortile.display.pictures import picture_name
from tortile.display.tcl import (
    anchor,
    boolean,
    distance,
    integer,
    justification,
    list_of,
    number,
    one_of,
    pixels,
    text_of,
)

BLACK = "#000000"
MOST_KEPT = 20_000
# The share of the pixels that each stipple paints.
STIPPLES = {"gray12": 0.125, "gray25": 0.25, "gray50": 0.5, "gray75": 0.75}
BITMAPS = {"error": "⊘", "hourglass": "⧗", "info": "i", "questhead": "?", "question": "?", "warning": "!"}
BITMAPS |= dict.fromkeys(STIPPLES, "▒")
DASH_LENGTHS = {"_": 8, "-": 6, ",": 4, ".": 2}


def width(value: object) -> float:
    if (length := distance(value)) < 0:
        raise TclError(f'bad screen distance "{text_of(value)}"')
    return length


def dash(value: object) -> str | tuple[int, ...]:
    """A pattern such as "-.", or lengths in pixels."""
    if isinstance(value, str) and (not value or (value[0] != " " and set(value) <= {*DASH_LENGTHS, " "})):
        return value
    for part in (parts := list_of(value)):
        if not (text_of(part).isdigit() and 1 <= int(part) <= 255):
            raise TclError(f'expected integer in the range 1..255 but got "{part}"')
    return tuple(map(int, parts))


def dash_lengths(pattern: str | tuple[int, ...], line_width: int) -> list[int]:
    if not isinstance(pattern, str):
        return list(pattern)
    lengths: list[int] = []
    for mark in pattern:
        if mark == " ":
            lengths[-1] += line_width + 1
        else:
            lengths += [DASH_LENGTHS[mark] * line_width, 4 * line_width]
    return lengths


def bitmap(value: object) -> str:
    if (name := text_of(value)) and name not in BITMAPS:
        raise TclError(f'bitmap "{name}" not defined')
    return name


def arrow_shape(value: object) -> tuple[float, ...]:
    if len(parts := list_of(value)) != 3:
        raise TclError(f'bad arrow shape "{text_of(value)}": must be list with three numbers')
    return tuple(map(distance, parts))


def smoothing(value: object) -> str:
    return "raw" if value == "raw" else "true" if value == "bezier" or (value != "" and boolean(value)) else "0"


def tags(value: object) -> tuple[str, ...]:
    return tuple(map(text_of, list_of(value)))


def by_state(**options: Option) -> Options:
    """Each option, and its twins for an item that is under the pointer or disabled."""
    twins: dict[str, Option] = {
        state + name: (0.0 if name == "width" else "", check)
        for name, (_, check) in options.items()
        for state in ("active", "disabled")
    }
    return Options(**options, **twins)


ANY_ITEM = Options(state=("", one_of("state", "normal hidden disabled", may_be_empty=True)), tags=((), tags))
FILLED = Options(ANY_ITEM, by_state(fill=(BLACK, colour_or_none), stipple=("", bitmap)), offset=("0,0", text_of))
STROKED = Options(FILLED, by_state(dash=("", dash), width=(1.0, width)), dashoffset=(0, pixels))
OUTLINED = Options(
    STROKED,
    by_state(fill=("", colour_or_none), outline=(BLACK, colour_or_none), outlinestipple=("", bitmap)),
    outlineoffset=("0,0", text_of),
)
CURVED = Options(
    joinstyle=("round", one_of("join style", "bevel miter round")), smooth=("0", smoothing), splinesteps=(12, integer)
)
ANCHORED = Options(ANY_ITEM, anchor=("center", anchor))

OPTIONS: dict[str, Options] = {
    "line": Options(
        STROKED,
        CURVED,
        arrow=("none", one_of("arrow spec", "none first last both", may_be_empty=True)),
        arrowshape=((8, 10, 3), arrow_shape),
        capstyle=("butt", one_of("cap style", "butt projecting round")),
    ),
    "polygon": Options(OUTLINED, CURVED, fill=(BLACK, colour_or_none), outline=("", colour_or_none)),
    "rectangle": OUTLINED,
    "oval": OUTLINED,
    "arc": Options(
        OUTLINED,
        start=(0.0, lambda value: number(value) % 360),
        extent=(90.0, lambda value: (degrees := number(value)) - int(degrees / 360) * 360),
        style=("pieslice", one_of("-style option", "arc chord pieslice", may_be_empty=True)),
    ),
    "text": Options(
        FILLED,
        ANCHORED,
        angle=(0.0, lambda value: number(value) % 360),
        font=("TkDefaultFont", font),
        justify=("left", justification),
        text=("", text_of),
        underline=(-1, integer),
        width=(0, pixels),
    ),
    "image": Options(ANCHORED, by_state(image=("", picture_name))),
    "bitmap": Options(
        ANCHORED, by_state(background=("", colour_or_none), bitmap=("", bitmap), foreground=(BLACK, colour_or_none))
    ),
    "window": Options(ANCHORED, width=(0, pixels), height=(0, pixels), window=("", anything)),
}


class Style:
    """An item's kind and its checked options. It never changes."""

    __slots__ = ("fields", "is_lively", "kind", "options", "tags")

    # Whether any style has been made that changes under the pointer.
    has_lively = False

    def __init__(self, kind: str, options: dict[str, Any]) -> None:
        self.kind = kind
        self.options = options
        self.tags: tuple[str, ...] = options["tags"]
        self.is_lively = any(map(options.get, ACTIVE_OPTIONS[kind]))
        if self.is_lively:
            Style.has_lively = True
        # For a shape that is drawn just where its coordinates are: what is sent with them. `looks` fills it in.
        self.fields: dict[str, object] | None = None

    def __deepcopy__(self, memo: object) -> Style:
        return self

    def changed(self, given: Mapping[str, Any]) -> Style:
        if not TEXT_OPTIONS.isdisjoint(given):
            # 1, 1.0 and True are one key but three texts, and a key must not keep a font or a picture alive.
            given = {name: text_of(v) if name in TEXT_OPTIONS and v is not None else v for name, v in given.items()}
        key = (self, *given.items())
        try:
            return kept[key]
        except KeyError, TypeError:
            style = Style(self.kind, self.options | OPTIONS[self.kind].read(given))
        keep(kept, key, style)
        return style

    def in_state(self, state: str) -> Style:
        """The style of an item that is "active" or "disabled"."""
        options = self.options.items()
        return self.changed({name[len(state) :]: value for name, value in options if value and name.startswith(state)})

    def paint(self, name: str) -> str | None:
        return hex_of(self.options[name])

    def outline_width(self) -> float:
        """0 where there is no outline. Only a rectangle or an oval loses it by a width of 0."""
        options = self.options
        if self.kind != "line" and not options["outline"]:
            return 0
        return options["width"] if self.kind in ("rectangle", "oval") else max(1, options["width"])


def keep[Key](styles: dict[Key, Style], key: Key, style: Style) -> None:
    if len(styles) >= MOST_KEPT:
        styles.clear()
    try:
        styles[key] = style
    except TypeError:
        # An option was a list.
        pass


TEXT_OPTIONS = frozenset(["text", "font", "image", "activeimage", "disabledimage"])
ACTIVE_OPTIONS = {
    kind: [name for name in options.defaults if name.startswith("active")] for kind, options in OPTIONS.items()
}
kept: dict[tuple[object, ...], Style] = {}
PLAIN = {kind: Style(kind, options.defaults) for kind, options in OPTIONS.items()}
