"""A line of text to type in."""

from bisect import bisect_left, bisect_right
from itertools import accumulate
from typing import Any

from tortile.display.colours import colour_or_none
from tortile.display.errors import TclError
from tortile.display.fonts import font
from tortile.display.items import Fields
from tortile.display.nodes import GREY, Box, Node, Size, all_round
from tortile.display.options import Options, anything
from tortile.display.painting import block, words
from tortile.display.tcl import boolean, flag, integer, justification, one_of, text_of
from tortile.loop.loop import loop
from tortile.loop.tasks import Work
from tortile.widgets.commands import calling
from tortile.widgets.control import DISABLED, Reaction, clamp
from tortile.widgets.editing import EDITED, Editor
from tortile.widgets.selection import selection
from tortile.widgets.variables import variable_name

# Each takes one place on the line.
CONTROL_MARKS = str.maketrans("\n\r\t", "   ")

LINE = Options(
    exportselection=(1, flag),
    font=("TkTextFont", font),
    invalidcommand=("", anything),
    justify=("left", justification),
    show=("", text_of),
    state=("normal", one_of("state", "disabled normal readonly")),
    textvariable=("", variable_name),
    validate=("none", one_of("validate", "all key focus focusin focusout none")),
    validatecommand=("", anything),
    width=(20, integer),
    xscrollcommand=("", anything),
)


class EntryNode(Editor):
    KIND = "Entry"
    OPTIONS = Options(
        EDITED,
        LINE,
        disabledbackground=(GREY, colour_or_none),
        disabledforeground=(DISABLED, colour_or_none),
        readonlybackground=(GREY, colour_or_none),
    )

    def __init__(self, parent: Node | None, path: str, owner: Any) -> None:
        super().__init__(parent, path, owner)
        self.span = (0, 0)
        # The first character that shows, and a place that must be brought into view.
        self.first = 0
        self.sought: int | None = None
        self.is_validating = False

    def first_value(self, option: str) -> object:
        return self.content

    def hear(self) -> None:
        if "textvariable" in self.cells and (text := text_of(self.cells["textvariable"].value)) != self.content:
            self.content, self.caret = text, min(self.caret, len(text))
            self.span = min(self.span[0], len(text)), min(self.span[1], len(text))
        self.touch(may_resize=True)

    def text(self) -> str:
        return self.options["show"][0] * len(self.content) if self.options["show"] else self.content

    def traits(self) -> Fields:
        return super().traits() | {"isSecret": bool(self.options["show"])}

    def index(self, index: object) -> int:
        text = text_of(index)
        named = {"end": len(self.content), "insert": self.caret, "anchor": self.anchor}
        if text in ("sel.first", "sel.last"):
            if not self.selected():
                raise TclError(f"selection isn't in widget {self.path}")
            return self.span[text == "sel.last"]
        if text and (meant := [place for name, place in named.items() if name.startswith(text)]):
            return min(meant[0], len(self.content))
        try:
            if text.startswith("@"):
                return clamp(bisect_right(self.stops(), int(text[1:])) - 1, 0, len(self.content))
            return clamp(int(text), 0, len(self.content))
        except ValueError:
            raise TclError(f'bad {self.KIND.lower().removeprefix("t")} index "{text}"') from None

    def selected(self) -> tuple[int, int] | None:
        return self.span if self.span[0] < self.span[1] else None

    def selected_text(self) -> str:
        return self.text()[slice(*self.span)]

    def select(self, start: int, end: int) -> None:
        self.span = (start, end) if start < end else (0, 0)
        if start < end:
            selection.claim(self)
        self.touch()

    def validating(self, cause: str, proposed: str, action: int = -1, place: int = -1, change: str = "") -> Work[bool]:
        """As in Tk, a command that gives no truth, or that edits the entry itself, turns validation off."""
        options, mode = self.options, self.options["validate"]
        is_asked = cause == "forced" or mode in ("all", cause) or (mode == "focus" and cause.startswith("focus"))
        if self.is_validating:
            options["validate"] = "none"
        if not is_asked or self.is_validating or options["validatecommand"] == "":
            return True
        codes = {"%d": action, "%i": place, "%P": proposed, "%s": self.content, "%S": change}
        codes |= {"%v": mode, "%V": cause, "%W": self.path}
        self.is_validating = True
        try:
            answer = yield from calling(self, options["validatecommand"], codes=codes)
            try:
                is_valid = boolean(answer)
            except TclError:
                options["validate"] = "none"
                loop.warn(f"a validatecommand gave {answer!r}, not True or False, so validation was turned off.")
                return True
            if not is_valid:
                yield from calling(self, options["invalidcommand"], codes=codes)
            return is_valid
        finally:
            self.is_validating = False

    def replacing(self, start: int, end: int, text: str) -> Work:
        if not self.is_editable() or (start >= end and not text):
            return
        old = self.content
        proposed = old[:start] + text + old[end:]
        is_valid = yield from self.validating("key", proposed, int(bool(text)), start, text or old[start:end])
        if not is_valid or self.content != old:
            return

        def moved(place: int, stays: bool = False) -> int:
            return place if place < start + stays else max(place, end) - (end - start) + len(text)

        self.caret, self.anchor, self.first = moved(self.caret), moved(self.anchor, True), moved(self.first, True)
        self.span = moved(self.span[0]), moved(self.span[1], True)
        yield from self.writing(proposed)

    def writing(self, text: str) -> Work:
        """Changes all of it, whatever its state."""
        self.content, self.caret = text, min(self.caret, len(text))
        self.span = min(self.span[0], len(text)), min(self.span[1], len(text))
        self.touch(may_resize=True)
        if "textvariable" in self.cells:
            yield from self.cells["textvariable"].setting(text)

    def focusing(self, has_focus: bool) -> Reaction:
        return self.validating("focusin" if has_focus else "focusout", self.content)

    def obeying(self, name: str) -> Reaction:
        return super().obeying("SelectAll" if name == "TraverseIn" else name)

    def text_insets(self) -> Box:
        return all_round(self.edge() + 1)

    def natural_size(self) -> Size:
        font, letters, (left, top, right, bottom) = self.font(), self.options["width"], self.text_insets()
        width = letters * font.digit_width if letters > 0 else font.measure(self.text()) or font.digit_width
        return left + width + right, top + font.linespace + bottom

    def room(self) -> int:
        return self.box[2] - sum(self.text_insets()[::2])

    def stops(self) -> list[int]:
        """The x of each gap between characters. It settles which of them show."""
        widths, room = [0, *accumulate(map(self.font().advance, self.text().translate(CONTROL_MARKS)))], self.room()
        if self.sought is not None and self.is_shown:
            place, self.sought = min(self.sought, len(self.content)), None
            self.first = clamp(self.first, min(place, bisect_left(widths, widths[place] - room)), place)
        self.first = clamp(self.first, 0, min(len(self.content), bisect_left(widths, widths[-1] - room)))
        spare = max(0, room - widths[-1]) * ("left", "center", "right").index(self.options["justify"]) // 2
        start = self.text_insets()[0] + spare - widths[self.first]
        return [start + width for width in widths]

    def place_at(self, x: int, y: int) -> int:
        stops = self.stops()
        return min(range(len(stops)), key=lambda place: abs(stops[place] - x))

    def see(self, place: int) -> None:
        self.sought = place
        self.touch()

    def shown_span(self) -> tuple[int, int]:
        stops = self.stops()
        return self.first, min(len(self.content), bisect_left(stops, self.text_insets()[0] + self.room()))

    def view(self, axis: int) -> tuple[float, float]:
        (first, last), length = self.shown_span(), len(self.content)
        return (first / length, max(first, last) / length) if length else (0.0, 1.0)

    def show_first(self, axis: int, index: object) -> None:
        self.first, self.sought = self.index(index), None
        self.touch()

    def move_view(self, axis: int, share: float) -> None:
        self.show_first(axis, int(share * len(self.content) + 0.5))

    def scroll_view(self, axis: int, count: int, unit: str) -> None:
        page = max(1, self.room() // self.font().digit_width - 2)
        self.show_first(axis, self.first + count * (page if unit == "pages" else 1))

    def background(self) -> str:
        return self.options.get(self.options["state"] + "background") or self.options["background"]

    def highlights(self) -> tuple[str, str, str, int]:
        """The selection's background and text, and the caret's colour and width."""
        options = self.options
        ink = options["selectforeground"] or self.ink()
        return options["selectbackground"], ink, options["insertbackground"], options["insertwidth"]

    def paint(self) -> list[Fields]:
        (first, last), stops, font = self.shown_span(), self.stops(), self.font()
        text, top = self.text().translate(CONTROL_MARKS), (self.box[3] - font.linespace) // 2
        start, end = (clamp(place, first, last) for place in self.span) if not self.is_disabled() else (first, first)
        fill, ink, caret_colour, caret_width = self.highlights()
        shapes = [block(stops[start], top, stops[end] - stops[start], font.linespace, fill)] if start < end else []
        parts = [(first, start, self.ink()), (start, end, ink), (end, last, self.ink())]
        for begin, stop, colour in parts if start < end else [(first, last, self.ink())]:
            shapes += [words(text[begin:stop], font, stops[begin], top, colour)] if begin < stop else []
        if self.has_focus() and self.is_editable() and caret_width > 0:
            shapes.append(block(stops[self.caret] - caret_width // 2, top, caret_width, font.linespace, caret_colour))
        return shapes + self.paint_buttons() + super().paint()

    def paint_buttons(self) -> list[Fields]:
        return []
