"""A frame with a title."""

from collections.abc import Iterator
from typing import Any

from tortile.display.colours import colour
from tortile.display.errors import TclError
from tortile.display.fonts import font
from tortile.display.items import Fields
from tortile.display.nodes import GREY, Box, Node, Size
from tortile.display.options import Options
from tortile.display.painting import block, border, words
from tortile.display.tcl import one_of, pixels, relief, text_of
from tortile.display.text import lay_out
from tortile.widgets.control import BLACK, Control, shown_text

SIDES = "wnes"
CORNER_MARGIN = 4


def widget(value: Any) -> Any:
    """Checks an option that must be a widget, or be empty."""
    if value != "" and not isinstance(getattr(value, "_node", None), Node):
        raise TclError(f'bad window path name "{text_of(value)}"')
    return value


TITLED = Options(
    labelanchor=("nw", one_of("labelanchor", "e en es n ne nw s se sw w wn ws")),
    labelwidget=("", widget),
    text=("", shown_text),
)


class Title:
    """The layout of a widget that is a frame's title."""

    name = "labelframe"

    def __init__(self, frame: Titled) -> None:
        self.frame = frame
        self.held: list[Node] = []

    def slaves(self) -> list[Node]:
        return list(self.held)

    def request(self) -> None:
        return None

    def arrange(self, width: int, height: int) -> Iterator[tuple[Node, Box]]:
        for slave in self.held:
            yield slave, self.frame.title_box()

    def forget(self, slave: Node) -> None:
        self.held.remove(slave)


class Titled(Control):
    """What the titled frames of both looks do."""

    def __init__(self, parent: Node | None, path: str, owner: Any) -> None:
        super().__init__(parent, path, owner)
        self.title = self.layouts[Title.name] = Title(self)

    def configured(self, changes: dict[str, Any]) -> None:
        if "labelwidget" in changes:
            for old in self.title.slaves():
                old.unmanage()
            if changes["labelwidget"] != "":
                slave = changes["labelwidget"]._node
                slave.unmanage()
                slave.layout, self.title.held = self.title, [slave]
                slave.restack(self, True)

    def text_margin(self) -> int:
        """Around the title's text."""
        return 1

    def corner_margin(self) -> int:
        return self.edge() + (CORNER_MARGIN if self.border_width() else 0)

    def title_size(self) -> Size:
        if self.title.held:
            return self.title.held[0].requested
        lines, margin = lay_out(self.text() or "", self.font()), 2 * self.text_margin()
        return (lines.width + margin, lines.height + margin) if self.text() else (0, 0)

    def title_side(self) -> int:
        """0 to 3, for the left, top, right and bottom."""
        return SIDES.index(self.options["labelanchor"][0])

    def title_box(self) -> Box:
        side, size, ring = self.title_side(), self.title_size(), self.edge() - self.border_width()
        across, along = side % 2, 1 - side % 2
        spare, margin = self.box[2 + along] - size[along], self.corner_margin()
        corner = [0, 0]
        corner[across] = ring if side < 2 else self.box[2 + across] - size[across] - ring
        end = self.options["labelanchor"][1:]
        corner[along] = spare // 2 if not end else margin if end in "nw" else spare - margin
        return corner[0], corner[1], *size

    def title_room(self) -> int:
        """How much the title adds to the inset of its side."""
        return max(0, self.title_size()[self.title_side() % 2] - self.border_width())

    def border_drop(self) -> int:
        """How far the border keeps from the title's side."""
        return self.title_room() // 2

    def title_background(self) -> str:
        return self.background() or GREY

    def insets(self) -> Box:
        left, top, right, bottom = (
            inset + self.title_room() * (side == self.title_side()) for side, inset in enumerate(super().insets())
        )
        return left, top, right, bottom

    def least_size(self) -> Size:
        size, along = [0, 0], 1 - self.title_side() % 2
        if any(title := self.title_size()):
            size[along] = title[along] + 2 * self.corner_margin()
            size[1 - along] = title[1 - along] + sum(self.insets()[1 - along :: 2])
        return size[0], size[1]

    def paint_border(self, box: Box) -> list[Fields]:
        (x, y, width, height), side, background = box, self.title_side(), self.background() or GREY
        left, top, right, bottom = (self.border_drop() * (each == side) for each in range(4))
        inside = (x + left, y + top, width - left - right, height - top - bottom)
        shapes = border(*inside, self.border_width(), self.relief(), background)
        if self.text() and not self.title.held:
            title, margin = self.title_box(), self.text_margin()
            text = words(self.text() or "", self.font(), title[0] + margin, title[1] + margin, self.ink())
            shapes += [block(*title, self.title_background()), text]
        return shapes


class LabelframeNode(Titled):
    KIND = "Labelframe"
    OPTIONS = Options(
        Node.OPTIONS,
        TITLED,
        borderwidth=(2, pixels),
        font=("TkDefaultFont", font),
        foreground=(BLACK, colour),
        relief=("groove", relief),
    )
