"""Themed labels and buttons."""

from collections.abc import Set
from typing import Any

from tortile.display.colours import colour, colour_or_none
from tortile.display.fonts import font
from tortile.display.items import Fields
from tortile.display.nodes import Box, Size
from tortile.display.options import Options, anything, or_empty
from tortile.display.painting import block, border, dotted, polygon, shadows
from tortile.display.pictures import picture_name
from tortile.display.tcl import anchor_shares, compass, integer, justification, list_of, one_of, pixels, relief, text_of
from tortile.themed.styles import NAVY, is_in_states, lineage
from tortile.themed.themed import THEMED, Themed, checked_by, padding, widened
from tortile.widgets.buttons import Pushed, Toggled
from tortile.widgets.caption import Caption
from tortile.widgets.control import DISABLED, WHITE, shown_text
from tortile.widgets.labels import Captioned
from tortile.widgets.menus import POSTING, Posting
from tortile.widgets.variables import variable_name

PICTURE_GAP = 4
compound = one_of("compound", "none text image center top bottom left right")


def pictures(value: object) -> tuple[Any, ...]:
    """A picture, and then pairs of states and the picture for them."""
    return tuple(part if at % 2 else picture_name(part) for at, part in enumerate(list_of(value)))


CAPTIONED = Options(
    THEMED,
    compound=("", or_empty(compound)),
    image=("", or_empty(pictures)),
    padding=("", checked_by(padding)),
    state=("normal", text_of),
    text=("", shown_text),
    textvariable=("", variable_name),
    underline=(-1, integer),
    width=("", or_empty(integer)),
)


class ThemedCaption(Themed, Captioned):
    def caption(self) -> Caption:
        first, *rest = self.options["image"] or [""]
        cases = zip(rest[::2], rest[1::2], strict=False)
        image = next((name for spec, name in cases if is_in_states(self.states(), spec)), first)
        side, room = self.look("compound", compound, "none"), self.look("wraplength", pixels, 0)
        return self.caption_of("" if side == "text" else image, room, side, (PICTURE_GAP, PICTURE_GAP))

    def text_insets(self) -> Box:
        return self.insets()

    def natural_size(self) -> Size:
        """A `width` below 0 is the least."""
        caption, (left, top, right, bottom) = self.caption(), self.text_insets()
        width, height = caption.size
        if caption.has_text and (letters := self.look("width", integer, 0)):
            beside = width - caption.lines.width if self.look("compound", compound, "") in ("left", "right") else 0
            wanted = beside + abs(letters) * self.font().digit_width
            width = wanted if letters > 0 and not caption.has_picture else max(width, wanted)
        return left + width + right, top + height + bottom

    def paint(self) -> list[Fields]:
        caption, insets, shares = self.caption(), self.text_insets(), anchor_shares(self.look("anchor", compass, "w"))
        spare = [self.box[2 + axis] - sum(insets[axis::2]) - caption.size[axis] for axis in (0, 1)]
        x, y = (insets[axis] + int(max(0, spare[axis]) * shares[axis]) for axis in (0, 1))
        shapes = caption.paint(x, y, self.ink(), self.look("justify", justification, "left"), self.options["underline"])
        shapes += caption.veil(x, y, self.background()) if self.is_disabled() else []
        return shapes + super().paint()


class TLabel(ThemedCaption):
    KIND = "TLabel"
    OPTIONS = Options(
        CAPTIONED,
        anchor=("", or_empty(compass)),
        background=("", colour_or_none),
        borderwidth=("", or_empty(pixels)),
        font=("", or_empty(font)),
        foreground=("", colour_or_none),
        justify=("", or_empty(justification)),
        relief=("", or_empty(relief)),
        wraplength=("", or_empty(pixels)),
    )


class Ringed(ThemedCaption):
    """A button, which has a ring while it has the focus."""

    def is_lit(self) -> bool:
        return self.is_hovered and not self.is_disabled()

    def states(self) -> Set[str]:
        return super().states() | ({"pressed"} if self.is_pressed and self.is_lit() else set())

    def text_insets(self) -> Box:
        return widened(self.insets(), 1)

    def paint(self) -> list[Fields]:
        edge, (_, _, width, height) = self.edge(), self.box
        ring = [dotted((edge, edge, width - 2 * edge, height - 2 * edge), self.ink())] if self.has_focus() else []
        return super().paint() + ring


class TButton(Pushed, Ringed):
    KIND = "TButton"
    OPTIONS = Options(CAPTIONED, command=("", anything), default=("normal", text_of))

    def text_insets(self) -> Box:
        (left, top, right, bottom), shift = super().text_insets(), self.styled("shiftrelief", pixels, 0)
        down = shift * (self.relief() == "sunken")
        return left + down, top + down, right + shift - down, bottom + shift - down


class TCheckbutton(Toggled, Ringed):
    KIND = "TCheckbutton"
    ROLE = "checkbox"
    OPTIONS = Options(
        CAPTIONED,
        command=("", anything),
        offvalue=(0, shown_text),
        onvalue=(1, shown_text),
        variable=("", variable_name),
    )

    def apply(self, checked: dict[str, Any]) -> None:
        super().apply(checked if self.options["variable"] else {"variable": self.path} | checked)

    def first_value(self, option: str) -> object:
        """Until its variable is set, it is neither on nor off."""
        return None if option == "variable" else super().first_value(option)

    def hear(self) -> None:
        cell = self.cells.get("variable")
        self.flags -= {"selected", "alternate"}
        self.flags |= {"alternate"} if cell and cell.value is None else {"selected"} if super().is_checked() else set()
        super().hear()

    def is_checked(self) -> bool:
        return "selected" in self.flags

    def mark_width(self) -> int:
        return 0 if "Toolbutton" in lineage(self.style()) else self.size("radio" if self.is_radio() else "check")

    def border_width(self) -> int:
        return 0 if self.mark_width() else super().border_width()

    def text_insets(self) -> Box:
        left, top, right, bottom = super().text_insets()
        return left + self.mark_width(), top, right, bottom

    def paint(self) -> list[Fields]:
        if not self.mark_width():
            return super().paint()
        on = DISABLED if self.is_disabled() else NAVY
        fill = "#9fbdd8" if "alternate" in self.flags else on if self.is_checked() else WHITE
        x, y, fill = self.insets()[0], self.box[3] // 2, self.styled("indicatorcolor", colour, fill)
        if not self.is_radio():
            mark = [block(x, y - 5, 10, 10, fill), *border(x, y - 5, 10, 10, 1, "sunken", self.background())]
            return mark + super().paint()
        (light, dark), x = shadows(self.background()), x + 6.5
        diamonds = ((0, 6.5, dark), (0.5, 6, light), (0, 5, fill))
        mark = [polygon((x - r, y + dy, x, y + dy - r, x + r, y + dy, x, y + dy + r), ink) for dy, r, ink in diamonds]
        return mark + super().paint()


class TRadiobutton(TCheckbutton):
    KIND = "TRadiobutton"
    ROLE = "radio"
    OPTIONS = Options(
        CAPTIONED, command=("", anything), value=(1, shown_text), variable=("::selectedButton", variable_name)
    )


class TMenubutton(Posting, Ringed):
    KIND = "TMenubutton"
    OPTIONS = Options(CAPTIONED, POSTING)

    def text_insets(self) -> Box:
        left, top, right, bottom = super().text_insets()
        return left, top, right + self.size("menu"), bottom

    def paint(self) -> list[Fields]:
        return self.paint_indicator() + super().paint()
