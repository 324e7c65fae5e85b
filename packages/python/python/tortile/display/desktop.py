"""What all of a program's windows share."""

from collections.abc import Callable, Iterator
from typing import Any, NoReturn, Protocol

# The monitor that programs ask the size of.
MONITOR = (1920, 1200)


class Painter(Protocol):
    """Draws on a canvas only when someone looks, as turtles draw themselves."""

    def paint(self) -> None: ...

    def is_always_shown(self) -> bool:
        """Whether each change shows at once, with no `update`."""
        ...


class Reporter(Protocol):
    """A canvas's items."""

    canvas: int
    last_id: int

    def has_changes(self) -> bool: ...
    def take_events(self) -> Iterator[dict[str, object]]: ...


class Desktop:
    # The run sets these two.
    on_full: Callable[[], NoReturn]
    refuse: Callable[[str], NoReturn]

    def __init__(self) -> None:
        self.main_file = ""
        self.is_in_call = False
        self.points = 0
        self.most_points = float("inf")
        # On one canvas. A turtle is held only to the limit on points.
        self.most_items: float = 100_000
        # Goes up with each change but the making of an item, which `activity` adds.
        self.edits = 0
        self.widgets = 0
        # The `Window`s, oldest first.
        self.windows: list[Any] = []
        self.stacks: list[Reporter] = []
        self.painters: list[Painter] = []
        # Called before a window goes, since the last one to close is the run's picture.
        self.before_closing: Callable[[], object] = lambda: None

    def add_points(self, count: int) -> None:
        self.points += count
        if self.points > self.most_points:
            self.on_full()

    def paint(self) -> None:
        for painter in self.painters:
            painter.paint()

    def activity(self) -> int:
        """A number that differs once anything has been drawn or changed."""
        if self.painters:
            self.paint()
        total = self.edits
        for stack in self.stacks:
            total += stack.last_id
        return total


desktop = Desktop()
