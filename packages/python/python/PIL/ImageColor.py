"""Colours by name."""

import re
from typing import Any

from PIL._modes import pixel_in, value_of

from tortile.display.colours import hex_of


def getrgb(color: str) -> tuple[int, ...]:
    if re.fullmatch(r"#[0-9a-fA-F]{8}", color):
        return tuple(bytes.fromhex(color[1:]))
    if re.fullmatch(r"rgba?\((?:\s*\d+\s*,){2,3}\s*\d+\s*\)", color):
        return tuple(map(int, re.findall(r"\d+", color)))
    if (known := hex_of(color)) is None:
        raise ValueError(f"unknown color specifier: {color!r}")
    return tuple(bytes.fromhex(known[1:]))


def getcolor(color: str, mode: str) -> Any:
    return value_of(pixel_in("RGBA", getrgb(color)), mode)
