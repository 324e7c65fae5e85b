# A jigsaw submission, cut down to the parts that Tortile reads.
from turtle import *

template_centres = [[-450, 150], [-150, 150], [-450, -150], [-150, -150]]
colours = [['Piece A', 'tomato'], ['Piece B', 'gold'], ['Piece C', 'teal'], ['Piece D', 'plum']]

attempt_00 = []
attempt_01 = [['Piece A', 'In box'], ['Piece B', 'In box']]
attempt_02 = [['Piece A', 'Top left'], ['Piece C', 'Bottom left'],
              ['Piece D', 'Bottom right'], ['Piece B', 'In box']]
attempt_03 = [['Piece A', 'Top left'], ['Piece B', 'Top right', 'X'],
              ['Piece C', 'Bottom left'], ['Piece D', 'Bottom right']]

# This file letters its pieces in reading order.
solution = [['Piece A', 'Top left'], ['Piece B', 'Top right'],
            ['Piece C', 'Bottom left'], ['Piece D', 'Bottom right']]


def draw_attempt(attempt):
    for entry in attempt:
        write(entry[0])


draw_attempt(attempt_02)
done()
