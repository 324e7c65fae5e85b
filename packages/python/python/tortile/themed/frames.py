"""Themed frames, separators and panes."""

from tortile.display.colours import colour
from tortile.display.fonts import Font, font, font_of
from tortile.display.items import Fields
from tortile.display.nodes import Size
from tortile.display.options import Options, or_empty
from tortile.display.painting import block, shadows
from tortile.display.tcl import flag, integer, pixels, relief
from tortile.themed.themed import THEMED, Themed, checked_by, padding
from tortile.widgets.control import BLACK
from tortile.widgets.frames import TITLED, Titled
from tortile.widgets.panes import PanedNode
from tortile.widgets.scales import Oriented, orientation

SIZED = Options(THEMED, height=(0, pixels), width=(0, pixels))


class TFrame(Themed):
    KIND = "TFrame"
    OPTIONS = Options(
        SIZED, borderwidth=("", or_empty(pixels)), padding=("", checked_by(padding)), relief=("", or_empty(relief))
    )

    def edge(self) -> int:
        """Only its own options keep its slaves from its sides."""
        return self.options["borderwidth"] or 0


class TLabelframe(Titled, Themed):
    KIND = "TLabelframe"
    OPTIONS = Options(TFrame.OPTIONS, TITLED, underline=(-1, integer))

    def font(self) -> Font:
        return font_of(self.styled("font", font, "TkDefaultFont", ".Label"))

    def ink(self) -> str:
        return self.styled("foreground", colour, BLACK, ".Label")

    def title_background(self) -> str:
        return self.styled("background", colour, self.background(), ".Label")

    def text_margin(self) -> int:
        return 0

    def corner_margin(self) -> int:
        return self.size("title")

    def title_size(self) -> Size:
        """An empty title still takes a line."""
        size = super().title_size()
        return size if any(size) else (self.font().digit_width, self.font().linespace)

    def title_room(self) -> int:
        return self.title_size()[self.title_side() % 2] + self.size("title gap")

    def border_drop(self) -> int:
        return self.title_room() if self.styled("labeloutside", flag, 0) else self.title_room() // 2 - 1

    def least_size(self) -> Size:
        size, along = [0, 0], 1 - self.title_side() % 2
        size[along] = self.title_size()[along] + 2 * (self.corner_margin() + self.edge())
        return size[0], size[1]


class TSeparator(Themed, Oriented):
    KIND = "TSeparator"
    OPTIONS = Options(THEMED, orient=("horizontal", orientation))

    def natural_size(self) -> Size:
        return 2, 2

    def paint(self) -> list[Fields]:
        length, (light, dark) = self.box[2 + self.axis()], shadows(self.background())
        return [block(*self.turned(0, 0, length, 1), dark), block(*self.turned(0, 1, length, 1), light)]


class TSizegrip(Themed):
    """A window here has no frame to drag, so it is only drawn."""

    KIND = "TSizegrip"
    OPTIONS = THEMED

    def natural_size(self) -> Size:
        return 15, 15

    def paint(self) -> list[Fields]:
        (_, _, width, height), dark = self.box, shadows(self.background())[1]
        return [block(width - 4 * x, height - 4 * y, 2, 2, dark) for x in (1, 2, 3) for y in range(1, 5 - x)]


class TPanedwindow(Themed, PanedNode):
    KIND = "TPanedwindow"
    OPTIONS = Options(SIZED, orient=("vertical", orientation))

    def border_width(self) -> int:
        return 0

    def gap(self) -> int:
        return 5
