"""The points that Tk really draws through: smoothed lines, arrowheads and arcs."""

from collections.abc import Sequence
from math import ceil, cos, hypot, radians, sin

from tortile.display.styles import Style

type Point = tuple[float, float]


def points_of(coords: Sequence[float]) -> list[Point]:
    return list(zip(coords[::2], coords[1::2], strict=False))


def flat(points: list[Point]) -> list[float]:
    return [value for point in points for value in point]


def between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def bezier(controls: list[Point], steps: int) -> list[Point]:
    """A curve's points after its first."""

    def at(share: float) -> Point:
        points = controls
        while len(points) > 1:
            points = [between(a, b, share) for a, b in zip(points, points[1:], strict=False)]
        return points[0]

    return [at(step / steps) for step in range(1, steps + 1)]


def smoothed(points: list[Point], style: Style) -> list[Point]:
    """Parabolas between the middles of the sides, or for "raw" cubic curves through every third point."""
    method, steps = style.options["smooth"], min(100, max(1, style.options["splinesteps"]))
    if method == "0" or len(points) < 3:
        return points
    if method == "raw":
        points = points + points[: -(len(points) - 1) % 3]
        return [
            points[0],
            *(each for at in range(0, len(points) - 1, 3) for each in bezier(points[at : at + 4], steps)),
        ]
    is_closed = points[0] == points[-1]
    if is_closed:
        points = [points[-2], *points]
    joints = [between(a, b, 0.5) for a, b in zip(points, points[1:], strict=False)]
    if not is_closed:
        joints[0], joints[-1] = points[0], points[-1]
    curve = joints[:1]
    for start, corner, end in zip(joints, points[1:], joints[1:], strict=False):
        curve += bezier([start, corner, end], steps)
    return curve


def arrowhead(tip: Point, behind: Point, style: Style) -> tuple[list[Point], Point]:
    """The corners of an arrowhead, and where its line must end so as not to show past it."""
    half = style.options["width"] / 2
    neck, wing, spread = style.options["arrowshape"]
    spread += half + 0.001
    length = hypot(tip[0] - behind[0], tip[1] - behind[1]) or float("inf")
    across, down = (tip[0] - behind[0]) / length, (tip[1] - behind[1]) / length

    def back(along: float, aside: float = 0) -> Point:
        return tip[0] - along * across + aside * down, tip[1] - along * down - aside * across

    share, left, right = half / spread, back(wing, spread), back(wing, -spread)
    corners = [tip, left, between(back(neck), left, share), between(back(neck), right, share), right]
    return corners, back(share * wing + neck * (1 - share) / 2)


def unsmoothed_parts(coords: Sequence[float], style: Style) -> tuple[list[Point], list[list[Point]]]:
    points, arrow = points_of(coords), style.options["arrow"]
    heads: list[list[Point]] = []
    for name, end, inner in (("first", 0, 1), ("last", -1, -2)):
        if arrow in (name, "both") and len(points) > 1:
            head, points[end] = arrowhead(points[end], points[inner], style)
            heads.append(head)
    return points, heads


def line_parts(coords: Sequence[float], style: Style) -> tuple[list[Point], list[list[Point]]]:
    """A line's points and its arrowheads."""
    points, heads = unsmoothed_parts(coords, style)
    return smoothed(points, style), heads


def polygon_points(coords: Sequence[float], style: Style) -> list[Point]:
    points = points_of(coords)
    if style.options["smooth"] == "0" or len(points) < 3:
        return points
    return smoothed(points if points[0] == points[-1] else [*points, points[0]], style)


def arc_points(coords: Sequence[float], style: Style) -> list[Point]:
    """Points along an arc, with its centre if it is a slice. Those furthest up, down, left and right are among them."""
    left, top, right, bottom = coords
    x, y = (left + right) / 2, (top + bottom) / 2
    low, high = sorted([style.options["start"], style.options["start"] + style.options["extent"]])
    angles = [low, *range(ceil(low / 5) * 5, ceil(high), 5), high][:: 1 if style.options["extent"] >= 0 else -1]
    points = [(x + (right - x) * cos(radians(angle)), y - (bottom - y) * sin(radians(angle))) for angle in angles]
    return points if style.options["style"] in ("arc", "chord") else [*points, (x, y)]
