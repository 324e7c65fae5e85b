"""Moving and turning."""

from math import atan2, degrees, hypot, radians, sin, tau
from typing import Any

from tortile.turtle.vector import Vec2D
from tortile.turtle.walker import Walker


def heading_of(walker: Walker, east: float, north: float) -> float:
    """A direction as the turtle's mode and unit of angle measure it."""
    angle = round(degrees(atan2(north, east)), 10) % 360.0 / walker.degrees_per_unit
    return (walker.full_circle / 4 - angle if walker.is_logo else angle) % walker.full_circle


def point_of(x: Any, y: float | None) -> tuple[float, float]:
    """Reads two numbers, a pair, or another turtle."""
    if y is not None:
        return x, y
    if isinstance(x, TNavigator):
        return x._walker.x, x._walker.y
    return Vec2D(*x)


class TNavigator:
    """The methods of a turtle that move it."""

    _walker: Walker

    def forward(self, distance: float) -> None:
        """Moves ahead."""
        walker = self._walker
        walker.go(walker.x + walker.east * distance, walker.y + walker.north * distance)

    def back(self, distance: float) -> None:
        """Moves backwards, without turning."""
        TNavigator.forward(self, -distance)

    def left(self, angle: float) -> None:
        """Turns anticlockwise."""
        self._walker.turn(angle)

    def right(self, angle: float) -> None:
        """Turns clockwise."""
        self._walker.turn(-angle)

    def goto(self, x: Any, y: float | None = None) -> None:
        """Moves to a point, without turning."""
        if y is None:
            self._walker.go(*Vec2D(*x))
        else:
            self._walker.go(x, y)

    def setx(self, x: float) -> None:
        """Moves across to `x`."""
        TNavigator.goto(self, (x, self._walker.y))

    def sety(self, y: float) -> None:
        """Moves up or down to `y`."""
        TNavigator.goto(self, (self._walker.x, y))

    def home(self) -> None:
        """Moves to the centre, and faces the way it did at first."""
        self.goto(0, 0)
        self.setheading(0)

    def setheading(self, to_angle: float) -> None:
        """Turns the shorter way to face a direction."""
        walker = self._walker
        full = walker.full_circle
        angle = (to_angle - heading_of(walker, walker.east, walker.north)) * (-1 if walker.is_logo else 1)
        walker.turn((angle + full / 2) % full - full / 2)

    def circle(self, radius: float, extent: float | None = None, steps: int | None = None) -> None:
        """Draws a circle, or an arc of it, round a centre `radius` to the left. `steps` makes it a polygon."""
        walker = self._walker
        if extent is None:
            extent = walker.full_circle
        if steps is None:
            steps = 1 + int(min(11 + abs(radius) / 6, 59) * (abs(extent) / walker.full_circle))
        turn = extent / steps
        side = 2.0 * radius * sin(radians(turn / 2) * walker.degrees_per_unit)
        if radius < 0:
            side, turn = -side, -turn
        sides = range(steps)
        walker.remember()
        speed = walker.speed
        # The turns at the corners are not animated.
        walker.speed = -1
        walker.turn(turn / 2, can_undo=False)
        for _ in sides:
            walker.speed = speed or -1
            walker.go(walker.x + walker.east * side, walker.y + walker.north * side, False)
            walker.speed = -1
            walker.turn(turn, False)
        walker.speed = speed
        walker.turn(-turn / 2, can_undo=False)

    def pos(self) -> Vec2D:
        """Where the turtle is."""
        return Vec2D(self._walker.x, self._walker.y)

    def xcor(self) -> float:
        """The turtle's x."""
        return self._walker.x

    def ycor(self) -> float:
        """The turtle's y."""
        return self._walker.y

    def heading(self) -> float:
        """The direction that the turtle faces."""
        return heading_of(self._walker, self._walker.east, self._walker.north)

    def towards(self, x: Any, y: float | None = None) -> float:
        """The direction to a point, or to another turtle."""
        to_x, to_y = point_of(x, y)
        return heading_of(self._walker, to_x - self._walker.x, to_y - self._walker.y)

    def distance(self, x: Any, y: float | None = None) -> float:
        """How far it is to a point, or to another turtle."""
        to_x, to_y = point_of(x, y)
        return hypot(to_x - self._walker.x, to_y - self._walker.y)

    def degrees(self, fullcircle: float = 360.0) -> None:
        """Measures angles so that a full turn is `fullcircle`."""
        self._walker.set_full_circle(fullcircle)

    def radians(self) -> None:
        """Measures angles in radians."""
        self._walker.set_full_circle(tau)

    fd = forward
    bk = backward = back
    lt = left
    rt = right
    setpos = setposition = goto
    seth = setheading
    position = pos
