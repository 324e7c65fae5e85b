# Four-piece jigsaw
#
# This is my own work.
#
#    Student no: n0000001
#    Student name: Student 1
#
# An example with no faults.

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
    # A round head on a narrow neck
    head = [(22 * sin(a * pi / 180), 24 - 22 * cos(a * pi / 180)) for a in range(-40, -321, -20)]
    profile = [(-14, 0)] + head + [(14, 0)]
    return [(ux * (distance + u) - uy * v * side, uy * (distance + u) + ux * v * side) for u, v in profile]


NORTH, EAST, SOUTH, WEST = joint(0, 1, 200, -1), joint(1, 0, 120, 1), joint(0, -1, 150, -1), joint(-1, 0, 175, -1)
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


# ----- The picture: balloons at dawn. Every shape is convex. -----

EDGE = '#2b2d4a'


def sky():
    colours = ['#ffd9a0', '#ffc9a3', '#f9b9ae', '#dfb3c6', '#b9b0dc', '#93ace4', '#74a3e3']
    bands = [(colour, block(-300, -130 + 62 * i, 300, 310)) for i, colour in enumerate(colours)]
    return bands + [('#ffe9b8', oval(175, -95, 78, 78)), ('#fff8dc', oval(175, -95, 54, 54))]


def cloud(x, y, size):
    return [('#fff6ee', oval(x + dx * size, y + dy * size, across * size, up * size))
            for dx, dy, across, up in [(0, 0, 62, 13), (-18, 12, 24, 18), (14, 16, 28, 23)]]


def land():
    peaks = [('#9a8fc4', [(-330, -140), (-215, -25), (-70, -140)]), ('#857cb5', [(-190, -140), (-85, -62), (60, -140)]),
             ('#fff6ee', [(-239, -49), (-215, -25), (-185, -49), (-212, -57)])]
    hills = [('#7fb77e', oval(190, -250, 330, 135, 0, 40)), ('#58a06b', oval(-200, -270, 330, 150, 0, 40)),
             ('#3b855c', oval(110, -360, 380, 140, 0, 40))]
    return peaks + hills


def pine(x, y, size):
    tiers = [[(x - size * (1 - 0.2 * i), y + size * i * 0.75), (x + size * (1 - 0.2 * i), y + size * i * 0.75),
              (x, y + size * (i * 0.75 + 1.4))] for i in range(3)]
    return [('#4a3326', block(x - 3, y - 10, x + 3, y))] + [('#1f5a46', tier) for tier in tiers]


# Each stripe is a narrower teardrop on top of the one before.
def balloon(x, y, size, colours):
    def teardrop(share):
        top = [(x + share * size * cos(a * pi / 180), y + size * sin(a * pi / 180)) for a in range(-36, 217, 12)]
        return top + [(x - 0.2 * share * size, y - 1.35 * size), (x + 0.2 * share * size, y - 1.35 * size)]
    ropes = [('#4a3326', block(x + side * 0.13 * size - 1, y - 1.56 * size, x + side * 0.13 * size + 1, y - 1.3 * size))
             for side in (-1, 1)]
    stripes = [(colours[i % len(colours)], teardrop(share)) for i, share in enumerate([1, 0.8, 0.53, 0.2])]
    return ropes + stripes + [('#8a5a33', block(x - 0.16 * size, y - 1.76 * size, x + 0.16 * size, y - 1.53 * size))]


PICTURE = (sky() + cloud(-205, 235, 1) + cloud(190, 55, 1.1) + cloud(-200, 30, 0.7) + land()
           + pine(-250, -215, 22) + pine(-200, -245, 27) + pine(215, -255, 24) + pine(258, -200, 17)
           + balloon(205, 215, 46, ['#168f8a', '#fff6ee']) + balloon(-222, 140, 32, ['#7a4bb5', '#ffd23f'])
           + balloon(-15, 115, 135, ['#e23d3d', '#ff9b2f', '#ffd23f', '#fff6ee']))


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
title('Balloons at dawn')
tracer(False)
draw_guides()

# Change this argument to try another data set.
draw_attempt(solution)

hideturtle()
tracer(True)
done()
