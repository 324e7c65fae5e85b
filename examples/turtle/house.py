"""A house on a hill, with the sun behind it."""

from turtle import *


def jump(x: float, y: float) -> None:
    penup()
    goto(x, y)
    pendown()


def shape_through(colour: str, *corners: tuple[float, float]) -> None:
    jump(*corners[-1])
    fillcolor(colour)
    begin_fill()
    for corner in corners:
        goto(corner)
    end_fill()


def box(colour: str, x: float, y: float, width: float, height: float) -> None:
    shape_through(colour, (x, y), (x + width, y), (x + width, y + height), (x, y + height))


def sun(x: float, y: float) -> None:
    pencolor("gold")
    for ray in range(12):
        jump(x, y)
        setheading(30 * ray)
        forward(75)
    jump(x, y)
    dot(90)


def hill() -> None:
    jump(0, -1000)
    setheading(0)
    color("dark olive green", "yellow green")
    begin_fill()
    circle(460, steps=120)
    end_fill()


def house() -> None:
    pencolor("saddle brown")
    box("firebrick", 45, 60, 25, 70)
    box("linen", -100, -110, 200, 140)
    shape_through("tomato", (-125, 30), (125, 30), (0, 135))
    box("steel blue", -65, -110, 50, 90)
    for x in (20, 47):
        for y in (-60, -33):
            box("light yellow", x, y, 27, 27)


setup(640, 480)
bgcolor("light sky blue")
speed("fastest")
pensize(4)
sun(-210, 140)
hill()
house()
jump(0, -190)
write("Home", align="center", font=("Arial", 28, "bold"))
hideturtle()
done()
