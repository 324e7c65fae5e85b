# Four-piece jigsaw
#
# This is my own work.
#
#    Student no: n0000006
#    Student name: Student 6
#
# An example with one fault: it sorts the list, so pieces are not drawn in order.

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
solution = [['Piece D', 'Top left'], ['Piece C', 'Top right'],
            ['Piece B', 'Bottom left'], ['Piece A', 'Bottom right']]


# ----- Cutting the picture into pieces -----

def fill_shape(colour, points, dx, dy):
    penup()
    goto(points[0][0] + dx, points[0][1] + dy)
    fillcolor(colour)
    begin_fill()
    for x, y in points[1:]:
        goto(x + dx, y + dy)
    end_fill()


def oval(x, y, across, up, tilt=0, steps=24):
    c, s = cos(tilt * pi / 180), sin(tilt * pi / 180)
    ring = [(across * cos(2 * pi * i / steps), up * sin(2 * pi * i / steps)) for i in range(steps)]
    return [(x + u * c - v * s, y + u * s + v * c) for u, v in ring]


def block(x0, y0, x1, y1):
    return [(x0, y0), (x1, y0), (x1, y1), (x0, y1)]


# The part of an outline that is inside a convex shape, cut off one side at a time.
def overlap(outline, shape):
    sides = list(zip(shape, shape[1:] + shape[:1]))
    if sum(a[0] * b[1] - a[1] * b[0] for a, b in sides) < 0:
        sides = [(b, a) for a, b in sides]
    for (ax, ay), (bx, by) in sides:
        depths = [(bx - ax) * (y - ay) - (by - ay) * (x - ax) for x, y in outline]
        kept = []
        for i, (x, y) in enumerate(outline):
            if (depths[i - 1] < 0) != (depths[i] < 0):
                share = depths[i] / float(depths[i] - depths[i - 1])
                kept.append((x + share * (outline[i - 1][0] - x), y + share * (outline[i - 1][1] - y)))
            if depths[i] >= 0:
                kept.append((x, y))
        outline = kept
        if not outline:
            break
    return outline


# The picture's middle is (0, 0), and these are the pieces' centres in it.
HOMES = {'Piece D': (-150, 150), 'Piece C': (150, 150),
         'Piece B': (-150, -150), 'Piece A': (150, -150)}


# The points of a joint on the seam that runs from the middle in the direction (ux, uy).
def joint(ux, uy, distance, side):
    # An arrowhead
    profile = [(-12, 0), (-12, 18), (-30, 18), (0, 52), (30, 18), (12, 18), (12, 0)]
    return [(ux * (distance + u) - uy * v * side, uy * (distance + u) + ux * v * side) for u, v in profile]


NORTH, EAST, SOUTH, WEST = joint(0, 1, 215, 1), joint(1, 0, 235, -1), joint(0, -1, 240, -1), joint(-1, 0, 215, -1)
OUTLINES = {
    'Piece D': [(0, 0)] + NORTH + [(0, 300), (-300, 300), (-300, 0)] + WEST[::-1],
    'Piece C': [(0, 0)] + EAST + [(300, 0), (300, 300), (0, 300)] + NORTH[::-1],
    'Piece A': [(0, 0)] + SOUTH + [(0, -300), (300, -300), (300, 0)] + EAST[::-1],
    'Piece B': [(0, 0)] + WEST + [(-300, 0), (-300, -300), (0, -300)] + SOUTH[::-1],
}


def draw_piece(piece, place):
    outline = OUTLINES[piece]
    dx = CENTRES[place][0] - HOMES[piece][0]
    dy = CENTRES[place][1] - HOMES[piece][1]
    for colour, shape in PICTURE:
        part = overlap(outline, shape)
        if len(part) > 2:
            fill_shape(colour, part, dx, dy)
    # The line around the piece
    goto(outline[-1][0] + dx, outline[-1][1] + dy)
    pencolor(EDGE)
    width(3)
    pendown()
    for x, y in outline:
        goto(x + dx, y + dy)
    penup()


# ----- The picture: a sunflower -----

EDGE = '#3d2b17'


def garden():
    return [('#a8dcf5', block(-310, -310, 310, 310)), ('#c8ebfa', oval(0, 55, 270, 270, 0, 36)),
            ('#8cc867', oval(-150, -330, 330, 120, 0, 36)), ('#6ab04c', oval(190, -340, 300, 120, 0, 36)),
            ('#3f8a3a', block(-9, -310, 9, 0)), ('#3f8a3a', oval(-72, -205, 78, 28, -25)), ('#4c9f44', oval(76, -185, 82, 30, 25))]


def petals(colour, turn, reach):
    angles = [turn + 24 * i for i in range(15)]
    return [(colour, oval(reach * cos(a * pi / 180), 55 + reach * sin(a * pi / 180), 68, 23, a, 14)) for a in angles]


# Each seed is a golden angle on from the one before.
def seeds():
    head = [('#4e2f14', oval(0, 55, 92, 92, 0, 30))]
    return head + [('#b9812f', oval(9.6 * sqrt(i) * cos(2.39996 * i), 55 + 9.6 * sqrt(i) * sin(2.39996 * i), 5, 5, 0, 6))
                   for i in range(1, 75)]


def bee(x, y):
    return [('white', oval(x - 5, y + 20, 9, 16, 20, 12)), ('#ffc61a', oval(x, y, 24, 15)),
            ('#3d2b17', oval(x - 8, y, 3, 14)), ('#3d2b17', oval(x + 4, y, 3, 14)), ('#3d2b17', oval(x + 23, y + 2, 9, 9))]


PICTURE = garden() + petals('#f29f05', 12, 140) + petals('#ffd21f', 0, 128) + seeds() + bee(-240, 240) + bee(235, -115)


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
    for entry in sorted(attempt):
        if entry[-1] == 'X':
            draw_missing(entry[1])
        else:
            draw_piece(entry[0], entry[1])


# ----- The main program -----

setup(1400, 800)
bgcolor('light grey')
title('Sunflower')
tracer(False)
draw_guides()

# Change this argument to try another data set.
draw_attempt(solution)

hideturtle()
tracer(True)
done()
