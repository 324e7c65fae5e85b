# Six turtles race to the line. Can you make your favourite cheat?
import random
import turtle

colours = ["red", "orange", "gold", "green", "blue", "purple"]
finish = 240

screen = turtle.Screen()
screen.setup(640, 400)
screen.bgcolor("honeydew")

judge = turtle.Turtle(visible=False)
judge.speed(0)
judge.pensize(4)
judge.teleport(finish, -150)
judge.goto(finish, 150)

racers = []
for lane, colour in enumerate(colours):
    racer = turtle.Turtle("turtle")
    racer.color(colour)
    racer.shapesize(1.6)
    racer.pensize(5)
    racer.teleport(-270, 125 - 50 * lane)
    racers.append(racer)

winner = None
while winner is None:
    racer = random.choice(racers)
    racer.forward(random.randint(5, 30))
    if racer.xcor() >= finish:
        winner = racer.pencolor()

judge.teleport(0, 155)
judge.write(winner.title() + " wins!", align="center", font=("Arial", 22, "bold"))
