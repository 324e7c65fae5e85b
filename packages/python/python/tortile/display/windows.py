"""A window: its size, and the layout of all that is in it."""

from collections.abc import Callable, Iterator
from typing import Any

from tortile.display.desktop import MONITOR, desktop
from tortile.display.nodes import Box, Node, Size
from tortile.display.options import Options, anything
from tortile.display.tcl import text_of

MOST_WINDOWS = 100
LARGEST_WINDOW = 4096


class Window(Node):
    KIND = "Toplevel"
    OPTIONS = Options(Node.OPTIONS, menu=("", anything), screen=("", text_of), use=("", text_of))

    def __init__(self, parent: Node | None, path: str, owner: Any) -> None:
        if len(desktop.windows) >= MOST_WINDOWS:
            desktop.refuse(f"a program can have {MOST_WINDOWS} windows. Destroy the old ones.")
        super().__init__(parent, path, owner)
        self.window = self
        self.requested = (200, 200)
        self.title = "tk"
        self.state = "normal"
        # Its place on the monitor, and the size that the program gave it, if it did.
        self.x = self.y = 0
        self.size: Size | None = None
        self.least: Size = (1, 1)
        self.most: Size = (LARGEST_WINDOW, LARGEST_WINDOW)
        # The widget that its keys go to, and the one that takes all the pointer's events, as an open menu does.
        self.focus: Node | None = None
        self.popup: Node | None = None
        # Its menu bar, which is above it in its picture, and the menus and lists that are open over it.
        self.bar: Any = None
        self.overlays: list[Any] = []
        # Functions of the program's that its widgets call once all is laid out.
        self.calls: list[tuple[Node, Callable[[], object]]] = []
        self.on_close: Any = None
        # What it has asked of a window manager, which makes no difference here.
        self.wishes: dict[str, object] = {}
        self.needs_layout = self.has_stale_widgets = self.has_news = True
        # The widgets that show, bottom first.
        self.shown: list[Node] = []
        desktop.windows.append(self)

    def configured(self, changes: dict[str, Any]) -> None:
        if "menu" in changes:
            if self.bar is not None:
                self.bar.destroy()
            make_bar = getattr(getattr(changes["menu"], "_node", None), "bar_in", None)
            self.bar, self.needs_layout = make_bar and make_bar(self), True

    def is_open(self) -> bool:
        return self.is_alive and self.state in ("normal", "zoomed")

    def resize(self, size: Size | None) -> None:
        self.size, self.needs_layout = size, True
        self.touch()

    def set_state(self, state: str) -> None:
        self.state, self.needs_layout = state, True
        self.touch()

    def lay_out(self) -> None:
        if not self.needs_layout:
            return
        self.needs_layout = False
        self.has_stale_widgets = self.has_news = True
        family = list(self.family())
        for node in family:
            node.is_shown = False
            if node.layout is None:
                ask(node)
        size = zip(
            MONITOR if self.state == "zoomed" else self.size or self.requested, self.least, self.most, strict=True
        )
        width, height = (max(1, min(max(side, least), most, LARGEST_WINDOW)) for side, least, most in size)
        bar_height = self.bar.fit(width) if self.bar else 0
        place(self, (0, bar_height, width, height))
        for node in family:
            node.is_shown = node.is_shown and (
                self.is_open() if node is self else bool(node.parent and node.parent.is_shown)
            )
        self.shown = [node for node in family if node.is_shown]
        if self.is_open():
            self.shown += [self.bar] * (bar_height > 0) + self.overlays

    def take_news(self) -> Iterator[tuple[Node, str]]:
        """Lays it out, and gives the events by which the program hears of that."""
        self.lay_out()
        if not self.has_news:
            return
        self.has_news = False
        news: list[tuple[Node, str]] = []
        for node in self.family():
            if node.box != node.known:
                news.append((node, "Configure"))
            if node.is_shown != node.is_known_shown:
                news += [(node, kind) for kind in (("Map", "Visibility", "Expose") if node.is_shown else ("Unmap",))]
            node.known, node.is_known_shown = node.box, node.is_shown
            if "xscrollcommand" in node.options:
                self.calls += [(node, call) for call in node.scroll_calls()]
        yield from news

    def node_at(self, x: float, y: float) -> Node | None:
        self.lay_out()
        for node in reversed(self.shown):
            left, top, width, height = visible_box(node)
            if left <= x < left + width and top <= y < top + height:
                return node
        return None

    def before_destroying(self) -> None:
        if self.is_open() and not (self.parent and self.parent.window.is_dying and self.parent.window.is_open()):
            desktop.before_closing()

    def destroy(self) -> None:
        for node in filter(None, [self.bar, *self.overlays]):
            node.destroy()
        super().destroy()
        desktop.windows.remove(self)
        desktop.edits += 1


def ask(master: Node) -> None:
    """Works out the sizes that a master and all its slaves ask for."""
    for layout in master.layouts.values():
        for slave in layout.slaves():
            ask(slave)
        if master.propagates.get(layout.name) and (size := layout.request()) is not None:
            least = master.least_size()
            master.requested = (max(1, least[0], size[0]), max(1, least[1], size[1]))


def place(node: Node, box: Box) -> None:
    node.is_stale |= box[2:] != node.box[2:]
    node.box, node.is_shown = box, True
    for layout in node.layouts.values():
        for slave, (x, y, width, height) in layout.arrange(box[2], box[3]):
            if width > 0 and height > 0:
                place(slave, (box[0] + x, box[1] + y, width, height))


def visible_box(node: Node) -> Box:
    """The part of a widget that its parents do not cut off."""
    left, top, width, height = node.box
    right, bottom = left + width, top + height
    while node is not node.window and node.parent is not None and not node.IS_FLOATING:
        node = node.parent
        x, y, width, height = node.box
        left, top, right, bottom = max(left, x), max(top, y), min(right, x + width), min(bottom, y + height)
    return left, top, max(0, right - left), max(0, bottom - top)


def open_windows() -> list[Window]:
    return [window for window in desktop.windows if window.is_open()]
