# One function draws every house. Add a house of your own at the end.
from turtle import *


def shape_at(x, y, colour, corners):
    """Fills a shape whose corners are measured from (x, y)."""
    penup()
    goto(x, y)
    color(colour)
    begin_fill()
    for across, up in corners:
        goto(x + across, y + up)
    end_fill()


def box(x, y, width, height, colour):
    shape_at(x, y, colour, [(width, 0), (width, height), (0, height)])


def house(x, floors, colour):
    top = -120 + 60 * floors
    box(x, -120, 100, 60 * floors, colour)
    shape_at(x - 8, top, "firebrick", [(58, 50), (116, 0)])
    box(x + 38, -120, 24, 42, "saddle brown")
    for floor in range(1, floors):
        box(x + 16, -106 + 60 * floor, 24, 30, "light yellow")
        box(x + 60, -106 + 60 * floor, 24, 30, "light yellow")


setup(640, 440)
bgcolor("light sky blue")
speed(0)
hideturtle()

penup()
goto(230, 150)
dot(80, "gold")
box(-320, -220, 640, 100, "yellow green")

house(-270, 2, "salmon")
house(-160, 4, "khaki")
house(-50, 3, "medium turquoise")
house(60, 2, "plum")
