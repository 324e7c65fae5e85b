"""A list of lines to choose from."""

from dataclasses import dataclass, field
from typing import Any

from tortile.display.colours import colour_or_none
from tortile.display.errors import TclError
from tortile.display.items import Fields
from tortile.display.nodes import Node, Size
from tortile.display.options import Options, anything
from tortile.display.painting import block, dotted, words
from tortile.display.tcl import flag, integer, justification, list_of, one_of, relief, text_of
from tortile.loop.bindings import Occurrence
from tortile.loop.dispatch import set_focus
from tortile.loop.tasks import Work
from tortile.widgets.commands import announcing
from tortile.widgets.control import CONTROL, DISABLED, SELECTABLE, SHIFT, Reaction, clamp
from tortile.widgets.entries import CONTROL_MARKS
from tortile.widgets.scrolled import Rows
from tortile.widgets.selection import selection
from tortile.widgets.variables import variable_name

ROW_OPTIONS = Options(
    **dict.fromkeys(["background", "foreground", "selectbackground", "selectforeground"], ("", colour_or_none))
)


@dataclass(slots=True)
class Row:
    value: Any
    is_selected: bool = False
    options: dict[str, str] = field(default_factory=dict)


def kept(value: object) -> object:
    """As through Tcl: numbers stay numbers, a list becomes a tuple, and all else becomes text."""
    if isinstance(value, list | tuple):
        return tuple(map(kept, value))
    return value if type(value) in (int, float) else text_of(value)


class ListboxNode(Rows):
    KIND = "Listbox"
    OPTIONS = Options(
        SELECTABLE,
        activestyle=("dotbox", one_of("activestyle", "dotbox none underline")),
        disabledforeground=(DISABLED, colour_or_none),
        height=(10, integer),
        justify=("left", justification),
        listvariable=("", variable_name),
        relief=("sunken", relief),
        selectmode=("browse", text_of),
        setgrid=(0, flag),
        state=("normal", one_of("state", "disabled normal")),
        width=(20, integer),
        xscrollcommand=("", anything),
        yscrollcommand=("", anything),
    )

    def __init__(self, parent: Node | None, path: str, owner: Any) -> None:
        super().__init__(parent, path, owner)
        self.rows: list[Row] = []
        self.active = self.anchor = 0

    def values(self) -> tuple[Any, ...]:
        return tuple(row.value for row in self.rows)

    def first_value(self, option: str) -> object:
        return self.values()

    def hear(self) -> None:
        if "listvariable" in self.cells:
            values = list_of(self.cells["listvariable"].value)
            self.rows = self.rows[: len(values)] + [Row("") for _ in values[len(self.rows) :]]
            for row, value in zip(self.rows, values, strict=True):
                row.value = kept(value)
        self.touch(may_resize=True)

    def index(self, index: object, is_end_past: bool = False) -> int:
        text, last = text_of(index), len(self.rows) - 1
        named = {"end": last + is_end_past, "active": clamp(self.active, 0, last), "anchor": self.anchor}
        try:
            if text.startswith("@"):
                return self.nearest(int(text.split(",")[1]))
            return named[text] if text in named else int(text)
        except ValueError, IndexError:
            raise TclError(f'bad listbox index "{text}": must be active, anchor, end, @x,y, or a number') from None

    def nearest(self, y: int) -> int:
        shown = list(self.row_boxes()) or [-1]
        return clamp(self.row_at(y), shown[0], shown[-1])

    def replacing(self, start: int, end: int, values: tuple[object, ...]) -> Work:
        if self.is_disabled():
            return
        self.rows[start:end] = [Row(kept(value)) for value in values]

        def moved(row: int) -> int:
            return row if row < start else max(row, end) - (end - start) + len(values)

        # Until a row is chosen, the anchor stays past the end.
        self.active, self.anchor = clamp(moved(self.active), 0, len(self.rows) - 1), moved(self.anchor)
        self.scrolled[1] = moved(self.scrolled[1]) if start < self.scrolled[1] else self.scrolled[1]
        self.touch(may_resize=True)
        if "listvariable" in self.cells:
            yield from self.cells["listvariable"].setting(self.values())

    def select(self, first: int, last: int, is_selected: bool) -> None:
        for row in self.rows[max(0, min(first, last)) : max(-1, first, last) + 1]:
            row.is_selected = is_selected
        if is_selected:
            selection.claim(self)
        self.touch()

    def lose_selection(self) -> None:
        self.select(0, len(self.rows), False)

    def selected_text(self) -> str:
        return "\n".join(text_of(row.value) for row in self.rows if row.is_selected)

    def choosing(self, row: int, state: int) -> Work:
        """As a click does, with the modifier keys of an event's state."""
        mode, is_selected = self.options["selectmode"], self.rows[row].is_selected
        is_range = mode == "extended" and state & SHIFT
        if mode == "multiple" or (mode == "extended" and state & CONTROL):
            self.select(row, row, not is_selected)
        else:
            self.lose_selection()
            self.select(self.anchor if is_range else row, row, True)
        self.anchor = self.anchor if is_range else row
        yield from announcing(self, "ListboxSelect")

    def pressing(self, event: Occurrence) -> Reaction:
        set_focus(self)
        return self.choosing(self.nearest(event.y), event.state) if self.rows and event.repeats == 1 else None

    def dragging(self, event: Occurrence) -> Reaction:
        mode, row = self.options["selectmode"], clamp(self.row_at(event.y), 0, len(self.rows) - 1)
        if not self.rows or mode not in ("browse", "extended") or (row == self.anchor and self.rows[row].is_selected):
            return None
        self.see(row)
        return self.choosing(row, SHIFT)

    def releasing(self, event: Occurrence) -> Reaction:
        self.active = max(0, self.nearest(event.y))

    def keying(self, event: Occurrence) -> Reaction:
        key, active, page = event.detail, self.index("active"), self.room(1)
        rows = {"Up": active - 1, "Down": active + 1, "Prior": active - page, "Next": active + page, "space": active}
        rows |= {"Home": 0, "End": len(self.rows)}
        if key in ("Left", "Right"):
            return self.scroll_view(0, 1 if key == "Right" else -1, "units")
        if key not in rows or not self.rows:
            return None
        self.active = clamp(rows[key], 0, len(self.rows) - 1)
        self.see(self.active)
        is_chosen = key == "space" or self.options["selectmode"] in ("browse", "extended")
        return self.choosing(self.active, event.state) if is_chosen else None

    def row_height(self) -> int:
        return self.font().linespace + 1 + 2 * max(0, self.options["selectborderwidth"])

    def row_choice(self, row: int) -> tuple[str, bool]:
        return text_of(self.rows[row].value).translate(CONTROL_MARKS), self.rows[row].is_selected

    def extent(self, axis: int) -> int:
        if axis:
            return len(self.rows)
        return max((self.font().measure(text_of(row.value)) for row in self.rows), default=0)

    def show_first(self, axis: int, index: object) -> None:
        self.scroll_to(axis, self.index(index) if axis else integer(index) * self.font().digit_width)

    def natural_size(self) -> Size:
        options, unit = self.options, self.font().digit_width
        letters = options["width"] if options["width"] > 0 else max(1, -(-self.extent(0) // unit))
        rows = options["height"] if options["height"] > 0 else max(1, len(self.rows))
        rim = 2 * max(0, options["selectborderwidth"])
        return letters * unit + rim + 2 * self.edge(), rows * self.row_height() + 2 * self.edge()

    def paint(self) -> list[Fields]:
        shapes: list[Fields] = []
        font, rim = self.font(), max(0, self.options["selectborderwidth"])
        share = ("left", "center", "right").index(self.options["justify"])
        for at, box in self.row_boxes().items():
            (text, is_selected), own = self.row_choice(at), self.rows[at].options
            prefix = "select" * (is_selected and not self.is_disabled())
            fill = own.get(prefix + "background") or (prefix and self.options["selectbackground"])
            ink = own.get(prefix + "foreground") or (prefix and self.options["selectforeground"]) or self.ink()
            x = box[0] + rim + max(0, box[2] - 2 * rim - font.measure(text)) * share // 2 - self.start(0)
            shapes += [block(*box, fill)] if fill else []
            shapes += [words(text, font, x, box[1] + rim, ink)] if text else []
            if at == self.index("active") and self.has_focus() and self.options["activestyle"] != "none":
                shapes.append(dotted(box, ink))
        return shapes + super().paint()
