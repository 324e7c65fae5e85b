"""The values that a program shares with its widgets, by name."""

from itertools import count
from typing import Any, Protocol

from tortile.display.desktop import desktop
from tortile.display.tcl import text_of
from tortile.loop.tasks import Work
from tortile.widgets.commands import calling


class Watcher(Protocol):
    def hear(self) -> None:
        """One of its variables has been set."""
        ...


class Cell:
    def __init__(self, name: str) -> None:
        self.name = name
        # None until it is first set.
        self.value: Any = None
        self.watchers: dict[Watcher, None] = {}
        # Newest first: when to call, the command's name, and whether it is told so by a letter, as by `trace`.
        self.traces: list[tuple[tuple[str, ...], str, bool]] = []
        self.is_tracing = False

    def holds(self, value: object) -> bool:
        return self.value is not None and text_of(self.value) == text_of(value)

    def put(self, value: object) -> None:
        """Sets it, and tells only the widgets."""
        self.value = value
        for watcher in list(self.watchers):
            watcher.hear()

    def tracing(self, mode: str) -> Work:
        """As in Tcl, what a trace does to its own variable calls no trace."""
        if self.is_tracing or not desktop.windows:
            return
        self.is_tracing = True
        try:
            for modes, command, is_short in list(self.traces):
                if mode in modes and desktop.windows:
                    yield from calling(desktop.windows[0], command, self.name, "", mode[0] if is_short else mode)
        finally:
            self.is_tracing = False

    def setting(self, value: object) -> Work:
        self.put(value)
        yield from self.tracing("write")


CELLS: dict[str, Cell] = {}
strays = count()


def variable_name(value: object) -> str:
    """Checks an option that names a variable. As in CPython, `StringVar` with no brackets is a new name each time."""
    return f"{next(strays)}{getattr(value, '__name__', '')}" if callable(value) else text_of(value)


def cell_of(name: str) -> Cell:
    return CELLS.get(name) or CELLS.setdefault(name, Cell(name))
