"""Widgets side by side, with a sash between each two that can be dragged."""

from collections.abc import Iterator
from typing import Any

from tortile.display.colours import colour
from tortile.display.items import Fields
from tortile.display.nodes import GREY, Box, Node, Size
from tortile.display.options import Options, anything, or_empty
from tortile.display.pack import layout_in
from tortile.display.painting import border
from tortile.display.slots import shares
from tortile.display.tcl import flag, integer, one_of, pixels, relief, text_of
from tortile.loop.bindings import Occurrence
from tortile.widgets.control import Reaction, clamp
from tortile.widgets.scales import Oriented, orientation

PANE_OPTIONS = Options(
    height=("", or_empty(pixels)),
    minsize=(0, pixels),
    padx=(0, pixels),
    pady=(0, pixels),
    sticky=("nesw", text_of),
    stretch=("last", one_of("stretch", "always first last middle never")),
    weight=(0, integer),
    width=("", or_empty(pixels)),
)


class Panes:
    name = "panedwindow"

    def __init__(self, master: PanedNode) -> None:
        self.master = master
        self.panes: dict[Node, dict[str, Any]] = {}

    def slaves(self) -> list[Node]:
        return list(self.panes)

    def forget(self, slave: Node) -> None:
        del self.panes[slave]

    def needs(self, axis: int) -> list[int]:
        side, pad = ("width", "height")[axis], ("padx", "pady")[axis]
        return [(pane[side] or slave.requested[axis]) + 2 * pane[pad] for slave, pane in self.panes.items()]

    def request(self) -> Size | None:
        master, axis, edges = self.master, self.master.axis(), 2 * self.master.edge()
        if not self.panes:
            return None
        length = sum(self.needs(axis)) + (len(self.panes) - 1) * master.gap()
        width, height = master.turned(0, 0, length + edges, max(self.needs(1 - axis)) + edges)[2:]
        return master.options["width"] or width, master.options["height"] or height

    def lengths(self, length: int) -> list[int]:
        """The last pane takes up the difference, unless others are to stretch."""
        needs, last = self.needs(self.master.axis()), len(self.panes) - 1
        spare = length - 2 * self.master.edge() - last * self.master.gap() - sum(needs)
        weights: list[int] = []
        for at, pane in enumerate(self.panes.values()):
            stretches = {"always": True, "first": at == 0, "middle": 0 < at < last}.get(pane["stretch"], False)
            weights.append(pane["weight"] or needs[at] * stretches)
        weights = weights if any(weights) else [int(at == last) for at in range(last + 1)]
        return [max(0, need + part) for need, part in zip(needs, shares(spare, weights), strict=True)] if needs else []

    def arrange(self, width: int, height: int) -> Iterator[tuple[Node, Box]]:
        master, start = self.master, self.master.edge()
        _, _, length, thickness = master.turned(0, 0, width, height)
        for (slave, pane), size in zip(self.panes.items(), self.lengths(length), strict=True):
            x, y, across, down = master.turned(start, master.edge(), size, thickness - 2 * master.edge())
            yield slave, (x + pane["padx"], y + pane["pady"], across - 2 * pane["padx"], down - 2 * pane["pady"])
            start += size + master.gap()


class PanedNode(Oriented):
    KIND = "Panedwindow"
    IS_CONTROL = True
    OPTIONS = Options(
        background=(GREY, colour),
        borderwidth=(1, pixels),
        cursor=("", text_of),
        handlepad=(8, pixels),
        handlesize=(8, pixels),
        height=(0, pixels),
        opaqueresize=(1, anything),
        orient=("horizontal", orientation),
        relief=("flat", relief),
        sashcursor=("", text_of),
        sashpad=(0, pixels),
        sashrelief=("flat", relief),
        sashwidth=(3, pixels),
        showhandle=(0, flag),
        width=(0, pixels),
    )

    def __init__(self, parent: Node | None, path: str, owner: Any) -> None:
        super().__init__(parent, path, owner)
        self.panes = self.layouts[Panes.name] = Panes(self)
        self.propagates[Panes.name] = True
        self.held_sash = 0

    def takes_focus(self) -> bool:
        return False

    def gap(self) -> int:
        return self.options["sashwidth"] + 2 * self.options["sashpad"]

    def add(self, slave: Node, given: dict[str, Any]) -> None:
        changes = PANE_OPTIONS.read(given)
        if slave.layout is not layout_in(self, slave, Panes):
            slave.unmanage()
        self.panes.panes[slave] = self.panes.panes.get(slave, PANE_OPTIONS.defaults) | changes
        slave.layout = self.panes
        self.touch(may_resize=True)
        self.window.needs_layout = True

    def sashes(self) -> list[int]:
        lengths = self.panes.lengths(self.box[2 + self.axis()])
        return [self.edge() + sum(lengths[: at + 1]) + at * self.gap() for at in range(len(lengths) - 1)]

    def move_sash(self, at: int, place: int) -> None:
        self.window.lay_out()
        lengths, panes = self.panes.lengths(self.box[2 + self.axis()]), list(self.panes.panes.values())
        least = [max(1, pane["minsize"]) for pane in panes]
        change = clamp(place - self.sashes()[at], least[at] - lengths[at], lengths[at + 1] - least[at + 1])
        lengths[at] += change
        lengths[at + 1] -= change
        for pane, length in zip(panes, lengths, strict=True):
            pane[("width", "height")[self.axis()]] = length - 2 * pane[("padx", "pady")[self.axis()]]
        self.touch()
        self.window.needs_layout = True

    def pressing(self, event: Occurrence) -> Reaction:
        gaps = [abs(sash - self.along(event)) for sash in self.sashes()]
        self.is_pressed = min(gaps, default=self.gap() + 1) <= self.gap()
        self.held_sash = gaps.index(min(gaps)) if gaps else 0

    def dragging(self, event: Occurrence) -> Reaction:
        self.move_sash(self.held_sash, self.along(event))

    def paint(self) -> list[Fields]:
        shapes, thickness = super().paint(), self.box[3 - self.axis()] - 2 * self.edge()
        for sash in self.sashes():
            box = self.turned(sash, self.edge(), self.gap(), thickness)
            shapes += border(*box, 1, self.options.get("sashrelief", "flat"), self.background())
        return shapes
