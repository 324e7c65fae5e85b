# Python 2, with tuples, a continued line and mixed tabs.
from turtle import *

attempt_01 = [('Piece C', 'Bottom right'), ('Piece A', 'Bottom right')]
# attempt_02 = [('Piece B', 'In box')]
attempt_03 = [('Piece A', 'Top right'), ('Piece B', 'Bottom right'), \
              ('Piece C', 'Top left'), ('Piece D', 'Bottom left')]
solution = attempt_03[:]

def draw_attempt(attempt):
    for entry in attempt:
	print 'drawing', entry[0]

draw_attempt(solution)
