"""Pixels, to and from their channels."""

from array import array
from collections.abc import Sequence

type Pixels = array[int]
type Levels = bytes | bytearray

OPAQUE = 0xFF000000


def pixel_of(levels: Sequence[int]) -> int:
    """From red, green, blue and perhaps alpha."""
    return levels[0] | levels[1] << 8 | levels[2] << 16 | (levels[3] << 24 if len(levels) > 3 else OPAQUE)


def levels_in(pixel: int) -> tuple[int, int, int, int]:
    return pixel & 255, pixel >> 8 & 255, pixel >> 16 & 255, pixel >> 24


def filled(count: int, pixel: int = 0) -> Pixels:
    return array("I", [pixel]) * count


def joined(red: Levels, green: Levels, blue: Levels, alpha: Levels | None = None) -> Pixels:
    data = bytearray(b"\xff" * (4 * len(red)))
    data[0::4], data[1::4], data[2::4] = red, green, blue
    if alpha is not None:
        data[3::4] = alpha
    return array("I", data)


def split(pixels: Pixels) -> list[bytes]:
    data = pixels.tobytes()
    return [data[channel::4] for channel in range(4)]


def interleaved(data: Levels, count: int) -> Pixels:
    """From samples of grey, grey and alpha, three colours, or three and alpha."""
    planes = [data[channel::count] for channel in range(count)]
    return joined(planes[0], planes[0], *planes) if count < 3 else joined(*planes)


def from_palette(indexes: Levels, colours: bytes, alphas: bytes = b"") -> Pixels:
    tables = [*(colours[channel::3].ljust(256, b"\0") for channel in range(3)), alphas.ljust(256, b"\xff")]
    return joined(*(indexes.translate(table[:256]) for table in tables))


def unpacked(row: Levels, bits: int) -> Levels:
    """Samples of under 8 bits, as a byte each."""
    if bits >= 8:
        return row
    each = 8 // bits
    samples = bytearray(len(row) * each)
    for place in range(each):
        shift = 8 - bits * (place + 1)
        samples[place::each] = [byte >> shift & (1 << bits) - 1 for byte in row]
    return samples


def over(top: int, bottom: int) -> int:
    """One pixel laid on another."""
    if top >= OPAQUE or bottom < 1 << 24:
        return top
    if top < 1 << 24:
        return bottom
    *upper, weight = levels_in(top)
    *lower, rest = levels_in(bottom)
    rest = rest * (255 - weight) / 255
    mixed = [(one * weight + other * rest) / (weight + rest) for one, other in zip(upper, lower, strict=True)]
    return pixel_of([round(level) for level in (*mixed, weight + rest)])
