"""Labels and messages."""

from typing import Any

from tortile.display.colours import colour, colour_or_none
from tortile.display.desktop import MONITOR
from tortile.display.items import Fields
from tortile.display.nodes import Box, Node, Size, all_round
from tortile.display.options import Options, anything
from tortile.display.painting import words
from tortile.display.pictures import PICTURES, picture_name
from tortile.display.styles import BITMAPS
from tortile.display.tcl import compass, integer, justification, one_of, pixels, text_of
from tortile.display.text import lay_out
from tortile.widgets.caption import Caption, anchored
from tortile.widgets.control import ACTIVE, BLACK, DISABLED, WRITTEN, Control, shown_text
from tortile.widgets.variables import variable_name

compound = one_of("compound", "bottom center left none right top")
button_state = one_of("state", "active disabled normal")

WORDED = Options(
    WRITTEN,
    anchor=("center", compass),
    takefocus=("0", anything),
    text=("", shown_text),
    textvariable=("", variable_name),
)


class Captioned(Control):
    """A widget with text, a picture or both."""

    def __init__(self, parent: Node | None, path: str, owner: Any) -> None:
        super().__init__(parent, path, owner)
        # As in Tk, a picture that the program no longer holds still takes up its room.
        self.picture_size: Size | None = None

    def caption_of(self, image: str, room: int, compound: str, gap: Size) -> Caption:
        if not image or image in PICTURES:
            self.picture_size = (PICTURES[image].width, PICTURES[image].height) if image else None
        text = BITMAPS.get(self.options.get("bitmap", "")) or text_of(self.options["text"])
        return Caption(text, self.font(), room, image, self.picture_size, compound, gap)


class LabelNode(Captioned):
    KIND = "Label"
    OPTIONS = Options(
        WORDED,
        activebackground=(ACTIVE, colour),
        activeforeground=(BLACK, colour),
        bitmap=("", text_of),
        compound=("none", compound),
        disabledforeground=(DISABLED, colour_or_none),
        height=(0, anything),
        image=("", picture_name),
        justify=("center", justification),
        padx=(1, pixels),
        pady=(1, pixels),
        state=("normal", button_state),
        underline=(-1, integer),
        width=(0, anything),
        wraplength=(0, pixels),
    )

    def apply(self, checked: dict[str, Any]) -> None:
        """`width` and `height` count letters and lines, or with a picture pixels."""
        check = pixels if checked.get("image", self.options["image"]) else integer
        super().apply(checked | {side: check(checked[side]) for side in ("width", "height") if side in checked})

    def padding(self) -> Size:
        return max(0, self.options["padx"]), max(0, self.options["pady"])

    def caption(self) -> Caption:
        options = self.options
        return self.caption_of(options["image"], options["wraplength"], options["compound"], self.padding())

    def content_size(self, caption: Caption) -> Size:
        font, width, height = self.font(), self.options["width"], self.options["height"]
        across, down = (1, 1) if caption.has_picture else (font.digit_width, font.linespace)
        return width * across if width > 0 else caption.size[0], height * down if height > 0 else caption.size[1]

    def mark_width(self, caption: Caption) -> int:
        """The room for a tick or a dot, before the caption."""
        return 0

    def margin(self) -> int:
        return self.edge()

    def natural_size(self) -> Size:
        caption = self.caption()
        (width, height), (x, y) = self.content_size(caption), self.padding() if caption.has_text else (0, 0)
        return width + self.mark_width(caption) + 2 * (x + self.margin()), height + 2 * (y + self.margin())

    def insets(self) -> Box:
        return all_round(self.edge())

    def is_active(self) -> bool:
        return self.options["state"] == "active"

    def background(self) -> str:
        return self.options["activebackground" if self.is_active() else "background"]

    def ink(self) -> str:
        return self.options["activeforeground"] if self.is_active() else super().ink()

    def caption_corner(self, caption: Caption) -> tuple[int, int]:
        x, y = (self.edge() + (0 if caption.has_picture else pad) for pad in self.padding())
        mark = self.mark_width(caption)
        x, y = anchored(self.options["anchor"], (mark + caption.size[0], caption.size[1]), self.box[2:], (x, y, x, y))
        return x + mark, y

    def paint(self) -> list[Fields]:
        caption, options = self.caption(), self.options
        corner = self.caption_corner(caption)
        shapes = caption.paint(*corner, self.ink(), options["justify"], options["underline"])
        shapes += caption.veil(*corner, self.background()) if self.is_disabled() else []
        return shapes + super().paint()


class MessageNode(Control):
    KIND = "Message"
    OPTIONS = Options(
        WORDED,
        aspect=(150, integer),
        justify=("left", justification),
        padx=(-1, pixels),
        pady=(-1, pixels),
        width=(0, pixels),
    )

    def insets(self) -> Box:
        ascent, x, y = self.font().ascent, self.options["padx"], self.options["pady"]
        x, y = self.edge() + (ascent // 2 if x < 0 else x), self.edge() + (ascent // 4 if y < 0 else y)
        return x, y, x, y

    def size_for(self, room: int) -> Size:
        lines, (x, y, _, _) = lay_out(self.text() or "", self.font(), room), self.insets()
        return lines.width + 2 * x, lines.height + 2 * y

    def room(self) -> int:
        """With no `width`, it searches for the one that gives it the shape of its `aspect`."""
        if self.options["width"] > 0:
            return self.options["width"]
        aspect, room = self.options["aspect"], MONITOR[0] // 2
        step = room // 2
        while step > 2:
            width, height = self.size_for(room)
            miss = 100 * width // height - aspect
            if abs(miss) <= max(5, aspect // 10):
                break
            room += step if miss < 0 else -step
            step //= 2
        return room

    def natural_size(self) -> Size:
        return self.size_for(self.room())

    def paint(self) -> list[Fields]:
        text, room = self.text() or "", self.room()
        lines = lay_out(text, self.font(), room)
        x, y = anchored(self.options["anchor"], (lines.width, lines.height), self.box[2:], self.insets())
        return [words(text, self.font(), x, y, self.ink(), self.options["justify"], room), *super().paint()]
