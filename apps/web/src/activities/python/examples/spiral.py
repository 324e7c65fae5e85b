# A rainbow spiral. Change the angle a little: try 91, 121 or 144.
from colorsys import hsv_to_rgb
from turtle import *

angle = 59

bgcolor("black")
speed(0)
hideturtle()

for step in range(240):
    pencolor(hsv_to_rgb(step % 6 / 6, 0.8, 1))
    pensize(1 + step / 80)
    forward(step)
    left(angle)
