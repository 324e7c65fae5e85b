"""The classes that all widgets come from."""

from typing import Any

from tkinter._base import Given, merged
from tkinter._grid import Grid
from tkinter._misc import Misc
from tkinter._pack import Pack
from tkinter._place import Place
from tkinter._windows import default_root


class BaseWidget(Misc):
    def __init__(self, master: Any = None, cnf: Given = None, **options: Any) -> None:
        self._setup(default_root() if master is None else master, merged(cnf, options))


class Widget(BaseWidget, Pack, Place, Grid):
    """A widget that lies in a window."""


class Frame(Widget):
    """A rectangle that holds other widgets."""
