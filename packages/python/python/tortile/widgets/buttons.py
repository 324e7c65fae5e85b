"""Buttons, check buttons and radio buttons."""

from typing import Any

from tortile.display.colours import colour_or_none
from tortile.display.items import Fields
from tortile.display.nodes import GREY, Size
from tortile.display.options import Options, anything, or_empty
from tortile.display.painting import block, border, disc, shadows, tick
from tortile.display.pictures import picture_name
from tortile.display.tcl import flag, integer, pixels, relief, text_of
from tortile.loop.bindings import Occurrence
from tortile.loop.tasks import Work
from tortile.widgets.caption import Caption
from tortile.widgets.commands import calling
from tortile.widgets.control import ACTIVE, BLACK, DISABLED, WHITE, Control, Reaction, shown_text
from tortile.widgets.labels import LabelNode, button_state
from tortile.widgets.variables import variable_name

DEFAULT_RING = 5


class Pushed(Control):
    """What buttons of both looks do. As on Windows and macOS, the command is called when the button is let go."""

    IS_CONTROL = True
    ROLE = "button"

    def invoking(self) -> Work[object]:
        return "" if self.is_disabled() else (yield from calling(self, self.options["command"]))

    def releasing(self, event: Occurrence) -> Reaction:
        return self.invoking() if self.holds(event) else None

    def keying(self, event: Occurrence) -> Reaction:
        return self.invoking() if event.detail == "space" else None

    def is_down(self) -> bool:
        return self.is_pressed and self.is_hovered and not self.is_disabled()


class Toggled(Pushed):
    """A button that sets a variable: to its `value` if it has one, and otherwise on and off."""

    def is_radio(self) -> bool:
        return "value" in self.options

    def is_checked(self) -> bool:
        cell = self.cells.get("variable")
        return cell is not None and cell.holds(self.options["value" if self.is_radio() else "onvalue"])

    def first_value(self, option: str) -> object:
        return self.options.get("offvalue", "") if option == "variable" else super().first_value(option)

    def checking(self, is_checked: bool) -> Work:
        if (cell := self.cells.get("variable")) is None or (
            self.is_radio() and not is_checked and not self.is_checked()
        ):
            return
        on, off = (
            (self.options["value"], "") if self.is_radio() else (self.options["onvalue"], self.options["offvalue"])
        )
        yield from cell.setting(on if is_checked else off)

    def invoking(self) -> Work[object]:
        if not self.is_disabled():
            yield from self.checking(self.is_radio() or not self.is_checked())
        return (yield from super().invoking())

    def traits(self) -> Fields:
        return {"isChecked": self.is_checked()}


class Lit(LabelNode):
    """A label that lights up under the pointer."""

    def is_active(self) -> bool:
        """One that has colours of its own but no active ones keeps them, as on Windows."""
        options = self.options
        if super().is_active() or self.is_disabled() or not self.is_hovered:
            return super().is_active()
        is_plain = (options["background"], options["foreground"]) == (GREY, BLACK)
        return is_plain or self.is_pressed or options["activebackground"] != ACTIVE


PUSHED = Options(
    LabelNode.OPTIONS,
    command=("", anything),
    highlightthickness=(1, pixels),
    overrelief=("", or_empty(relief)),
    takefocus=("", anything),
)


class ButtonNode(Pushed, Lit):
    KIND = "Button"
    OPTIONS = Options(
        PUSHED,
        default=("disabled", button_state),
        padx=(11, pixels),
        pady=(4, pixels),
        relief=("raised", relief),
        repeatdelay=(0, integer),
        repeatinterval=(0, integer),
    )

    def edge(self) -> int:
        return super().edge() + (0 if self.options["default"] == "disabled" else DEFAULT_RING)

    def margin(self) -> int:
        """There is a pixel more, for the caption to move when it is pressed."""
        return self.edge() + 1

    def relief(self) -> str:
        return "sunken" if self.is_down() else (self.is_hovered and self.options["overrelief"]) or super().relief()

    def caption_corner(self, caption: Caption) -> tuple[int, int]:
        x, y = super().caption_corner(caption)
        shift = int(self.relief() == "sunken")
        return x + shift, y + shift


TOGGLED = Options(
    PUSHED,
    indicatoron=(1, flag),
    offrelief=("raised", relief),
    selectcolor=(WHITE, colour_or_none),
    selectimage=("", picture_name),
    tristateimage=("", picture_name),
    tristatevalue=("", text_of),
)


class CheckbuttonNode(Toggled, Lit):
    KIND = "Checkbutton"
    ROLE = "checkbox"
    OPTIONS = Options(TOGGLED, offvalue=(0, shown_text), onvalue=(1, shown_text), variable=("", variable_name))

    def apply(self, checked: dict[str, Any]) -> None:
        super().apply(checked if self.options["variable"] else {"variable": self.path} | checked)

    def caption_of(self, image: str, room: int, compound: str, gap: Size) -> Caption:
        chosen = image and self.is_checked() and self.options["selectimage"]
        return super().caption_of(chosen or image, room, compound, gap)

    def is_undecided(self) -> bool:
        cell, off = self.cells.get("variable"), self.options.get("offvalue")
        is_decided = cell is None or self.is_checked() or (off is not None and cell.holds(off))
        return not is_decided and cell is not None and cell.holds(self.options["tristatevalue"])

    def mark_width(self, caption: Caption) -> int:
        if not self.options["indicatoron"]:
            return 0
        font = self.font()
        if caption.has_picture:
            return self.content_size(caption)[1]
        return font.digit_width + (font.linespace if self.is_radio() else font.linespace * 4 // 5)

    def relief(self) -> str:
        if self.options["indicatoron"]:
            return super().relief()
        return "sunken" if self.is_checked() or self.is_down() else self.options["offrelief"]

    def background(self) -> str:
        is_filled = not self.options["indicatoron"] and self.is_checked()
        return (is_filled and self.options["selectcolor"]) or super().background()

    def paint(self) -> list[Fields]:
        caption = self.caption()
        if not (width := self.mark_width(caption)):
            return super().paint()
        x, y = self.caption_corner(caption)
        x, y = x - width // 2, y + caption.size[1] // 2
        is_faint = self.is_disabled() or self.is_undecided()
        fill = self.background() if is_faint else self.options["selectcolor"] or self.background()
        ink = self.options["disabledforeground"] or DISABLED if is_faint else self.options["foreground"]
        is_marked = self.is_checked() or self.is_undecided()
        if self.is_radio():
            light, dark = shadows(self.background())
            mark = [disc(x, y, 6, light), disc(x - 0.5, y - 0.5, 5.5, dark), disc(x, y, 5, fill)]
            mark += [disc(x, y, 2, ink)] * is_marked
        else:
            mark = [block(x - 5, y - 5, 11, 11, fill), *border(x - 5, y - 5, 11, 11, 1, "sunken", self.background())]
            mark += [tick(x, y, ink)] * is_marked
        return mark + super().paint()


class RadiobuttonNode(CheckbuttonNode):
    KIND = "Radiobutton"
    ROLE = "radio"
    OPTIONS = Options(TOGGLED, value=("", shown_text), variable=("selectedButton", variable_name))
