"""What all themed widgets have: a style, and a set of states."""

from collections.abc import Iterator, Set
from typing import Any

from tortile.display.colours import colour
from tortile.display.errors import TclError
from tortile.display.fonts import Font, font, font_of
from tortile.display.nodes import GREY, Box, Node
from tortile.display.options import Check, Options, anything
from tortile.display.tcl import list_of, pixels, relief, text_of
from tortile.themed.styles import lineage, styles
from tortile.widgets.control import BLACK, Control

THEMED = Options(class_=("", text_of), cursor=("", text_of), style=("", text_of), takefocus=("", anything))
THEMED.is_themed = True
# Those that the `state` option sets. As in Tk, any other word counts as "normal".
OPTION_STATES = {"active", "disabled", "readonly"}
LAYOUTS = (
    "TButton TCheckbutton TCombobox TEntry TFrame TLabel TLabelframe TMenubutton TNotebook TPanedwindow TRadiobutton "
    "TSeparator TSizegrip TSpinbox Toolbutton Treeview"
).split()
LAYOUTS += [f"{way}.{kind}" for way in ("Horizontal", "Vertical") for kind in ("TProgressbar", "TScale", "TScrollbar")]


def padding(value: object) -> Box:
    """One to four distances: left, top, right and bottom."""
    sides = [max(0, pixels(side)) for side in list_of(value)] or [0]
    if len(sides) > 4:
        raise TclError("Wrong #elements in padding spec")
    while len(sides) < 4:
        sides.append(sides[max(0, len(sides) - 2)])
    return sides[0], sides[1], sides[2], sides[3]


def checked_by(check: Check) -> Check:
    """Keeps an option as it was given. An empty one is left to the style."""

    def keep(value: object) -> object:
        if value != "":
            check(value)
        return value

    return keep


def widened(box: Box, inset: int) -> Box:
    return box[0] + inset, box[1] + inset, box[2] + inset, box[3] + inset


class Themed(Control):
    def __init__(self, parent: Node | None, path: str, owner: Any) -> None:
        super().__init__(parent, path, owner)
        # The states that the program has set.
        self.flags: set[str] = set()

    def apply(self, checked: dict[str, Any]) -> None:
        if "state" in checked:
            meant = {name for name in OPTION_STATES if checked["state"] and name.startswith(checked["state"])}
            self.flags = self.flags - OPTION_STATES | meant
        way = (self.options | checked).get("orient", "").title()
        if (name := checked.get("style")) and not any(
            each in LAYOUTS for each in (*lineage(name), *lineage(f"{way}.{name}"))
        ):
            raise TclError(f'Layout {name} not found. End the name with its class, as in "{name}.{self.KIND}"')
        super().apply(checked)

    def style(self) -> str:
        name = self.options["style"] or self.KIND
        return f"{self.options['orient'].title()}.{name}" if "orient" in self.options else name

    def is_lit(self) -> bool:
        return False

    def states(self) -> Set[str]:
        live = {"active": self.is_lit(), "hover": self.is_hovered, "focus": self.has_focus()}
        return self.flags | {name for name, is_on in live.items() if is_on}

    def styled(self, name: str, check: Check, default: Any, part: str = "", states: Set[str] | None = None) -> Any:
        """An option of its style, or of a part's. As in Tk, a bad value there is passed over."""
        value = styles.lookup(self.style() + part, name, self.states() if states is None else states)
        try:
            return default if value in (None, "") else check(value)
        except TclError:
            return default

    def look(self, name: str, check: Check, default: Any) -> Any:
        """Its own option, if it has been given, or else its style's."""
        own = self.options.get(name, "")
        return self.styled(name, check, default) if own == "" else check(own)

    def names_used(self) -> Iterator[str]:
        yield from super().names_used()
        yield from (*self.options.get("image", ()), self.styled("font", text_of, ""))

    def size(self, part: str) -> int:
        return styles.theme.sizes[part]

    def font(self) -> Font:
        return font_of(self.look("font", font, "TkDefaultFont"))

    def is_disabled(self) -> bool:
        return "disabled" in self.flags

    def takes_focus(self) -> bool:
        return super().takes_focus() and not self.is_disabled()

    def ink(self) -> str:
        return self.look("foreground", colour, BLACK)

    def background(self) -> str:
        return self.look("background", colour, GREY)

    def border_width(self) -> int:
        return max(0, self.look("borderwidth", pixels, 0))

    def relief(self) -> str:
        return self.look("relief", relief, "flat")

    def insets(self) -> Box:
        return widened(self.look("padding", padding, (0, 0, 0, 0)), self.edge())
