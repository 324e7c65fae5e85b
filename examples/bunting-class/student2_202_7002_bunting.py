from turtle import *

PARTY = ["red", "gold", "blue", "green", "purple", "orange"]
hung: list[str] = []


def open_window() -> None:
    setup(800, 400)
    speed(0)
    hideturtle()


def flags_for(length: int, width: int) -> int:
    return round(length / width)


def draw_flag(size: float, colour: str) -> None:
    color(colour)
    pendown()
    begin_fill()
    for _ in range(3):
        forward(size)
        left(120)
    end_fill()
    penup()


def draw_bunting(colours: list[str]) -> None:
    step = min(120, 720 / max(1, len(colours)))
    penup()
    for index, colour in enumerate(colours):
        goto(-360 + index * step, 100)
        draw_flag(step - 10, colour)


def hang() -> None:
    hung.append(PARTY[len(hung) % len(PARTY)])
    clear()
    draw_bunting(hung)
    goto(0, -120)
    color("black")
    write(f"Flags: {len(hung)}", align="center", font=("Arial", 24, "bold"))


open_window()
onkey(hang, "space")
listen()
done()
