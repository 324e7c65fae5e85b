# Name: Student 3

import math
import random
from tkinter import ALL, Canvas, Event, Tk


class Data:
    """Holds the state of a game. Give it any attributes that you need."""


def lookAndSay(values: list) -> list:
    """Each run of equal values, as a tuple of its length and its value."""
    runs = []
    for value in values:
        if runs and runs[-1][1] == value:
            runs[-1] = (runs[-1][0] + 1, value)
        else:
            runs.append((1, value))
    return runs


def inverseLookAndSay(runs: list) -> list:
    """The list that lookAndSay was given."""
    return [value for count, value in runs for _ in range(count)]


def nondestructiveRemoveRepeats(values: list) -> list:
    """A new list with only the first of each value."""
    return [value for place, value in enumerate(values) if value not in values[:place]]


def destructiveRemoveRepeats(values: list) -> None:
    """The same, but it changes the list itself and returns nothing."""
    values = nondestructiveRemoveRepeats(values)


def bestScrabbleScore(dictionary: list, letterScores: list, hand: list) -> tuple | None:
    """The best word that the hand makes and its score. For a tie, a list of the words. With no word, None."""
    words = [word for word in dictionary if all(word.count(letter) <= hand.count(letter) for letter in word)]
    if not words:
        return None
    scores = [sum(letterScores[ord(letter) - ord("a")] for letter in word) for word in words]
    best = [word for word, score in zip(words, scores) if score == max(scores)]
    return (best[0] if len(best) == 1 else best, max(scores))


def drawArrow(canvas: Canvas, x: float, y: float, heading: float) -> None:
    """Draws the tortoise. Its heading is in degrees to the left of east."""
    angles = [math.radians(heading + turn) for turn in (0, 135, -135)]
    canvas.create_polygon([(x + 10 * math.cos(angle), y - 10 * math.sin(angle)) for angle in angles])


def init(data: Data) -> None:
    """The program is in data.code. None of it has run yet."""
    data.lines = data.code.splitlines()
    data.counter = 0
    colours = ["red", "orange", "yellow", "green", "blue", "purple", "none"]
    data.boxes = ["color " + colour for colour in colours] + ["move 5", "move 25", "move 50"]


def insert(data: Data, command: str) -> None:
    data.lines.append(command)
    data.counter += 1


def keyPressed(event: Event, data: Data) -> None:
    """Return runs one more line. Left and Right put in a turn of 30 degrees, and run it."""
    if event.keysym == "Return" and data.counter < len(data.lines):
        data.counter += 1
    elif event.keysym in ("Left", "Right"):
        insert(data, event.keysym.lower() + " 30")


def mousePressed(event: Event, data: Data) -> None:
    """A click on one of the ten boxes puts in its command, and runs it."""
    if event.y > data.height - 50:
        insert(data, data.boxes[min(9, event.x * 10 // data.width)])


def runProgram(canvas: Canvas, data: Data, currentLine: int) -> None:
    """Draws what the first lines do: color, move, left and right. A # starts a comment."""
    x, y, heading, colour = data.width / 2, data.height / 2, 0, "black"
    for line in data.lines[:currentLine]:
        verb, _, value = line.split("#")[0].strip().partition(" ")
        if verb == "color":
            colour = value
        elif verb == "left":
            heading += int(value)
        elif verb == "right":
            heading -= int(value)
        elif verb == "move":
            toX = x + int(value) * math.cos(math.radians(heading))
            toY = y + int(value) * math.sin(math.radians(heading))
            if colour != "none":
                canvas.create_line(x, y, toX, toY, fill=colour, width=4)
            x, y = toX, toY
    drawArrow(canvas, x, y, heading)


def redrawAll(canvas: Canvas, data: Data) -> None:
    """Draws the lines so far in grey at the left, their picture, and the boxes at the bottom."""
    canvas.create_text(10, 0, text="\n".join(data.lines[: data.counter]), anchor="nw", fill="gray")
    runProgram(canvas, data, data.counter)
    side = data.width / 10
    for place, command in enumerate(data.boxes):
        verb, value = command.split()
        fill = "white" if verb == "move" or value == "none" else value
        canvas.create_rectangle(place * side, data.height - 50, (place + 1) * side, data.height, fill=fill)
        if verb == "move":
            canvas.create_text((place + 0.5) * side, data.height - 25, text=value)


def starterCards() -> list:
    """Timeline's cards, shuffled. Each is an event and its year."""
    cards = [
        ("Domestication of the Cat", -4500),
        ("Creation of the Pythagorean Theorem", -548),
        ("Invention of Chess", 570),
        ("First Calculating Machine", 1642),
        ("Invention of the Telegraph", 1837),
        ("Invention of Morse Code", 1838),
        ("Invention of the Plastic Bottle", 1963),
        ("Invention of the Computer Mouse", 1963),
        ("Invention of the Laptop Computer", 1981),
        ("First Public Internet Access", 1990),
    ]
    random.shuffle(cards)
    return cards


def initTimeline(data: Data) -> None:
    """One card starts the timeline, and the rest are the hand."""


def mousePressedTimeline(event: Event, data: Data) -> None:
    """A click chooses a card of the hand or of the timeline. A click on no card clears both."""


def keyPressedTimeline(event: Event, data: Data) -> None:
    """Left or Right tries the card on that side, for a point or for one less. r starts again."""


def redrawAllTimeline(canvas: Canvas, data: Data) -> None:
    """Draws the timeline with its years above, the hand below, and the score."""


# What follows opens the windows and calls your functions. Leave it as it is.
def runTortoiseAnimation(code: str, width: int = 500, height: int = 500) -> None:
    data = Data()
    data.width, data.height = width, height
    data.code = code
    root = Tk()
    canvas = Canvas(root, width=width, height=height, highlightthickness=0, background="white")
    canvas.pack()

    def show() -> None:
        canvas.delete(ALL)
        redrawAll(canvas, data)

    def onKey(event: Event) -> None:
        keyPressed(event, data)
        show()

    def onClick(event: Event) -> None:
        mousePressed(event, data)
        show()

    init(data)
    root.bind("<Key>", onKey)
    root.bind("<Button-1>", onClick)
    show()
    root.mainloop()


def runTimelineGame(width: int = 1200, height: int = 400) -> None:
    data = Data()
    data.width, data.height = width, height
    root = Tk()
    canvas = Canvas(root, width=width, height=height, highlightthickness=0, background="white")
    canvas.pack()

    def show() -> None:
        canvas.delete(ALL)
        redrawAllTimeline(canvas, data)

    def onKey(event: Event) -> None:
        keyPressedTimeline(event, data)
        show()

    def onClick(event: Event) -> None:
        mousePressedTimeline(event, data)
        show()

    initTimeline(data)
    root.bind("<Key>", onKey)
    root.bind("<Button-1>", onClick)
    show()
    root.mainloop()


if __name__ == "__main__":
    runTortoiseAnimation("\n# A flag\ncolor brown\nleft 90\nmove 120\ncolor red\nright 120\nmove 50\nright 120\nmove 50\n")
