# Snake: steer with the arrow keys. Make it faster, or add a second apple.
import random
import time
import turtle

CELL = 24
EDGE = 9
PAUSE = 0.15

screen = turtle.Screen()
screen.setup(CELL * (2 * EDGE + 1), CELL * (2 * EDGE + 1))
screen.bgcolor("dark slate gray")
screen.tracer(0)
pen = turtle.Turtle("square", visible=False)
pen.penup()

snake = [(-4, 0), (-3, 0), (-2, 0), (-1, 0), (0, 0)]
apple = (5, 3)
direction = None


def steer(x, y):
    global direction
    head = snake[-1]
    # The snake cannot turn back on its own neck.
    if (head[0] + x, head[1] + y) != snake[-2]:
        direction = (x, y)


def draw(message):
    pen.clear()
    pen.color("lime green")
    for x, y in snake:
        pen.goto(x * CELL, y * CELL)
        pen.stamp()
    pen.goto(apple[0] * CELL, apple[1] * CELL)
    pen.dot(CELL, "tomato")
    pen.goto(0, (EDGE - 1) * CELL)
    pen.color("white")
    pen.write(message, align="center", font=("Arial", 16, "bold"))
    screen.update()


screen.onkeypress(lambda: steer(0, 1), "Up")
screen.onkeypress(lambda: steer(0, -1), "Down")
screen.onkeypress(lambda: steer(-1, 0), "Left")
screen.onkeypress(lambda: steer(1, 0), "Right")
screen.listen()

draw("Press an arrow key")
score = 0
while True:
    time.sleep(PAUSE)
    if direction is None:
        continue
    head = (snake[-1][0] + direction[0], snake[-1][1] + direction[1])
    if head in snake[1:] or max(abs(head[0]), abs(head[1])) > EDGE:
        break
    snake.append(head)
    if head == apple:
        score += 1
        while apple in snake:
            apple = (random.randint(-EDGE, EDGE), random.randint(-EDGE, EDGE))
    else:
        snake.pop(0)
    draw(f"Score: {score}")

draw(f"Game over. Score: {score}")
turtle.bye()
