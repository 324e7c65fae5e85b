# Tetris, as a first-year student might write it: one board, one falling
# piece, and a canvas that is drawn afresh after every key and every tick.
#
# Left and Right move, Up turns, Down drops a row, space drops all the way,
# and r starts again.

import random
from tkinter import *

ROWS = 15
COLS = 10
CELL = 24
MARGIN = 30
EMPTY = "#1d2b53"
DELAY = 400

PIECES = [
    (["####"], "#29adff"),
    (["#..", "###"], "#5c7cfa"),
    (["..#", "###"], "#ffa300"),
    (["##", "##"], "#ffec27"),
    ([".##", "##."], "#00e436"),
    ([".#.", "###"], "#c774e8"),
    (["##.", ".##"], "#ff004d"),
]


class Data:
    pass


def init(data: Data) -> None:
    data.board = [[EMPTY] * COLS for row in range(ROWS)]
    data.score = 0
    data.isGameOver = False
    newFallingPiece(data)


def newFallingPiece(data: Data) -> None:
    shape, data.color = random.choice(PIECES)
    data.piece = [[mark == "#" for mark in line] for line in shape]
    data.row = 0
    data.col = COLS // 2 - len(data.piece[0]) // 2


def fallingCells(data: Data) -> list[tuple[int, int]]:
    cells = []
    for row in range(len(data.piece)):
        for col in range(len(data.piece[0])):
            if data.piece[row][col]:
                cells.append((data.row + row, data.col + col))
    return cells


def fallingPieceIsLegal(data: Data) -> bool:
    for row, col in fallingCells(data):
        if not (0 <= row < ROWS and 0 <= col < COLS) or data.board[row][col] != EMPTY:
            return False
    return True


def moveFallingPiece(data: Data, drow: int, dcol: int) -> bool:
    data.row += drow
    data.col += dcol
    if fallingPieceIsLegal(data):
        return True
    data.row -= drow
    data.col -= dcol
    return False


def rotateFallingPiece(data: Data) -> None:
    before = data.piece, data.row, data.col
    rows, cols = len(data.piece), len(data.piece[0])
    data.piece = [[data.piece[row][cols - 1 - col] for row in range(rows)] for col in range(cols)]
    data.row += rows // 2 - cols // 2
    data.col += cols // 2 - rows // 2
    if not fallingPieceIsLegal(data):
        data.piece, data.row, data.col = before


def removeFullRows(data: Data) -> None:
    kept = [row for row in data.board if EMPTY in row]
    removed = ROWS - len(kept)
    data.board = [[EMPTY] * COLS for row in range(removed)] + kept
    data.score += removed**2


def placeFallingPiece(data: Data) -> None:
    for row, col in fallingCells(data):
        data.board[row][col] = data.color
    removeFullRows(data)
    newFallingPiece(data)
    data.isGameOver = not fallingPieceIsLegal(data)


def keyPressed(event: Event, data: Data) -> None:
    if event.char == "r":
        init(data)
    elif data.isGameOver:
        return
    elif event.keysym == "Left":
        moveFallingPiece(data, 0, -1)
    elif event.keysym == "Right":
        moveFallingPiece(data, 0, 1)
    elif event.keysym == "Down":
        moveFallingPiece(data, 1, 0)
    elif event.keysym == "Up":
        rotateFallingPiece(data)
    elif event.keysym == "space":
        while moveFallingPiece(data, 1, 0):
            pass
        placeFallingPiece(data)


def timerFired(data: Data) -> None:
    if not data.isGameOver and not moveFallingPiece(data, 1, 0):
        placeFallingPiece(data)


def drawCell(canvas: Canvas, row: int, col: int, color: str) -> None:
    x = MARGIN + col * CELL
    y = MARGIN + row * CELL
    canvas.create_rectangle(x, y, x + CELL, y + CELL, fill=color, outline="#0b1026", width=2)


def redrawAll(canvas: Canvas, data: Data) -> None:
    canvas.delete(ALL)
    width, height = 2 * MARGIN + COLS * CELL, 2 * MARGIN + ROWS * CELL
    canvas.create_rectangle(0, 0, width, height, fill="#0b1026", width=0)
    for row in range(ROWS):
        for col in range(COLS):
            drawCell(canvas, row, col, data.board[row][col])
    for row, col in fallingCells(data):
        drawCell(canvas, row, col, data.color)
    canvas.create_text(width / 2, MARGIN / 2, text=f"Score: {data.score}", fill="white", font="Arial 13 bold")
    hint = "Game over! Press r" if data.isGameOver else "Arrows move, space drops"
    canvas.create_text(width / 2, height - MARGIN / 2, text=hint, fill="#c2c3c7", font="Arial 10")


def playTetris() -> None:
    root = Tk()
    root.title("Tetris")
    canvas = Canvas(root, width=2 * MARGIN + COLS * CELL, height=2 * MARGIN + ROWS * CELL, highlightthickness=0)
    canvas.pack()
    data = Data()
    init(data)

    def onKey(event: Event) -> None:
        keyPressed(event, data)
        redrawAll(canvas, data)

    def onTimer() -> None:
        timerFired(data)
        redrawAll(canvas, data)
        canvas.after(DELAY, onTimer)

    root.bind("<Key>", onKey)
    redrawAll(canvas, data)
    canvas.after(DELAY, onTimer)
    root.mainloop()


playTetris()
