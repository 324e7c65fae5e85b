"""The window that `turtle` opens."""

from typing import Any, ClassVar

from tkinter._canvas import Canvas
from tkinter._windows import Tk
from tortile.loop.loop import loop


class ScrolledCanvas(Canvas):
    """A canvas that keeps the origin in its middle. It has no scroll bars here."""

    __module__ = "turtle"

    # The size of the window of a program that calls no `setup`.
    usual_size: ClassVar[tuple[int, int]] = (960, 900)

    def __init__(
        self, master: Any, width: int = 500, height: int = 350, canvwidth: int = 600, canvheight: int = 500
    ) -> None:
        super().__init__(master, width=width, height=height, background="white", highlightthickness=0)
        self._node.centre = (0, 0)
        self._canvas, self._rootwindow = self, self.winfo_toplevel()
        self.canvwidth, self.canvheight = canvwidth, canvheight

    def reset(self, canvwidth: int | None = None, canvheight: int | None = None, bg: str | None = None) -> None:
        self.canvwidth, self.canvheight = canvwidth or self.canvwidth, canvheight or self.canvheight
        self.configure(background=bg)


def open_window() -> ScrolledCanvas:
    root = Tk()
    root.title("Python Turtle Graphics")
    root._node.resize(ScrolledCanvas.usual_size)
    canvas = ScrolledCanvas(root, canvwidth=400, canvheight=300)
    canvas.pack(expand=True, fill="both")
    loop.update(is_a_wait=False)
    return canvas
