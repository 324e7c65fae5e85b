# Move the bat with the mouse, a finger or the arrow keys. Click or press space to serve.
import random
import tkinter as tk

WIDTH, HEIGHT = 400, 440
COLOURS = ["#ef476f", "#f78c6b", "#ffd166", "#06d6a0", "#4cc9f0"]

root = tk.Tk()
root.title("Bricks")
canvas = tk.Canvas(root, width=WIDTH, height=HEIGHT, bg="#14213d", highlightthickness=0)
canvas.pack()

bat = canvas.create_rectangle(160, 410, 240, 420, fill="white", width=0)
ball = canvas.create_oval(193, 395, 207, 409, fill="#ffd166", width=0)
tally = canvas.create_text(12, 20, anchor="w", fill="white", font=("Arial", 13, "bold"))
notice = canvas.create_text(200, 270, text="Click or press space", fill="white", font=("Arial", 18))
across = down = score = lives = 0


def new_game():
    global score, lives
    score, lives = 0, 3
    canvas.delete("brick")
    for row, colour in enumerate(COLOURS):
        for column in range(8):
            x, y = 10 + 48 * column, 48 + 22 * row
            canvas.create_rectangle(x, y, x + 44, y + 18, fill=colour, width=0, tags="brick")
    show_tally()


def show_tally():
    canvas.itemconfig(tally, text=f"Score {score}    Lives {lives}")


def put_bat(x):
    x = max(40, min(WIDTH - 40, x))
    canvas.coords(bat, x - 40, 410, x + 40, 420)
    if down == 0:
        canvas.coords(ball, x - 7, 395, x + 7, 409)


def nudge(step):
    put_bat(canvas.coords(bat)[0] + 40 + step)


def serve(event):
    global across, down
    if down != 0:
        return
    if lives == 0 or not canvas.find_withtag("brick"):
        new_game()
    across, down = random.uniform(-3, 3), -4
    canvas.itemconfig(notice, text="")
    fly()


def rest(message):
    global down
    down = 0
    canvas.itemconfig(notice, text=message)
    show_tally()
    nudge(0)


def fly():
    global across, down, score, lives
    canvas.move(ball, across, down)
    left, top, right, bottom = canvas.coords(ball)
    if left < 0 or right > WIDTH:
        across = abs(across) if left < 0 else -abs(across)
    if top < 0:
        down = abs(down)
    for item in canvas.find_overlapping(left, top, right, bottom):
        if item == bat:
            across, down = (left - canvas.coords(bat)[0] - 33) / 9, -abs(down)
        elif "brick" in canvas.gettags(item):
            canvas.delete(item)
            score, down = score + 10, -down * 1.015
            show_tally()
            break
    if not canvas.find_withtag("brick"):
        rest("You win!")
    elif top > HEIGHT:
        lives -= 1
        rest("Serve again" if lives else "Game over")
    else:
        root.after(14, fly)


canvas.bind("<Motion>", lambda event: put_bat(event.x))
canvas.bind("<Button-1>", serve)
root.bind("<space>", serve)
root.bind("<Left>", lambda event: nudge(-24))
root.bind("<Right>", lambda event: nudge(24))
new_game()
root.mainloop()
