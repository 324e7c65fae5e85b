"""The state of the one window: its size, modes, shapes, turtles and handlers."""

from array import array
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, Protocol

from tortile.graphics.canvas import Fields, Item, canvas
from tortile.graphics.colours import hex_of, read_colour
from tortile.graphics.shapes import standard_shapes
from tortile.host import Host

if TYPE_CHECKING:
    from tortile.graphics.walker import Walker

# The monitor that shares of the screen are taken from.
MONITOR = (1920, 1200)

type PointHandler = Callable[[float, float], object]


class Animator(Protocol):
    """Hears of every move and turn, in a run that someone watches."""

    def before_move(self, walker: Walker, x: float, y: float, turn: float) -> None: ...
    def after_move(self, walker: Walker) -> None: ...


class Stage:
    host: Host

    def __init__(self) -> None:
        self.python = 3
        self.animator: Animator | None = None
        self.width, self.height = 960, 900
        self.canvas_size: tuple[int, int] = (400, 300)
        self.title = "Python Turtle Graphics"
        self.mode = "standard"
        self.x_scale = self.y_scale = 1.0
        self.centre = (0.0, 0.0)
        self.shapes = standard_shapes()
        self.is_listening = False
        self.turtles_made = 0
        # The canvas's `stacking` when the turtles were last put on top.
        self.stacking = 0
        self.reported_window: Fields = {}
        self.clear()

    def clear(self) -> None:
        for item in list(canvas.items.values()):
            canvas.remove(item)
        self.background = "white"
        self.picture_name = "nopic"
        self.picture: Item | None = None
        self.colour_mode: float = 1.0
        self.tracer = 1
        self.delay = 10
        self.walkers: list[Walker] = []
        # The turtle that the module's functions move.
        self.default_turtle: Any = None
        self.key_presses: dict[str, Callable[[], object]] = {}
        self.key_releases: dict[str, Callable[[], object]] = {}
        self.clicks: dict[int, list[PointHandler]] = {}

    def colour(self, arguments: Any) -> str:
        return read_colour(arguments, self.colour_mode, self.python == 3)

    def show_picture(self, path: str | None) -> None:
        if self.picture is not None:
            canvas.remove(self.picture)
        self.picture = canvas.create()
        canvas.move(self.picture, "lower")
        if path is not None:
            canvas.set(self.picture, array("d", (0, 0)), canvas.mark_source({"type": "image", "path": path}))

    def draw_turtles(self) -> None:
        """Puts each visible turtle where it now is, on top."""
        for walker in self.walkers:
            walker.cursor.draw(walker)
        if self.stacking != canvas.stacking:
            for walker in self.walkers:
                walker.cursor.come_to_top()
            self.stacking = canvas.stacking

    def take_events(self) -> Iterator[Fields]:
        window: Fields = {
            "width": self.width,
            "height": self.height,
            "background": hex_of(self.background) or "#ffffff",
            "title": self.title,
            "centre": {"x": self.centre[0], "y": self.centre[1]},
        }
        if window != self.reported_window:
            self.reported_window = window
            yield {"type": "window", "window": window}
        yield from canvas.take_events()


def bind[Key](handlers: dict[Key, list[PointHandler]], key: Key, function: PointHandler | None, add: object) -> None:
    """Sets, adds or removes a pointer's handler."""
    if function is None:
        handlers.pop(key, None)
    else:
        handlers[key] = [*handlers.get(key, []), function] if add else [function]


stage = Stage()
