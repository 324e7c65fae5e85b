"""The options that turtle gives its canvas's items."""

from functools import lru_cache

from tortile.display.styles import PLAIN, Style


@lru_cache(maxsize=4096)
def line_style(colour: str, width: float) -> Style:
    return PLAIN["line"].changed({"fill": colour, "width": max(0, float(width)), "capstyle": "round"})


@lru_cache(maxsize=4096)
def polygon_style(fill: str, outline: str, width: float) -> Style:
    return PLAIN["polygon"].changed({"fill": fill, "outline": outline, "width": max(0, float(width))})


NO_LINE = line_style("", 2)
NO_POLYGON = polygon_style("", "", 1)
