"""A slider that picks a number."""

from functools import partial
from math import copysign
from typing import Any

from tortile.display.colours import colour
from tortile.display.items import Fields
from tortile.display.nodes import Box, Node, Size
from tortile.display.options import Options, anything
from tortile.display.painting import block, border, words
from tortile.display.tcl import flag, integer, number, one_of, pixels, relief, text_of
from tortile.loop.bindings import Occurrence
from tortile.loop.tasks import Work
from tortile.widgets.control import ACTIVE, CONTROL, TROUGH, WRITTEN, Control, Reaction, clamp
from tortile.widgets.labels import button_state
from tortile.widgets.numbers import magnitude, rounded
from tortile.widgets.variables import variable_name

GAP = 2
MOST_TICKS = 200
KEY_STEPS = {"Left": -1, "Up": -1, "Right": 1, "Down": 1}

orientation = one_of("orient", "horizontal vertical")


class Oriented(Control):
    def axis(self) -> int:
        return int(self.options["orient"] == "vertical")

    def turned(self, along: int, across: int, length: int, thickness: int) -> Box:
        """A box, from its measures along the widget and across it."""
        return (across, along, thickness, length) if self.axis() else (along, across, length, thickness)

    def along(self, event: Occurrence) -> int:
        return event.y if self.axis() else event.x


class Slider(Oriented):
    """What the scales of both looks do."""

    IS_CONTROL = True
    ROLE = "slider"

    def __init__(self, parent: Node | None, path: str, owner: Any) -> None:
        super().__init__(parent, path, owner)
        self.value = 0.0
        # How far from its middle the slider is held.
        self.grip = 0

    def track(self) -> tuple[int, int]:
        """Where the slider's middle is at the first value, and how far it can move."""
        raise NotImplementedError

    def sliding(self, value: float) -> Work:
        raise NotImplementedError

    def step(self, is_big: bool) -> float:
        return 10 if is_big else 1

    def within(self, value: float) -> float:
        return clamp(value, *sorted((self.options["from"], self.options["to"])))

    def place_of(self, value: float) -> int:
        (start, length), first, last = self.track(), self.options["from"], self.options["to"]
        return start + (clamp(int((value - first) * length / (last - first) + 0.5), 0, length) if last != first else 0)

    def value_at(self, place: int) -> float:
        (start, length), first, last = self.track(), self.options["from"], self.options["to"]
        return first + clamp((place - start) / length, 0.0, 1.0) * (last - first) if length > 0 else self.value

    def stepping(self, direction: int, is_big: bool) -> Work:
        size = copysign(self.step(is_big), self.options["to"] - self.options["from"])
        return self.sliding(self.value + direction * size)

    def pressing(self, event: Occurrence) -> Reaction:
        """A click in the trough takes one step towards it."""
        self.grip = self.along(event) - self.place_of(self.value)
        if abs(self.grip) <= self.options.get("sliderlength", 30) // 2:
            return None
        self.is_pressed = False
        return self.stepping(1 if self.grip > 0 else -1, False)

    def dragging(self, event: Occurrence) -> Reaction:
        return self.sliding(self.value_at(self.along(event) - self.grip))

    def keying(self, event: Occurrence) -> Reaction:
        if event.detail in KEY_STEPS:
            return self.stepping(KEY_STEPS[event.detail], bool(event.state & CONTROL))
        ends = {"Home": "from", "End": "to"}
        return self.sliding(self.options[ends[event.detail]]) if event.detail in ends else None

    def traits(self) -> Fields:
        ends = sorted((self.options["from"], self.options["to"]))
        value, least, most = (clamp(float(each), -1e12, 1e12) for each in (self.value, *ends))
        return {"range": {"value": value, "least": least, "most": most}}

    def paint_slider(self, box: Box, relief: str, fill: str) -> list[Fields]:
        along, across, length, thickness = self.turned(*box)
        shapes = [block(*box, fill)]
        for start in (along, along + length // 2):
            shapes += border(*self.turned(start, across, length // 2, thickness), 1, relief, fill)
        return shapes


class ScaleNode(Slider):
    KIND = "Scale"
    OPTIONS = Options(
        WRITTEN,
        activebackground=(ACTIVE, colour),
        bigincrement=(0.0, number),
        command=("", anything),
        digits=(0, integer),
        from_=(0.0, number),
        highlightthickness=(1, pixels),
        label=("", text_of),
        length=(100, pixels),
        orient=("vertical", orientation),
        repeatdelay=(300, integer),
        repeatinterval=(100, integer),
        resolution=(1.0, number),
        showvalue=(1, flag),
        sliderlength=(30, pixels),
        sliderrelief=("raised", relief),
        state=("normal", button_state),
        tickinterval=(0.0, number),
        to=(100.0, number),
        troughcolor=(TROUGH, colour),
        variable=("", variable_name),
        width=(15, pixels),
    )

    def written(self, value: float) -> str:
        options = self.options
        largest = magnitude(max(abs(options["from"]), abs(options["to"])) or 1)
        step = options["resolution"]
        step = step if step > 0 else (options["to"] - options["from"]) / max(1, options["length"])
        digits = options["digits"] if options["digits"] > 0 else max(1, largest - magnitude(step) + 1)
        return f"{value + 0.0:.{clamp(digits - largest - 1, 0, 17)}f}"

    def settled(self, value: float) -> float:
        return self.within(rounded(self.within(value), self.options["from"], self.options["resolution"]))

    def configured(self, changes: dict[str, Any]) -> None:
        options = self.options
        options["to"] = rounded(options["to"], options["from"], options["resolution"])

    def first_value(self, option: str) -> object:
        return self.written(self.value)

    def hear(self) -> None:
        cell = self.cells.get("variable")
        try:
            self.value = self.settled(float(cell.value) if cell else self.value)
        except TypeError, ValueError:
            self.value = self.settled(self.value)
        self.touch(may_resize=True)
        if cell is not None and not cell.holds(self.written(self.value)) and next(iter(cell.watchers)) is self:
            cell.put(self.written(self.value))

    def sliding(self, value: float) -> Work:
        """As in Tk, the command is called once the program next lets it draw."""
        if self.is_disabled() or (value := self.settled(value)) == self.value:
            return
        self.value = value
        self.touch()
        if callable(command := self.options["command"]):
            others = [each for each in self.window.calls if each[0] is not self]
            self.window.calls = [*others, (self, partial(command, self.written(value)))]
            self.window.has_news = True
        if "variable" in self.cells:
            yield from self.cells["variable"].setting(self.written(value))

    def step(self, is_big: bool) -> float:
        options = self.options
        big = options["bigincrement"] or abs(options["to"] - options["from"]) / 10
        return max(big * is_big, options["resolution"]) or big / 10

    def track(self) -> tuple[int, int]:
        inset, slider = self.edge() + self.border_width(), self.options["sliderlength"]
        return inset + slider // 2, self.box[2 + self.axis()] - 2 * inset - slider

    def text(self) -> str | None:
        return self.options["label"] or None

    def ticks(self) -> dict[float, str]:
        first, last, step = self.options["from"], self.options["to"], abs(self.options["tickinterval"])
        step = max(step, self.options["resolution"]) if step else 0
        count = int(abs(last - first) / step + 1e-9) + 1 if step else 0
        values = [first + copysign(step * at, last - first) for at in range(0, count, 1 + count // MOST_TICKS)]
        decimals = next((n for n in range(9) if all(abs(round(each, n) - each) <= step / 5 for each in values)), 9)
        return {value: f"{value:.{decimals}f}" for value in values}

    def lanes(self) -> dict[str, int]:
        """Where each part is across it. On an upright one, numbers are given by their right edges."""
        options, font, at = self.options, self.font(), self.edge()
        lanes: dict[str, int] = {}
        trough, line, ticks = options["width"] + 2 * self.border_width(), font.linespace + GAP, self.ticks()
        if self.axis():
            widest = max(font.measure(self.written(options[end])) for end in ("from", "to"))
            lanes["ticks"] = at = at + (GAP + max(map(font.measure, ticks.values())) if ticks else 0)
            lanes["value"] = at = at + (widest + (font.ascent // 2 if ticks else GAP)) * options["showvalue"]
            lanes["trough"] = at = at + GAP * bool(ticks or options["showvalue"])
            lanes["label"] = at + trough + font.ascent // 2
            at += trough + (2 * (font.ascent // 2) + font.measure(options["label"]) if options["label"] else 0)
        else:
            lanes["label"], lanes["value"] = at + GAP, at + GAP + line * bool(options["label"])
            lines = bool(options["label"]) + options["showvalue"]
            lanes["trough"] = at = at + lines * line + GAP * bool(lines)
            lanes["ticks"] = at + trough + GAP
            at += trough + (line + GAP) * bool(ticks)
        return lanes | {"end": at + self.edge()}

    def natural_size(self) -> Size:
        return self.turned(0, 0, self.options["length"] + 2 * self.edge(), self.lanes()["end"])[2:]

    def paint_number(self, value: float, text: str, lane: int) -> Fields:
        font, least = self.font(), self.edge() + GAP
        width, length = font.measure(text), font.linespace if self.axis() else font.measure(text)
        start = clamp(self.place_of(value) - length // 2, least, self.box[2 + self.axis()] - least - length)
        return words(text, font, *((lane - width, start) if self.axis() else (start, lane)), self.ink())

    def paint(self) -> list[Fields]:
        options, lanes, edge, rim, font = self.options, self.lanes(), self.edge(), self.border_width(), self.font()
        trough = self.turned(edge, lanes["trough"], self.box[2 + self.axis()] - 2 * edge, options["width"] + 2 * rim)
        shapes = [block(*trough, options["troughcolor"]), *border(*trough, rim, "sunken", options["background"])]
        start = self.place_of(self.value) - options["sliderlength"] // 2
        slider = self.turned(start, lanes["trough"] + rim, options["sliderlength"], options["width"])
        fill = options["activebackground" if self.is_pressed else "background"]
        shapes += self.paint_slider(slider, options["sliderrelief"], fill)
        shapes += [self.paint_number(value, text, lanes["ticks"]) for value, text in self.ticks().items()]
        if options["showvalue"]:
            shapes.append(self.paint_number(self.value, self.written(self.value), lanes["value"]))
        if options["label"]:
            corner = self.turned(edge + font.ascent // 2, lanes["label"], 0, 0)[:2]
            shapes.append(words(options["label"], font, *corner, self.ink()))
        return shapes + super().paint()
