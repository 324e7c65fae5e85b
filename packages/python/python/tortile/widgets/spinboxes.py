"""An entry with arrows that step through numbers or a list."""

from typing import Any

from tortile.display.colours import colour
from tortile.display.errors import TclError
from tortile.display.items import Fields
from tortile.display.nodes import GREY, Box
from tortile.display.options import Options, anything
from tortile.display.painting import arrow, block, border
from tortile.display.tcl import flag, integer, list_of, number, relief, text_of
from tortile.loop.bindings import Occurrence
from tortile.loop.dispatch import set_focus
from tortile.loop.tasks import Work
from tortile.widgets.commands import calling
from tortile.widgets.control import ACTIVE, Reaction, clamp
from tortile.widgets.entries import EntryNode
from tortile.widgets.numbers import decimals_of

LEAST_BUTTON_WIDTH = 11


def number_format(value: object) -> str:
    try:
        if text := text_of(value):
            float(text % 1.0)
        return text
    except TypeError, ValueError:
        raise TclError(f'bad spinbox format specifier "{text_of(value)}"') from None


SPUN = Options(
    command=("", anything),
    format=("", number_format),
    from_=(0.0, number),
    increment=(1.0, number),
    to=(0.0, number),
    values=("", anything),
    wrap=(0, flag),
)


class Spinner(EntryNode):
    """What the spin boxes of both looks do."""

    def choices(self) -> list[str]:
        return [text_of(value) for value in list_of(self.options["values"])]

    def written(self, value: float) -> str:
        return (self.options["format"] or f"%.{decimals_of(self.options['increment'])}f") % value

    def stepped(self, step: int) -> str:
        options = self.options
        if choices := self.choices():
            at = choices.index(self.content) + step if self.content in choices else 0
            return choices[at % len(choices) if options["wrap"] else clamp(at, 0, len(choices) - 1)]
        least, most = options["from"], options["to"]
        try:
            value = float(self.content) + step * options["increment"]
        except ValueError:
            value = least
        if options["wrap"] and not least - 1e-9 <= value <= most + 1e-9:
            value = least if step > 0 else most
        return self.written(clamp(value, least, most))

    def spinning(self, step: int) -> Work:
        if not self.is_disabled():
            if self.choices() or self.options["from"] != self.options["to"]:
                yield from self.writing(self.stepped(step))
            codes = {"%s": self.content, "%d": "up" if step > 0 else "down", "%W": self.path}
            yield from calling(self, self.options["command"], codes=codes)

    def button_width(self) -> int:
        return max(LEAST_BUTTON_WIDTH, self.font().digit_width + 4)

    def button_box(self) -> Box:
        edge, width = self.edge(), self.button_width()
        return self.box[2] - edge - width, edge, width, self.box[3] - 2 * edge

    def pressing(self, event: Occurrence) -> Reaction:
        if event.x < self.button_box()[0]:
            return super().pressing(event)
        set_focus(self)
        self.is_pressed = False
        return self.spinning(1 if event.y < self.box[3] // 2 else -1)

    def keying(self, event: Occurrence) -> Reaction:
        if event.detail in ("Up", "Down"):
            return self.spinning(1 if event.detail == "Up" else -1)
        return super().keying(event)

    def paint_buttons(self) -> list[Fields]:
        (x, y, width, height), fill = self.button_box(), self.options.get("buttonbackground", GREY)
        shapes, half = [block(x, y, width, height, fill)], height // 2
        for top, towards in ((y, "n"), (y + half, "s")):
            shapes += border(x, top, width, half, 1, "raised", fill)
            shapes.append(arrow(x + width / 2, top + half / 2, min(width, half + 2) / 2 - 2, towards, self.ink()))
        return shapes


class SpinboxNode(Spinner):
    KIND = "Spinbox"
    OPTIONS = Options(
        EntryNode.OPTIONS,
        SPUN,
        activebackground=(ACTIVE, colour),
        buttonbackground=(GREY, colour),
        buttoncursor=("", text_of),
        buttondownrelief=("raised", relief),
        buttonuprelief=("raised", relief),
        repeatdelay=(400, integer),
        repeatinterval=(100, integer),
    )

    def apply(self, checked: dict[str, Any]) -> None:
        """A new list or range brings the text into it."""
        before = self.options["from"], self.options["to"], self.options["values"]
        super().apply(checked)
        options = self.options
        least, most = options["from"], options["to"] = sorted((options["from"], options["to"]))
        if choices := self.choices():
            text = choices[0] if options["values"] != before[2] else self.content
        elif (least, most) != before[:2] and least != most:
            try:
                text = self.written(clamp(float(self.content), least, most))
            except ValueError:
                text = self.written(least)
        else:
            return
        self.content, self.caret = text, min(self.caret, len(text))
        if "textvariable" in self.cells:
            self.cells["textvariable"].put(text)

    def get(self, name: str) -> Any:
        return text_of(self.choices()) if name == "values" else super().get(name)

    def text_insets(self) -> Box:
        left, top, right, bottom = super().text_insets()
        return left, top, right + self.button_width(), bottom
