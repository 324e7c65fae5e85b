"""A turtle's state, and how its moves become items, in the order in which Tk stacks them.

It is kept apart from the `Turtle` object, so that a subclass may give its own attributes any name.
"""

from array import array
from collections import deque
from math import cos, pi, sin
from typing import Any, Protocol

from tortile.display.desktop import desktop
from tortile.display.items import Item
from tortile.display.stack import running_source
from tortile.display.styles import Style
from tortile.turtle.cursor import Cursor
from tortile.turtle.looks import Looks, shape_matrix
from tortile.turtle.stage import Stage
from tortile.turtle.styles import NO_LINE, NO_POLYGON, line_style, polygon_style

# Tk's turtle starts a new item once a line grows past this many coordinates. That decides what lies over what.
LINE_LENGTH = 84
RADIANS_PER_DEGREE = pi / 180

# The keys of `pen()`, which are also the walker's attributes.
PEN_DEFAULTS: dict[str, Any] = {
    "shown": True,
    "pendown": True,
    "pencolor": "black",
    "fillcolor": "black",
    "pensize": 1,
    "speed": 3,
    "resizemode": "noresize",
    "stretchfactor": (1.0, 1.0),
    "shearfactor": 0.0,
    "outline": 1,
    "tilt": 0.0,
}


class Animator(Protocol):
    """Hears of every move and turn, in a run that someone watches, films or plays."""

    def before_move(self, walker: Walker, x: float, y: float, turn: float) -> None: ...
    def after_move(self, walker: Walker) -> None: ...


animator: Animator | None = None


def set_animator(given: Animator) -> None:
    global animator
    animator = given


class Walker(Looks):
    pendown: bool
    speed: int
    stretchfactor: tuple[float, float]
    shearfactor: float
    tilt: float

    def __init__(self, stage: Stage, shape: str) -> None:
        self.stage, self.stack = stage, stage.stack
        self.shape = shape
        # CPython keeps an item for the line that is being animated. It is here so that ids are the same.
        self.stack.create(NO_LINE)
        self.cursor = Cursor(self, stage)
        self.set_full_circle(360.0)
        self.items: list[Item] = []
        self.stamps: dict[int | tuple[int, ...], list[Item]] = {}
        # Each entry is a function and its arguments.
        self.undo: deque[tuple[Any, ...]] = deque(maxlen=0)
        self.polygon: list[tuple[float, float]] | None = None
        # The polygon, while its corners are being recorded.
        self.recording: list[tuple[float, float]] | None = None
        self.reset()

    def go_home(self) -> None:
        """Puts it where it began, with no move."""
        self.x = self.y = 0.0
        self.is_logo = self.stage.mode == "logo"
        self.east, self.north = (0.0, 1.0) if self.is_logo else (1.0, 0.0)
        # Degrees from east, not wrapped. Only animation reads it.
        self.angle = 90.0 if self.is_logo else 0.0

    def reset(self) -> None:
        self.go_home()
        for name, value in PEN_DEFAULTS.items():
            if name != "resizemode":
                setattr(self, name, value)
        self.matrix = (1.0, 0.0, 0.0, 1.0)
        self.clear()

    def clear(self) -> None:
        for items in (self.items, *self.stamps.values()):
            for item in items:
                self.stack.remove(item)
        self.items = []
        self.stamps = {}
        self.fill_item: Item | None = None
        self.fill_path: array[float] | None = None
        self.line = self.new_item()
        self.undo.clear()

    def new_item(self, style: Style = NO_LINE) -> Item:
        item = self.stack.create(style)
        self.items.append(item)
        return item

    def new_line(self) -> None:
        """Ends the line being drawn. The next one lies on top of all that is there now."""
        if self.line.coords:
            self.stack.count(self.line)
            self.line = self.new_item()
        else:
            self.stack.raise_to_top(self.line)

    def start_line(self, colour: str, width: float) -> None:
        line = self.line
        line.style, line.source, line.is_in_call = line_style(colour, width), running_source(), desktop.is_in_call
        line.coords.extend(self.pixel())

    def pixel(self) -> tuple[float, float]:
        return self.x * self.stage.x_scale, -self.y * self.stage.y_scale

    # `go` and `turn` are most of the time of a long drawing, so they call nothing that they need not.

    def go(self, x: float, y: float, can_undo: bool = True) -> None:
        stage = self.stage
        across = x * stage.x_scale
        down = -y * stage.y_scale
        if animator is not None:
            animator.before_move(self, x, y, 0)
        line, path = self.line, self.fill_path
        coords = line.coords
        length = len(coords)
        if can_undo:
            self.undo.append((go_back, self.x, self.y, line, length, len(self.items), path and len(path)))
        if self.pendown:
            if length == 0:
                self.start_line(self.pencolor, self.pensize)
            coords.append(across)
            coords.append(down)
            self.stack.changed[line] = None
            if length >= LINE_LENGTH:
                self.new_line()
        self.x = x
        self.y = y
        if path is not None:
            path.append(across)
            path.append(down)
        if self.recording is not None:
            self.recording.append((x, y))
        if animator is not None:
            animator.after_move(self)

    def turn(self, angle: float, can_undo: bool = True) -> None:
        """Turns left, in the turtle's own unit of angle."""
        degrees = angle * self.degrees_per_unit
        radians = degrees * RADIANS_PER_DEGREE
        cosine, sine = cos(radians), sin(radians)
        if animator is not None:
            animator.before_move(self, self.x, self.y, degrees)
        east, north = self.east, self.north
        if can_undo:
            self.undo.append((turn_back, east, north, self.angle))
        self.east = east * cosine - north * sine
        self.north = north * cosine + east * sine
        self.angle += degrees
        if animator is not None:
            animator.after_move(self)

    def set_full_circle(self, full_circle: float) -> None:
        self.degrees_per_unit = 360 / full_circle
        self.full_circle = full_circle

    def set_pen(self, changes: dict[str, Any], can_undo: bool = True) -> None:
        before = {name: getattr(self, name) for name in changes}
        if can_undo:
            self.undo.append((Walker.set_pen, before, False))
        for name, value in changes.items():
            if name in ("pendown", "pencolor", "pensize") and value != before[name]:
                self.new_line()
            setattr(self, name, value)
        if "stretchfactor" in changes or "tilt" in changes or "shearfactor" in changes:
            self.matrix = shape_matrix(self.stretchfactor, self.shearfactor, self.tilt)

    def set_one(self, name: str, value: object) -> None:
        """A quicker `set_pen` for the pen's state or a colour. Setting what is already so is no step for `undo`."""
        before = getattr(self, name)
        if before != value:
            self.undo.append((Walker.set_pen, {name: before}, False))
            if name != "fillcolor":
                self.new_line()
            setattr(self, name, value)

    def remember(self) -> None:
        """Makes all the moving and drawing that follows one step for `undo`."""
        line, path = self.line, self.fill_path
        place = (self.x, self.y, line, len(line.coords), len(self.items), path and len(path))
        self.undo.append((go_and_turn_back, place, (self.east, self.north, self.angle)))

    def begin_fill(self) -> None:
        if self.fill_item is None:
            self.fill_item = self.new_item(NO_POLYGON)
        self.fill_path = array("d", self.pixel())
        self.new_line()
        self.undo.append((Walker.drop_fill, self.fill_item))

    def drop_fill(self, item: Item) -> None:
        self.stack.remove(item)
        self.fill_item = self.fill_path = None

    def end_fill(self) -> None:
        if self.fill_item is not None and self.fill_path is not None and len(self.fill_path) > 4:
            self.stack.draw(self.fill_item, self.fill_path, polygon_style(self.fillcolor, "", 1))
            self.undo.append((Walker.empty, self.fill_item))
        self.fill_item = self.fill_path = None

    def empty(self, item: Item) -> None:
        self.stack.shorten(item, 0)

    def undo_last(self) -> None:
        function, *arguments = self.undo.pop()
        if animator is not None:
            animator.before_move(self, self.x, self.y, 0)
        function(self, *arguments)
        if animator is not None:
            animator.after_move(self)

    def remove_stamp(self, id: int | tuple[int, ...]) -> None:
        for item in self.stamps.pop(id, []):
            self.stack.remove(item)


def go_back(walker: Walker, x: float, y: float, line: Item, length: int, items: int, path: int | None) -> None:
    for item in walker.items[items:]:
        walker.stack.remove(item)
    del walker.items[items:]
    walker.line = line
    walker.stack.shorten(line, length)
    if walker.fill_path is not None:
        del walker.fill_path[path or 2 :]
    walker.x, walker.y = x, y


def turn_back(walker: Walker, east: float, north: float, angle: float) -> None:
    walker.east, walker.north, walker.angle = east, north, angle


def go_and_turn_back(walker: Walker, place: tuple[Any, ...], heading: tuple[float, float, float]) -> None:
    go_back(walker, *place)
    turn_back(walker, *heading)
