import { formatAttempt } from '../attempts/attempt.ts';
import { courseAttempts } from '../attempts/course.ts';

const opening = `# Four-piece jigsaw
#
# This is my own work.
#
#    Student no: ########
#    Student name: PUT YOUR NAME HERE
#
# Write draw_attempt, so that it draws the pieces that a list names.
#
# - Each piece is a 300-px square with tabs of at most 100 px. No two have the
#   same outline, and a tab crosses each of the four inner edges.
# - Put together, they make one picture, 600 px square, with no gap or overlap.
# - A piece looks the same at every place, and is centred there.
# - Pieces are drawn in the order of the list.
# - A piece marked 'X' is missing: draw a symbol at its place instead.
#
# Import nothing more, and leave the data sets as they are.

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

`;

const ending = `

# Put your four pieces in the squares that solve your puzzle.
solution = []


# ----- Your work -----

# Each entry of the attempt is [piece, place] or [piece, place, 'X'].
def draw_attempt(attempt):
    pass


# ----- The main program -----

setup(1400, 800)
bgcolor('light grey')
title('My jigsaw')
tracer(False)
draw_guides()

# Change this argument to try another data set.
draw_attempt(attempt_28)

hideturtle()
tracer(True)
done()
`;

/** A Python file for a student to begin with: the task, the guides, the 34 data sets and an empty `draw_attempt`. */
export function starterFile(): string {
  const sets = courseAttempts.map(
    ({ name, placements }) =>
      `${name} = ${formatAttempt(placements).replaceAll('\n', `\n${' '.repeat(name.length + 3)}`)}`,
  );
  return opening + sets.join('\n') + ending;
}
