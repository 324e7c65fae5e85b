# Four-piece jigsaw
#
# This is my own work.
#
#    Student no: n0000002
#    Student name: Student 2
#
# An example with no faults, in Python 2.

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
solution = [['Piece A', 'Top left'], ['Piece B', 'Top right'],
            ['Piece D', 'Bottom left'], ['Piece C', 'Bottom right']]


# ----- Your work -----

# This one is Python 2, as the assignment was. The picture is a city at night.

# A piece is made of these rectangles: its square, less its blank, and its tab.
PARTS = {
    'Piece A': [(-300, 40, 0, 300), (-300, 0, -180, 40), (-120, 0, 0, 40), (0, 150, 40, 210)],
    'Piece B': [(40, 0, 300, 300), (0, 0, 40, 150), (0, 210, 40, 300), (90, -40, 150, 0)],
    'Piece C': [(0, -300, 300, -40), (0, -40, 90, 0), (150, -40, 300, 0), (-40, -200, 0, -140)],
    'Piece D': [(-300, -300, -40, 0), (-40, -140, 0, 0), (-40, -300, 0, -200), (-180, 0, -120, 40)],
}
# Where each outline starts, and then its turns (left is positive) and steps.
EDGES = {
    'Piece A': ((-300, 0), [0, 120, 90, 40, -90, 60, -90, 40, 90, 120, 90, 150, -90, 40, 90, 60, 90, 40, -90, 90, 90, 300, 90, 300]),
    'Piece B': ((0, 0), [0, 90, -90, 40, 90, 60, 90, 40, -90, 150, 90, 300, 90, 300, 90, 90, 90, 40, -90, 60, -90, 40, 90, 150]),
    'Piece C': ((0, -300), [0, 300, 90, 300, 90, 150, 90, 40, -90, 60, -90, 40, 90, 90, 90, 140, -90, 40, 90, 60, 90, 40, -90, 100]),
    'Piece D': ((-300, -300), [0, 300, 90, 100, 90, 40, -90, 60, -90, 40, 90, 140, 90, 120, -90, 40, 90, 60, 90, 40, -90, 120, 90, 300]),
}


def tower(x, across, top, colour):
    boxes = [(colour, x, -190, x + across, top), (colour, x + across / 2 - 2, top, x + across / 2 + 2, top + across / 3)]
    for row in xrange((top + 180) / 34):
        for column in xrange((across - 10) / 22):
            if (row * 7 + column * 5 + x) % 4 <> 0:
                u, v = x + 11 + 22 * column, top - 28 - 34 * row
                boxes.append(('#ffd766', u, v, u + 11, v + 16))
    return boxes


def city():
    dusk = ['#ff9e6d', '#f2737f', '#c4588f', '#8a4a9a', '#523f8f', '#2c2f72']
    boxes = [(dusk[i], -300, -190 + 85 * i, 300, 300) for i in xrange(6)]
    # Stars, and the far towers
    for i in xrange(22):
        x, y = (i * i * 41 + i * 67) % 590 - 295, 160 + i * i * 29 % 135
        boxes.append(('white', x, y, x + 3, y + 3))
    boxes += [('#5a3f7d', -300 + 50 * i, -190, -256 + 50 * i, -40 + i * 53 % 110) for i in xrange(12)]
    for x, across, top in [(-288, 78, -10), (-196, 78, 90), (-100, 56, -30), (-32, 100, 185), (84, 78, 45), (178, 100, -45)]:
        boxes += tower(x, across, top, '#1b1d45')
    # The river, and the lights in it
    boxes.append(('#16306b', -300, -300, 300, -190))
    for i in xrange(24):
        x, y = i * 107 % 540 - 285, -204 - i % 6 * 16
        boxes.append((['#ffd766', '#f2737f', '#3d63b5'][i % 3], x, y, x + 22 + i % 4 * 7, y + 4))
    return boxes


def draw_piece(piece, place):
    (x, y), moves = EDGES[piece]
    dx, dy = CENTRES[place][0] - x - 150, CENTRES[place][1] - y - 150
    penup()
    for colour, x0, y0, x1, y1 in city():
        for u0, v0, u1, v1 in PARTS[piece]:
            west, south, east, north = max(x0, u0), max(y0, v0), min(x1, u1), min(y1, v1)
            if west < east and south < north:
                goto(west + dx, south + dy)
                fillcolor(colour)
                fill(True)
                goto(east + dx, south + dy)
                goto(east + dx, north + dy)
                goto(west + dx, north + dy)
                fill(False)
    # The moon is all on one piece
    if piece == 'Piece B':
        goto(200 + dx, 205 + dy)
        dot(84, '#fff4cf')
    goto(x + dx, y + dy)
    setheading(0)
    pen(pendown=True, pencolor='#f5ecff', pensize=2)
    for i in xrange(0, len(moves), 2):
        left(moves[i])
        forward(moves[i + 1])
    penup()


def draw_missing(place):
    penup()
    goto(CENTRES[place])
    dot(140, 'dark orange')
    sety(ycor() - 58)
    pencolor('white')
    write('?', align='center', font=('Arial', 72, 'bold'))


def draw_attempt(attempt):
    for entry in attempt:
        print 'Drawing', entry[0]
        if entry[-1] == 'X':
            draw_missing(entry[1])
        else:
            draw_piece(entry[0], entry[1])


# ----- The main program -----

setup(1400, 800)
bgcolor('light grey')
title('City at night')
tracer(False)
draw_guides()

# Change this argument to try another data set.
draw_attempt(solution)

hideturtle()
tracer(True)
done()
