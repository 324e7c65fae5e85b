"""Themed entries, spin boxes and combination boxes."""

from typing import Any

from tortile.display.colours import colour, colour_or_none
from tortile.display.fonts import font
from tortile.display.items import Fields
from tortile.display.nodes import GREY, Box, Size
from tortile.display.options import Options, anything
from tortile.display.painting import arrow, block, border
from tortile.display.tcl import integer, list_of, pixels, text_of
from tortile.loop.bindings import Occurrence
from tortile.loop.dispatch import set_focus
from tortile.loop.tasks import Work
from tortile.themed.styles import NAVY
from tortile.themed.themed import THEMED, Themed
from tortile.widgets.commands import announcing, calling
from tortile.widgets.control import BLACK, WHITE, Reaction, clamp
from tortile.widgets.entries import LINE, EntryNode
from tortile.widgets.listboxes import ListboxNode, Row
from tortile.widgets.popups import close_popups, float_over, open_popup
from tortile.widgets.spinboxes import SPUN, Spinner

THUMB_WIDTH = 8


class TEntry(Themed, EntryNode):
    KIND = "TEntry"
    OPTIONS = Options(
        THEMED, LINE, background=("", colour_or_none), foreground=("", colour_or_none), state=("normal", text_of)
    )

    def is_editable(self) -> bool:
        return not self.flags & {"disabled", "readonly"}

    def background(self) -> str:
        return self.styled("fieldbackground", colour, WHITE)

    def paint_border(self, box: Box) -> list[Fields]:
        return border(*box, self.border_width(), "sunken", GREY)

    def button_width(self) -> int:
        return 0

    def text_insets(self) -> Box:
        left, top, right, bottom = self.insets()
        return left, top, right + self.button_width(), bottom

    def highlights(self) -> tuple[str, str, str, int]:
        fill, ink = self.styled("selectbackground", colour, NAVY), self.styled("selectforeground", colour, WHITE)
        return fill, ink, self.styled("insertcolor", colour, BLACK), self.styled("insertwidth", pixels, 1)


class TSpinbox(TEntry, Spinner):
    KIND = "TSpinbox"
    OPTIONS = Options(TEntry.OPTIONS, SPUN)

    def button_width(self) -> int:
        return self.size("spin")

    def natural_size(self) -> Size:
        width, height = super().natural_size()
        return width, max(height, self.size("spin height") + 2 * self.edge())

    def spinning(self, step: int) -> Work:
        yield from super().spinning(step)
        yield from announcing(self, "Increment" if step > 0 else "Decrement")


class DropDown(ListboxNode):
    """A combination box's list, while it is open. A long one scrolls, and shows where it is at its right."""

    IS_FLOATING = True

    def __init__(self, box: TCombobox) -> None:
        super().__init__(box.window, box.path, box.owner)
        float_over(self)
        self.combobox, self.source = box, box.source
        self.options |= {"font": font(box.options["font"]), "selectbackground": NAVY, "selectforeground": WHITE}
        self.options |= {"exportselection": 0, "highlightthickness": 0, "relief": "solid"}
        self.rows = [Row(text) for text in box.choices()]
        x, y, width, height = box.box
        shown = clamp(box.options["height"], 1, len(self.rows))
        open_popup(self, x, y + height, width, shown * self.row_height() + 2 * self.edge())
        self.point_at(box.current())
        self.see(self.active)

    def takes_focus(self) -> bool:
        return False

    def point_at(self, row: int) -> None:
        self.active = clamp(row, 0, len(self.rows) - 1)
        self.lose_selection()
        self.select(self.active, self.active, True)

    def react(self, event: Occurrence) -> Work[None]:
        key = event.detail if event.kind == "KeyPress" else ""
        is_click = event.kind in ("ButtonPress", "ButtonRelease") and event.detail in ("1", "2", "3")
        is_on_thumb = self.view(1) != (0, 1) and event.x >= self.box[2] - 2 * THUMB_WIDTH
        if is_click and event.kind == "ButtonPress":
            self.is_pressed = is_on_thumb
        if event.kind == "MouseWheel" or (event.kind == "ButtonPress" and not is_click):
            self.scroll_view(1, -3 if event.delta > 0 or event.detail == "4" else 3, "units")
        elif not self.combobox.is_alive or key == "Escape" or (event.kind == "ButtonPress" and not self.holds(event)):
            close_popups(self.window)
        elif self.is_pressed and not key:
            self.scroll_to(1, event.y * len(self.rows) // self.box[3] - self.room(1) // 2)
            self.is_pressed = event.kind != "ButtonRelease"
        elif key in ("Up", "Down", "Prior", "Next"):
            self.point_at(
                self.active + (1 if key in ("Up", "Down") else self.room(1)) * (-1 if key in ("Up", "Prior") else 1)
            )
            self.see(self.active)
        elif not key and self.holds(event) and (is_click or event.kind == "Motion"):
            self.point_at(self.nearest(event.y))
            if event.kind == "ButtonRelease":
                yield from self.combobox.picking(self.active)
        elif key in ("Return", "KP_Enter", "space", "Tab"):
            yield from self.combobox.picking(self.active)

    def text_places(self) -> dict[str, tuple[int, int]]:
        return {text: (2, y) for text, (_, y) in super().text_places().items()}

    def paint(self) -> list[Fields]:
        (first, last), (_, _, width, height) = self.view(1), self.box
        thumb = block(width - THUMB_WIDTH - 1, first * height, THUMB_WIDTH, max(4, (last - first) * height), "#a3a3a3")
        return super().paint() + [thumb] * (last - first < 1)


class TCombobox(TEntry):
    KIND = "TCombobox"
    OPTIONS = Options(TEntry.OPTIONS, height=(10, integer), postcommand=("", anything), values=("", anything))

    def choices(self) -> list[str]:
        return [text_of(value) for value in list_of(self.options["values"])]

    def get(self, name: str) -> Any:
        return tuple(self.choices()) or "" if name == "values" else super().get(name)

    def current(self) -> int:
        return self.choices().index(self.content) if self.content in self.choices() else -1

    def button_width(self) -> int:
        return self.size("drop")

    def dropping(self) -> Work:
        yield from calling(self, self.options["postcommand"])
        if self.is_alive and self.choices():
            close_popups(self.window)
            DropDown(self)

    def picking(self, row: int) -> Work:
        close_popups(self.window)
        for text in self.choices()[row : row + 1]:
            yield from self.writing(text)
            self.caret = len(self.content)
            self.select(0, self.caret)
            yield from announcing(self, "ComboboxSelected")

    def pressing(self, event: Occurrence) -> Reaction:
        if self.is_editable() and event.x < self.box[2] - self.edge() - self.button_width():
            return super().pressing(event)
        set_focus(self)
        self.is_pressed = False
        return self.dropping()

    def keying(self, event: Occurrence) -> Reaction:
        is_opening = event.detail == "Down" or (event.detail == "space" and not self.is_editable())
        return self.dropping() if is_opening else super().keying(event)

    def paint_buttons(self) -> list[Fields]:
        edge, width, fill = self.edge(), self.button_width(), self.styled("background", colour, GREY)
        box = x, y, _, height = (self.box[2] - edge - width, edge, width, self.box[3] - 2 * edge)
        mark = arrow(x + width / 2, y + height / 2, 4, "s", self.styled("arrowcolor", colour, self.ink()))
        return [block(*box, fill), *border(*box, 1, "raised", fill), mark]
