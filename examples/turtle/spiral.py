"""A spiral through every hue. It asks how many sides to have."""

import colorsys
import turtle

sides = int(input("How many sides? "))
turtle.bgcolor("black")
turtle.tracer(0)
for step in range(360):
    turtle.pencolor(colorsys.hsv_to_rgb(step / 360, 0.8, 1))
    turtle.pensize(1 + step / 120)
    turtle.forward(step * 6 / sides)
    turtle.left(360 / sides + 1)
turtle.hideturtle()
turtle.done()
