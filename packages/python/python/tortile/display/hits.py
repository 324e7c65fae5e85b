"""Where an item is: its box, how far it is from a point, and whether it meets a rectangle. All as Tk reckons them."""

from collections.abc import Sequence
from math import cos, floor, hypot, inf, isfinite, radians, sin
from typing import NamedTuple

from tortile.display.curves import Point, arc_points, line_parts, points_of, polygon_points, unsmoothed_parts
from tortile.display.items import Item, block_of, corner_of
from tortile.display.pictures import PICTURES
from tortile.display.tcl import anchor_shares, nearest

type Area = tuple[float, float, float, float]
type Box = tuple[int, int, int, int]

BITMAP_SIDE = 17
# A turtle's spare items, which CPython keeps at the origin.
NO_COORDS = {"line": (0.0,) * 4, "polygon": (0.0,) * 6}


class Figure(NamedTuple):
    """Solid polygons, and lines with round ends that reach `radius` to each side."""

    solids: list[list[Point]]
    strokes: list[list[Point]]
    radius: float = 0


def coords_of(item: Item) -> Sequence[float]:
    return item.coords or NO_COORDS.get(item.style.kind, (0.0, 0.0))


def corners(left: float, top: float, right: float, bottom: float) -> list[Point]:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def upright_box(item: Item) -> Area | None:
    """The box of a picture or a widget."""
    options, (x, y) = item.style.options, coords_of(item)
    if item.style.kind == "window":
        asked = options["window"].requested if options["window"] else (1, 1)
        size = (options["width"] or asked[0], options["height"] or asked[1])
    elif picture := PICTURES.get(options.get("image", "")):
        size = (picture.width, picture.height)
    elif options.get("bitmap"):
        size = (BITMAP_SIDE, BITMAP_SIDE)
    else:
        return None
    left, top = corner_of(x, y, *size, options["anchor"])
    return left, top, left + size[0], top + size[1]


def text_boxes(item: Item, margin: int = 0) -> list[list[Point]]:
    """The corners of each line of text."""
    options, block, (x, y) = item.style.options, block_of(item.style), coords_of(item)
    across, down = anchor_shares(options["anchor"])
    justified = {"left": 0, "center": 0.5, "right": 1}[options["justify"]]
    sine, cosine = sin(radians(options["angle"])), cos(radians(options["angle"]))
    height = block.height // len(block.lines)
    boxes: list[list[Point]] = []
    for index, width in enumerate(block.widths):
        left = int((block.width - width) * justified) - int(block.width * across)
        top = index * height - int(block.height * down)
        upright = corners(left - margin, top, left + width + margin, top + height)
        boxes.append([(x + a * cosine + b * sine, y + b * cosine - a * sine) for a, b in upright])
    return boxes


def band(start: Point, end: Point, radius: float, overshoot: float) -> list[Point]:
    """The rectangle that a stroke with square ends covers."""
    length = hypot(end[0] - start[0], end[1] - start[1]) or inf
    x, y = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    ends = (
        (start, -overshoot, radius),
        (end, overshoot, radius),
        (end, overshoot, -radius),
        (start, -overshoot, -radius),
    )
    return [(point[0] + x * along - y * aside, point[1] + y * along + x * aside) for point, along, aside in ends]


def figure_of(item: Item) -> Figure:
    """Any item but an oval."""
    style, coords = item.style, coords_of(item)
    kind, options = style.kind, style.options
    if kind == "text":
        return Figure(text_boxes(item) if options["text"] else [], [])
    if kind in ("image", "bitmap", "window"):
        box = upright_box(item)
        return Figure([corners(*box)] if box else [], [])
    radius = style.outline_width() / 2
    if kind == "line":
        points, heads = line_parts(coords, style)
        if options["capstyle"] == "round":
            return Figure(heads, [points], radius)
        overshoot = radius if options["capstyle"] == "projecting" else 0
        bands = [band(*ends, radius, overshoot) for ends in zip(points, points[1:], strict=False)]
        return Figure(heads + bands, [points[1:-1]], radius)
    if kind == "polygon":
        points = polygon_points(coords, style)
        return Figure([points], [points + points[:1]], min(radius, options["width"] / 2))
    points = arc_points(coords, style) if kind == "arc" else corners(*coords)
    if options.get("style") == "arc":
        return Figure([], [points], radius)
    return Figure([points] if options["fill"] or not radius else [], [points + points[:1]], radius)


def is_inside(x: float, y: float, polygon: list[Point]) -> bool:
    inside = False
    for (x0, y0), (x1, y1) in zip(polygon, polygon[1:] + polygon[:1], strict=True):
        if (y0 > y) != (y1 > y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0):
            inside = not inside
    return inside


def segments(points: list[Point]) -> list[tuple[Point, Point]]:
    return list(zip(points, points[1:] or points, strict=False))


def gap_to_segment(x: float, y: float, start: Point, end: Point) -> float:
    across, down = end[0] - start[0], end[1] - start[1]
    share = ((x - start[0]) * across + (y - start[1]) * down) / (across * across + down * down or 1)
    share = min(1, max(0, share))
    return hypot(x - start[0] - share * across, y - start[1] - share * down)


def gap_to_area(x: float, y: float, area: Area) -> float:
    return hypot(max(area[0] - x, 0, x - area[2]), max(area[1] - y, 0, y - area[3]))


def crosses(start: Point, end: Point, area: Area) -> bool:
    low, high = 0.0, 1.0
    for axis in (0, 1):
        change, near, far = end[axis] - start[axis], area[axis] - start[axis], area[axis + 2] - start[axis]
        if change:
            low, high = max(low, min(near / change, far / change)), min(high, max(near / change, far / change))
        elif near > 0 or far < 0:
            return False
    return low <= high


def reaches(start: Point, end: Point, radius: float, area: Area) -> bool:
    if crosses(start, end, area):
        return True
    gaps = [
        gap_to_area(*start, area),
        gap_to_area(*end, area),
        *(gap_to_segment(*c, start, end) for c in corners(*area)),
    ]
    return min(gaps) < radius


def oval_measure(x: float, y: float, coords: Sequence[float], growth: float) -> float:
    """Below 1 inside the oval, and above 1 outside it."""
    left, top, right, bottom = coords
    across, down = (right - left) / 2 + growth, (bottom - top) / 2 + growth
    return hypot((x - (left + right) / 2) / across, (y - (top + bottom) / 2) / down) if min(across, down) > 0 else inf


def whole_box(points: list[Point], margin: int) -> Box:
    """Tk rounds the first point towards zero, and adds a half to the others before it does."""
    (x, y), *rest = [(x, y) if isfinite(x + y) else (0, 0) for x, y in points]
    xs, ys = [int(x), *(int(x + 0.5) for x, _ in rest)], [int(y), *(int(y + 0.5) for _, y in rest)]
    return min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin


def line_box(item: Item) -> Box:
    points, heads = unsmoothed_parts(coords_of(item), item.style)
    left, top, right, bottom = whole_box(points + [head[0] for head in heads], nearest(item.style.outline_width()))
    return whole_box([(left, top), (right - 0.5, bottom - 0.5), *(corner for head in heads for corner in head)], 1)


def bounding_box(item: Item) -> Box | None:
    """With Tk's margin of a pixel or two."""
    style, coords = item.style, coords_of(item)
    kind = style.kind
    if kind in ("image", "bitmap", "window"):
        box = upright_box(item)
        return box and (int(box[0]), int(box[1]), int(box[2]), int(box[3]))
    if kind == "text":
        xs, ys = zip(*(corner for box in text_boxes(item, 1) for corner in box), strict=True)
        return floor(min(xs) + 0.5), floor(min(ys) + 0.5), floor(max(xs) + 0.5), floor(max(ys) + 0.5)
    if kind == "line":
        return line_box(item)
    width = style.outline_width()
    if kind == "polygon":
        return whole_box(points_of(coords), int((style.options["width"] + 1.5) / 2) + 1 if width else 1)
    if kind == "arc":
        return whole_box(arc_points(coords, style), int((width + 1) / 2 + 1) if width else 1)
    left, top, right, bottom = coords
    right, bottom, margin = max(right, left + 1), max(bottom, top + 1), int(width + 1) // 2
    return nearest(left) - margin, nearest(top) - margin, nearest(right) + margin, nearest(bottom) + margin


def pixels_of_text(item: Item) -> list[Area]:
    """The first and last pixels of each line of text that is not turned."""
    return [(first[0], first[1], last[0] - 1, last[1] - 1) for first, _, last, _ in text_boxes(item)]


def meets_text(item: Item, area: Area) -> bool:
    """Tk rounds the area to the text's own pixels, towards its top left corner."""
    lines = pixels_of_text(item)
    left, top = min(line[0] for line in lines), lines[0][1]
    x, y = left + int(area[0] + 0.5 - left), top + int(area[1] + 0.5 - top)
    right, bottom = x + int(area[2] - area[0] + 0.5), y + int(area[3] - area[1] + 0.5)
    return not item.style.options["text"] or any(
        right > line[0] - 0.5 and x < line[2] + 0.5 and bottom > line[1] - 0.5 and y < line[3] + 0.5 for line in lines
    )


def is_upright_text(item: Item) -> bool:
    return item.style.kind == "text" and not item.style.options["angle"]


def distance_to(item: Item, x: float, y: float) -> float:
    style = item.style
    if style.kind == "oval":
        left, top, right, bottom = item.coords
        width = style.outline_width()
        measure, reach = (
            oval_measure(x, y, item.coords, width / 2),
            hypot(x - (left + right) / 2, y - (top + bottom) / 2),
        )
        if measure > 1:
            return reach * (1 - 1 / measure)
        if style.options["fill"] or not width:
            return 0
        return max(
            0, reach / measure * (1 - measure) - width if measure else min(right - left, bottom - top) / 2 - width
        )
    if is_upright_text(item):
        return int(min(gap_to_area(x, y, line) for line in pixels_of_text(item)))
    solids, strokes, radius = figure_of(item)
    if any(is_inside(x, y, solid) for solid in solids):
        return 0
    gaps = [gap_to_segment(x, y, *side) for solid in solids for side in segments(solid + solid[:1])]
    gaps += [gap_to_segment(x, y, *side) - radius for stroke in strokes for side in segments(stroke)]
    return max(0, min(gaps, default=inf))


def overlaps(item: Item, area: Area) -> bool:
    style, coords = item.style, coords_of(item)
    if style.kind in ("rectangle", "oval"):
        left, top, right, bottom = coords
        half = style.outline_width() / 2
        gap = max(left - area[2], area[0] - right, top - area[3], area[1] - bottom) - half
        if gap > 0 or (gap == 0 and style.kind == "rectangle"):
            return False
        is_hollow = half > 0 and not style.options["fill"]
        if style.kind == "rectangle":
            is_within = area[0] >= left + half and area[1] >= top + half
            return not (is_hollow and is_within and area[2] <= right - half and area[3] <= bottom - half)
        x, y = min(max((left + right) / 2, area[0]), area[2]), min(max((top + bottom) / 2, area[1]), area[3])
        if is_hollow and all(oval_measure(*corner, coords, -half) < 1 for corner in corners(*area)):
            return False
        return oval_measure(x, y, coords, half) <= 1
    box = bounding_box(item)
    if box is None or (gap := max(box[0] - area[2], area[0] - box[2], box[1] - area[3], area[1] - box[3])) > 0:
        return False
    if style.kind in ("image", "bitmap", "window"):
        return gap < 0
    if is_upright_text(item):
        return int(area[2] + 1) > box[0] and int(area[3] + 1) > box[1] and meets_text(item, area)
    solids, strokes, radius = figure_of(item)
    return any(
        is_inside(area[0], area[1], solid) or any(crosses(*side, area) for side in segments(solid + solid[:1]))
        for solid in solids
    ) or any(reaches(*side, radius, area) for stroke in strokes for side in segments(stroke))


def is_enclosed(item: Item, area: Area) -> bool:
    if not overlaps(item, area):
        return False
    if item.style.kind == "text":
        # The area must go past its last pixels.
        area = (area[0], area[1], area[2] - 0.5, area[3] - 0.5)
    if item.style.kind == "oval":
        figure = Figure([], [points_of(item.coords)], item.style.outline_width() / 2)
    else:
        figure = figure_of(item)
    points = [(*point, 0.0) for solid in figure.solids for point in solid]
    points += [(*point, figure.radius) for stroke in figure.strokes for point in stroke]
    return bool(points) and all(
        area[0] <= x - r and x + r <= area[2] and area[1] <= y - r and y + r <= area[3] for x, y, r in points
    )
