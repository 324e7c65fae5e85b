"""A tree or a table."""

from collections.abc import Iterator
from typing import Any

from tortile.display.colours import colour
from tortile.display.errors import TclError
from tortile.display.fonts import Font, font, font_of
from tortile.display.items import Fields
from tortile.display.nodes import GREY, Box, Node, Size
from tortile.display.options import Options, anything
from tortile.display.painting import arrow, block, border, words
from tortile.display.pictures import PICTURES
from tortile.display.tcl import anchor_shares, integer, one_of, pixels, text_of
from tortile.loop.bindings import BUTTON_KINDS, Occurrence
from tortile.loop.dispatch import call_handlers, posted, set_focus
from tortile.loop.tasks import Work
from tortile.themed.themed import THEMED, Themed, checked_by, padding
from tortile.themed.tree_items import Column, TreeItem, fitted_widths, texts
from tortile.widgets.caption import picture_at
from tortile.widgets.commands import announcing, calling
from tortile.widgets.control import BLACK, CONTROL, SHIFT, WHITE, Reaction, clamp
from tortile.widgets.entries import CONTROL_MARKS
from tortile.widgets.scrolled import Rows

INDENT = 20
CELL_PADDING = 4


def cell_text(text: str, face: Font, box: Box, anchor: str, ink: str) -> list[Fields]:
    """As much of it as fits."""
    x, y, width, height = box
    text = text.translate(CONTROL_MARKS)[: max(0, width)]
    while text and face.measure(text) > width:
        text = text[:-1]
    x += int((width - face.measure(text)) * anchor_shares(anchor)[0])
    return [words(text, face, x, y + (height - face.linespace) // 2, ink)] if text else []


class TreeviewNode(Themed, Rows):
    KIND = "Treeview"
    OPTIONS = Options(
        THEMED,
        columns=((), texts),
        displaycolumns=(("#all",), texts),
        height=(10, integer),
        padding=("", checked_by(padding)),
        selectmode=("extended", one_of("selectmode", "none browse extended")),
        show=(("tree", "headings"), texts),
        xscrollcommand=("", anything),
        yscrollcommand=("", anything),
    )

    def __init__(self, parent: Node | None, path: str, owner: Any) -> None:
        super().__init__(parent, path, owner)
        self.root = TreeItem("")
        self.items = {"": self.root}
        self.columns = [Column("#0", -1)]
        self.tags: dict[str, dict[str, Any]] = {}
        self.selection: set[TreeItem] = set()
        self.focus = self.root
        self.count = 0
        # The items that are not folded away, or None if they must be found again.
        self.unfolded: list[TreeItem] | None = None

    def configured(self, changes: dict[str, Any]) -> None:
        if "columns" in changes:
            self.columns[1:] = [Column(name, at) for at, name in enumerate(changes["columns"])]
        self.displayed()

    def item(self, name: object) -> TreeItem:
        if text_of(name) not in self.items:
            raise TclError(f"Item {text_of(name)} not found")
        return self.items[text_of(name)]

    def column(self, name: object) -> Column:
        """By its name, its number, or "#" and its place among those that are displayed."""
        text = text_of(name)
        among, digits = (self.displayed(), text[1:]) if text.startswith("#") else (self.columns[1:], text)
        numbered = among[int(digits) : int(digits) + 1] if digits.isdecimal() else []
        for column in [each for each in self.columns if each.name == text] or numbered:
            return column
        raise TclError(f"Column {text} out of range" if text.startswith("#") else f"Invalid column index {text}")

    def displayed(self) -> list[Column]:
        """The tree's own comes first, even if it does not show."""
        names = [name for name in self.options["displaycolumns"] if not name.startswith("#")]
        return [self.columns[0], *map(self.column, names)] if names else self.columns

    def shown_columns(self) -> list[Column]:
        return self.displayed()["tree" not in self.options["show"] :]

    def spans(self) -> dict[Column, tuple[int, int]]:
        """The x and the width of each column."""
        columns, (x, _, room, _), spans = self.shown_columns(), self.field(), {}
        x -= self.start(0)
        for column, width in zip(columns, fitted_widths(columns, room), strict=True):
            spans[column] = (x, width)
            x += width
        return spans

    def column_at(self, x: int) -> Column | None:
        return next((column for column, (start, width) in self.spans().items() if 0 <= x - start < width), None)

    def rearranged(self) -> None:
        self.unfolded = None
        self.touch()

    def rows(self) -> list[TreeItem]:
        if self.unfolded is None:
            self.unfolded = list(self.root.descendants(only_open=True))
        return self.unfolded

    def item_at(self, y: int) -> TreeItem | None:
        return self.rows()[row] if (row := self.row_at(y)) in self.row_boxes() else None

    def select(self, items: set[TreeItem]) -> None:
        self.selection = items
        if not any(event.node is self and event.detail == "TreeviewSelect" for event in posted):
            posted.append(Occurrence("Virtual", self, "TreeviewSelect"))
        self.touch()

    def reveal(self, item: TreeItem) -> None:
        for ancestor in item.ancestors():
            ancestor.options["open"] = 1
        self.rearranged()
        if item in self.rows():
            row = self.rows().index(item)
            self.scroll_to(1, clamp(self.start(1), row - self.room(1) + 1, row))

    def names_used(self) -> Iterator[str]:
        yield from super().names_used()
        yield from (item.options["image"] for item in self.items.values())

    def heading_font(self) -> Font:
        return font_of(self.styled("font", font, "TkHeadingFont", ".Heading"))

    def heading_height(self) -> int:
        pads = self.styled("padding", padding, (0, 0, 0, 0), ".Heading")
        return (self.heading_font().linespace + pads[1] + pads[3] + 2 * self.edge()) * (
            "headings" in self.options["show"]
        )

    def row_height(self) -> int:
        return max(1, self.styled("rowheight", pixels, 20))

    def field(self) -> Box:
        x, y, width, height = super().field()
        return x, y + self.heading_height(), width, height - self.heading_height()

    def extent(self, axis: int) -> int:
        return len(self.rows()) if axis else sum(fitted_widths(self.shown_columns(), self.field()[2]))

    def show_first(self, axis: int, index: object) -> None:
        self.scroll_to(axis, integer(index))

    def row_choice(self, row: int) -> tuple[str, bool]:
        item = self.rows()[row]
        return " ".join(filter(None, (each.text_of(item) for each in self.shown_columns()))), item in self.selection

    def text_places(self) -> dict[str, tuple[int, int]]:
        middles = {column: x + width // 2 for column, (x, width) in self.spans().items()}
        rows = reversed(self.row_boxes().items())
        places = {each.text_of(self.rows()[row]): (x, box[1] + 1) for row, box in rows for each, x in middles.items()}
        headings = middles.items() if self.heading_height() else ()
        return places | {text_of(column.heading["text"]): (x, self.edge() + 1) for column, x in headings}

    def natural_size(self) -> Size:
        width, (left, top, right, bottom) = sum(each.options["width"] for each in self.shown_columns()), self.insets()
        return left + width + right, top + self.heading_height() + self.options["height"] * self.row_height() + bottom

    def folding(self, item: TreeItem, is_open: bool) -> Work:
        if item.children and bool(item.options["open"]) != is_open:
            self.focus, item.options["open"] = item, int(is_open)
            self.rearranged()
            yield from announcing(self, "TreeviewOpen" if is_open else "TreeviewClose")

    def choose(self, item: TreeItem, state: int) -> None:
        mode, rows = self.options["selectmode"], self.rows()
        if mode == "extended" and state & SHIFT and self.focus in rows:
            first, last = sorted((rows.index(self.focus), rows.index(item)))
            return self.select(set(rows[first : last + 1]))
        self.focus = item
        if mode != "none":
            self.select(self.selection ^ {item} if mode == "extended" and state & CONTROL else {item})
        return None

    def indent_of(self, item: TreeItem) -> int:
        return INDENT * len(item.ancestors())

    def pressing(self, event: Occurrence) -> Reaction:
        set_focus(self)
        column, item = self.column_at(event.x), self.item_at(event.y)
        if item is None:
            is_heading = column is not None and event.y < self.field()[1]
            return calling(self, column.heading["command"]) if column and is_heading else None
        is_on_arrow = column is self.columns[0] and event.x + self.start(0) < self.indent_of(item)
        if item.children and (is_on_arrow or event.repeats > 1):
            return self.folding(item, not item.options["open"])
        return self.choose(item, event.state)

    def keying(self, event: Occurrence) -> Reaction:
        key, rows = event.detail, self.rows()
        if key in ("Up", "Down") and rows:
            at = rows.index(self.focus) + (1 if key == "Down" else -1) if self.focus in rows else 0
            self.choose(rows[clamp(at, 0, len(rows) - 1)], 0)
            self.reveal(self.focus)
        ways = {"Left": False, "Right": True} | dict.fromkeys(["Return", "space"], not self.focus.options["open"])
        return self.folding(self.focus, ways[key]) if key in ways and self.focus in rows else None

    def react(self, event: Occurrence) -> Work[str | None]:
        """The handlers of an item's tags come first."""
        is_pointed = event.kind in (*BUTTON_KINDS, "Motion")
        if item := self.item_at(event.y) if is_pointed else event.kind in ("KeyPress", "Virtual") and self.focus:
            yield from call_handlers([(self, "tag", name) for name in item.options["tags"]], event)
        return (yield from super().react(event)) if self.is_alive else None

    def background(self) -> str:
        return self.styled("fieldbackground", colour, WHITE)

    def paint_row(self, item: TreeItem, box: Box, spans: dict[Column, tuple[int, int]]) -> list[Fields]:
        states, tagged = {"selected"} if item in self.selection else set(), {}
        for name in reversed(self.tags):
            tagged |= self.tags[name] if name in item.options["tags"] else {}
        fill, ink = (
            (not states and tagged.get(part)) or self.styled(part, colour, plain, "", states)
            for part, plain in (("background", WHITE), ("foreground", BLACK))
        )
        shapes, (_, y, _, height) = [block(*box, fill)], box
        face = font_of(tagged["font"]) if tagged.get("font") else self.font()
        for column, (x, width) in spans.items():
            before = CELL_PADDING
            if column.place < 0:
                before, image = self.indent_of(item) - 2, item.options["image"] or tagged.get("image", "")
                if item.children and width > before:
                    shapes.append(arrow(x + before - 11, y + height / 2, 4, "s" if item.options["open"] else "e", ink))
                if picture := PICTURES.get(image):
                    shapes += picture_at(image, x + before, y + (height - picture.height) // 2)
                    before += picture.width
            cell = (x + before, y, width - before - CELL_PADDING, height)
            shapes += cell_text(column.text_of(item), face, cell, column.options["anchor"], ink)
        return shapes

    def paint(self) -> list[Fields]:
        spans, height, y = self.spans(), self.heading_height(), self.edge()
        shapes = [
            shape for row, box in self.row_boxes().items() for shape in self.paint_row(self.rows()[row], box, spans)
        ]
        fill, ink = (
            self.styled("background", colour, GREY, ".Heading"),
            self.styled("foreground", colour, BLACK, ".Heading"),
        )
        for column, (x, width) in spans.items() if height else ():
            shapes += [block(x, y, width, height, fill), *border(x, y, width, height, 1, "raised", fill)]
            text, anchor = text_of(column.heading["text"]), column.heading["anchor"]
            shapes += cell_text(text, self.heading_font(), (x + 2, y, width - 4, height), anchor, ink)
        return shapes + border(0, 0, *self.box[2:], self.edge(), "sunken", GREY)
