"""The packer: each widget in turn takes a strip along one side of the room that is left."""

from collections.abc import Iterator
from typing import Any

from tortile.display.errors import TclError
from tortile.display.nodes import Box, Node, Size
from tortile.display.options import Options, anything
from tortile.display.tcl import anchor_shares, boolean, compass, list_of, one_of, pixels, text_of


def padding(value: object) -> tuple[int, int]:
    """The room before and after a widget, from one distance or two."""
    parts = list_of(value)
    if len(parts) not in (1, 2):
        raise TclError("wrong number of parts to pad specification")
    try:
        if min(sides := (pixels(parts[0]), pixels(parts[-1]))) >= 0:
            return sides
    except TclError:
        pass
    raise TclError(f'bad pad value "{text_of(value)}": must be positive screen distance')


PADDED = Options(
    in_=("", anything), ipadx=(0, pixels), ipady=(0, pixels), padx=((0, 0), padding), pady=((0, 0), padding)
)


def layout_in[Kind](master: Node, slave: Node, kind: type[Kind]) -> Kind:
    """A master's layout of one kind, which is made if it has none. It must be able to hold the slave."""
    name: str = vars(kind)["name"]
    if slave is slave.window:
        raise TclError(f"can't {name} \"{slave.path}\": it's a top-level window")
    ancestor: Node | None = master
    while ancestor is not None and ancestor is not slave.parent and ancestor is not slave:
        ancestor = ancestor.parent
    if ancestor is not slave.parent or master.window is not slave.window:
        raise TclError(f"can't {name} {slave.path} inside {master.path}")
    other = {"pack": "grid", "grid": "pack"}.get(name, "")
    if other in master.layouts and master.propagates[name] and master.propagates[other]:
        if any(each is not slave for each in master.layouts[other].slaves()):
            raise TclError(
                f"cannot use geometry manager {name} inside {master.path} which already has slaves managed by {other}"
            )
    maker: Any = kind
    layout: Any = master.layouts.get(name) or master.layouts.setdefault(name, maker(master))
    return layout


class Packer:
    name = "pack"
    OPTIONS = Options(
        PADDED,
        after=("", anything),
        anchor=("center", compass),
        before=("", anything),
        expand=(False, boolean),
        fill=("none", one_of("fill style", "none x y both")),
        side=("top", one_of("side", "top bottom left right")),
    )

    def __init__(self, master: Node) -> None:
        self.master = master
        self.packed: dict[Node, dict[str, Any]] = {}

    def slaves(self) -> list[Node]:
        return list(self.packed)

    def forget(self, slave: Node) -> None:
        del self.packed[slave]

    def needs(self) -> list[tuple[Size, int, bool]]:
        """For each slave: its size with its padding, the axis along which it uses up room, and whether it expands."""
        return [
            (
                (
                    slave.requested[0] + 2 * options["ipadx"] + sum(options["padx"]),
                    slave.requested[1] + 2 * options["ipady"] + sum(options["pady"]),
                ),
                int(options["side"] in ("top", "bottom")),
                options["expand"],
            )
            for slave, options in self.packed.items()
        ]

    def request(self) -> Size | None:
        if not self.packed:
            return None
        left, top, right, bottom = self.master.insets()
        used = [left + right, top + bottom]
        most = used.copy()
        for size, axis, _ in self.needs():
            most[1 - axis] = max(most[1 - axis], used[1 - axis] + size[1 - axis])
            used[axis] += size[axis]
        return max(most[0], used[0]), max(most[1], used[1])

    def arrange(self, width: int, height: int) -> Iterator[tuple[Node, Box]]:
        left, top, right, bottom = self.master.insets()
        start, room = [left, top], [width - left - right, height - top - bottom]
        needs = self.needs()
        for index, (slave, options) in enumerate(self.packed.items()):
            size, axis, expands = needs[index]
            corner, strip = start.copy(), room.copy()
            strip[axis] = min(room[axis], size[axis] + (expansion(needs[index:], axis, room[axis]) if expands else 0))
            room[axis] -= strip[axis]
            if options["side"] in ("top", "left"):
                start[axis] += strip[axis]
            else:
                corner[axis] += room[axis]
            (x, across), (y, down) = (fit(slave, options, each, corner[each], strip[each]) for each in (0, 1))
            yield slave, (x, y, across, down)


def expansion(needs: list[tuple[Size, int, bool]], axis: int, room: int) -> int:
    """An even share of the spare room, but no more than leaves enough for the widgets that come later."""
    least, sharing = room, 0
    for size, along, expands in needs:
        if along == axis:
            room -= size[axis]
            sharing += expands
        elif sharing:
            least = min(least, int((room - size[axis]) / sharing))
    return max(0, min(least, int(room / sharing)))


def fit(slave: Node, options: dict[str, Any], axis: int, start: int, room: int) -> tuple[int, int]:
    """Where a widget begins in its strip, and its length."""
    letter = "xy"[axis]
    before, after = options["pad" + letter]
    room -= before + after
    length = slave.requested[axis] + 2 * options["ipad" + letter]
    if options["fill"] in (letter, "both") or length > room:
        length = room
    return start + before + int((room - length) * anchor_shares(options["anchor"])[axis]), length


def pack(slave: Node, given: dict[str, Any]) -> None:
    """`in`, `before` and `after` are nodes."""
    changes = Packer.OPTIONS.read(given)
    master, before, after = (changes.pop(name, None) for name in ("in", "before", "after"))
    old = slave.layout if isinstance(slave.layout, Packer) else None
    options = (old.packed[slave] if old else Packer.OPTIONS.defaults) | changes
    if neighbour := before or after:
        if not isinstance(neighbour.layout, Packer):
            raise TclError(f'window "{neighbour.path}" isn\'t packed')
        master = neighbour.layout.master
    packer = old if old and not master else layout_in(master or slave.parent or slave, slave, Packer)
    if (master or not old) and neighbour is not slave:
        slave.unmanage()
    packer.packed[slave] = options
    if neighbour and neighbour is not slave:
        order = packer.slaves()[:-1]
        order.insert(order.index(neighbour) + bool(after), slave)
        packer.packed = {each: packer.packed[each] for each in order}
    slave.layout = packer
    slave.touch()
    slave.window.needs_layout = True
