# Name: Student 1

import random
from tkinter import ALL, Canvas, Event, Tk

ROWS, COLS, CELL, MARGIN = 15, 10, 20, 25
EMPTY = "blue"

# Each piece's rows, and its colour.
PIECES = [
    (["####"], "red"),
    (["#..", "###"], "yellow"),
    (["..#", "###"], "magenta"),
    (["##", "##"], "pink"),
    ([".##", "##."], "cyan"),
    ([".#.", "###"], "green"),
    (["##.", ".##"], "orange"),
]


class Data:
    """Holds the state of a game. Give it any attributes that you need."""


def init(data: Data) -> None:
    """Starts a game: an empty board, no score, and a first piece."""
    data.board = [[EMPTY] * COLS for row in range(ROWS)]
    data.score = 0
    data.isGameOver = False
    newFallingPiece(data)


def newFallingPiece(data: Data) -> None:
    """Picks a piece at random, and puts it at the top, in the middle."""
    data.piece, data.colour = PIECES[random.randint(0, len(PIECES) - 1)]
    data.row = 0
    data.col = COLS // 2 - len(data.piece[0]) // 2


def blocksOf(data: Data) -> list:
    rows, cols = len(data.piece), len(data.piece[0])
    return [(data.row + r, data.col + c) for r in range(rows) for c in range(cols) if data.piece[r][c] == "#"]


def fallingPieceIsLegal(data: Data) -> bool:
    """Whether each block of the falling piece is on an empty cell of the board."""
    for row, col in blocksOf(data):
        if row < 0 or row >= ROWS or col < 0 or col >= COLS or data.board[row][col] != EMPTY:
            return False
    return True


def moveFallingPiece(data: Data, drow: int, dcol: int) -> bool:
    """Moves the piece if it can, and tells whether it did."""
    data.row, data.col = data.row + drow, data.col + dcol
    if fallingPieceIsLegal(data):
        return True
    data.row, data.col = data.row - drow, data.col - dcol
    return False


def rotateFallingPiece(data: Data) -> None:
    """Turns the piece a quarter to the left about its middle, if it fits."""
    piece, row, col = data.piece, data.row, data.col
    rows, cols = len(piece), len(piece[0])
    data.piece = [[piece[r][cols - 1 - c] for r in range(rows)] for c in range(cols)]
    data.row += rows // 2 - cols // 2
    data.col += cols // 2 - rows // 2
    if not fallingPieceIsLegal(data):
        data.piece, data.row, data.col = piece, row, col


def placeFallingPiece(data: Data) -> None:
    """Makes the piece part of the board."""
    for row, col in blocksOf(data):
        data.board[row][col] = data.colour
    removeFullRows(data)


def removeFullRows(data: Data) -> None:
    """Takes out the full rows, and adds the square of their number to the score."""
    kept = [row for row in data.board if EMPTY in row]
    full = ROWS - len(kept)
    data.board = [[EMPTY] * COLS for row in range(full)] + kept
    data.score += full**2


def keyPressed(event: Event, data: Data) -> None:
    """Left, Right and Down move the piece, Up turns it, and r starts again."""
    if event.keysym == "r":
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


def timerFired(data: Data) -> None:
    """Moves the piece down. If it cannot, places it and brings the next, or ends the game."""
    if data.isGameOver or moveFallingPiece(data, 1, 0):
        return
    placeFallingPiece(data)
    newFallingPiece(data)
    data.isGameOver = not fallingPieceIsLegal(data)


def drawCell(canvas: Canvas, row: int, col: int, colour: str) -> None:
    """Draws one cell."""
    x, y = MARGIN + col * CELL, MARGIN + row * CELL
    canvas.create_rectangle(x, y, x + CELL, y + CELL, fill=colour, width=2)


def drawBoard(canvas: Canvas, data: Data) -> None:
    """Draws every cell, on an orange background."""
    canvas.create_rectangle(0, 0, data.width, data.height, fill="orange", width=0)
    for row in range(ROWS):
        for col in range(COLS):
            drawCell(canvas, row, col, data.board[row][col])


def drawFallingPiece(canvas: Canvas, data: Data) -> None:
    """Draws the piece over the board."""
    for row, col in blocksOf(data):
        drawCell(canvas, row, col, data.colour)


def drawScore(canvas: Canvas, data: Data) -> None:
    """Shows the score, and says when the game is over."""
    canvas.create_text(data.width / 2, MARGIN / 2, text=f"Score: {data.score}", font="Arial 12 bold")
    if data.isGameOver:
        canvas.create_text(data.width / 2, data.height / 3, text="Game over!", fill="white", font="Arial 24 bold")


def redrawAll(canvas: Canvas, data: Data) -> None:
    drawBoard(canvas, data)
    drawFallingPiece(canvas, data)
    drawScore(canvas, data)


# What follows opens the window and calls your functions. Leave it as it is.
def playTetris(width: int = 2 * MARGIN + COLS * CELL, height: int = 2 * MARGIN + ROWS * CELL) -> None:
    data = Data()
    data.width, data.height = width, height
    root = Tk()
    canvas = Canvas(root, width=width, height=height, highlightthickness=0, background="white")
    canvas.pack()

    def show() -> None:
        canvas.delete(ALL)
        redrawAll(canvas, data)

    def onKey(event: Event) -> None:
        keyPressed(event, data)
        show()

    def onTimer() -> None:
        timerFired(data)
        show()
        canvas.after(400, onTimer)

    init(data)
    root.bind("<Key>", onKey)
    canvas.after(400, onTimer)
    show()
    root.mainloop()


if __name__ == "__main__":
    playTetris()
