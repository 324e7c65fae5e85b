# A branch is a stick with two smaller branches on it.
# Click a twig to see the calls that drew it.
import random
import turtle

t = turtle.Turtle()


def branch(length, depth):
    if depth == 0:
        t.dot(random.randint(10, 20), random.choice(["hot pink", "pink", "orchid"]))
        return
    lean = random.randint(15, 32)
    t.pensize(depth * 1.5)
    t.pendown()
    t.forward(length)
    t.left(lean)
    branch(length * 0.78, depth - 1)
    t.right(2 * lean)
    branch(length * 0.72, depth - 1)
    t.left(lean)
    t.penup()
    t.backward(length)


turtle.bgcolor("alice blue")
turtle.tracer(4)
t.color("saddle brown")
t.hideturtle()
t.penup()
t.goto(0, -210)
t.left(90)
branch(110, 8)
turtle.update()
