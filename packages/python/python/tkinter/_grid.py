from bisect import bisect_left
from typing import Any

from tkinter._base import Base, Given, merged
from tkinter._pack import NOT_GIVEN, forget, padded_info, propagate, slaves_of, with_nodes
from tortile.display.errors import TclError
from tortile.display.grid import AXES, MOST_SLOTS, Gridder, grid, gridder_of
from tortile.display.options import Options
from tortile.display.slots import Slot
from tortile.display.tcl import anchor as anchor_name
from tortile.display.tcl import integer, list_of, pixels, text_of

SLOT = Options(minsize=(0, pixels), pad=(0, pixels), uniform=("", text_of), weight=(0, integer))


def slot_numbers(gridder: Gridder, axis: int, index: Any) -> list[int]:
    """An index is a number, a widget, "all", or a list of those."""
    numbers: list[int] = []
    spans = dict(zip((slave.path for slave in gridder.cells), gridder.spans(axis), strict=True))
    for word in map(text_of, list_of(index)):
        if word == "all" or word in spans:
            meant = spans.values() if word == "all" else [spans[word]]
            numbers += [at for span in meant for at in range(span.start, span.end)]
        elif word.isdecimal() and int(word) < MOST_SLOTS:
            numbers.append(int(word))
        else:
            raise TclError(f'"{word}" is out of range' if word.lstrip("-").isdecimal() else f'illegal index "{word}"')
    return numbers


def configure_slots(master: Base, axis: int, index: Any, cnf: Any, options: dict[str, Any]) -> Any:
    gridder = gridder_of(master._node)
    slots = gridder.slots[axis]
    if isinstance(cnf, str) or not (cnf or options):
        slot = slots.get(integer(index), Slot())
        described = slot._asdict() | {"uniform": slot.uniform or None}
        return described[SLOT.full_name(cnf)] if cnf else described
    changes = SLOT.read(merged(cnf, options))
    for name, value in changes.items():
        if name in ("weight", "pad") and value < 0:
            raise TclError(f'invalid arg "-{name}": should be non-negative')
    for at in slot_numbers(gridder, axis, index):
        slots[at] = slots.get(at, Slot())._replace(**changes)
    master._node.window.needs_layout = True
    return None


def edges_of(master: Base) -> list[list[int]]:
    node = master._node
    node.window.lay_out()
    return [gridder_of(node).edges(axis, node.box[axis + 2]) for axis in (0, 1)]


class GridMaster(Base):
    def grid_columnconfigure(self, index: Any, cnf: Any = None, **options: Any) -> Any:
        return configure_slots(self, 0, index, cnf, options)

    def grid_rowconfigure(self, index: Any, cnf: Any = None, **options: Any) -> Any:
        return configure_slots(self, 1, index, cnf, options)

    def grid_propagate(self, flag: object = NOT_GIVEN) -> bool | None:
        return propagate(self, "grid", flag)

    def grid_anchor(self, anchor: object = None) -> None:
        if anchor is not None:
            gridder_of(self._node).anchor = anchor_name(anchor)
            self._node.window.needs_layout = True

    def grid_size(self) -> tuple[int, int]:
        gridder = gridder_of(self._node)
        return len(gridder.all_slots(0)), len(gridder.all_slots(1))

    def grid_slaves(self, row: object = None, column: object = None) -> list[Any]:
        slaves, cells = slaves_of(self, "grid"), gridder_of(self._node).cells
        for name, at in zip(AXES, (column, row), strict=True):
            if at is not None:
                slaves = [s for s in slaves if 0 <= integer(at) - cells[s._node][name] < cells[s._node][name + "span"]]
        return slaves

    def grid_bbox(self, column: Any = None, row: Any = None, col2: Any = None, row2: Any = None) -> tuple[int, ...]:
        spans: list[tuple[int, int]] = []
        for edges, given in zip(edges_of(self), ((column, col2), (row, row2)), strict=True):
            slots = [integer(at) for at in given if at is not None] or [0, len(edges)]
            start, end = (edges[max(0, min(at, len(edges) - 1))] for at in (min(slots), max(slots) + 1))
            spans.append((start, end - start))
        return spans[0][0], spans[1][0], spans[0][1], spans[1][1]

    def grid_location(self, x: object, y: object) -> tuple[int, ...]:
        return tuple(
            -1 if at < edges[0] else bisect_left(edges[1:], at)
            for edges, at in zip(edges_of(self), (pixels(x), pixels(y)), strict=True)
        )

    columnconfigure, rowconfigure = grid_columnconfigure, grid_rowconfigure
    anchor, size, bbox = grid_anchor, grid_size, grid_bbox


class Grid(Base):
    def grid_configure(self, cnf: Given = None, **options: Any) -> None:
        grid(self._node, with_nodes(merged(cnf, options)))

    def grid_remove(self) -> None:
        """Takes the widget out. `grid()` puts it back as it was."""
        forget(self, "grid")

    def grid_forget(self) -> None:
        forget(self, "grid")
        self._node.last_cell = None

    def grid_info(self) -> dict[str, Any]:
        gridder = self._node.layout
        return padded_info(gridder.master, gridder.cells[self._node]) if isinstance(gridder, Gridder) else {}

    grid, location = grid_configure, GridMaster.grid_location
