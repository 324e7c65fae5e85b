"""All that a turtle's own picture depends on."""

from math import cos, sin
from operator import attrgetter

from tortile.turtle.shapes import Polygon

type Matrix = tuple[float, float, float, float]

APPEARANCE = attrgetter(*"x y east north shown pencolor fillcolor pensize resizemode matrix outline".split())


class Looks:
    x: float
    y: float
    east: float
    north: float
    shape: str
    shown: bool
    pencolor: str
    fillcolor: str
    pensize: float
    resizemode: str = "noresize"
    matrix: Matrix
    outline: float


def shape_matrix(stretch: tuple[float, float], shear: float, tilt: float) -> Matrix:
    across, along = stretch
    sine, cosine = sin(tilt), cos(tilt)
    return (across * cosine, along * (shear * cosine + sine), -across * sine, along * (cosine - shear * sine))


def resized(looks: Looks, polygon: Polygon, is_compound: bool = False) -> Polygon:
    """A shape's polygon at the size and tilt that the resize mode gives it."""
    if looks.resizemode == "user" or is_compound:
        a, b, c, d = looks.matrix
    elif looks.resizemode == "auto":
        a = d = max(1, looks.pensize / 5)
        b = c = 0
    else:
        return polygon
    return tuple((a * x + b * y, c * x + d * y) for x, y in polygon)
