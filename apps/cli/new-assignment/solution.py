from turtle import *


def draw_star(size: float) -> None:
    for _ in range(5):
        forward(size)
        right(144)


def corners(points: list[int]) -> list[int]:
    return [2 * count for count in points]


def draw_sky(count: int) -> None:
    for index in range(count):
        teleport(-300 + 100 * index, 200)
        draw_star(60)
