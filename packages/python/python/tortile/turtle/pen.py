"""The pen, and the turtle's looks."""

from math import atan2, cos, degrees, radians, sin, tau
from typing import Any

from tortile.turtle.colours import report_colour
from tortile.turtle.errors import TurtleGraphicsError
from tortile.turtle.looks import Matrix, resized
from tortile.turtle.shapes import Polygon
from tortile.turtle.walker import PEN_DEFAULTS, Walker

SPEEDS = {"fastest": 0, "fast": 10, "normal": 6, "slow": 3, "slowest": 1}


class TPen:
    """The methods of a turtle that set how it draws and looks."""

    _walker: Walker

    def pen(self, pen: dict[str, Any] | None = None, **pendict: Any) -> dict[str, Any] | None:
        """Gives the whole state of the pen as a dictionary, or sets parts of it."""
        if not pen and not pendict:
            return {name: getattr(self._walker, name) for name in PEN_DEFAULTS}
        changes = {**(pen if isinstance(pen, dict) else {}), **pendict}
        for name, value in changes.items():
            if name not in PEN_DEFAULTS:
                raise KeyError(name)
            if name in ("pencolor", "fillcolor"):
                changes[name] = self._walker.stage.colour([value])
            elif name == "stretchfactor" and isinstance(value, int | float):
                changes[name] = (value, value)
        self._walker.set_pen(changes)
        return None

    def penup(self) -> None:
        """Lifts the pen, so that moves draw nothing."""
        self._walker.set_one("pendown", False)

    def pendown(self) -> None:
        """Lowers the pen, so that moves draw."""
        self._walker.set_one("pendown", True)

    def isdown(self) -> bool:
        """Whether the pen is down."""
        return self._walker.pendown

    def pensize(self, width: float | None = None) -> float | None:
        """Sets or gives the width of lines."""
        if width is None:
            return self._walker.pensize
        self._walker.set_pen({"pensize": width})
        return None

    def speed(self, speed: float | str | None = None) -> int | None:
        """Sets or gives the speed, from 1 (slowest) to 10. At 0 there is no animation."""
        if speed is None:
            return self._walker.speed
        # An unknown word is a TypeError in Python 3, and means 0 in Python 2.
        number: Any = (
            SPEEDS.get(speed, 0 if self._walker.stage.python == 2 else speed) if isinstance(speed, str) else speed
        )
        self._walker.set_pen({"speed": round(number) if 0.5 < number < 10.5 else 0})
        return None

    def color(self, *args: Any) -> tuple[object, object] | None:
        """Sets or gives the colours of the pen and of fills: one for both, or one each."""
        if len(args) == 0:
            return self.pencolor(), self.fillcolor()
        if len(args) > 3:
            raise TurtleGraphicsError(f"bad color arguments: {args}")
        pen, fill = (args, args) if len(args) == 3 else (args[0], args[-1])
        self._walker.set_pen(
            {"pencolor": self._walker.stage.colour([pen]), "fillcolor": self._walker.stage.colour([fill])}
        )
        return None

    def pencolor(self, *args: Any) -> object:
        """Sets or gives the colour of the pen."""
        if not args:
            return report_colour(self._walker.pencolor, self._walker.stage.colour_mode)
        return self._walker.set_one("pencolor", self._walker.stage.colour(args))

    def fillcolor(self, *args: Any) -> object:
        """Sets or gives the colour of fills."""
        if not args:
            return report_colour(self._walker.fillcolor, self._walker.stage.colour_mode)
        return self._walker.set_one("fillcolor", self._walker.stage.colour(args))

    def showturtle(self) -> None:
        """Shows the turtle."""
        self._walker.set_pen({"shown": True})

    def hideturtle(self) -> None:
        """Hides the turtle. It still draws."""
        self._walker.set_pen({"shown": False})

    def isvisible(self) -> bool:
        """Whether the turtle is shown."""
        return self._walker.shown

    def shape(self, name: str | None = None) -> str | None:
        """Sets or gives the name of the turtle's shape."""
        if name is None:
            return self._walker.shape
        if name not in list(self._walker.stage.shapes):
            raise TurtleGraphicsError(f"There is no shape named {name}")
        walker = self._walker
        before, walker.shape = walker.shape, name
        if not walker.stage.shapes[name]._type == walker.stage.shapes[before]._type != "compound":
            walker.cursor.renew()
        return None

    def resizemode(self, rmode: str | None = None) -> str | None:
        """Sets or gives what sizes the turtle: "auto" (the pen), "user" (`shapesize`) or "noresize"."""
        if rmode is None:
            return self._walker.resizemode
        if rmode.lower() in ("auto", "user", "noresize"):
            self._walker.set_pen({"resizemode": rmode.lower()})
        return None

    def shapesize(
        self, stretch_wid: float | None = None, stretch_len: float | None = None, outline: float | None = None
    ) -> tuple[float, float, float] | None:
        """Sets or gives how far the turtle is stretched across and along, and the width of its outline."""
        walker = self._walker
        across, along = walker.stretchfactor
        if stretch_wid is None and stretch_len is None and outline is None:
            return across, along, walker.outline
        if stretch_wid == 0 or stretch_len == 0:
            raise TurtleGraphicsError("stretch_wid/stretch_len must not be zero")
        stretch = (stretch_wid or across, stretch_len or stretch_wid or along)
        outline = walker.outline if outline is None else outline
        walker.set_pen({"resizemode": "user", "stretchfactor": stretch, "outline": outline})
        return None

    def shearfactor(self, shear: float | None = None) -> float | None:
        """Sets or gives the slant of the turtle's shape."""
        if shear is None:
            return self._walker.shearfactor
        self._walker.set_pen({"resizemode": "user", "shearfactor": shear})
        return None

    def tiltangle(self, angle: float | None = None) -> float | None:
        """Sets or gives the angle between the turtle's shape and its heading."""
        walker = self._walker
        clockwise_degrees = (1 if walker.is_logo else -1) * 360 / walker.full_circle
        if angle is None:
            return degrees(walker.tilt) / clockwise_degrees % walker.full_circle
        walker.set_pen({"resizemode": "user", "tilt": radians(angle * clockwise_degrees) % tau})
        return None

    def settiltangle(self, angle: float) -> None:
        """The older way to set `tiltangle`."""
        TPen.tiltangle(self, angle)

    def tilt(self, angle: float) -> None:
        """Turns the turtle's shape, and not its heading."""
        TPen.tiltangle(self, angle + (TPen.tiltangle(self) or 0))

    def shapetransform(
        self, t11: float | None = None, t12: float | None = None, t21: float | None = None, t22: float | None = None
    ) -> Matrix | None:
        """Sets or gives the matrix that stretches, slants and tilts the turtle's shape."""
        walker, given = self._walker, (t11, t12, t21, t22)
        if given == (None,) * 4:
            return walker.matrix
        a, b, c, d = (old if new is None else new for old, new in zip(walker.matrix, given, strict=True))
        if a * d == b * c:
            raise TurtleGraphicsError("Bad shape transform matrix: must not be singular")
        tilt = atan2(-c, a) % tau
        sine, cosine = sin(tilt), cos(tilt)
        along = sine * b + cosine * d
        stretch, shear = (cosine * a - sine * c, along), (cosine * b - sine * d) / along
        walker.set_pen({"resizemode": "user", "stretchfactor": stretch, "shearfactor": shear, "tilt": tilt})
        walker.matrix = (a, b, c, d)
        return None

    def get_shapepoly(self) -> Polygon | None:
        """The corners of the turtle's shape, if it is one polygon."""
        shape = self._walker.stage.shapes[self._walker.shape]
        return resized(self._walker, shape._data) if shape._type == "polygon" else None

    pu = up = penup
    pd = down = pendown
    width = pensize
    st = showturtle
    ht = hideturtle
    turtlesize = shapesize
