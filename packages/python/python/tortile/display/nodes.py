"""A widget's place in its window, its options and its look. The classes of `tkinter` each hold one.

It is kept apart from them, so that a program's subclass may give its own attributes any name.
"""

from collections.abc import Callable, Generator, Iterator, Mapping
from functools import partial
from itertools import count
from typing import Any, ClassVar, Protocol

from tortile.display.colours import colour, colour_or_none
from tortile.display.desktop import desktop
from tortile.display.items import Fields
from tortile.display.options import Options, anything
from tortile.display.painting import border, edges
from tortile.display.stack import running_source
from tortile.display.tcl import pixels, relief, text_of

GREY = "#d9d9d9"
MOST_WIDGETS = 10_000

type Box = tuple[int, int, int, int]
type Size = tuple[int, int]

ids = count(1)

BORDERED = Options(
    background=(GREY, colour),
    borderwidth=(0, pixels),
    cursor=("", text_of),
    highlightbackground=(GREY, colour),
    highlightcolor=("#000000", colour),
    highlightthickness=(0, pixels),
    relief=("flat", relief),
    takefocus=("", anything),
)


def all_round(inset: int) -> Box:
    return inset, inset, inset, inset


class Layout(Protocol):
    """The widgets that one geometry manager arranges in one master."""

    name: str

    def request(self) -> Size | None:
        """The size that the master needs for them, or None to leave it as it is."""
        ...

    def arrange(self, width: int, height: int) -> Iterator[tuple[Node, Box]]:
        """The box in the master of each one that shows."""
        ...

    def slaves(self) -> list[Node]: ...
    def forget(self, slave: Node) -> None: ...


class Node:
    """A plain rectangle. Each kind of widget has a subclass."""

    KIND: ClassVar[str] = "Frame"
    OPTIONS: ClassVar[Options] = Options(
        BORDERED,
        background=(GREY, colour_or_none),
        class_=("", text_of),
        colormap=("", text_of),
        container=(0, anything),
        height=(0, pixels),
        padx=(0, pixels),
        pady=(0, pixels),
        visual=("", text_of),
        width=(0, pixels),
    )
    # Whether a person can use it with no binding of the program's.
    IS_CONTROL: ClassVar[bool] = False
    # Whether it lies over its window, as a menu does, and may stick out of it.
    IS_FLOATING: ClassVar[bool] = False

    def __init__(self, parent: Node | None, path: str, owner: Any) -> None:
        if desktop.widgets >= MOST_WIDGETS:
            desktop.refuse(f"a program can have {MOST_WIDGETS:,} widgets. Change or destroy the old ones.")
        desktop.widgets += 1
        self.id = next(ids)
        self.parent, self.path, self.owner = parent, path, owner
        self.source = running_source()
        # Its `Window`, which is itself for one of those.
        self.window: Any = parent.window if parent else self
        # In the order of stacking.
        self.children: list[Node] = []
        self.options: dict[str, Any] = dict(self.OPTIONS.defaults)
        self.is_alive = True
        self.is_dying = False
        # The layout that places it, and those by which it places others.
        self.layout: Layout | None = None
        self.layouts: dict[str, Layout] = {}
        self.propagates = {"pack": True, "grid": True}
        # Its master and its options when it was last in a grid.
        self.last_cell: tuple[Node, dict[str, Any]] | None = None
        # What its scroll commands were last told.
        self.told_views: dict[str, object] = {}
        self.requested: Size = (1, 1)
        # In the window's pixels. `box` is as last laid out, and `known` as the program has been told.
        self.box: Box = (0, 0, 1, 1)
        self.known: Box = self.box
        self.is_shown = self.is_known_shown = False
        self.is_stale = True
        self.bind_tags: tuple[str, ...] | None = None
        if parent is not None:
            parent.children.append(self)

    def __deepcopy__(self, memo: object) -> Node:
        return self

    def configure(self, given: Mapping[str, Any]) -> None:
        self.apply(self.OPTIONS.read(given))

    def apply(self, checked: dict[str, Any]) -> None:
        self.options |= checked
        self.configured(checked)
        self.touch(may_resize=True)

    def get(self, name: str) -> Any:
        """An option, as `cget` gives it."""
        return self.options[name]

    def configured(self, changes: dict[str, Any]) -> None:
        """Called with the options that were just set, also when it is made."""

    def touch(self, may_resize: bool = False) -> None:
        """Has it painted again, and if its size may have changed, has its window laid out again."""
        desktop.edits += 1
        self.is_stale = self.window.has_stale_widgets = True
        if may_resize and (size := self.natural_size()) is not None and not self.is_sized_by_slaves():
            size = (max(1, size[0]), max(1, size[1]))
            may_resize, self.requested = size != self.requested or bool(self.layouts), size
        self.window.needs_layout |= may_resize
        if self.options.get("xscrollcommand") or self.options.get("yscrollcommand"):
            self.window.has_news = True

    def names_used(self) -> Iterator[str]:
        """All that may be the name of a font or a picture that it shows."""
        return (value for value in self.options.values() if isinstance(value, str))

    def view(self, axis: int) -> tuple[float, float]:
        """The shares of all that it holds at which the part that shows begins and ends."""
        return 0.0, 1.0

    def scroll_calls(self) -> Iterator[Callable[[], object]]:
        """Tells its scroll commands of a view that they have not heard of."""
        for axis, name in enumerate(("xscrollcommand", "yscrollcommand")):
            if callable(command := self.options.get(name)) and self.is_shown:
                first, last = self.view(axis)
                if self.told_views.get(name) != (command, first, last):
                    self.told_views[name] = (command, first, last)
                    yield partial(command, str(first), str(last))

    def is_sized_by_slaves(self) -> bool:
        return any(self.propagates.get(name) and layout.slaves() for name, layout in self.layouts.items())

    def natural_size(self) -> Size | None:
        """The size that it asks for by itself, or None to keep the one that it has."""
        width, height = self.options["width"], self.options["height"]
        return (width, height) if width > 0 or height > 0 else None

    def least_size(self) -> Size:
        """What it needs, however little its slaves do."""
        return 1, 1

    def border_width(self) -> int:
        return max(0, self.options.get("borderwidth", 0))

    def relief(self) -> str:
        return self.options["relief"]

    def edge(self) -> int:
        return self.border_width() + max(0, self.options.get("highlightthickness", 0))

    def insets(self) -> Box:
        """The room at its left, top, right and bottom that its slaves keep out of."""
        x, y = self.edge() + self.options.get("padx", 0), self.edge() + self.options.get("pady", 0)
        return x, y, x, y

    def class_name(self) -> str:
        return self.options.get("class") or self.KIND

    def takes_focus(self) -> bool:
        """Whether Tab stops at it."""
        wish = text_of(self.options.get("takefocus", ""))
        return wish == "1" or (wish != "0" and self.IS_CONTROL and self.options.get("state") != "disabled")

    def has_focus(self) -> bool:
        return self.window.focus is self

    def background(self) -> str:
        return self.options.get("background", "")

    def paint(self) -> list[Fields]:
        """What is drawn over its background, and over a canvas's items."""
        options, (_, _, width, height) = self.options, self.box
        ring = max(0, options.get("highlightthickness", 0))
        ring_colour = options.get("highlightcolor" if self.has_focus() else "highlightbackground", GREY)
        inside = (ring, ring, width - 2 * ring, height - 2 * ring)
        return self.paint_border(inside) + edges(0, 0, width, height, ring, ring_colour, ring_colour)

    def paint_border(self, box: Box) -> list[Fields]:
        return border(*box, self.border_width(), self.relief(), self.background() or GREY)

    def text(self) -> str | None:
        """What it says, by which a script can press it."""
        return self.options.get("text")

    def text_places(self) -> dict[str, tuple[int, int]]:
        """The texts inside it that a script can press, such as a menu's entries, and a point of its own on each."""
        return {}

    def describe(self) -> Fields:
        """More fields of the `Widget` of drawing.ts, such as its `control`."""
        return {}

    def react(self, event: Any) -> Generator[Any, Any, str | None]:
        """What its class does with an `Occurrence`. To call a function of the program's, it yields from `guarded`."""
        yield from ()
        return None

    def family(self) -> Iterator[Node]:
        """Itself and all inside it, bottom first. Other windows are left out."""
        yield self
        for child in self.children:
            if child.window is self.window:
                yield from child.family()

    def unmanage(self) -> None:
        if self.layout is not None:
            self.layout.forget(self)
            self.layout = None
            self.window.needs_layout = True
            desktop.edits += 1

    def restack(self, other: Node | None, is_above: bool) -> None:
        if self.parent is None or other is self or (other is not None and other.parent is not self.parent):
            return
        siblings = self.parent.children
        siblings.remove(self)
        siblings.insert(siblings.index(other) + is_above if other else len(siblings) * is_above, self)
        self.window.needs_layout = True
        desktop.edits += 1

    def box_in_parent(self) -> Box:
        """As the program has been told. A window's is on the monitor."""
        x, y, width, height = self.known
        if self is self.window or self.parent is None:
            return self.window.x, self.window.y, width, height
        return x - self.parent.known[0], y - self.parent.known[1], width, height

    def before_destroying(self) -> None:
        """Called while its children are still there."""

    def destroy(self) -> None:
        """Its children have gone before it."""
        self.is_alive = self.is_shown = False
        desktop.widgets -= 1
        self.unmanage()
        for layout in self.layouts.values():
            for slave in layout.slaves():
                slave.unmanage()
        if self.parent is not None and not self.IS_FLOATING:
            self.parent.children.remove(self)
        if self.window.focus is self:
            self.window.focus = None
