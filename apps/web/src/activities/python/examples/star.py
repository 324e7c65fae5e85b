# A star. Try 7 or 9 points, or other colours.
from turtle import *

points = 5
size = 300

bgcolor("midnight blue")
color("gold", "orange")
pensize(6)

penup()
goto(-size / 2, size / 6)
pendown()

begin_fill()
for point in range(points):
    forward(size)
    right(180 - 180 / points)
end_fill()
hideturtle()
