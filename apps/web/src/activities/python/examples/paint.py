# Click to throw paint. Space changes the colour, and C clears.
import random
import turtle

colours = ["deep pink", "orange", "lime green", "dodger blue"]

screen = turtle.Screen()
screen.setup(640, 480)
screen.tracer(0)
brush = turtle.Turtle(visible=False)
brush.penup()


def splash(x, y):
    brush.goto(x, y)
    brush.dot(60, colours[0])
    for drop in range(14):
        distance = random.randint(25, 80)
        brush.goto(x, y)
        brush.setheading(random.randint(0, 359))
        brush.forward(distance)
        brush.dot(30 - distance / 3, colours[0])
    screen.update()


def next_colour():
    colours.append(colours.pop(0))


def clear():
    brush.clear()
    screen.update()


for x in (-170, 0, 170):
    splash(x, -x / 2)
    next_colour()

screen.onclick(splash)
screen.onkeypress(next_colour, "space")
screen.onkeypress(clear, "c")
screen.listen()
screen.mainloop()
