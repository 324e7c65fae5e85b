from turtle import *

PARTY = ["red", "gold", "blue", "green", "purple", "orange"]


def open_window() -> None:
    setup(800, 400)
    speed(0)
    hideturtle()


def flags_for(length: int, width: int) -> int:
    return 0


def draw_flag(size: float, colour: str) -> None:
    pass


def draw_bunting(colours: list[str]) -> None:
    pass


open_window()
done()
