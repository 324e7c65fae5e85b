# Pong against the computer: Up and Down move your bat, on the right.
import turtle

BAT_SPEED = 7
COMPUTER_SPEED = 3

screen = turtle.Screen()
screen.setup(640, 420)
screen.bgcolor("navy")
screen.tracer(0)


def piece(shape, colour, x):
    made = turtle.Turtle(shape)
    made.color(colour)
    made.penup()
    made.setx(x)
    return made


ball = piece("circle", "white", 0)
yours = piece("square", "gold", 290)
theirs = piece("square", "deep sky blue", -290)
yours.shapesize(4, 0.8)
theirs.shapesize(4, 0.8)
board = piece("blank", "white", 0)
board.sety(160)

dx, dy = 4, 3
push = 0
scores = [0, 0]


def set_push(value):
    global push
    push = value


def show_scores():
    board.clear()
    board.write(f"{scores[0]} : {scores[1]}", align="center", font=("Arial", 24, "bold"))


def tick():
    global dx, dy
    yours.sety(max(-170, min(170, yours.ycor() + push)))
    gap = ball.ycor() - theirs.ycor()
    theirs.sety(theirs.ycor() + max(-COMPUTER_SPEED, min(COMPUTER_SPEED, gap)))
    ball.goto(ball.xcor() + dx, ball.ycor() + dy)

    if abs(ball.ycor()) > 200:
        dy = -abs(dy) if ball.ycor() > 0 else abs(dy)
    bat = yours if dx > 0 else theirs
    if abs(ball.xcor() - bat.xcor()) < 18 and abs(ball.ycor() - bat.ycor()) < 50:
        dx = max(-12, min(12, -dx * 1.08))
        dy = (ball.ycor() - bat.ycor()) / 7
    if abs(ball.xcor()) > 330:
        scores[0 if dx > 0 else 1] += 1
        show_scores()
        ball.home()
        dx, dy = 4, 3

    screen.update()
    screen.ontimer(tick, 16)


screen.onkeypress(lambda: set_push(BAT_SPEED), "Up")
screen.onkeypress(lambda: set_push(-BAT_SPEED), "Down")
screen.onkeyrelease(lambda: set_push(0), "Up")
screen.onkeyrelease(lambda: set_push(0), "Down")
screen.listen()

show_scores()
tick()
screen.mainloop()
