# Four-piece jigsaw
#
# This is my own work.
#
#    Student no: n0000005
#    Student name: Student 5
#
# An example with two faults: the solution has an X, and a name is mistyped at the end.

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
solution = attempt_33[:]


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
HOMES = {'Piece C': (-150, 150), 'Piece D': (150, 150),
         'Piece A': (-150, -150), 'Piece B': (150, -150)}


# The points of a joint on the seam that runs from the middle in the direction (ux, uy).
def joint(ux, uy, distance, side):
    # Half a circle
    profile = [(-34 * cos(a * pi / 180), 34 * sin(a * pi / 180)) for a in range(0, 181, 15)]
    return [(ux * (distance + u) - uy * v * side, uy * (distance + u) + ux * v * side) for u, v in profile]


NORTH, EAST, SOUTH, WEST = joint(0, 1, 215, 1), joint(1, 0, 225, 1), joint(0, -1, 195, 1), joint(-1, 0, 235, 1)
OUTLINES = {
    'Piece C': [(0, 0)] + NORTH + [(0, 300), (-300, 300), (-300, 0)] + WEST[::-1],
    'Piece D': [(0, 0)] + EAST + [(300, 0), (300, 300), (0, 300)] + NORTH[::-1],
    'Piece B': [(0, 0)] + SOUTH + [(0, -300), (300, -300), (300, 0)] + EAST[::-1],
    'Piece A': [(0, 0)] + WEST + [(-300, 0), (-300, -300), (0, -300)] + SOUTH[::-1],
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


# ----- The picture: a fish on a reef -----

EDGE = '#08324f'


def water():
    colours = ['#0b5d94', '#0f72aa', '#1588bd', '#22a0cd', '#43b9dc']
    sand = [('#e9cf94', oval(-110, -330, 330, 100, 0, 36)), ('#d9b877', oval(220, -330, 260, 90, 0, 36))]
    return [(colour, block(-310, -310 + 125 * i, 310, 310)) for i, colour in enumerate(colours)] + sand


def weed(x, leaves, colour):
    return [(colour, oval(x + (11 if i % 2 else -11), -255 + 30 * i, 9, 28, -28 if i % 2 else 28, 12)) for i in range(leaves)]


def fish(x, y, size, body, fin):
    shapes = [(fin, [(-120, 0), (-215, 80), (-215, -80)]), (fin, [(-85, 60), (-70, 140), (20, 130), (60, 80)]),
              (fin, [(-60, -70), (-55, -135), (25, -90)]), (body, oval(0, 0, 150, 100, 0, 36)),
              ('white', oval(-70, 0, 14, 86)), ('white', oval(25, 0, 17, 97)), (fin, oval(-18, -22, 36, 17, 25)),
              ('white', oval(92, 25, 20, 20)), ('#08324f', oval(97, 25, 11, 11)), (fin, oval(132, -22, 14, 4, -15))]
    return [(colour, [(x + u * size, y + v * size) for u, v in shape]) for colour, shape in shapes]


def bubbles():
    return [('#c9f1fb', oval(x, y, r, r, 0, 14)) for x, y, r in [(205, 75, 8), (232, 120, 12), (212, 175, 16), (245, 240, 21)]]


PICTURE = (water() + weed(-255, 8, '#2fae66') + weed(-205, 5, '#7bd16b') + weed(245, 7, '#2fae66')
           + [('#f06292', oval(110 + 17 * i, -232 - 5 * abs(i), 8, 36, -22 * i, 12)) for i in range(-2, 3)]
           + fish(-190, 225, 0.27, '#ffd23f', '#e8a317') + fish(-75, 250, 0.18, '#ffd23f', '#e8a317')
           + fish(25, 5, 1.1, '#ff7f2a', '#d9480f') + bubbles())


def draw_missing(place):
    penup()
    goto(CENTRES[place])
    dot(140, 'dark orange')
    sety(ycor() - 58)
    pencolor('white')
    write('?', align='center', font=('Arial', 72, 'bold'))


def draw_attempt(attempt):
    for entry in attempt:
        if entry[-1] == 'X':
            draw_missing(entry[1])
        else:
            draw_piece(entry[0], entry[1])


# ----- The main program -----

setup(1400, 800)
bgcolor('light grey')
title('Reef')
tracer(False)
draw_guides()

# Change this argument to try another data set.
draw_attempt(attempt_28)

hidturtle()
tracer(True)
done()
