"""Themed scales, scroll bars and progress bars."""

from typing import Any

from tortile.display.colours import colour
from tortile.display.items import Fields
from tortile.display.nodes import Size
from tortile.display.options import Options, anything
from tortile.display.painting import arrow, block, border
from tortile.display.tcl import integer, number, one_of, pixels, text_of
from tortile.loop.tasks import Work
from tortile.themed.themed import THEMED, Themed
from tortile.widgets.commands import calling
from tortile.widgets.control import SELECTED, clamp
from tortile.widgets.scales import Oriented, Slider, orientation
from tortile.widgets.scrollbars import ScrollbarNode
from tortile.widgets.variables import variable_name

SLIDER_LENGTH = 30


def amount(value: object) -> float:
    """Checks a number. A whole one stays whole."""
    return value if type(value) is int else number(value)


class Troughed(Themed, Oriented):
    def first_value(self, option: str) -> object:
        return None

    def hear(self) -> None:
        cell = self.cells.get("variable")
        try:
            if cell is not None:
                self.options["value"] = float(cell.value)
        except TypeError, ValueError:
            pass
        super().hear()

    def border_width(self) -> int:
        return 1

    def relief(self) -> str:
        return "sunken"

    def trough(self) -> str:
        return self.styled("troughcolor", colour, SELECTED)


MEASURED = Options(
    THEMED, length=(100, pixels), orient=("horizontal", orientation), value=(0, amount), variable=("", variable_name)
)


class TScale(Troughed, Slider):
    KIND = "TScale"
    OPTIONS = Options(MEASURED, command=("", anything), from_=(0, amount), state=("normal", text_of), to=(1.0, amount))

    def hear(self) -> None:
        super().hear()
        self.value = self.options["value"]

    def natural_size(self) -> Size:
        return self.turned(0, 0, self.options["length"], self.size("scale"))[2:]

    def track(self) -> tuple[int, int]:
        return 1 + SLIDER_LENGTH // 2, self.box[2 + self.axis()] - 2 - SLIDER_LENGTH

    def sliding(self, value: float) -> Work:
        if not self.is_disabled():
            self.value = self.options["value"] = value = float(self.within(value))
            self.touch()
            if "variable" in self.cells:
                yield from self.cells["variable"].setting(value)
            yield from calling(self, self.options["command"], value)

    def paint(self) -> list[Fields]:
        start = self.place_of(self.value) - SLIDER_LENGTH // 2
        slider = self.turned(start, 1, SLIDER_LENGTH, self.box[3 - self.axis()] - 2)
        shapes = [block(0, 0, *self.box[2:], self.trough()), *self.paint_slider(slider, "raised", self.background())]
        return shapes + super().paint()


class TScrollbar(Troughed, ScrollbarNode):
    KIND = "TScrollbar"
    OPTIONS = Options(THEMED, command=("", anything), orient=("vertical", orientation))

    def configured(self, changes: dict[str, Any]) -> None:
        self.shares = self.shares if any(self.shares) else (0.0, 1.0)

    def natural_size(self) -> Size:
        return self.turned(0, 0, 2 * self.size("bar") + 2, self.size("bar"))[2:]

    def field(self) -> tuple[int, int]:
        start = self.size("bar") - 1
        return start, max(0, self.box[2 + self.axis()] - 2 * start)

    def colours(self) -> tuple[str, str]:
        return self.trough(), self.background()

    def paint_arrow(self, tip: int, base: int) -> list[Fields]:
        box = x, y, width, height = self.turned(min(tip, base), 1, abs(base - tip), self.box[3 - self.axis()] - 2)
        mark = arrow(x + width / 2, y + height / 2, 4, ("we", "ns")[self.axis()][tip > base], self.ink())
        return [block(*box, self.background()), *border(*box, 1, "raised", self.background()), mark]


class TProgressbar(Troughed):
    KIND = "TProgressbar"
    ROLE = "progressbar"
    OPTIONS = Options(
        MEASURED,
        maximum=(100, amount),
        mode=("determinate", one_of("mode", "determinate indeterminate")),
        phase=(0, integer),
        value=(0.0, amount),
    )
    # The timer that `start` set.
    timer: int | None = None

    def natural_size(self) -> Size:
        thickness = self.styled("thickness", pixels, self.size("progress") - 4) + 4
        return self.turned(0, 0, self.options["length"], thickness)[2:]

    def advancing(self, change: float) -> Work:
        value, most = float(self.options["value"] + change), self.options["maximum"]
        self.options["value"] = value = value % most if most and self.options["mode"] == "determinate" else value
        self.touch()
        if "variable" in self.cells:
            yield from self.cells["variable"].setting(value)

    def traits(self) -> Fields:
        most = clamp(float(self.options["maximum"]), 0, 1e12)
        return {"range": {"value": clamp(float(self.options["value"]), 0, most), "least": 0, "most": most}}

    def paint(self) -> list[Fields]:
        share, room = self.options["value"] / (self.options["maximum"] or 1), self.box[2 + self.axis()] - 2
        if self.options["mode"] == "determinate":
            start, length = 0, int(room * clamp(share, 0.0, 1.0))
        else:
            start, length = int((1 - abs(share % 2 - 1)) * (room - SLIDER_LENGTH)), SLIDER_LENGTH
        start = room - start - length if self.axis() else start
        bar, fill = self.turned(1 + start, 1, length, self.box[3 - self.axis()] - 2), self.background()
        shapes = [block(*bar, fill), *border(*bar, 1, "raised", fill)] if length else []
        frame = border(0, 0, *self.box[2:], 1, "sunken", self.trough())
        return [block(0, 0, *self.box[2:], self.trough()), *shapes, *frame]
