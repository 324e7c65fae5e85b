"""Scrolling by whole rows and sideways by pixels, as lists and trees do."""

from typing import Any

from tortile.display.items import Fields
from tortile.display.nodes import Box, Node
from tortile.widgets.control import Control, clamp


def choice(text: str, is_selected: bool, box: Box) -> Fields:
    """One of the `choices` of a `control`."""
    return {"text": text, "isSelected": is_selected, "x": box[0], "y": box[1], "width": box[2], "height": box[3]}


class Rows(Control):
    IS_CONTROL = True
    ROLE = "listbox"

    def __init__(self, parent: Node | None, path: str, owner: Any) -> None:
        super().__init__(parent, path, owner)
        # Pixels across and rows down, and a row that must be brought into view once the size is known.
        self.scrolled = [0, 0]
        self.sought: int | None = None

    def extent(self, axis: int) -> int:
        """Of all that it holds: pixels across, or rows down."""
        raise NotImplementedError

    def row_height(self) -> int:
        raise NotImplementedError

    def row_choice(self, row: int) -> tuple[str, bool]:
        """What a row says, and whether it is selected."""
        raise NotImplementedError

    def field(self) -> Box:
        """Where the rows are."""
        edge, (width, height) = self.edge(), self.box[2:] if self.is_shown else self.requested
        return edge, edge, width - 2 * edge, height - 2 * edge

    def room(self, axis: int) -> int:
        return max(1, self.field()[3] // self.row_height() if axis else self.field()[2])

    def start(self, axis: int) -> int:
        if axis and self.sought is not None:
            self.window.lay_out()
            row, room, top, self.sought = self.sought, self.room(1), self.scrolled[1], None
            near = clamp(top, row - room + 1, row)
            self.scrolled[1] = near if abs(near - top) <= room // 3 else row - (room - 1) // 2
        if self.scrolled[axis]:
            self.scrolled[axis] = clamp(self.scrolled[axis], 0, self.extent(axis) - self.room(axis))
        return self.scrolled[axis]

    def see(self, row: int) -> None:
        """As in Tk, a row that is far off is brought to the middle."""
        self.sought = row
        self.touch()

    def scroll_to(self, axis: int, start: int) -> None:
        self.scrolled[axis], self.sought = start, None if axis else self.sought
        self.touch()

    def view(self, axis: int) -> tuple[float, float]:
        start, extent = self.start(axis), self.extent(axis)
        return (start / extent, min(1.0, (start + self.room(axis)) / extent)) if extent else (0.0, 1.0)

    def move_view(self, axis: int, share: float) -> None:
        self.scroll_to(axis, int(share * self.extent(axis) + 0.5))

    def scroll_view(self, axis: int, count: int, unit: str) -> None:
        step = 1 if axis else self.font().digit_width
        self.scroll_to(
            axis, self.start(axis) + count * (max(step, self.room(axis) - 2 * step) if unit == "pages" else step)
        )

    def row_at(self, y: int) -> int:
        """It may be past either end."""
        return self.start(1) + (y - self.field()[1]) // self.row_height()

    def row_boxes(self) -> dict[int, Box]:
        """Of the rows that show, even in part."""
        (x, y, width, height), top, step = self.field(), self.start(1), self.row_height()
        rows = range(top, min(self.extent(1), top - (-height // step)))
        return {row: (x, y + (row - top) * step, max(0, width), step) for row in rows}

    def text_places(self) -> dict[str, tuple[int, int]]:
        rows = reversed(self.row_boxes().items())
        return {self.row_choice(row)[0]: (x + width // 2, y + 1) for row, (x, y, width, _) in rows}

    def traits(self) -> Fields:
        return {"choices": [choice(*self.row_choice(row), box) for row, box in self.row_boxes().items()]}
