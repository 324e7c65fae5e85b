"""Tk's colour names and the measures of the fonts. Both come from @tortile/core."""

import json
from array import array
from typing import TypedDict

# The letters up to here are measured, and the rest estimated.
MEASURED = 0x2700


class Face(TypedDict):
    unitsPerEm: int
    ascent: int
    descent: int
    # By code point. It is 0 where the face has no such letter. An array is small, and each run copies all memory.
    advances: array[int]


with open("/tortile/tables.json", encoding="ascii") as file:
    tables = json.load(file)

COLOURS: dict[str, str] = tables["colours"]
# By names such as "sans", "serif bold" and "mono bold italic".
FACES: dict[str, Face] = {
    name: face | {"advances": array("H", [face["advances"].get(str(code), 0) for code in range(MEASURED)])}
    for name, face in tables["faces"].items()
}
del tables
