"""What the widgets that show something or can be used have in common."""

from typing import Any

from tortile.display.colours import colour, colour_or_none
from tortile.display.fonts import Font, font, font_of
from tortile.display.items import Fields
from tortile.display.nodes import BORDERED, Node
from tortile.display.options import Options
from tortile.display.tcl import flag, pixels, text_of
from tortile.loop.bindings import Occurrence
from tortile.loop.tasks import Work
from tortile.widgets.variables import Cell, cell_of

BLACK, WHITE, ACTIVE, DISABLED, SELECTED, TROUGH = "#000000", "#ffffff", "#ececec", "#a3a3a3", "#c3c3c3", "#b3b3b3"
# The bits of an event's state.
SHIFT, CONTROL, ALT, FIRST_BUTTON = 1, 4, 8, 256
VARIABLE_OPTIONS = ("textvariable", "variable", "listvariable")
WHEEL_LINES = 5

# The work that an event leads to, if there is any. For a key, it gives `STOP` to keep that from other handlers.
type Reaction = Work[Any] | None
STOP = object()

WRITTEN = Options(BORDERED, borderwidth=(1, pixels), font=("TkDefaultFont", font), foreground=(BLACK, colour))
SELECTABLE = Options(
    WRITTEN,
    background=(WHITE, colour),
    exportselection=(1, flag),
    highlightthickness=(1, pixels),
    selectbackground=(SELECTED, colour),
    selectborderwidth=(0, pixels),
    selectforeground=(BLACK, colour_or_none),
)


def shown_text(value: object) -> object:
    """Checks a `text` option. As in Tk, `cget` gives a number back as a number."""
    return value if type(value) in (int, float) else text_of(value)


def clamp[Number: (int, float)](value: Number, least: Number, most: Number) -> Number:
    """`least` wins if they cross."""
    return max(least, min(value, most))


class Control(Node):
    # Its role for a screen reader, if it has one.
    ROLE = ""

    def __init__(self, parent: Node | None, path: str, owner: Any) -> None:
        super().__init__(parent, path, owner)
        # Its variables, by the options that name them.
        self.cells: dict[str, Cell] = {}
        self.is_hovered = self.is_pressed = False

    def apply(self, checked: dict[str, Any]) -> None:
        self.options |= checked
        for option in VARIABLE_OPTIONS:
            name, old = self.options.get(option), self.cells.get(option)
            if old is not None and old.name != name:
                self.cells.pop(option).watchers.pop(self, None)
            if name:
                cell = self.cells[option] = cell_of(name)
                cell.watchers[self] = None
                if cell.value is None:
                    cell.value = self.first_value(option)
        self.configured(checked)
        self.hear()

    def first_value(self, option: str) -> object:
        """What it gives to a variable that has no value yet."""
        return self.options.get("text", "")

    def hear(self) -> None:
        if "textvariable" in self.cells and "text" in self.options:
            self.options["text"] = shown_text(self.cells["textvariable"].value)
        self.touch(may_resize=True)

    def destroy(self) -> None:
        for cell in self.cells.values():
            cell.watchers.pop(self, None)
        super().destroy()

    def font(self) -> Font:
        return font_of(self.options["font"])

    def is_disabled(self) -> bool:
        return self.options.get("state") == "disabled"

    def ink(self) -> str:
        """The colour of its text."""
        return (self.is_disabled() and self.options.get("disabledforeground")) or self.options["foreground"]

    def text(self) -> str | None:
        return text_of(self.options["text"]) if "text" in self.options else None

    def traits(self) -> Fields:
        """More fields of its `control`."""
        return {}

    def describe(self) -> Fields:
        if not self.ROLE:
            return {}
        states = {"isDisabled": self.is_disabled(), "hasFocus": self.has_focus()}
        return {"control": {"role": self.ROLE, **{name: True for name in states if states[name]}, **self.traits()}}

    def holds(self, event: Occurrence) -> bool:
        return 0 <= event.x < self.box[2] and 0 <= event.y < self.box[3]

    def react(self, event: Occurrence) -> Work[str | None]:
        work: Reaction = None
        if event.kind in ("Enter", "Leave") and self.IS_CONTROL:
            self.is_hovered = event.kind == "Enter"
            self.touch()
        elif event.kind == "MouseWheel" or (event.kind == "ButtonPress" and event.detail in ("4", "5")):
            work = self.wheeling(event, -1 if event.delta > 0 or event.detail == "4" else 1)
        elif event.kind == "Virtual":
            work = self.obeying(event.detail)
        elif event.kind == "ButtonRelease" and event.detail == "1" and self.is_pressed:
            self.is_pressed = False
            self.touch()
            work = None if self.is_disabled() else self.releasing(event)
        elif event.kind in ("FocusIn", "FocusOut"):
            work = self.focusing(event.kind == "FocusIn")
        elif not self.IS_CONTROL or self.ignores_input():
            return None
        elif event.kind == "ButtonPress" and event.detail == "1":
            self.is_pressed = True
            self.touch()
            work = self.pressing(event)
        elif event.kind == "Motion" and self.is_pressed:
            work = self.dragging(event)
        elif event.kind == "KeyPress":
            work = self.keying(event)
        answer = None if work is None else (yield from work)
        return "break" if event.kind == "KeyPress" and answer is STOP else None

    def ignores_input(self) -> bool:
        return self.is_disabled()

    def pressing(self, event: Occurrence) -> Reaction: ...
    def dragging(self, event: Occurrence) -> Reaction: ...
    def releasing(self, event: Occurrence) -> Reaction: ...
    def keying(self, event: Occurrence) -> Reaction: ...
    def focusing(self, has_focus: bool) -> Reaction: ...

    def obeying(self, name: str) -> Reaction:
        """A virtual event, such as <<Paste>>."""

    def wheeling(self, event: Occurrence, direction: int) -> Reaction:
        """The wheel has turned: up if the direction is -1."""
        if "yscrollcommand" in self.options:
            scrolled: Any = self
            scrolled.scroll_view(0 if event.state & SHIFT else 1, WHEEL_LINES * direction, "units")
