"""Lights out: a click turns a lamp and its neighbours."""

from tkinter import Canvas, Event, Tk

SIDE, CELL = 4, 60
lit = [[(row + col) % 3 == 0 for col in range(SIDE)] for row in range(SIDE)]


def draw() -> None:
    canvas.delete("all")
    for row in range(SIDE):
        for col in range(SIDE):
            x, y = col * CELL, row * CELL
            canvas.create_oval(x + 6, y + 6, x + CELL - 4, y + CELL - 4, fill="gold" if lit[row][col] else "gray30")


def click(event: Event) -> None:
    row, col = event.y // CELL, event.x // CELL
    for r, c in [(row, col), (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]:
        lit[r][c] = not lit[r][c]
    draw()


root = Tk()
canvas = Canvas(root, width=SIDE * CELL, height=SIDE * CELL, background="black")
canvas.pack()
canvas.bind("<Button-1>", click)
draw()
root.mainloop()
