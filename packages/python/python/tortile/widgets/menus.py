"""A menu's entries, and the buttons that open menus. menu_views.py shows them."""

from collections.abc import Iterator
from typing import Any

from tortile.display.colours import colour, colour_or_none
from tortile.display.errors import TclError
from tortile.display.fonts import font
from tortile.display.items import Fields
from tortile.display.nodes import GREY, Node, Size
from tortile.display.options import Options, anything, or_empty
from tortile.display.painting import border
from tortile.display.pictures import picture_name
from tortile.display.tcl import flag, integer, one_of, pixels, relief, text_of
from tortile.loop.bindings import Occurrence
from tortile.loop.tasks import Work
from tortile.widgets.buttons import Lit
from tortile.widgets.caption import Caption
from tortile.widgets.commands import calling
from tortile.widgets.control import ACTIVE, BLACK, DISABLED, Control, Reaction, shown_text
from tortile.widgets.labels import LabelNode, button_state, compound
from tortile.widgets.menu_views import MenuBar, MenuList, MenuView
from tortile.widgets.popups import close_popups
from tortile.widgets.variables import Cell, cell_of, variable_name

INDICATOR_WIDTH, INDICATOR_HEIGHT = 27, 6

RULE = Options(background=("", colour_or_none))
COMMAND = Options(
    RULE,
    accelerator=("", text_of),
    activebackground=("", colour_or_none),
    activeforeground=("", colour_or_none),
    bitmap=("", text_of),
    columnbreak=(0, flag),
    command=("", anything),
    compound=("none", compound),
    font=("", or_empty(font)),
    foreground=("", colour_or_none),
    hidemargin=(0, flag),
    image=("", picture_name),
    label=("", shown_text),
    state=("normal", button_state),
    underline=(-1, integer),
)
MARKED = Options(COMMAND, indicatoron=(1, flag), selectcolor=("", colour_or_none), selectimage=("", picture_name))
ENTRY_OPTIONS = {
    "cascade": Options(COMMAND, menu=("", anything)),
    "checkbutton": Options(MARKED, offvalue=(0, shown_text), onvalue=(1, shown_text), variable=("", variable_name)),
    "command": COMMAND,
    "radiobutton": Options(MARKED, value=("", shown_text), variable=("selectedButton", variable_name)),
    "separator": RULE,
    "tearoff": Options(RULE, state=("normal", button_state)),
}


def menu_of(options: dict[str, Any]) -> MenuNode | None:
    """The menu that a `menu` option names."""
    node = getattr(options.get("menu"), "_node", None)
    return node if isinstance(node, MenuNode) else None


class MenuEntry:
    def __init__(self, kind: str, given: dict[str, Any]) -> None:
        self.kind = kind
        self.options = dict(ENTRY_OPTIONS[kind].defaults)
        self.configure(given)

    def configure(self, given: dict[str, Any]) -> None:
        options = self.options
        options |= ENTRY_OPTIONS[self.kind].read(given)
        for name in ("variable", "value"):
            if options.get(name) == "":
                options[name] = self.label()
        if (cell := self.cell()) is not None and cell.value is None:
            cell.value = options.get("offvalue", "")

    def label(self) -> str:
        return text_of(self.options.get("label", ""))

    def cell(self) -> Cell | None:
        return cell_of(self.options["variable"]) if "variable" in self.options else None

    def is_checked(self) -> bool:
        cell = self.cell()
        return cell is not None and cell.holds(self.options.get("value", self.options.get("onvalue")))

    def is_usable(self) -> bool:
        return "label" in self.options and self.options["state"] != "disabled"

    def submenu(self) -> MenuNode | None:
        return menu_of(self.options)


class MenuNode(Control):
    KIND = "Menu"
    OPTIONS = Options(
        activebackground=(ACTIVE, colour),
        activeborderwidth=(1, pixels),
        activeforeground=(BLACK, colour),
        background=(GREY, colour),
        borderwidth=(1, pixels),
        cursor=("arrow", text_of),
        disabledforeground=(DISABLED, colour_or_none),
        font=("TkMenuFont", font),
        foreground=(BLACK, colour),
        postcommand=("", anything),
        relief=("raised", relief),
        selectcolor=(BLACK, colour),
        takefocus=("0", anything),
        tearoff=(1, flag),
        tearoffcommand=("", anything),
        title=("", text_of),
        type=("normal", one_of("type", "menubar normal tearoff")),
    )

    def __init__(self, parent: Node | None, path: str, owner: Any) -> None:
        super().__init__(parent, path, owner)
        self.entries: list[MenuEntry] = []
        # Where it shows.
        self.views: list[MenuView] = []

    def configured(self, changes: dict[str, Any]) -> None:
        """As in Tk, the dashed line at the top counts as an entry."""
        rest = [entry for entry in self.entries if entry.kind != "tearoff"]
        self.entries = [MenuEntry("tearoff", {})] * self.options["tearoff"] + rest

    def names_used(self) -> Iterator[str]:
        yield from super().names_used()
        yield from (entry.options.get(name, "") for entry in self.entries for name in ("font", "image"))

    def natural_size(self) -> None:
        return None

    def paint(self) -> list[Fields]:
        return []

    def touch(self, may_resize: bool = False) -> None:
        for view in self.views:
            view.refresh()

    def index(self, index: object, is_end_past: bool = False) -> int | None:
        """A number, a word such as "end", or a label."""
        text, last = text_of(index), len(self.entries) - 1 + is_end_past
        if text in ("end", "last") or text.lstrip("-").isdecimal():
            at = last if text.isalpha() else min(int(text), last)
            return at if at >= 0 else None
        if text in ("active", "none") or text.startswith("@"):
            return next((view.active for view in self.views if text != "none"), None)
        for at, entry in enumerate(self.entries):
            if "label" in entry.options and entry.label() == text:
                return at
        raise TclError(f'bad menu entry index "{text}"')

    def invoking(self, entry: MenuEntry) -> Work[object]:
        if not entry.is_usable():
            return ""
        options = entry.options
        if (cell := entry.cell()) is not None:
            yield from cell.setting(options.get("value", options.get("offvalue" if entry.is_checked() else "onvalue")))
        return (yield from calling(self, options["command"]))

    def posting(self, window: Any, x: int, y: int, under: MenuView | None = None) -> Work[MenuList | None]:
        """Opens it at a pixel of a window's picture."""
        close_popups(window, under)
        yield from calling(self, self.options["postcommand"])
        has_entries = any(entry.kind != "tearoff" for entry in self.entries)
        return MenuList(self, window, x, y) if has_entries and self.is_alive and window.is_open() else None

    def bar_in(self, window: Any) -> MenuBar:
        return MenuBar(self, window)

    def destroy(self) -> None:
        for view in list(self.views):
            view.close()
        super().destroy()


class Posting(Control):
    """What the menu buttons of both looks do."""

    IS_CONTROL = True
    ROLE = "button"

    def opening(self, by_key: bool) -> Work:
        if (menu := menu_of(self.options)) is not None:
            x, y, width, height = self.box
            corner = (x + width, y) if self.options["direction"] == "right" else (x, y + height)
            if (view := (yield from menu.posting(self.window, *corner))) is not None and by_key:
                view.move_active(1)

    def pressing(self, event: Occurrence) -> Reaction:
        return self.opening(False)

    def releasing(self, event: Occurrence) -> Reaction:
        """The pointer may have been dragged onto an entry."""
        popup = self.window.popup
        if isinstance(popup, MenuList) and not self.holds(event):
            return popup.letting_go(self.box[0] + event.x, self.box[1] + event.y)
        return None

    def keying(self, event: Occurrence) -> Reaction:
        return self.opening(True) if event.detail in ("space", "Down") else None

    def paint_indicator(self) -> list[Fields]:
        x = self.box[2] - self.edge() - INDICATOR_WIDTH + INDICATOR_HEIGHT
        box = (x, (self.box[3] - INDICATOR_HEIGHT) // 2, INDICATOR_WIDTH - 2 * INDICATOR_HEIGHT, INDICATOR_HEIGHT)
        return border(*box, min(2, self.border_width()), "raised", self.background())


POSTING = Options(direction=("below", one_of("direction", "above below flush left right")), menu=("", anything))


class MenubuttonNode(Posting, Lit):
    KIND = "Menubutton"
    OPTIONS = Options(LabelNode.OPTIONS, POSTING, indicatoron=(0, flag), padx=(5, pixels), pady=(4, pixels))

    def mark_width(self, caption: Caption) -> int:
        return INDICATOR_WIDTH * self.options["indicatoron"]

    def caption_corner(self, caption: Caption) -> Size:
        x, y = super().caption_corner(caption)
        return x - self.mark_width(caption), y

    def paint(self) -> list[Fields]:
        return (self.paint_indicator() if self.options["indicatoron"] else []) + super().paint()
