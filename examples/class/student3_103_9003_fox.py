# Four-piece jigsaw
#
# This is my own work.
#
#    Student no: n0000003
#    Student name: Student 3
#
# An example with one fault: pieces in the box are off centre.

from turtle import *
from math import *

PIECE_SIZE = 300
BOX_SIZE = 500
CENTRES = {'Top left': (-450, 150), 'Top right': (-150, 150),
           'Bottom left': (-450, -150), 'Bottom right': (-150, -150),
           'In box': (350, 0)}


# Draws the four squares and the box, and leaves the pen up.
def draw_guides():
    for place in sorted(CENTRES):
        x, y = CENTRES[place]
        side = BOX_SIZE if place == 'In box' else PIECE_SIZE
        penup()
        goto(x - side / 2, y - side / 2)
        setheading(0)
        width(5 if place == 'In box' else 3)
        color('black' if place == 'In box' else 'grey')
        pendown()
        for corner in range(4):
            forward(side)
            left(90)
    penup()
    width(1)
    color('black')


# ----- The data sets -----

attempt_00 = []
attempt_01 = [['Piece A', 'In box']]
attempt_02 = [['Piece B', 'In box']]
attempt_03 = [['Piece C', 'In box']]
attempt_04 = [['Piece D', 'In box']]
attempt_05 = [['Piece A', 'Top left']]
attempt_06 = [['Piece B', 'Bottom right']]
attempt_07 = [['Piece C', 'Top right']]
attempt_08 = [['Piece D', 'Bottom left']]
attempt_09 = [['Piece A', 'Bottom left']]
attempt_10 = [['Piece B', 'Top left']]
attempt_11 = [['Piece C', 'Bottom right']]
attempt_12 = [['Piece D', 'Top right']]
attempt_13 = [['Piece A', 'In box'],
              ['Piece B', 'In box'],
              ['Piece C', 'In box'],
              ['Piece D', 'In box']]
attempt_14 = [['Piece D', 'In box'],
              ['Piece C', 'In box'],
              ['Piece B', 'In box'],
              ['Piece A', 'In box']]
attempt_15 = [['Piece C', 'In box'],
              ['Piece D', 'In box'],
              ['Piece A', 'In box'],
              ['Piece B', 'In box']]
attempt_16 = [['Piece A', 'Top right'],
              ['Piece B', 'Bottom left']]
attempt_17 = [['Piece D', 'Bottom right'],
              ['Piece C', 'In box']]
attempt_18 = [['Piece C', 'Bottom right'],
              ['Piece A', 'Bottom right']]
attempt_19 = [['Piece B', 'In box'],
              ['Piece D', 'Top left'],
              ['Piece C', 'In box']]
attempt_20 = [['Piece C', 'Top left'],
              ['Piece D', 'Top right'],
              ['Piece A', 'Bottom left']]
attempt_21 = [['Piece A', 'In box'],
              ['Piece D', 'Bottom left'],
              ['Piece C', 'Top right']]
attempt_22 = [['Piece A', 'Bottom left'],
              ['Piece B', 'Top right'],
              ['Piece C', 'Bottom right'],
              ['Piece D', 'In box']]
attempt_23 = [['Piece D', 'Bottom right'],
              ['Piece C', 'In box'],
              ['Piece B', 'Top right'],
              ['Piece A', 'Top left']]
attempt_24 = [['Piece C', 'Bottom right'],
              ['Piece D', 'Top left'],
              ['Piece A', 'In box'],
              ['Piece B', 'In box']]
attempt_25 = [['Piece D', 'Bottom left'],
              ['Piece B', 'In box'],
              ['Piece C', 'Bottom right'],
              ['Piece A', 'Top right']]
attempt_26 = [['Piece C', 'Bottom left'],
              ['Piece B', 'In box'],
              ['Piece A', 'Bottom right'],
              ['Piece D', 'Top right']]
attempt_27 = [['Piece C', 'Bottom left'],
              ['Piece D', 'In box'],
              ['Piece A', 'Top left'],
              ['Piece B', 'Top right']]
attempt_28 = [['Piece A', 'Bottom left'],
              ['Piece B', 'Bottom right'],
              ['Piece C', 'Top left'],
              ['Piece D', 'Top right']]
attempt_29 = [['Piece A', 'Top right'],
              ['Piece B', 'Bottom right'],
              ['Piece C', 'Top left'],
              ['Piece D', 'Bottom left']]
attempt_30 = [['Piece A', 'Bottom left'],
              ['Piece B', 'Top left', 'X'],
              ['Piece C', 'Bottom right'],
              ['Piece D', 'Top right']]
attempt_31 = [['Piece A', 'Bottom right'],
              ['Piece B', 'Top right'],
              ['Piece C', 'Bottom left', 'X'],
              ['Piece D', 'Top left']]
attempt_32 = [['Piece D', 'Top right', 'X'],
              ['Piece A', 'Bottom left', 'X'],
              ['Piece B', 'Top left'],
              ['Piece C', 'Bottom right']]
attempt_33 = [['Piece A', 'Top right', 'X'],
              ['Piece B', 'Bottom right'],
              ['Piece C', 'Top left'],
              ['Piece D', 'Bottom left', 'X']]

# Put your four pieces in the squares that solve your puzzle.
solution = [['Piece B', 'Top left'], ['Piece D', 'Top right'],
            ['Piece A', 'Bottom left'], ['Piece C', 'Bottom right']]


# ----- Your work -----

# A fox in tiles of 20 px. These rows are its left half, and the right half mirrors them.
ROWS = [
    'bbbbbbbbbbbbbbb', 'bbbbbbbbbbbbbbb', 'bbbkkbbbbbbbbbb', 'bbbkkkbbbbbbbbb', 'bbbkkkobbbbbbbb',
    'bbbowkoobbbbbbb', 'bbbowwooobbbbbb', 'bbbowwwooobbbbb', 'bbbowwwoooooooo', 'bbbowwooooooooo',
    'bbboooooooooool', 'bbboooooooooool', 'bbooooooooooool', 'bbooooooooooool', 'bbooooookkooool',
    'boooooookkooool', 'bwwwooookkooool', 'wwwwwwoooooooll', 'bwwwwwwwoooooll', 'bbwwwwwwwwoooll',
    'bbbbwwwwwwwooll', 'bbbbbbwwwwwwoll', 'gbbbbbbdwwwwwkk', 'ggbbbbdddwwwwkk', 'ggbgbddddddwwwk',
    'gggggdddddddwww', 'ggggddddddwwddd', 'ggggdddddddwwww', 'gggdddddddddwww', 'gggddddddddddww',
]
COLOURS = {'b': '#2f8f83', 'g': '#1f6b52', 'o': '#f07f26', 'l': '#f9a24c', 'd': '#c95d17', 'w': '#fff6e8', 'k': '#33231d'}
CORNERS = {'Piece B': (0, 0), 'Piece D': (15, 0), 'Piece A': (0, 15), 'Piece C': (15, 15)}
# The tiles that a tab takes from its neighbour: the piece, its columns and its rows.
TABS = [('Piece B', range(15, 17), range(3, 6)), ('Piece D', range(25, 28), range(15, 17)),
        ('Piece C', range(13, 15), range(25, 28)), ('Piece A', range(3, 6), range(13, 15))]


def tiles_of(piece):
    first_column, first_row = CORNERS[piece]
    tiles = set((first_column + i, first_row + j) for i in range(15) for j in range(15))
    for owner, columns, rows in TABS:
        tab = set((column, row) for column in columns for row in rows)
        tiles = tiles | tab if owner == piece else tiles - tab
    return tiles


def colour_at(column, row):
    return COLOURS[ROWS[row][min(column, 29 - column)]]


def draw_piece(piece, place):
    x, y = CENTRES[place]
    if place == 'In box':
        x, y = 250, 100
    x0, y0 = x - 150 - 20 * CORNERS[piece][0], y + 150 + 20 * CORNERS[piece][1]
    tiles = tiles_of(piece)
    penup()
    # Tiles of one colour in a row are filled together.
    for column, row in sorted(tiles):
        colour = colour_at(column, row)
        if (column - 1, row) in tiles and colour_at(column - 1, row) == colour:
            continue
        end = column
        while (end, row) in tiles and colour_at(end, row) == colour:
            end += 1
        goto(x0 + 20 * column, y0 - 20 * row)
        fillcolor(colour)
        begin_fill()
        for u, v in [(end, row), (end, row + 1), (column, row + 1)]:
            goto(x0 + 20 * u, y0 - 20 * v)
        end_fill()
    # A tile's side is part of the outline if no tile is beyond it.
    pencolor('#33231d')
    width(3)
    for column, row in sorted(tiles):
        for i, j, side in [(-1, 0, (0, 0, 0, 1)), (1, 0, (1, 0, 1, 1)), (0, -1, (0, 0, 1, 0)), (0, 1, (0, 1, 1, 1))]:
            if (column + i, row + j) not in tiles:
                goto(x0 + 20 * (column + side[0]), y0 - 20 * (row + side[1]))
                pendown()
                goto(x0 + 20 * (column + side[2]), y0 - 20 * (row + side[3]))
                penup()


# A red cross on a white disc
def draw_missing(place):
    x, y = CENTRES[place]
    penup()
    goto(x, y)
    dot(150, 'white')
    pencolor('firebrick')
    width(16)
    for angle in (45, 135, 225, 315):
        goto(x, y)
        setheading(angle)
        pendown()
        forward(48)
        penup()


def draw_attempt(attempt):
    for entry in attempt:
        if entry[-1] == 'X':
            draw_missing(entry[1])
        else:
            draw_piece(entry[0], entry[1])


# ----- The main program -----

setup(1400, 800)
bgcolor('light grey')
title('Fox')
tracer(False)
draw_guides()

# Change this argument to try another data set.
draw_attempt(solution)

hideturtle()
tracer(True)
done()
