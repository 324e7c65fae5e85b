"""A scroll bar. It knows nothing of what it scrolls: it is told the view, and calls its command to change that."""

from typing import Any

from tortile.display.colours import colour
from tortile.display.items import Fields
from tortile.display.nodes import BORDERED, Node, Size
from tortile.display.options import Options, anything
from tortile.display.painting import block, border, polygon, shadows
from tortile.display.tcl import flag, integer, pixels, relief
from tortile.loop.bindings import Occurrence
from tortile.widgets.commands import calling
from tortile.widgets.control import ACTIVE, TROUGH, WHEEL_LINES, Reaction, clamp
from tortile.widgets.scales import Oriented, orientation

SHORTEST_SLIDER = 8


class ScrollbarNode(Oriented):
    KIND = "Scrollbar"
    IS_CONTROL = True
    ROLE = "scrollbar"
    OPTIONS = Options(
        BORDERED,
        activebackground=(ACTIVE, colour),
        activerelief=("raised", relief),
        borderwidth=(1, pixels),
        command=("", anything),
        elementborderwidth=(-1, pixels),
        jump=(0, flag),
        orient=("vertical", orientation),
        relief=("sunken", relief),
        repeatdelay=(300, integer),
        repeatinterval=(100, integer),
        troughcolor=(TROUGH, colour),
        width=(11, pixels),
    )

    def __init__(self, parent: Node | None, path: str, owner: Any) -> None:
        super().__init__(parent, path, owner)
        self.shares = (0.0, 0.0)
        # Where the slider was taken hold of, and the share at which it then began.
        self.grip = (0, 0.0)

    def show(self, first: float, last: float) -> None:
        first = clamp(first, 0.0, 1.0)
        self.shares = first, clamp(last, first, 1.0)
        self.touch()

    def takes_focus(self) -> bool:
        return str(self.options["takefocus"]) == "1"

    def natural_size(self) -> Size:
        width, edge = self.options["width"], self.edge()
        return self.turned(0, 0, 2 * (width + 1 + self.border_width() + edge), width + 2 * edge)[2:]

    def field(self) -> tuple[int, int]:
        """Where the room between the arrows begins, and its length."""
        start = self.box[3 - self.axis()] - self.edge() + 1
        return start, max(0, self.box[2 + self.axis()] - 2 * start)

    def slider(self) -> tuple[int, int]:
        start, length = self.field()
        first = clamp(int(length * self.shares[0]), 0, length - SHORTEST_SLIDER)
        return start + first, start + min(length, max(int(length * self.shares[1]), first + SHORTEST_SLIDER))

    def part_at(self, place: int) -> str:
        (start, length), (first, last) = self.field(), self.slider()
        ends = {"arrow1": start, "trough1": first, "slider": last, "trough2": start + length}
        return next((part for part, end in ends.items() if place < end), "arrow2")

    def scrolling(self, count: int, unit: str) -> Reaction:
        return calling(self, self.options["command"], "scroll", count, unit)

    def pressing(self, event: Occurrence) -> Reaction:
        part = self.part_at(self.along(event))
        self.grip, self.is_pressed = (self.along(event), self.shares[0]), part == "slider"
        if part == "slider":
            return None
        return self.scrolling(-1 if part.endswith("1") else 1, "units" if part.startswith("arrow") else "pages")

    def dragging(self, event: Occurrence) -> Reaction:
        share = self.grip[1] + (self.along(event) - self.grip[0]) / max(1, self.field()[1] - 1)
        return calling(self, self.options["command"], "moveto", share)

    def keying(self, event: Occurrence) -> Reaction:
        steps = {"Up": -1, "Left": -1, "Down": 1, "Right": 1, "Prior": -1, "Next": 1}
        unit = "pages" if event.detail in ("Prior", "Next") else "units"
        return self.scrolling(steps[event.detail], unit) if event.detail in steps else None

    def wheeling(self, event: Occurrence, direction: int) -> Reaction:
        return self.scrolling(WHEEL_LINES * direction, "units")

    def traits(self) -> Fields:
        return {"range": {"value": self.shares[0], "least": 0, "most": 1 - self.shares[1] + self.shares[0]}}

    def colours(self) -> tuple[str, str]:
        """Of the trough, and of the slider."""
        return self.options["troughcolor"], self.options["activebackground" if self.is_pressed else "background"]

    def paint_arrow(self, tip: int, base: int) -> list[Fields]:
        near, far, fill = self.edge(), self.box[3 - self.axis()] - self.edge(), self.options["background"]
        middle, inwards, (light, dark) = (near + far) / 2, 1 if base > tip else -1, shadows(fill)

        def triangle(colour: str, *corners: tuple[float, float]) -> Fields:
            return polygon([value for corner in corners for value in corner[:: -1 if self.axis() else 1]], colour)

        return [
            triangle(dark, (tip, middle), (base, near), (base, far)),
            triangle(light, (tip, middle), (base - (inwards > 0), near), (base - (inwards > 0), far - 1.5)),
            triangle(fill, (tip + 2 * inwards, middle), (base - inwards, near + 1.5), (base - inwards, far - 1.5)),
        ]

    def paint(self) -> list[Fields]:
        (first, last), (start, length), edge, (trough, fill) = self.slider(), self.field(), self.edge(), self.colours()
        slider = self.turned(first, edge, last - first, self.box[3 - self.axis()] - 2 * edge)
        shapes = [block(0, 0, *self.box[2:], trough), block(*slider, fill), *border(*slider, 1, "raised", fill)]
        shapes += self.paint_arrow(edge, start) + self.paint_arrow(self.box[2 + self.axis()] - edge, start + length)
        return shapes + super().paint()
