"""The variables that a program shares with widgets."""

from collections.abc import Callable
from itertools import count
from typing import Any, ClassVar

from tkinter._app import App
from tortile.display.errors import TclError
from tortile.display.tcl import boolean, integer, list_of, number, one_of, text_of
from tortile.loop.loop import loop
from tortile.widgets.commands import register
from tortile.widgets.variables import CELLS, cell_of

numbers = count()
operation = one_of("operation", "array read unset write")
LETTERS = {"r": "read", "w": "write", "u": "unset", "a": "array"}


def set_variable(name: str, value: object) -> None:
    cell = cell_of(name)
    if isinstance(value, list | tuple):
        value = tuple(value)
    else:
        value = int(value) if isinstance(value, int) else value if isinstance(value, float) else text_of(value)
    if cell.traces:
        loop.perform(cell.setting(value))
    else:
        cell.put(value)


def get_variable(name: str) -> Any:
    cell = cell_of(name)
    if cell.traces:
        loop.perform(cell.tracing("read"))
    if cell.value is None:
        raise TclError(f'can\'t read "{name}": no such variable')
    return cell.value


class Variable:
    """A value of any kind."""

    _default: ClassVar[object] = ""
    _name = ""

    def __init__(self, master: Any = None, value: object = None, name: str | None = None) -> None:
        if name is not None and not isinstance(name, str):
            raise TypeError("name must be a string")
        if master is None and App.default_root is None:
            raise RuntimeError("Too early to create variable: no default root window. Call Tk() first")
        self._root = App.default_root if master is None else master._root()
        self._tk = self._root.tk
        self._name = name or f"PY_VAR{next(numbers)}"
        if value is not None or cell_of(self._name).value is None:
            self.initialize(self._default if value is None else value)

    def __del__(self) -> None:
        if self._name in CELLS and not CELLS[self._name].watchers:
            del CELLS[self._name]

    def __str__(self) -> str:
        return self._name

    def __repr__(self) -> str:
        return f"<{type(self).__module__.partition('._')[0]}.{type(self).__qualname__} object at {id(self):#x}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Variable) and (type(self), self._name) == (type(other), other._name)

    def set(self, value: object) -> None:
        set_variable(self._name, value)

    initialize = set

    def get(self) -> Any:
        return get_variable(self._name)

    def trace_add(self, mode: object, callback: Callable[..., object]) -> str:
        modes = tuple(map(operation, list_of(mode)))
        cell_of(self._name).traces.insert(0, (modes, name := register(callback), False))
        return name

    def trace_variable(self, mode: str, callback: Callable[..., object]) -> str:
        if not mode or set(mode) - set(LETTERS):
            raise TclError(f'bad operations "{mode}": should be one or more of rwua')
        modes = tuple(LETTERS[letter] for letter in mode)
        cell_of(self._name).traces.insert(0, (modes, name := register(callback), True))
        return name

    def trace_remove(self, mode: object, cbname: str) -> None:
        cell = cell_of(self._name)
        cell.traces = [trace for trace in cell.traces if trace[1] != cbname]

    def trace_info(self) -> list[tuple[tuple[str, ...], str]]:
        return [(modes, name) for modes, name, _ in cell_of(self._name).traces]

    def trace_vinfo(self) -> list[tuple[str, str]]:
        return [("".join(mode[0] for mode in modes), name) for modes, name in self.trace_info()]

    trace, trace_vdelete = trace_variable, trace_remove


class StringVar(Variable):
    def get(self) -> str:
        return str(get_variable(self._name))


class IntVar(Variable):
    _default = 0

    def get(self) -> int:
        value = get_variable(self._name)
        try:
            return integer(value)
        except TclError:
            return int(number(value))


class DoubleVar(Variable):
    _default = 0.0

    def get(self) -> float:
        return number(get_variable(self._name))


class BooleanVar(Variable):
    _default = False

    def set(self, value: object) -> None:
        set_variable(self._name, boolean(value))

    initialize = set

    def get(self) -> bool:
        return boolean(get_variable(self._name))
