# It asks two questions, and then draws your name in a ring.
from turtle import *

name = input("What is your name? ") or "Turtle"
count = int(numinput("Rosette", "How many times round?", 12, 3, 36) or 12)
print("Here you are, " + name + "!")

colours = ["crimson", "dark orange", "sea green", "royal blue"]
speed(0)
pensize(3)

for turn in range(count):
    color(colours[turn % len(colours)])
    circle(70)
    penup()
    forward(190)
    write(name, align="center", font=("Arial", 16, "bold"))
    backward(190)
    pendown()
    left(360 / count)
