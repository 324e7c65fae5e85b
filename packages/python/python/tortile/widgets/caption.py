"""The text and the picture on a label or a button."""

from tortile.display.fonts import Font
from tortile.display.items import Fields, encode
from tortile.display.nodes import Box, Size
from tortile.display.painting import block, words
from tortile.display.pictures import PICTURES
from tortile.display.tcl import anchor_shares
from tortile.display.text import lay_out


def anchored(anchor: str, size: Size, within: Size, insets: Box) -> tuple[int, int]:
    """The corner of a box that is anchored in a widget. One in the middle takes no notice of the insets."""
    x, y = (
        (insets[axis], int((within[axis] - size[axis]) / 2), within[axis] - insets[axis + 2] - size[axis])[
            int(2 * share)
        ]
        for axis, share in enumerate(anchor_shares(anchor))
    )
    return x, y


def picture_at(name: str, x: int, y: int) -> list[Fields]:
    """A picture with its top left corner at a point."""
    picture = PICTURES.get(name)
    if picture is None or not (picture.width and picture.height):
        return []
    return [picture.fields() | {"coords": encode((x + picture.width // 2, y + picture.height // 2))}]


class Caption:
    """`compound` is the side of the text that the picture is on. With "none", a picture takes the text's place."""

    def __init__(
        self, text: str, font: Font, room: int, image: str, picture: Size | None, compound: str, gap: Size
    ) -> None:
        self.text, self.font, self.room, self.image = text, font, room, image
        self.lines = lines = lay_out(text, font, room)
        self.has_picture = picture is not None
        self.has_text = picture is None or (compound not in ("none", "image") and lines.width > 0)
        sizes = [picture or (0, 0), (lines.width, lines.height) if self.has_text else (0, 0)]
        size = [max(sizes[0][axis], sizes[1][axis]) for axis in (0, 1)]
        # Of the picture, and of the text.
        self.corners = [[(size[axis] - part[axis]) // 2 for axis in (0, 1)] for part in sizes]
        if self.has_picture and self.has_text and compound != "center":
            axis, first = int(compound in ("top", "bottom")), int(compound in ("right", "bottom"))
            size[axis] = sizes[0][axis] + gap[axis] + sizes[1][axis]
            self.corners[first][axis], self.corners[1 - first][axis] = 0, sizes[first][axis] + gap[axis]
        self.size: Size = (size[0], size[1])

    def paint(self, x: int, y: int, colour: str, justify: str, underline: int = -1) -> list[Fields]:
        (picture_x, picture_y), (text_x, text_y) = self.corners
        shapes = picture_at(self.image, x + picture_x, y + picture_y) if self.has_picture else []
        if self.has_text and self.text:
            x, y, font = x + text_x, y + text_y, self.font
            shapes.append(words(self.text, font, x, y, colour, justify, self.room))
            if 0 <= underline < len(self.text) and len(self.lines.lines) == 1:
                start = x + font.measure(self.text[:underline])
                shapes.append(block(start, y + font.ascent + 1, font.advance(self.text[underline]), 1, colour))
        return shapes

    def veil(self, x: int, y: int, background: str) -> list[Fields]:
        """What fades the picture of a widget that is disabled."""
        if (picture := PICTURES.get(self.image)) is None:
            return []
        corner = x + self.corners[0][0], y + self.corners[0][1]
        return [block(*corner, picture.width, picture.height, background) | {"stipple": 0.5}]
