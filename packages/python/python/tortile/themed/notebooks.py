"""Pages, of which one shows, under a row of tabs."""

from collections.abc import Iterator
from typing import Any

from tortile.display.colours import colour
from tortile.display.errors import TclError
from tortile.display.fonts import font, font_of
from tortile.display.grid import fit, stickiness
from tortile.display.items import Fields
from tortile.display.nodes import Box, Node, Size
from tortile.display.options import Options, or_empty
from tortile.display.pack import layout_in
from tortile.display.painting import block, border, dotted
from tortile.display.pictures import PICTURES, picture_name
from tortile.display.tcl import integer, one_of, text_of
from tortile.loop.bindings import Occurrence
from tortile.loop.dispatch import posted, set_focus
from tortile.themed.buttons import compound
from tortile.themed.frames import SIZED
from tortile.themed.themed import Themed, checked_by, padding
from tortile.widgets.caption import Caption
from tortile.widgets.control import BLACK, Reaction, shown_text
from tortile.widgets.scrolled import choice

TAB_OPTIONS = Options(
    compound=("none", compound),
    image=("", or_empty(picture_name)),
    padding=(0, checked_by(padding)),
    state=("normal", one_of("state", "normal disabled hidden")),
    sticky=("nsew", stickiness),
    text=("", shown_text),
    underline=(-1, integer),
)


class Pages:
    name = "notebook"

    def __init__(self, book: TNotebook) -> None:
        self.book = book
        self.tabs: dict[Node, dict[str, Any]] = {}

    def slaves(self) -> list[Node]:
        return list(self.tabs)

    def forget(self, slave: Node) -> None:
        self.book.leave(slave)
        del self.tabs[slave]
        self.book.touch()

    def request(self) -> Size:
        book, insets = self.book, self.book.insets()
        needs = [
            [page.requested[axis] + sum(padding(tab["padding"])[axis::2]) for page, tab in self.tabs.items()]
            for axis in (0, 1)
        ]
        width, height = (
            book.options["width"] or max(needs[0], default=0),
            book.options["height"] or max(needs[1], default=0),
        )
        row = sum(book.tab_size(page)[0] for page in book.shown_pages())
        return max(width, row) + insets[0] + insets[2], height + insets[1] + insets[3]

    def arrange(self, width: int, height: int) -> Iterator[tuple[Node, Box]]:
        if (page := self.book.current) is not None:
            (left, top, right, bottom), pads = self.book.insets(), padding(self.tabs[page]["padding"])
            cell = {"column": 0, "row": 0, "columnspan": 1, "rowspan": 1, "ipadx": 0, "ipady": 0}
            cell |= {"padx": pads[::2], "pady": pads[1::2], "sticky": self.tabs[page]["sticky"]}
            (x, across), (y, down) = (
                fit(page, cell, 0, [left, width - right]),
                fit(page, cell, 1, [top, height - bottom]),
            )
            yield page, (x, y, across, down)


class TNotebook(Themed):
    KIND = "TNotebook"
    IS_CONTROL = True
    ROLE = "listbox"
    OPTIONS = Options(SIZED, padding=("", checked_by(padding)))

    def __init__(self, parent: Node | None, path: str, owner: Any) -> None:
        super().__init__(parent, path, owner)
        self.pages = self.layouts[Pages.name] = Pages(self)
        self.propagates[Pages.name] = True
        self.current: Node | None = None

    def page(self, tab: object) -> Node:
        """From a number, a widget, "current" or "@x,y"."""
        text, pages = text_of(tab), self.pages.slaves()
        if text.isdecimal() and int(text) >= len(pages):
            raise TclError(f"Slave index {text} out of bounds")
        if text.startswith("@"):
            found = self.page_at(*map(integer, text[1:].split(",")))
        else:
            named = (page for page in pages if text in (page.path, str(page.owner)))
            found = self.current if text == "current" else pages[int(text)] if text.isdecimal() else next(named, None)
        if found is None:
            raise TclError(f"{text} is not managed by {self.path}")
        return found

    def put(self, page: Node, at: int | None, given: dict[str, Any]) -> None:
        """Adds a page, or moves or changes one."""
        changes, tabs = TAB_OPTIONS.read(given), self.pages.tabs
        if page.layout is not layout_in(self, page, Pages):
            page.unmanage()
        page.layout, tabs[page] = self.pages, tabs.get(page, TAB_OPTIONS.defaults) | changes
        if at is not None:
            order = [each for each in tabs if each is not page]
            self.pages.tabs = {each: tabs[each] for each in [*order[:at], page, *order[at:]]}
        if tabs[page]["state"] == "hidden":
            self.leave(page)
        elif self.current is None:
            self.select(page)
        self.touch()
        self.window.needs_layout = True

    def select(self, page: Node | None) -> None:
        if page is not self.current and (page is None or self.pages.tabs[page]["state"] != "disabled"):
            self.current = page
            if page is not None:
                self.pages.tabs[page] = self.pages.tabs[page] | {"state": "normal"}
            posted.append(Occurrence("Virtual", self, "NotebookTabChanged"))
            self.touch()
            self.window.needs_layout = True

    def leave(self, page: Node) -> None:
        """If the page shows, the next one takes its place, or else the one before."""
        if page is self.current:
            pages = self.pages.slaves()
            others = pages[pages.index(page) + 1 :] + pages[: pages.index(page)][::-1]
            self.select(next((each for each in others if self.pages.tabs[each]["state"] == "normal"), None))

    def shown_pages(self) -> list[Node]:
        return [page for page, tab in self.pages.tabs.items() if tab["state"] != "hidden"]

    def tab_look(self, page: Node, name: str, check: Any, default: Any) -> Any:
        states = {"selected"} if page is self.current else {self.pages.tabs[page]["state"]}
        return self.styled(name, check, default, ".Tab", states)

    def caption(self, page: Node) -> Caption:
        tab, face = self.pages.tabs[page], font_of(self.tab_look(page, "font", font, "TkDefaultFont"))
        size = (picture.width, picture.height) if (picture := PICTURES.get(tab["image"])) else None
        return Caption(text_of(tab["text"]), face, 0, tab["image"], size, tab["compound"], (4, 4))

    def tab_size(self, page: Node) -> Size:
        (width, height), pads = self.caption(page).size, self.tab_look(page, "padding", padding, (0, 0, 0, 0))
        return width + pads[0] + pads[2] + 4, height + pads[1] + pads[3] + self.size("tab")

    def row_height(self) -> int:
        return max((self.tab_size(page)[1] for page in self.shown_pages()), default=0)

    def insets(self) -> Box:
        left, top, right, bottom = super().insets()
        return left, top + self.row_height(), right, bottom

    def tab_boxes(self) -> dict[Node, Box]:
        """They are squeezed if there is no room."""
        widths = {page: self.tab_size(page)[0] for page in self.shown_pages()}
        (x, y), height = (inset - self.edge() for inset in super().insets()[:2]), self.row_height()
        share, boxes = min(1, (self.box[2] - 2 * x) / max(1, sum(widths.values()))), {}
        for page, width in widths.items():
            boxes[page] = (x, y, max(1, int(width * share)), height)
            x += boxes[page][2]
        return boxes

    def page_at(self, x: int, y: int) -> Node | None:
        boxes = self.tab_boxes().items()
        return next((page for page, box in boxes if 0 <= x - box[0] < box[2] and 0 <= y - box[1] < box[3]), None)

    def pressing(self, event: Occurrence) -> Reaction:
        if (page := self.page_at(event.x, event.y)) is not None:
            if page is self.current:
                set_focus(self)
            self.select(page)

    def turn(self, step: int) -> None:
        pages = [page for page, tab in self.pages.tabs.items() if tab["state"] == "normal"]
        if self.current in pages:
            self.select(pages[(pages.index(self.current) + step) % len(pages)])

    def keying(self, event: Occurrence) -> Reaction:
        self.turn({"Left": -1, "Up": -1, "Right": 1, "Down": 1}.get(event.detail, 0))

    def text_places(self) -> dict[str, tuple[int, int]]:
        return {self.caption(page).text: (x + w // 2, y + h // 2) for page, (x, y, w, h) in self.tab_boxes().items()}

    def traits(self) -> Fields:
        boxes = self.tab_boxes().items()
        return {"choices": [choice(self.caption(page).text, page is self.current, box) for page, box in boxes]}

    def paint(self) -> list[Fields]:
        (left, top, right, bottom), edge = (inset - self.edge() for inset in self.insets()), self.edge()
        shapes: list[Fields] = []
        for page, (x, y, width, height) in self.tab_boxes().items():
            caption, fill = self.caption(page), self.tab_look(page, "background", colour, self.background())
            corner = x + max(2, (width - caption.size[0]) // 2), y + (height + 1 - caption.size[1]) // 2
            shapes += [block(x, y, width, height, fill), *border(x, y, width, height + 1, 1, "raised", fill)]
            shapes += caption.paint(*corner, self.tab_look(page, "foreground", colour, BLACK), "left")
            if page is self.current and self.has_focus():
                shapes.append(dotted((x + 2, y + 2, width - 4, height - 3), BLACK))
        shapes += border(
            left, top, self.box[2] - left - right, self.box[3] - top - bottom, edge, "raised", self.background()
        )
        if self.current is not None:
            x, _, width, _ = self.tab_boxes()[self.current]
            shapes.append(
                block(x + 1, top, width - 2, edge, self.tab_look(self.current, "background", colour, self.background()))
            )
        return shapes
