"""Pillow's modes. Whatever its mode, a picture is kept with four channels."""

from array import array
from functools import lru_cache
from operator import index
from typing import Any

from tortile.absent import NotAvailableError
from tortile.pixels.channels import OPAQUE, Pixels, joined, levels_in, pixel_of, split

MODES = ("RGB", "RGBA", "L", "LA")


def check_mode(mode: str) -> str:
    if mode not in MODES:
        hint = 'Convert the picture to "RGB" first.' if mode == "P" else f"The modes are {', '.join(MODES)}."
        raise NotAvailableError(f'the pixels of mode "{mode}" are not available here. {hint}')
    return mode


def grey_of(red: int, green: int, blue: int) -> int:
    """By the weights of ITU-R 601, in 65,536ths."""
    return 19595 * red + 38470 * green + 7471 * blue + 32768 >> 16


@lru_cache(maxsize=1 << 16)
def value_of(pixel: int, mode: str) -> Any:
    """A pixel as a program gets it."""
    levels = levels_in(pixel)
    if check_mode(mode).startswith("RGB"):
        return levels[: len(mode)]
    return grey_of(*levels[:3]) if mode == "L" else (grey_of(*levels[:3]), levels[3])


def pixel_in(mode: str, value: Any) -> int:
    """A pixel from a program's colour. None is black, and transparent if the mode can be."""
    if type(value) is tuple and len(value) == 3:
        red, green, blue = value
        if type(red) is type(green) is type(blue) is int and not (red | green | blue) >> 8:
            return red | green << 8 | blue << 16 | OPAQUE
    solid = 0 if mode.endswith("A") else OPAQUE
    if isinstance(value, str):
        from PIL.ImageColor import getcolor

        value = getcolor(value, mode)
    if not isinstance(value, tuple):
        if not isinstance(value, int | None):
            raise TypeError("color must be int or tuple")
        if not mode.startswith("L"):
            return (value or 0) & 0xFFFFFFFF | solid
        value = (value or 0, 0)
    levels = [min(255, max(0, index(level))) for level in value]
    return pixel_of(levels[:1] * 2 + levels if len(levels) < 3 else levels) | solid


def converted(pixels: Pixels, mode: str) -> Pixels:
    red, green, blue, alpha = split(pixels)
    if mode.startswith("L"):
        red = green = blue = bytes(map(grey_of, red, green, blue, strict=True))
    return joined(red, green, blue, alpha if mode.endswith("A") else None)


def blended(top: Pixels, bottom: Pixels, weights: bytes) -> Pixels:
    """Each channel, alpha too, goes from the bottom's at a weight of 0 to the top's at 255."""

    def blend(one: int, other: int, weight: int) -> int:
        if weight in (0, 255):
            return one if weight else other
        pairs = zip(levels_in(one), levels_in(other), strict=True)
        return pixel_of([(upper * weight + lower * (255 - weight) + 127) // 255 for upper, lower in pairs])

    return array("I", map(blend, top, bottom, weights, strict=True))
