"""The placer: each widget goes where the program says, in pixels or in shares of its master."""

from collections.abc import Iterator
from typing import Any

from tortile.display.nodes import Box, Node
from tortile.display.options import Options, anything, or_empty
from tortile.display.pack import layout_in
from tortile.display.tcl import anchor_shares, compass, nearest, number, one_of, pixels


class Placer:
    name = "place"
    OPTIONS = Options(
        anchor=("nw", compass),
        bordermode=("inside", one_of("bordermode", "inside outside ignore")),
        height=("", or_empty(pixels)),
        in_=("", anything),
        relheight=("", or_empty(number)),
        relwidth=("", or_empty(number)),
        relx=(0, number),
        rely=(0, number),
        width=("", or_empty(pixels)),
        x=(0, pixels),
        y=(0, pixels),
    )

    def __init__(self, master: Node) -> None:
        self.master = master
        self.places: dict[Node, dict[str, Any]] = {}

    def slaves(self) -> list[Node]:
        return list(reversed(self.places))

    def forget(self, slave: Node) -> None:
        del self.places[slave]

    def request(self) -> None:
        return None

    def arrange(self, width: int, height: int) -> Iterator[tuple[Node, Box]]:
        for slave, options in self.places.items():
            left, top, right, bottom = self.master.insets() if options["bordermode"] == "inside" else (0, 0, 0, 0)
            x, across = fit(slave, options, 0, left, width - left - right)
            y, down = fit(slave, options, 1, top, height - top - bottom)
            yield slave, (x, y, across, down)


def fit(slave: Node, options: dict[str, Any], axis: int, start: int, room: int) -> tuple[int, int]:
    """Where a widget begins, and its length. Both ends are rounded, so that neighbours meet."""
    letter, side = "xy"[axis], ("width", "height")[axis]
    point = start + options[letter] + options["rel" + letter] * room
    if options[side] == options["rel" + side] == "":
        length = slave.requested[axis]
    else:
        length = (options[side] or 0) + nearest(point + (options["rel" + side] or 0) * room) - nearest(point)
    return nearest(point) - int(length * anchor_shares(options["anchor"])[axis]), max(1, length)


def place(slave: Node, given: dict[str, Any]) -> None:
    """`in` is a node. As in Tk, a call with no options does nothing."""
    if not (changes := Placer.OPTIONS.read(given)):
        return
    old = slave.layout if isinstance(slave.layout, Placer) else None
    placer = layout_in(changes.pop("in", None) or (old.master if old else slave.parent) or slave, slave, Placer)
    options = (old.places[slave] if old else Placer.OPTIONS.defaults) | changes
    if old is not placer:
        slave.unmanage()
    placer.places[slave], slave.layout = options, placer
    slave.touch()
    slave.window.needs_layout = True
