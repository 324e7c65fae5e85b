"""The window, as programs see it."""

from collections.abc import Callable, Generator
from contextlib import contextmanager
from typing import Any

from tkinter._canvas import Canvas
from tkinter._windows import Tk
from tortile.display.desktop import MONITOR, desktop
from tortile.loop.dispatch import set_focus
from tortile.loop.loop import loop
from tortile.loop.questions import ask_number
from tortile.loop.tasks import Question
from tortile.turtle.colours import report_colour
from tortile.turtle.errors import TurtleGraphicsError
from tortile.turtle.shapes import Shape, load_picture
from tortile.turtle.stage import PointHandler, Stage
from tortile.turtle.window import ScrolledCanvas, open_window


class TurtleScreen:
    """A canvas that turtles draw on."""

    __module__ = "turtle"

    def __init__(self, cv: Canvas, mode: str = "standard", colormode: float = 1.0, delay: int = 10) -> None:
        self.cv = self._canvas = cv
        stage = self._stage = Stage(cv._node, mode)
        stage.colour_mode, stage.delay = colormode, delay
        if isinstance(cv, ScrolledCanvas):
            stage.canvas_size = (cv.canvwidth, cv.canvheight)
        else:
            width, height = stage.canvas_size
            cv.configure(scrollregion=(-width // 2, -height // 2, width // 2, height // 2))
            for axis, side in enumerate(stage.canvas_size):
                stage.canvas.scroll_to(axis, -side // 2 - stage.canvas.edge())
        screens[cv] = self

    canvwidth = property(lambda self: self._stage.canvas_size[0])
    canvheight = property(lambda self: self._stage.canvas_size[1])
    xscale = property(lambda self: self._stage.x_scale)
    yscale = property(lambda self: self._stage.y_scale)

    def _size(self) -> tuple[int, int]:
        canvas = self._stage.canvas
        canvas.window.lay_out()
        return canvas.box[2:] if canvas.is_shown else canvas.requested

    def window_width(self) -> int:
        """The window's width in pixels."""
        return self._size()[0]

    def window_height(self) -> int:
        """The window's height in pixels."""
        return self._size()[1]

    def screensize(
        self, canvwidth: int | None = None, canvheight: int | None = None, bg: str | None = None
    ) -> tuple[int, int] | None:
        """Sets or gives the size of the area that can be scrolled. The window keeps its size."""
        if canvwidth is None and canvheight is None and bg is None:
            return self._stage.canvas_size
        self._stage.canvas_size = (canvwidth or self._stage.canvas_size[0], canvheight or self._stage.canvas_size[1])
        self._stage.look_at(0, 0)
        if bg:
            TurtleScreen.bgcolor(self, bg)
        return None

    def bgcolor(self, *args: Any) -> object:
        """Sets or gives the colour of the background."""
        if not args:
            return report_colour(self._stage.canvas.background(), self._stage.colour_mode)
        self._stage.canvas.configure({"background": self._stage.colour(args) or "white"})
        return None

    def bgpic(self, picname: str | None = None) -> str | None:
        """Sets or gives the background's GIF, PNG or PPM file; "nopic" is none."""
        if picname is None:
            return self._stage.picture_name
        self._stage.show_picture("" if picname in ("nopic", "") else load_picture(picname))
        self._stage.picture_name = picname
        return None

    def clear(self) -> None:
        """Removes all drawings, turtles and handlers."""
        self._stage.clear()

    def reset(self) -> None:
        """Resets every turtle."""
        for turtle in self.turtles():
            turtle.reset()

    def mode(self, mode: str | None = None) -> str | None:
        """Sets or gives the mode: "standard", "logo" (north is 0, and angles go clockwise) or "world"."""
        if mode is None:
            return self._stage.mode
        if mode.lower() not in ("standard", "logo", "world"):
            raise TurtleGraphicsError(f"No turtle-graphics-mode {mode.lower()}")
        self._stage.mode = mode.lower()
        if self._stage.mode != "world":
            self._stage.x_scale = self._stage.y_scale = 1.0
            self._stage.look_at(0, 0)
        self.reset()
        return None

    def setworldcoordinates(self, llx: float, lly: float, urx: float, ury: float) -> None:
        """Gives the window's lower left and upper right corners coordinates of the program's choice."""
        if self._stage.mode != "world":
            self.mode("world")
        width, height = self._stage.canvas_size = (self.window_width() - 20, self.window_height() - 20)
        x_scale, y_scale = width / float(urx - llx), height / float(ury - lly)
        self._stage.rescale(x_scale, y_scale)
        # Tk scrolls away from the origin only until the whole world shows, which leaves it a little off centre.
        x, y = (llx + urx) / 2 * x_scale, -(lly + ury) / 2 * y_scale
        self._stage.look_at(min(max(0, x - 4), x + 8), min(max(0, y - 4), y + 8))

    def colormode(self, cmode: float | None = None) -> float | None:
        """Sets or gives the top of the range of red, green and blue: 1.0 or 255."""
        if cmode is None:
            return self._stage.colour_mode
        if cmode in (1, 255):
            self._stage.colour_mode = 1.0 if cmode == 1 else 255
        return None

    def register_shape(self, name: str, shape: Any = None) -> None:
        """Adds a shape: a picture's file, a tuple of corners, or a `Shape`."""
        if shape is None or isinstance(shape, str):
            shape = Shape("image", shape or name)
        self._stage.shapes[name] = shape if isinstance(shape, Shape) else Shape("polygon", shape)

    def getshapes(self) -> list[str]:
        """The names of all shapes."""
        return sorted(self._stage.shapes)

    def turtles(self) -> list[Any]:
        """All the turtles on the screen."""
        return self._stage.turtles

    def getcanvas(self) -> Canvas:
        """The canvas that the turtles draw on."""
        return self.cv

    def tracer(self, n: int | None = None, delay: int | None = None) -> int | None:
        """Shows only every nth move. At 0, nothing is shown until `update`."""
        if n is None:
            return self._stage.tracer
        self._stage.tracer = int(n)
        if delay is not None:
            self._stage.delay = int(delay)
        if self._stage.tracer:
            loop.update(is_a_wait=False)
        return None

    @contextmanager
    def no_animation(self) -> Generator[None]:
        """Shows what a `with` block draws all at once."""
        before = self._stage.tracer
        self.tracer(0)
        try:
            yield
        finally:
            self.tracer(before)

    def delay(self, delay: int | None = None) -> int | None:
        """Sets or gives the milliseconds between two pictures of an animation."""
        if delay is None:
            return self._stage.delay
        self._stage.delay = int(delay)
        return None

    def update(self) -> None:
        """Shows all that has been drawn."""
        desktop.edits += 1
        loop.update()

    def save(self, filename: str, *, overwrite: bool = False) -> None:
        """In CPython, writes a PostScript file. Files do not leave the sandbox, so this writes none."""
        self.cv.postscript()

    def listen(self, xdummy: object = None, ydummy: object = None) -> None:
        """Starts to hear keys."""
        set_focus(self._stage.canvas)

    def onkey(self, fun: Callable[[], object] | None, key: str) -> None:
        """Calls `fun()` when a key is released."""
        self._stage.bind(self._stage.tag, f"<KeyRelease-{key}>", fun)

    def onkeypress(self, fun: Callable[[], object] | None, key: str | None = None) -> None:
        """Calls `fun()` when a key, or any key, is pressed."""
        self._stage.bind(self._stage.tag, "<KeyPress>" if key is None else f"<KeyPress-{key}>", fun)

    def onclick(self, fun: PointHandler | None, btn: int = 1, add: bool | None = None) -> None:
        """Calls `fun(x, y)` when the window is clicked."""
        self._stage.bind(self._stage.tag, f"<Button-{btn}>", fun, add)

    def ontimer(self, fun: Callable[[], object] | None, t: float = 0) -> None:
        """Calls `fun()` once, after `t` milliseconds."""
        if fun is None:
            loop.sleep(t)
        else:
            loop.after(t or None, fun, self._stage.canvas)

    def textinput(self, title: str, prompt: str) -> str | None:
        """Asks for some text. None means that the question was cancelled."""
        return loop.ask(Question("text", str(title), str(prompt)))

    def numinput(
        self,
        title: str,
        prompt: str,
        default: float | None = None,
        minval: float | None = None,
        maxval: float | None = None,
    ) -> float | None:
        """Asks for a number, again and again until it is in range. None means that the question was cancelled."""
        question = Question("number", str(title), str(prompt), "" if default is None else str(default))
        return ask_number(question, float, minval, maxval)

    def mainloop(self) -> None:
        """Waits for keys, clicks and timers."""
        loop.mainloop()

    addshape = register_shape
    clearscreen = clear
    resetscreen = reset
    onscreenclick = onclick
    onkeyrelease = onkey


class _Screen(TurtleScreen):
    """The screen of turtle's own window, which opens when it is first used."""

    __module__ = "turtle"

    _root: Tk

    def __init__(self) -> None:
        # The turtle that the module's functions move.
        self._turtle: Any = None

    def __getattr__(self, name: str) -> Any:
        if name not in ("_stage", "cv", "_canvas", "_root"):
            raise AttributeError(f"'_Screen' object has no attribute {name!r}", name=name, obj=self)
        canvas = open_window()
        TurtleScreen.__init__(self, canvas)
        self._root = canvas.master
        return getattr(self, name)

    def setup(
        self, width: float = 0.5, height: float = 0.75, startx: int | None = None, starty: int | None = None
    ) -> None:
        """Sets the window's size, in pixels or as a share of the monitor."""
        across, down = (
            int(size * whole if isinstance(size, float) and 0 <= size <= 1 else size)
            for size, whole in zip((width, height), MONITOR, strict=True)
        )
        self._root._node.resize((across, down))
        loop.update(is_a_wait=False)

    def title(self, titlestring: object) -> None:
        """Sets the window's title."""
        self._root.title(str(titlestring))

    def clear(self) -> None:
        """Removes all drawings, turtles and handlers."""
        self._turtle = None
        TurtleScreen.clear(self)

    clearscreen = clear

    def exitonclick(self) -> None:
        """Waits for keys and timers, until the window is clicked."""
        if loop.is_interactive() or (loop.pace.has_input and not loop.pace.is_live):
            self.onclick(lambda x, y: self._root.quit())
        loop.mainloop()

    def bye(self) -> None:
        """Closes the window, which ends the program."""
        raise SystemExit


screens: dict[Canvas, TurtleScreen] = {}
screen = _Screen()


def screen_on(canvas: Canvas) -> TurtleScreen:
    return screens.get(canvas) or TurtleScreen(canvas)


def Screen() -> _Screen:
    """The one screen."""
    screen.getcanvas()
    return screen
