"""Tk's colour names and the widths of the font's letters. Both come from @tortile/core."""

import json

with open("/tortile/tables.json", encoding="ascii") as file:
    tables = json.load(file)

COLOURS: dict[str, str] = tables["colours"]
# For each weight, the widths of the first characters of Unicode, as shares of the font's size.
WIDTHS: dict[str, list[float]] = tables["widths"]
