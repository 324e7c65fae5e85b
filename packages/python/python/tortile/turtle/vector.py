from math import cos, hypot, radians, sin
from typing import Any, Self


class Vec2D(tuple[float, float]):
    """A vector of two numbers. `a * b` is the inner product, and `abs(a)` the length."""

    __module__ = "turtle"

    def __new__(cls, x: float, y: float) -> Self:
        return tuple.__new__(cls, (x, y))

    def __add__(self, other: Any) -> Any:
        return Vec2D(self[0] + other[0], self[1] + other[1])

    def __sub__(self, other: Any) -> Vec2D:
        return Vec2D(self[0] - other[0], self[1] - other[1])

    def __mul__(self, other: Any) -> Any:
        if isinstance(other, Vec2D):
            return self[0] * other[0] + self[1] * other[1]
        return Vec2D(self[0] * other, self[1] * other)

    def __rmul__(self, other: Any) -> Any:
        return self * other if isinstance(other, int | float) else NotImplemented

    def __neg__(self) -> Vec2D:
        return Vec2D(-self[0], -self[1])

    def __abs__(self) -> float:
        return hypot(*self)

    def rotate(self, angle: float) -> Vec2D:
        """This vector, turned anticlockwise by `angle` degrees."""
        cosine, sine = cos(radians(angle)), sin(radians(angle))
        return Vec2D(self[0] * cosine - self[1] * sine, self[1] * cosine + self[0] * sine)

    def __getnewargs__(self) -> tuple[float, float]:
        return (self[0], self[1])

    def __repr__(self) -> str:
        return f"({self[0]:.2f},{self[1]:.2f})"
