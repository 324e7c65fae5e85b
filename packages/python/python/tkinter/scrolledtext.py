"""A text with a scroll bar."""

from typing import Any

from tkinter._grid import Grid
from tkinter._pack import Pack
from tkinter._place import Place
from tkinter._sliders import Scrollbar
from tkinter._text import Text
from tkinter._widget import Frame

__all__ = ["ScrolledText"]


class ScrolledText(Text):
    """It lies with its bar in a frame, and laying it out lays that out."""

    def __init__(self, master: Any = None, **options: Any) -> None:
        self.frame = Frame(master)
        self.vbar = Scrollbar(self.frame, command=self.yview)
        Text.__init__(self, self.frame, options | {"yscrollcommand": self.vbar.set})
        self.vbar.pack(side="right", fill="y")
        self.pack(side="left", fill="both", expand=True)
        for name in {*vars(Pack), *vars(Grid), *vars(Place)}:
            if not name.startswith("_"):
                setattr(self, name, getattr(self.frame, name))

    def __str__(self) -> str:
        return str(self.frame)
