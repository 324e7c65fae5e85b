"""The shapes that widgets are painted with. They are reported as a canvas's items are, in the widget's own pixels."""

from collections.abc import Sequence

from tortile.display.colours import hex_of, levels_of
from tortile.display.fonts import Font
from tortile.display.items import Fields, encode, text_fields
from tortile.display.text import lay_out


def polygon(coords: Sequence[float], fill: str) -> Fields:
    return {"type": "polygon", "coords": encode(coords), "fill": hex_of(fill), "width": 1}


def block(x: float, y: float, width: float, height: float, fill: str) -> Fields:
    return {"type": "rectangle", "coords": encode((x, y, x + width, y + height)), "fill": hex_of(fill), "width": 1}


def disc(x: float, y: float, radius: float, fill: str) -> Fields:
    """Around the middle of a pixel."""
    corners = (x - radius, y - radius, x + radius + 1, y + radius + 1)
    return {"type": "oval", "coords": encode(corners), "fill": hex_of(fill), "width": 1}


def tick(x: int, y: int, fill: str) -> Fields:
    corners = ((-3, -1.5), (-0.5, 1), (4, -3.5), (4, 0), (-0.5, 4.5), (-3, 2))
    return polygon([value for across, down in corners for value in (x + across, y + down)], fill)


def arrow(x: float, y: float, reach: float, towards: str, fill: str) -> Fields:
    """A flat triangle around a point, which points "n", "e", "s" or "w"."""
    across, down = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}[towards]
    base_x, base_y = x - across * reach / 2, y - down * reach / 2
    ends = (base_x - down * reach, base_y - across * reach, base_x + down * reach, base_y + across * reach)
    return polygon((*ends, x + across * reach / 2, y + down * reach / 2), fill)


def dotted(box: tuple[int, int, int, int], colour: str) -> Fields:
    """The ring that shows where the keyboard is."""
    x, y, width, height = box
    corners = encode((x, y, x + width - 1, y + height - 1))
    return {"type": "rectangle", "coords": corners, "outline": hex_of(colour), "width": 1, "dash": [1, 1]}


def words(text: str, font: Font, x: float, y: float, colour: str, justify: str = "left", room: int = 0) -> Fields:
    """Text with its top left corner at a point."""
    return text_fields(text, font, lay_out(text, font, room), x, y, "nw", hex_of(colour), justify)


def shadows(background: str) -> tuple[str, str]:
    """The light and the dark edge that Tk gives a colour."""
    levels = red, green, blue = levels_of(background)
    is_dark = 0.5 * red * red + green * green + 0.28 * blue * blue < 0.05 * 255 * 255
    dark = [(255 + 3 * level) // 4 if is_dark else level * 6 // 10 for level in levels]
    light = [
        level * 9 // 10 if green > 242 else max(min(255, level * 14 // 10), (255 + level) // 2) for level in levels
    ]
    return "#" + bytes(light).hex(), "#" + bytes(dark).hex()


def edges(x: int, y: int, width: int, height: int, thickness: int, top_left: str, bottom_right: str) -> list[Fields]:
    thickness = min(thickness, width // 2, height // 2)
    if thickness <= 0:
        return []
    right, bottom = x + width, y + height
    inner = (x + thickness, bottom - thickness), (right - thickness, y + thickness)
    return [
        polygon((x, bottom, x, y, right, y, *inner[1], x + thickness, y + thickness, *inner[0]), top_left),
        polygon(
            (x, bottom, right, bottom, right, y, *inner[1], right - thickness, bottom - thickness, *inner[0]),
            bottom_right,
        ),
    ]


def border(x: int, y: int, width: int, height: int, thickness: int, relief: str, background: str) -> list[Fields]:
    if thickness <= 0:
        return []
    light, dark = shadows(background)
    if relief in ("groove", "ridge"):
        half, outer, inner = thickness // 2, *((dark, light) if relief == "groove" else (light, dark))
        inside = edges(x + half, y + half, width - 2 * half, height - 2 * half, thickness - half, inner, outer)
        return edges(x, y, width, height, half, outer, inner) + inside
    sides = {"raised": (light, dark), "sunken": (dark, light), "solid": ("black", "black")}
    return edges(x, y, width, height, thickness, *sides.get(relief, (background, background)))
