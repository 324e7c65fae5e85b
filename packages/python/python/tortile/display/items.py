"""One item of a canvas, and how it is reported."""

from array import array
from binascii import b2a_base64
from collections.abc import Sequence
from math import cos, radians, sin
from types import CodeType

from tortile.display.curves import flat, line_parts, polygon_points
from tortile.display.fonts import Font, font_of
from tortile.display.pictures import PICTURES
from tortile.display.styles import BITMAPS, STIPPLES, Style, dash_lengths
from tortile.display.tcl import anchor_shares, nearest
from tortile.display.text import Block, lay_out
from tortile.places import own_path

type Fields = dict[str, object]

# The code that drew something, and the offset in it. Finding the line is slow, so that waits until it is reported.
type Source = tuple[CodeType, int] | None

# What the program asked for: a style, coordinates, the two parts of a `Source`, and whether a watched call is running.
type Draft = tuple[Style, Sequence[float], CodeType | None, int, bool]

CAPS = {"butt": "butt", "projecting": "square"}
MOST_PLACES = 4096

# What is reported of each source. The code is kept too, so that its `id` stays its own.
places: dict[tuple[int, int], tuple[CodeType, Fields]] = {}


class Item:
    """A place in the stack. It shows nothing while it has no coordinates."""

    __slots__ = ("coords", "counted", "draft", "id", "is_in_call", "sent", "slot", "source", "style", "tags", "turtle")

    def __init__(self, id: int, style: Style, coords: array[float], source: Source, is_in_call: bool) -> None:
        self.id = id
        self.style = style
        self.tags = style.tags
        self.coords = coords
        self.source = source
        self.is_in_call = is_in_call
        # The number of the turtle that it shows, if it is no ink.
        self.turtle = 0
        # The id by which it has been reported, and how many of a growing line's coordinates have.
        self.slot = 0
        self.sent = 0
        self.counted = 0
        # What it was made from, for as long as that says all about how it looks.
        self.draft: Draft | None = None

    def __deepcopy__(self, memo: object) -> Item:
        # A cloned turtle shares what its original drew.
        return self


def encode(coords: Sequence[float]) -> str:
    # Far quicker than printing each number. A limit may fall between an x and its y.
    numbers = coords if isinstance(coords, array) else array("d", coords)
    return b2a_base64(numbers[:-1] if len(numbers) & 1 else numbers, newline=False).decode()


def whole_pixels(width: float) -> int:
    """The width at which Tk draws a line."""
    return max(1, nearest(float(width)))


def source_fields(source: Source, main_file: str) -> Fields:
    if source is None:
        return {}
    code, offset = source
    # Code is slow to hash, and that of different files can be equal.
    if known := places.get((id(code), offset)):
        return known[1]
    line = next((line for start, end, line in code.co_lines() if start <= offset < end), None) or code.co_firstlineno
    file = code.co_filename
    fields: Fields = {"line": line} if file == main_file else {"line": line, "file": own_path(file)}
    if len(places) >= MOST_PLACES:
        places.clear()
    places[id(code), offset] = code, fields
    return fields


def shape_fields(style: Style) -> Fields:
    """What is the same for all shapes of a style."""
    kind, options = style.kind, style.options
    width = whole_pixels(options["width"])
    fields: Fields = {"type": kind, "width": width}
    if kind == "line":
        fields["colour"] = style.paint("fill")
        if options["capstyle"] in CAPS:
            fields["cap"] = CAPS[options["capstyle"]]
    else:
        fields["fill"] = style.paint("fill") if options.get("style") != "arc" else None
        fields["outline"] = style.paint("outline") if style.outline_width() else None
        if options["outlinestipple"] in STIPPLES:
            fields["outlineStipple"] = STIPPLES[options["outlinestipple"]]
    if kind == "arc":
        fields |= {"start": options["start"], "extent": options["extent"], "style": options["style"] or "pieslice"}
    if options.get("joinstyle", "round") != "round":
        fields["join"] = options["joinstyle"]
    if options["dash"]:
        fields |= {"dash": dash_lengths(options["dash"], width), "dashOffset": options["dashoffset"]}
    if options["stipple"] in STIPPLES:
        fields["stipple"] = STIPPLES[options["stipple"]]
    return fields


def text_fields(
    text: str,
    font: Font,
    block: Block,
    x: float,
    y: float,
    anchor: str,
    colour: str | None,
    justify: str,
    angle: float = 0,
) -> Fields:
    """Text whose anchor is at a point. It is reported by a point on its bottom edge."""
    across, down = anchor_shares(anchor)
    drop = block.height - int(block.height * down)
    point = (x + drop * sin(radians(angle)), y + drop * cos(radians(angle)))
    fields: Fields = {"type": "text", "text": text, "colour": colour, "coords": encode(point), **font.fields}
    fields |= {"align": ("left", "centre", "right")[int(2 * across)], "widths": block.widths}
    fields |= {"lineHeight": font.linespace, "descent": font.descent}
    if "\n".join(block.lines) != text:
        fields["lines"] = block.lines
    if justify != "left":
        fields["justify"] = "centre" if justify == "center" else justify
    return fields | {"angle": angle} if angle else fields


def block_of(style: Style) -> Block:
    return lay_out(style.options["text"], font_of(style.options["font"]), style.options["width"])


def corner_of(x: float, y: float, width: int, height: int, anchor: str) -> tuple[int, int]:
    """The top left corner of a box whose anchor is at a point."""
    across, down = anchor_shares(anchor)
    return nearest(x) - int(width * across), nearest(y) - int(height * down)


def is_bent(style: Style) -> bool:
    """Whether it is drawn through other points than its coordinates."""
    return style.options.get("smooth", "0") != "0" or style.options.get("arrow", "none") not in ("none", "")


def fields_of(coords: array[float], style: Style) -> Fields | None:
    """An item as replies.ts reads it, or None if nothing of it shows."""
    if style.fields is not None:
        return {**style.fields, "coords": encode(coords)}
    kind, options = style.kind, style.options
    if kind == "text":
        font, colour = font_of(options["font"]), style.paint("fill")
        looks = (options["anchor"], colour, options["justify"], options["angle"])
        fields = text_fields(options["text"], font, block_of(style), coords[0], coords[1], *looks)
        return fields if options["text"] else None
    if kind == "bitmap":
        mark, font = BITMAPS.get(options["bitmap"], ""), font_of("Arial -20 bold")
        looks = (options["anchor"], style.paint("foreground"), "left")
        return text_fields(mark, font, lay_out(mark, font), coords[0], coords[1], *looks) if mark else None
    if kind == "image" and (picture := PICTURES.get(options["image"])):
        across, down = anchor_shares(options["anchor"])
        x = coords[0] + picture.width // 2 - int(picture.width * across)
        y = coords[1] + picture.height // 2 - int(picture.height * down)
        return picture.fields() | {"coords": encode((x, y))}
    if kind in ("image", "window"):
        return None
    fields = shape_fields(style)
    if not is_bent(style):
        style.fields = fields
        return {**fields, "coords": encode(coords)}
    points, heads = line_parts(coords, style) if kind == "line" else (polygon_points(coords, style), [])
    return (
        fields | {"coords": encode(flat(points))} | ({"arrowheads": [encode(flat(h)) for h in heads]} if heads else {})
    )
