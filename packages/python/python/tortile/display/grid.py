"""The gridder: widgets in rows and columns. An axis is 0 for the columns and 1 for the rows."""

from collections.abc import Iterator
from typing import Any

from tortile.display.errors import TclError
from tortile.display.nodes import Box, Node, Size
from tortile.display.options import Options
from tortile.display.pack import PADDED, layout_in
from tortile.display.slots import Slot, Span, fitted_edges, natural_edges
from tortile.display.tcl import anchor_shares, integer, text_of

MOST_SLOTS = 10_000
AXES = ("column", "row")


def counted(name: str, least: int) -> Any:
    def check(value: object) -> int:
        text = text_of(value).strip()
        if not text.isdecimal() or int(text) < least:
            raise TclError(f'bad {name} value "{text}": must be a {"positive" if least else "non-negative"} integer')
        if int(text) >= MOST_SLOTS:
            raise TclError(f"{name.removesuffix('span')} out of bounds")
        return integer(text)

    return check


def stickiness(value: object) -> str:
    text = text_of(value)
    if set(text.lower()) - set("nesw ,"):
        raise TclError(f'bad stickyness value "{text}": must be a string containing n, e, s, and/or w')
    return "".join(side for side in "nesw" if side in text.lower())


class Gridder:
    name = "grid"
    OPTIONS = Options(
        PADDED,
        column=(0, counted("column", 0)),
        columnspan=(1, counted("columnspan", 1)),
        row=(0, counted("row", 0)),
        rowspan=(1, counted("rowspan", 1)),
        sticky=("", stickiness),
    )

    def __init__(self, master: Node) -> None:
        self.master = master
        self.cells: dict[Node, dict[str, Any]] = {}
        self.slots: tuple[dict[int, Slot], dict[int, Slot]] = ({}, {})
        self.anchor = "nw"
        # The first row below all the slaves, or None if it must be found again.
        self.free_row: int | None = 0

    def slaves(self) -> list[Node]:
        return list(reversed(self.cells))

    def forget(self, slave: Node) -> None:
        del self.cells[slave]
        self.free_row = None

    def spans(self, axis: int) -> list[Span]:
        name, letter = AXES[axis], "xy"[axis]
        return [
            Span(
                cell[name],
                cell[name + "span"],
                slave.requested[axis] + 2 * cell["ipad" + letter] + sum(cell["pad" + letter]),
            )
            for slave, cell in self.cells.items()
        ]

    def next_row(self) -> int:
        if self.free_row is None:
            self.free_row = max((span.end for span in self.spans(1)), default=0)
        return self.free_row

    def all_slots(self, axis: int) -> list[Slot]:
        given = self.slots[axis]
        ends = [*(span.end for span in self.spans(axis)), *(at + 1 for at in given if given[at] != Slot())]
        return [given.get(at) or Slot() for at in range(max(ends, default=0))]

    def request(self) -> Size | None:
        if not self.cells:
            return None
        left, top, right, bottom = self.master.insets()
        width, height = (natural_edges(self.all_slots(axis), self.spans(axis))[-1] for axis in (0, 1))
        return width + left + right, height + top + bottom

    def edges(self, axis: int, length: int) -> list[int]:
        """Where each slot begins in a master of some length, and where the last one ends."""
        slots, (before, after) = self.all_slots(axis), self.master.insets()[axis::2]
        edges = fitted_edges(natural_edges(slots, self.spans(axis)), slots, length - before - after)
        start = before + int((length - before - after - edges[-1]) * anchor_shares(self.anchor)[axis])
        return [start + edge for edge in edges]

    def arrange(self, width: int, height: int) -> Iterator[tuple[Node, Box]]:
        columns, rows = self.edges(0, width), self.edges(1, height)
        for slave, cell in self.cells.items():
            (x, across), (y, down) = fit(slave, cell, 0, columns), fit(slave, cell, 1, rows)
            yield slave, (x, y, across, down)


def fit(slave: Node, cell: dict[str, Any], axis: int, edges: list[int]) -> tuple[int, int]:
    """Where a widget begins in its cell, and its length."""
    name, letter = AXES[axis], "xy"[axis]
    before, after = cell["pad" + letter]
    start = edges[cell[name]] + before
    room = edges[cell[name] + cell[name + "span"]] - after - start
    spare = max(0, room - slave.requested[axis] - 2 * cell["ipad" + letter])
    sticks_first, sticks_last = (side in cell["sticky"] for side in ("we", "ns")[axis])
    if sticks_first:
        return start, room if sticks_last else room - spare
    return start + (spare if sticks_last else spare // 2), room - spare


def gridder_of(master: Node) -> Gridder:
    layout = master.layouts.get(Gridder.name)
    if not isinstance(layout, Gridder):
        layout = master.layouts[Gridder.name] = Gridder(master)
    return layout


def grid(slave: Node, given: dict[str, Any]) -> None:
    """`in` is a node. A widget that `grid_remove` took out goes back as it was."""
    changes = Gridder.OPTIONS.read(given)
    old_master, old_cell = slave.last_cell or (slave.parent, None)
    master = changes.pop("in", None) or (old_master if old_master and old_master.is_alive else slave.parent) or slave
    gridder = layout_in(master, slave, Gridder)
    cell = (old_cell or Gridder.OPTIONS.defaults | {"row": gridder.next_row()}) | changes
    if slave.layout is gridder:
        gridder.free_row = None
    else:
        slave.unmanage()
    gridder.cells[slave], slave.layout, slave.last_cell = cell, gridder, (master, cell)
    if gridder.free_row is not None:
        gridder.free_row = max(gridder.free_row, cell["row"] + cell["rowspan"])
    slave.touch()
    slave.window.needs_layout = True
