"""A picture as a view of a source: moved, scaled, turned and cut, with none of its pixels touched."""

from array import array
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from math import floor

from tortile.pixels.channels import Pixels, filled, levels_in
from tortile.pixels.sources import Source, check_size, source_of

# As a scene's: (x, y) goes to (ax + cy + e, bx + dy + f).
type Matrix = tuple[float, float, float, float, float, float]
type Point = tuple[float, float]

IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
MOST_CORNERS = 64
# The renderers smooth a picture that they scale. Pixel art is kept sharp by decoding it, which is worth this much:
# the pixels of a picture that grows, of one that shrinks, and of all in a run.
MOST_TO_GROW, MOST_TO_SHRINK, MOST_TO_SHARPEN = 70_000, 5000, 500_000


def moved(matrix: Matrix, x: float, y: float) -> Point:
    a, b, c, d, e, f = matrix
    return a * x + c * y + e, b * x + d * y + f


def product(after: Matrix, first: Matrix) -> Matrix:
    turn = (*after[:4], 0, 0)
    return (*moved(turn, *first[:2]), *moved(turn, *first[2:4]), *moved(after, *first[4:]))


def inverse(matrix: Matrix) -> Matrix:
    a, b, c, d, e, f = matrix
    area = a * d - b * c
    return d / area, -b / area, -c / area, a / area, (c * f - d * e) / area, (b * e - a * f) / area


def corners_of(width: float, height: float) -> list[Point]:
    return [(0, 0), (width, 0), (width, height), (0, height)]


def within(points: list[Point], width: int, height: int) -> list[Point]:
    """The part of a convex polygon that is in a picture."""
    for axis, sign, edge in ((0, -1, 0), (1, -1, 0), (0, 1, width), (1, 1, height)):
        kept: list[Point] = []
        for start, end in zip(points, points[1:] + points[:1], strict=True):
            before, after = sign * (start[axis] - edge), sign * (end[axis] - edge)
            if before * after < 0:
                share = before / (before - after)
                kept.append((start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])))
            if after <= 0:
                kept.append(end)
        points = kept
    return points


def area_of(points: list[Point]) -> float:
    sides = zip(points, points[1:] + points[:1], strict=True)
    return abs(sum(x * next_y - y * next_x for (x, y), (next_x, next_y) in sides)) / 2


def span_of(points: list[Point], y: float) -> range:
    """The pixels of a row whose centres are in a convex polygon."""
    sides = zip(points, points[1:] + points[:1], strict=True)
    xs = [x0 + (x1 - x0) * (y - y0) / (y1 - y0) for (x0, y0), (x1, y1) in sides if (y0 <= y) != (y1 <= y)]
    return range(round(min(xs, default=0)), round(max(xs, default=0)))


class Raster:
    """`outline` is the part that the source covers, and the rest is `backdrop`."""

    sharpened = 0

    def __init__(self, source: Source) -> None:
        self.source, self.width, self.height = source, source.width, source.height
        self.matrix, self.outline, self.backdrop = IDENTITY, corners_of(source.width, source.height), 0
        self.is_whole = True

    def __deepcopy__(self, memo: object) -> Raster:
        return self.shared()

    def shared(self) -> Raster:
        """For a second owner. Each then gets a copy if it edits."""
        self.source.is_shared = True
        return self

    def has_margin(self) -> bool:
        return area_of(self.outline) < self.width * self.height - 0.01

    def has_alpha(self) -> bool:
        return self.source.has_alpha or (self.has_margin() and levels_in(self.backdrop)[3] < 255)

    def transformed(self, matrix: Matrix, width: int, height: int, backdrop: int = 0) -> Raster:
        """Where the new picture has none of this one, it has `backdrop`."""
        check_size(width, height)
        if not self.width * self.height:
            return plain(width, height, backdrop)
        frame = within([moved(matrix, *point) for point in corners_of(self.width, self.height)], width, height)
        if area_of(frame) > width * height - 0.01:
            backdrop = self.backdrop
        elif (self.has_margin() and backdrop != self.backdrop) or len(self.outline) > MOST_CORNERS:
            return Raster(source_of(self.width, self.height, self.pixels)).transformed(matrix, width, height, backdrop)
        view = Raster(self.shared().source)
        view.width, view.height, view.backdrop, view.is_whole = width, height, backdrop, False
        view.matrix = product(matrix, self.matrix)
        view.outline = within([moved(matrix, *point) for point in self.outline], width, height)
        return view

    def cropped(self, left: int, top: int, width: int, height: int, backdrop: int = 0) -> Raster:
        return self.transformed((1, 0, 0, 1, -left, -top), width, height, backdrop)

    def stretched(self, width: int, height: int, flips_x: bool = False, flips_y: bool = False) -> Raster:
        across, down = width / max(1, self.width), height / max(1, self.height)
        scale = (-across if flips_x else across, 0, 0, -down if flips_y else down)
        return self.transformed((*scale, width * flips_x, height * flips_y), width, height)

    def sampled(self, columns: Sequence[int], rows: Sequence[int]) -> Raster:
        """Just these of its columns and rows, which are evenly spread. A large file is stretched instead."""
        source, width, height = self.source, len(columns), len(rows)
        check_size(width, height)
        cost = 0 if source.is_decoded() else source.width * source.height
        most = MOST_TO_GROW if width * height > self.width * self.height else MOST_TO_SHRINK
        is_jpeg = source.file.startswith(b"\xff")
        if is_jpeg or max(cost, self.width * self.height) > most or Raster.sharpened + cost > MOST_TO_SHARPEN:
            return self.stretched(width, height, columns[0] > columns[-1], rows[0] > rows[-1])
        Raster.sharpened += cost
        lines = {y: array("I", map(self.row(y).__getitem__, columns)).tobytes() for y in set(rows)}
        return Raster(source_of(width, height, array("I", b"".join(map(lines.__getitem__, rows)))))

    @cached_property
    def pixels(self) -> Pixels:
        """Those of a view are each the nearest of the source's."""
        if self.is_whole:
            return self.source.pixels
        pixels, given, stride = filled(self.width * self.height, self.backdrop), self.source.pixels, self.source.width
        back, last_x, last_y = inverse(self.matrix) if pixels else IDENTITY, stride - 1, self.source.height - 1
        for y in range(self.height):
            span, at = span_of(self.outline, y + 0.5), y * self.width
            u, v = moved(back, 0.5, y + 0.5)
            if back[:2] == (1, 0):
                start = min(last_y, int(v)) * stride + floor(u)
                line = given[start + span.start : start + span.stop]
            else:
                places = (min(last_y, int(v + back[1] * x)) * stride + min(last_x, int(u + back[0] * x)) for x in span)
                line = array("I", map(given.__getitem__, places))
            pixels[at + span.start : at + span.start + len(line)] = line
        return pixels

    def row(self, y: int) -> Pixels:
        return self.pixels[y * self.width : (y + 1) * self.width]

    def editable(self) -> Raster:
        """This, or a copy, whose `pixels` may be changed."""
        if self.is_whole and not self.source.is_shared:
            return self
        return Raster(source_of(self.width, self.height, self.pixels[:]))

    def overlap(self, other: Raster, left: int, top: int) -> Iterator[tuple[slice, slice]]:
        """For another picture with its corner at a point: the rows that they share, in this one's pixels and in its."""
        start, end = max(0, left), min(self.width, left + other.width)
        for y in range(max(0, top), min(self.height, top + other.height) if start < end else 0):
            own, theirs = y * self.width, (y - top) * other.width - left
            yield slice(own + start, own + end), slice(theirs + start, theirs + end)

    def pasted(self, other: Raster, left: int, top: int, mix: Callable[[int, int], int] | None = None) -> Raster:
        """It may change this one. `mix` is given the other's pixel and this one's."""
        given = other.pixels[:]
        result = self.editable()
        for own, theirs in result.overlap(other, left, top):
            line = given[theirs]
            result.pixels[own] = line if mix is None else array("I", map(mix, line, result.pixels[own], strict=True))
        return result

    def fields(self) -> dict[str, object]:
        """What an image item says of it. The source is sent once, ahead of the item."""
        fields: dict[str, object] = {"type": "image", "width": self.width, "height": self.height}
        if not self.width * self.height or (self.source.is_blank and not self.backdrop):
            return fields
        source, has_backdrop = self.source, self.backdrop >> 24 > 0 and self.has_margin()
        if has_backdrop and (self.backdrop >> 24 < 255 or (source.has_alpha and source.file)):
            return self.flattened.fields()
        if not self.is_whole:
            outline = [round(value, 3) for point in self.outline for value in point]
            view = {"width": source.width, "height": source.height, "transform": self.matrix, "outline": outline}
            backdrop = "#" + bytes(levels_in(self.backdrop)[:3]).hex()
            fields["view"] = view | {"backdrop": backdrop} if has_backdrop else view
        return fields | {"picture": source.send()}

    @cached_property
    def flattened(self) -> Raster:
        return self.editable()


def plain(width: int, height: int, pixel: int = 0) -> Raster:
    source = Source(width, height, "RGBA", lambda: filled(width * height, pixel))
    source.is_blank = source.is_shared = pixel == 0
    return Raster(source)
