# Name:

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


def newFallingPiece(data: Data) -> None:
    """Picks a piece at random, and puts it at the top, in the middle."""


def fallingPieceIsLegal(data: Data) -> bool:
    """Whether each block of the falling piece is on an empty cell of the board."""


def moveFallingPiece(data: Data, drow: int, dcol: int) -> bool:
    """Moves the piece if it can, and tells whether it did."""


def rotateFallingPiece(data: Data) -> None:
    """Turns the piece a quarter to the left about its middle, if it fits."""


def placeFallingPiece(data: Data) -> None:
    """Makes the piece part of the board."""


def removeFullRows(data: Data) -> None:
    """Takes out the full rows, and adds the square of their number to the score."""


def keyPressed(event: Event, data: Data) -> None:
    """Left, Right and Down move the piece, Up turns it, and r starts again."""


def timerFired(data: Data) -> None:
    """Moves the piece down. If it cannot, places it and brings the next, or ends the game."""


def drawCell(canvas: Canvas, row: int, col: int, colour: str) -> None:
    """Draws one cell."""


def drawBoard(canvas: Canvas, data: Data) -> None:
    """Draws every cell, on an orange background."""


def drawFallingPiece(canvas: Canvas, data: Data) -> None:
    """Draws the piece over the board."""


def drawScore(canvas: Canvas, data: Data) -> None:
    """Shows the score, and says when the game is over."""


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
