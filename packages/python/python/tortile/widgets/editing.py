"""Typing, the caret and selecting, as entries and texts share them. A place is a count of characters."""

import re
from typing import Any

from tortile.display.colours import colour
from tortile.display.items import Fields
from tortile.display.nodes import Node
from tortile.display.options import Options, anything
from tortile.display.tcl import integer, pixels, relief, text_of
from tortile.loop.bindings import Occurrence
from tortile.loop.dispatch import set_focus
from tortile.loop.keys import character_of
from tortile.loop.tasks import Work
from tortile.widgets.commands import announcing
from tortile.widgets.control import ALT, BLACK, CONTROL, SELECTABLE, SHIFT, Control, Reaction, clamp
from tortile.widgets.selection import selection

SHORTCUTS = {"a": "SelectAll", "slash": "SelectAll", "c": "Copy", "x": "Cut", "v": "Paste", "z": "Undo"}
SHORTCUTS |= {"Z": "Redo", "y": "Redo"}
WORD = re.compile(r"\w+|\W")

EDITED = Options(
    SELECTABLE,
    cursor=("xterm", text_of),
    insertbackground=(BLACK, colour),
    insertborderwidth=(0, pixels),
    insertofftime=(300, integer),
    insertontime=(600, integer),
    insertwidth=(2, pixels),
    relief=("sunken", relief),
    xscrollcommand=("", anything),
)


def word_length(text: str) -> int:
    """Up to the end of its first word."""
    word = re.search(r"\w+", text)
    return word.end() if word else len(text)


class Editor(Control):
    IS_CONTROL = True
    ROLE = "textbox"

    def __init__(self, parent: Node | None, path: str, owner: Any) -> None:
        super().__init__(parent, path, owner)
        self.content = ""
        self.caret = 0
        # The end of the selection that stays where it is.
        self.anchor = 0

    def selected(self) -> tuple[int, int] | None:
        raise NotImplementedError

    def select(self, start: int, end: int) -> None:
        """Selects only this, or nothing if it is empty."""
        raise NotImplementedError

    def replacing(self, start: int, end: int, text: str) -> Work:
        raise NotImplementedError

    def place_at(self, x: int, y: int) -> int:
        """The gap between characters that is nearest to a point."""
        raise NotImplementedError

    def see(self, place: int) -> None:
        raise NotImplementedError

    def is_editable(self) -> bool:
        return self.options["state"] == "normal"

    def selected_text(self) -> str:
        return self.content[slice(*span)] if (span := self.selected()) else ""

    def traits(self) -> Fields:
        start, end = self.selected() or (self.caret, self.caret)
        return {"isReadOnly": not self.is_editable(), "selection": {"from": start, "to": end}}

    def lose_selection(self) -> None:
        self.select(0, 0)

    def line_around(self, place: int) -> tuple[int, int]:
        end = self.content.find("\n", place)
        return self.content.rfind("\n", 0, place) + 1, len(self.content) if end < 0 else end

    def word_around(self, place: int) -> tuple[int, int]:
        words = WORD.finditer(self.content, self.line_around(place)[0])
        return next((word.span() for word in words if word.end() > place), (place, place))

    def move_caret(self, place: int, is_selecting: bool = False) -> None:
        if is_selecting and not self.selected():
            self.anchor = self.caret
        self.caret = clamp(place, 0, len(self.content))
        self.anchor = min(self.anchor, len(self.content)) if is_selecting else self.caret
        self.select(min(self.anchor, self.caret), max(self.anchor, self.caret))
        self.see(self.caret)

    def pressing(self, event: Occurrence) -> Reaction:
        set_focus(self)
        place = self.place_at(event.x, event.y)
        if event.repeats == 1:
            return self.move_caret(place, bool(event.state & SHIFT))
        start, end = (
            self.line_around(place) if event.repeats > 2 else self.word_around(min(place, len(self.content) - 1))
        )
        self.move_caret(start)
        return self.move_caret(end, True)

    def dragging(self, event: Occurrence) -> Reaction:
        self.move_caret(self.place_at(event.x, event.y), True)

    def destination(self, key: str, is_far: bool) -> int | None:
        """Where a key takes the caret, if it is one that moves it."""
        content, caret = self.content, self.caret
        if key == "Left":
            return caret - (word_length(content[:caret][::-1]) if is_far else 1)
        if key == "Right":
            return caret + (word_length(content[caret:]) if is_far else 1)
        if key in ("Home", "End"):
            return ((0, len(content)) if is_far else self.line_around(caret))[key == "End"]
        return None

    def typing(self, text: str, reach: int = 0) -> Work:
        """Puts text in place of the selection, or else of what is within reach of the caret."""
        if not self.is_editable():
            return
        span = self.selected()
        if span is None or (text and not span[0] <= self.caret <= span[1]):
            span = max(0, self.caret + min(0, reach)), min(len(self.content), self.caret + max(0, reach))
        if span[0] < span[1]:
            yield from self.replacing(*span, "")
        if text:
            yield from self.replacing(self.caret, self.caret, text)
        self.see(self.caret)

    def keying(self, event: Occurrence) -> Reaction:
        key, character = event.detail, character_of(event.detail)
        if (place := self.destination(key, bool(event.state & CONTROL))) is not None:
            return self.move_caret(place, bool(event.state & SHIFT))
        if key in ("BackSpace", "Delete"):
            return self.typing("", 1 if key == "Delete" else -1)
        if event.state & (CONTROL | ALT):
            return announcing(self, SHORTCUTS[key]) if key in SHORTCUTS and event.state & CONTROL else None
        return self.typing(character) if character and character.isprintable() else None

    def obeying(self, name: str) -> Reaction:
        if name in ("Copy", "Cut") and self.selected():
            selection.clipboard = self.selected_text()
        if name == "SelectAll":
            self.move_caret(0)
            self.move_caret(len(self.content), True)
        if name == "Paste" and selection.clipboard:
            return self.typing(selection.clipboard)
        return self.typing("") if name in ("Cut", "Clear") else None
