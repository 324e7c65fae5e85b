# Four-piece jigsaw
#
# This is my own work.
#
#    Student no: n0000004
#    Student name: Student 4
#
# An example with two faults: a gap under one tab, and no symbol for a missing piece.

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
            ['Piece C', 'Bottom left'], ['Piece D', 'Bottom right']]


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
HOMES = {'Piece A': (-150, 150), 'Piece B': (150, 150),
         'Piece C': (-150, -150), 'Piece D': (150, -150)}


# The points of a joint on the seam that runs from the middle in the direction (ux, uy).
def joint(ux, uy, distance, side):
    # A dovetail
    profile = [(-18, 0), (-30, 36), (30, 36), (18, 0)]
    return [(ux * (distance + u) - uy * v * side, uy * (distance + u) + ux * v * side) for u, v in profile]


NORTH, EAST, SOUTH, WEST = joint(0, 1, 150, 1), joint(1, 0, 170, -1), joint(0, -1, 200, 1), joint(-1, 0, 130, -1)
OUTLINES = {
    'Piece A': [(0, 0)] + NORTH + [(0, 300), (-300, 300), (-300, 0)] + WEST[::-1],
    'Piece B': [(0, 0)] + EAST + [(300, 0), (300, 300), (0, 300)] + NORTH[::-1],
    'Piece D': [(0, 0)] + SOUTH + [(0, -300), (300, -300), (300, 0)] + EAST[::-1],
    'Piece C': [(0, 0)] + WEST + [(-300, 0), (-300, -300), (0, -300)] + SOUTH[::-1],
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


# ----- The picture: a rocket on its way -----

EDGE = '#c9d3ff'


# The rocket is drawn upright, and then leant over.
def lean(points):
    c, s = cos(-0.6), sin(-0.6)
    return [(x * c - y * s + 15, x * s + y * c + 25) for x, y in points]


def space():
    stars = [('#fff7cf', oval((i * i * 37 + i * 91) % 580 - 290, (i * i * 53 + i * 17) % 580 - 290, 2 + i % 3, 2 + i % 3, 0, 4))
             for i in range(60)]
    return [('#141a46', block(-310, -310, 310, 310)), ('#1e2560', oval(0, 0, 420, 170, 35))] + stars


def planets():
    ringed = [('#f3d9a4', oval(-185, 185, 98, 24, 20)), ('#141a46', oval(-185, 185, 72, 14, 20)),
              ('#f0954a', oval(-185, 185, 50, 50)), ('#f3d9a4', oval(-181, 173, 80, 5, 20))]
    moon = [('#c5c9dc', oval(245, -255, 150, 150, 0, 36))]
    craters = [('#9ea4c0', oval(x, y, r, r)) for x, y, r in [(185, -200, 26), (262, -160, 16), (245, -255, 32), (145, -268, 14)]]
    return ringed + moon + craters


def rocket():
    flame = [('#ff5a36', [(-42, -135), (-48, -190), (0, -320), (48, -190), (42, -135)]),
             ('#ffd23f', [(-24, -135), (-27, -175), (0, -250), (27, -175), (24, -135)])]
    fins = [('#e23d3d', [(side * 50, -10), (side * 112, -85), (side * 118, -165), (side * 40, -110)]) for side in (-1, 1)]
    hull = [(-45, -125), (-66, -40), (-68, 40), (-50, 130), (50, 130), (68, 40), (66, -40), (45, -125)]
    body = [('#6b7394', block(-36, -142, 36, -120)), ('#f4f5fb', hull),
            ('#e23d3d', [(-50, 130), (-30, 178), (0, 220), (30, 178), (50, 130)]), ('#e23d3d', block(-6, -160, 6, -45))]
    window = [('#6b7394', oval(0, 55, 38, 38)), ('#5ec8f2', oval(0, 55, 28, 28)), ('#d9f4ff', oval(-9, 64, 8, 8))]
    return [(colour, lean(shape)) for colour, shape in flame + fins + body + window]


PICTURE = space() + planets() + rocket()

# The blank on top of Piece D is cut deeper than the tab that goes in it.
OUTLINES['Piece D'] = [(x, y * 1.7 if -60 < y < 0 and x > 60 else y) for x, y in OUTLINES['Piece D']]


def draw_attempt(attempt):
    for entry in attempt:
        draw_piece(entry[0], entry[1])


# ----- The main program -----

setup(1400, 800)
bgcolor('light grey')
title('Rocket')
tracer(False)
draw_guides()

# Change this argument to try another data set.
draw_attempt(solution)

hideturtle()
tracer(True)
done()
