"""The window, as programs see it."""

from collections.abc import Callable, Generator
from contextlib import contextmanager
from typing import Any

from tortile.graphics.canvas import canvas
from tortile.graphics.colours import report_colour
from tortile.graphics.errors import TurtleGraphicsError
from tortile.graphics.shapes import Shape, find_picture
from tortile.graphics.stage import MONITOR, PointHandler, bind, stage
from tortile.graphics.tk_canvas import ScrolledCanvas
from tortile.host import Question

LARGEST_WINDOW = 4096


def bind_key(handlers: dict[str, Callable[[], object]], key: object, function: Callable[[], object] | None) -> None:
    name = "" if key is None else str(key)
    if function is None:
        handlers.pop(name, None)
    else:
        handlers[name] = function


class TurtleScreen:
    """The window that turtles draw on."""

    __module__ = "turtle"

    cv = _root = _canvas = ScrolledCanvas()

    def __init__(self, cv: object, mode: str = "standard", colormode: float = 1.0, delay: int = 10) -> None:
        stage.mode, stage.colour_mode, stage.delay = mode, colormode, delay

    canvwidth = property(lambda self: stage.canvas_size[0])
    canvheight = property(lambda self: stage.canvas_size[1])
    xscale = property(lambda self: stage.x_scale)
    yscale = property(lambda self: stage.y_scale)

    def setup(
        self, width: float = 0.5, height: float = 0.75, startx: int | None = None, starty: int | None = None
    ) -> None:
        """Sets the window's size, in pixels or as a share of the monitor."""
        stage.width, stage.height = (
            min(LARGEST_WINDOW, max(1, int(size * whole if isinstance(size, float) and 0 <= size <= 1 else size)))
            for size, whole in zip((width, height), MONITOR, strict=True)
        )

    def title(self, titlestring: object) -> None:
        """Sets the window's title."""
        stage.title = str(titlestring)

    def window_width(self) -> int:
        """The window's width in pixels."""
        return stage.width

    def window_height(self) -> int:
        """The window's height in pixels."""
        return stage.height

    def screensize(
        self, canvwidth: int | None = None, canvheight: int | None = None, bg: str | None = None
    ) -> tuple[int, int] | None:
        """Sets or gives the size of the area that can be scrolled. The window keeps its size."""
        if canvwidth is None and canvheight is None and bg is None:
            return stage.canvas_size
        stage.canvas_size = (canvwidth or stage.canvas_size[0], canvheight or stage.canvas_size[1])
        stage.centre = (0, 0)
        if bg:
            stage.background = stage.colour([bg])
        return None

    def bgcolor(self, *args: Any) -> object:
        """Sets or gives the colour of the background."""
        if not args:
            return report_colour(stage.background, stage.colour_mode)
        stage.background = stage.colour(args)
        return None

    def bgpic(self, picname: str | None = None) -> str | None:
        """Sets or gives the background's GIF or PNG file; "nopic" is none."""
        if picname is None:
            return stage.picture_name
        stage.show_picture(None if picname in ("nopic", "") else find_picture(picname))
        stage.picture_name = picname
        return None

    def clear(self) -> None:
        """Removes all drawings, turtles and handlers."""
        stage.clear()

    def reset(self) -> None:
        """Resets every turtle."""
        for turtle in self.turtles():
            turtle.reset()

    def mode(self, mode: str | None = None) -> str | None:
        """Sets or gives the mode: "standard", "logo" (north is 0, and angles go clockwise) or "world"."""
        if mode is None:
            return stage.mode
        if mode.lower() not in ("standard", "logo", "world"):
            raise TurtleGraphicsError(f"No turtle-graphics-mode {mode.lower()}")
        stage.mode = mode.lower()
        if stage.mode != "world":
            stage.x_scale = stage.y_scale = 1.0
            stage.centre = (0, 0)
        self.reset()
        return None

    def setworldcoordinates(self, llx: float, lly: float, urx: float, ury: float) -> None:
        """Gives the window's lower left and upper right corners coordinates of the program's choice."""
        if stage.mode != "world":
            self.mode("world")
        width, height = stage.canvas_size = (stage.width - 20, stage.height - 20)
        x_scale, y_scale = width / float(urx - llx), height / float(ury - lly)
        canvas.rescale(x_scale / stage.x_scale, y_scale / stage.y_scale)
        stage.x_scale, stage.y_scale = x_scale, y_scale
        # Tk scrolls away from the origin only until the whole world shows, which leaves it a little off centre.
        x, y = (llx + urx) / 2 * x_scale, -(lly + ury) / 2 * y_scale
        stage.centre = (min(max(0, x - 4), x + 8), min(max(0, y - 4), y + 8))

    def colormode(self, cmode: float | None = None) -> float | None:
        """Sets or gives the top of the range of red, green and blue: 1.0 or 255."""
        if cmode is None:
            return stage.colour_mode
        if cmode in (1, 255):
            stage.colour_mode = 1.0 if cmode == 1 else 255
        return None

    def register_shape(self, name: str, shape: Any = None) -> None:
        """Adds a shape: a picture's file, a tuple of corners, or a `Shape`."""
        if shape is None or isinstance(shape, str):
            shape = Shape("image", shape or name)
        stage.shapes[name] = shape if isinstance(shape, Shape) else Shape("polygon", shape)

    def getshapes(self) -> list[str]:
        """The names of all shapes."""
        return sorted(stage.shapes)

    def turtles(self) -> list[Any]:
        """All the turtles on the screen."""
        return [walker.turtle for walker in stage.walkers]

    def getcanvas(self) -> ScrolledCanvas:
        """A stand-in for Tk's canvas."""
        return self.cv

    def tracer(self, n: int | None = None, delay: int | None = None) -> int | None:
        """Shows only every nth move. At 0, nothing is shown until `update`."""
        if n is None:
            return stage.tracer
        stage.tracer = int(n)
        if delay is not None:
            stage.delay = int(delay)
        if stage.tracer:
            stage.host.update()
        return None

    @contextmanager
    def no_animation(self) -> Generator[None]:
        """Shows what a `with` block draws all at once."""
        before = stage.tracer
        self.tracer(0)
        try:
            yield
        finally:
            self.tracer(before)

    def delay(self, delay: int | None = None) -> int | None:
        """Sets or gives the milliseconds between two pictures of an animation."""
        if delay is None:
            return stage.delay
        stage.delay = int(delay)
        return None

    def update(self) -> None:
        """Shows all that has been drawn."""
        stage.host.update()

    def save(self, filename: str, *, overwrite: bool = False) -> None:
        """In CPython, writes a PostScript file. Files do not leave the sandbox, so this writes none."""

    def listen(self, xdummy: object = None, ydummy: object = None) -> None:
        """Starts to hear keys."""
        stage.is_listening = True

    def onkey(self, fun: Callable[[], object] | None, key: str) -> None:
        """Calls `fun()` when a key is released."""
        bind_key(stage.key_releases, key, fun)

    def onkeypress(self, fun: Callable[[], object] | None, key: str | None = None) -> None:
        """Calls `fun()` when a key, or any key, is pressed."""
        bind_key(stage.key_presses, key, fun)

    def onclick(self, fun: PointHandler | None, btn: int = 1, add: bool | None = None) -> None:
        """Calls `fun(x, y)` when the window is clicked."""
        bind(stage.clicks, btn, fun, add)

    def ontimer(self, fun: Callable[[], object] | None, t: float = 0) -> None:
        """Calls `fun()` once, after `t` milliseconds."""
        if fun is None:
            stage.host.sleep(t / 1000)
        else:
            stage.host.set_timer(fun, t)

    def textinput(self, title: str, prompt: str) -> str | None:
        """Asks for some text. None means that the question was cancelled."""
        return stage.host.ask(Question("text", str(title), str(prompt)))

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
        while (answer := stage.host.ask(question)) is not None:
            try:
                number = float(answer or question.initial)
            except ValueError:
                fault = f"{answer!r} is not a number."
            else:
                if minval is not None and number < minval:
                    fault = f"{answer} is too small: the least is {minval}."
                elif maxval is not None and number > maxval:
                    fault = f"{answer} is too large: the most is {maxval}."
                else:
                    return number
            stage.host.warn(fault)
            question.prompt = f"{fault}\n{prompt}"
        return None

    def mainloop(self) -> None:
        """Waits for keys, clicks and timers."""
        stage.host.mainloop()

    def exitonclick(self) -> None:
        """Waits for keys and timers, until the window is clicked."""
        if stage.key_presses or stage.key_releases or stage.clicks:
            self.onclick(lambda x, y: self.bye())
        stage.host.mainloop()

    def bye(self) -> None:
        """Closes the window, which ends the program."""
        raise SystemExit

    addshape = register_shape
    clearscreen = clear
    resetscreen = reset
    onscreenclick = onclick
    onkeyrelease = onkey


class _Screen(TurtleScreen):
    __module__ = "turtle"

    def __init__(self) -> None:
        pass


screen = _Screen()


def Screen() -> _Screen:
    """The one screen."""
    return screen
