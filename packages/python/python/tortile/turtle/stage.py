"""The state of one turtle screen: its canvas, modes, shapes and turtles."""

from array import array
from collections.abc import Callable, Hashable
from typing import Any, ClassVar, Protocol

from tortile.display.canvas import CanvasNode
from tortile.display.desktop import desktop
from tortile.display.styles import PLAIN
from tortile.loop.bindings import Occurrence, bindings
from tortile.loop.dispatch import tag_in
from tortile.loop.loop import loop
from tortile.loop.tasks import Work
from tortile.turtle.colours import read_colour
from tortile.turtle.shapes import standard_shapes

type PointHandler = Callable[[float, float], object]


class Drawable(Protocol):
    """A turtle's own picture."""

    def draw(self) -> None: ...
    def come_to_top(self) -> None: ...


class Stage:
    # Called when a handler is first bound, since a game's moves may be its only waits.
    on_binding: ClassVar[list[Callable[[], object]]] = []
    python: ClassVar[int] = 3

    def __init__(self, canvas: CanvasNode, mode: str) -> None:
        self.canvas, self.stack = canvas, canvas.stack
        self.canvas_size: tuple[int, int] = (canvas.options["width"], canvas.options["height"])
        self.mode = mode
        self.x_scale = self.y_scale = 1.0
        self.shapes = standard_shapes()
        # The stack's `stacking` when the turtles were last put on top.
        self.stacking = 0
        # The tags and sequences of the screen's handlers.
        self.bound: set[tuple[Hashable, str]] = set()
        self.tag = tag_in(canvas, canvas.path)
        self.clear()
        desktop.painters.append(self)

    def __deepcopy__(self, memo: object) -> Stage:
        return self

    def clear(self) -> None:
        for item in list(self.stack.items().values()):
            self.stack.remove(item)
        for tag, sequence in self.bound:
            bindings.unbind(tag, sequence)
        self.canvas.configure({"background": "white"})
        self.picture_name = "nopic"
        self.picture = self.stack.create(PLAIN["image"])
        self.colour_mode: float = 1.0
        self.tracer = 1
        self.delay = 10
        self.turtles: list[Any] = []
        self.cursors: list[Drawable] = []

    def colour(self, arguments: Any) -> str:
        return read_colour(arguments, self.colour_mode, self.python == 3)

    def show_picture(self, name: str) -> None:
        self.stack.draw(self.picture, array("d", (0, 0)), PLAIN["image"].changed({"image": name}))
        self.stack.restack([self.picture], None)

    def rescale(self, x_scale: float, y_scale: float) -> None:
        factors = (x_scale / self.x_scale, y_scale / self.y_scale)
        self.x_scale, self.y_scale = x_scale, y_scale
        for item in self.stack.items().values():
            if item.coords:
                scaled = array("d", [value * factors[index & 1] for index, value in enumerate(item.coords)])
                self.stack.set(item, scaled, item.style)

    def look_at(self, x: float, y: float) -> None:
        """Scrolls so that a point of the canvas is in the middle."""
        self.canvas.centre = (x, y)
        self.canvas.touch()

    def paint(self) -> None:
        """Puts each visible turtle where it now is, on top."""
        for cursor in self.cursors:
            cursor.draw()
        if self.stacking != self.stack.stacking:
            for cursor in self.cursors:
                cursor.come_to_top()
            self.stacking = self.stack.stacking

    def is_always_shown(self) -> bool:
        return self.tracer == 1

    def bind(self, tag: Hashable, sequence: str, function: Callable[..., object] | None, add: object = None) -> None:
        """Sets, adds or removes a handler. One for the pointer is given the point, in the turtle's coordinates."""

        def handle(event: Occurrence) -> Work:
            x, y = event.x + self.canvas.origin_along(0), event.y + self.canvas.origin_along(1)
            point = () if event.kind.startswith("Key") else (x / self.x_scale, -y / self.y_scale + 0.0)
            if function is not None:
                yield from loop.guarded(self.canvas, function, *point)

        if function is None:
            bindings.unbind(tag, sequence)
        else:
            bindings.bind(tag, sequence, handle, add)
            self.bound.add((tag, sequence))
            while self.on_binding:
                self.on_binding.pop()()
