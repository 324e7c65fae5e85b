from turtle import *


def draw_star(size: float) -> None:
    """Draws a five-pointed star. Its first line runs forward from the turtle, and it turns right."""


def corners(points: list[int]) -> list[int]:
    """For stars with these numbers of points, the corners of each outline."""
    return []


def draw_sky(count: int) -> None:
    """Draws that many stars, none touching another."""
