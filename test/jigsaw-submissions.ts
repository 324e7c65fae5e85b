// Submissions for the tests of marking: one good program, other ways to write it, and copies with one fault each.
import { starterFile } from '../activities/jigsaw/src/marking/starter.ts';

const work = `
# Clockwise from the top: 1 is a tab, and -1 is a blank.
SIDES = {'Piece A': [0, 1, -1, 0], 'Piece B': [0, 0, 1, -1], 'Piece C': [1, -1, 0, 0], 'Piece D': [-1, 0, 0, 1]}
COLOURS = {'Piece A': 'gold', 'Piece B': 'sky blue', 'Piece C': 'sea green', 'Piece D': 'plum'}
SIZE = 300

def side(kind):
    if kind == 0:
        return forward(SIZE)
    forward(SIZE / 2 - 25)
    left(90 * kind)
    forward(20)
    circle(-25 * kind, 180)
    forward(20)
    left(90 * kind)
    forward(SIZE / 2 - 25)

def artwork(piece, x, y):
    number = 'ABCD'.index(piece[-1])
    goto(x - 45 + 30 * number, y + 30 - 20 * number)
    dot(70 + 10 * number, 'firebrick')

def draw_piece(piece, x, y):
    goto(x - SIZE / 2, y + SIZE / 2)
    setheading(0)
    color('black', COLOURS[piece])
    width(2)
    pendown()
    begin_fill()
    for kind in SIDES[piece]:
        side(kind)
        right(90)
    end_fill()
    penup()
    artwork(piece, x, y)

def draw_missing(x, y):
    pencolor('black')
    goto(x, y - 40)
    write('?', align='center', font=('Arial', 60, 'bold'))

def draw_attempt(attempt):
    for entry in attempt:
        x, y = CENTRES[entry[1]]
        if len(entry) == 3:
            draw_missing(x, y)
        else:
            draw_piece(entry[0], x, y)
`;

/** A source with each text replaced by the one after it. */
export function edited(source: string, ...changes: string[]): string {
  for (let at = 0; at < changes.length; at += 2) {
    if (!source.includes(changes[at])) throw new Error(`The source has no ${changes[at]}`);
    source = source.replaceAll(changes[at], changes[at + 1]);
  }
  return source;
}

export const good = edited(
  starterFile(),
  ...['########', 'n1234567', 'PUT YOUR NAME HERE', 'José García', 'def draw_attempt(attempt):\n    pass\n', work],
  'solution = []',
  "solution = [['Piece A', 'Top left'], ['Piece B', 'Top right'], ['Piece C', 'Bottom left'], ['Piece D', 'Bottom right']]",
);

const copy = (...changes: string[]) => edited(good, ...changes);

/** Each is right, and is written in another way. */
export const goodOnes: Record<string, string> = {
  plain: good,
  'Python 2, with tabs and CRLF': copy(
    ...['for entry in attempt:', 'for i in xrange(len(attempt)):\n\tentry = attempt[i]\n\tprint "Drawing", entry[0]'],
    ...['begin_fill()', 'fill(True)', 'end_fill()', 'fill(False)', '\n', '\r\n'],
  ),
  'unfilled, with a thick line': copy(
    '    begin_fill()\n',
    '',
    '    end_fill()\n',
    '',
    'width(2)\n',
    'width(9)\n',
    "dot(70 + 10 * number, 'firebrick')",
    'pendown(); circle(20); penup()',
  ),
  'no outline, and artwork in the background’s colour': copy(
    "color('black', COLOURS[piece])",
    'color(COLOURS[piece])',
    "'gold'",
    "'light grey'",
    'width(2)\n    pendown()\n',
    'width(1)\n',
  ),
  'painted blanks': copy(
    '    if kind == 0:\n',
    '    if kind <= 0:\n',
    '    artwork(piece, x, y)\n\n',
    `    artwork(piece, x, y)
    goto(x - 150, y + 150)
    for kind in SIDES[piece]:
        if kind < 0:
            forward(125); fillcolor('light grey'); begin_fill()
            right(90); forward(20); circle(25, 180); forward(20); right(90)
            end_fill(); forward(125)
        else:
            forward(300)
        right(90)

`,
  ),
  'a main function, its own turtle, tuples and wide flat tabs': copy(
    ...['SIZE = 300\n\ndef side', 'SIZE = 300\nartist = Turtle()\nartist.penup()\n\ndef side', 'SIZE / 2 - 25', '55'],
    ...['circle(-25 * kind, 180)', 'right(90 * kind); forward(190); right(90 * kind)'],
    ...['    goto(x, y - 40)\n    write(', '    artist.goto(x, y - 40)\n    artist.write('],
    ...[
      'solution = [[',
      'solution = [tuple(entry) for entry in [[',
      "'Bottom right']]\n\n\n# -----",
      "'Bottom right']]]\n\n\n# -----",
    ],
    ...[
      'draw_attempt(attempt_28)',
      "def main():\n    draw_attempt(solution)\n\nif __name__ == '__main__':\n    main()",
    ],
  ),
  'white stamps, with stray lines and a white symbol': copy(
    ...["color('black', COLOURS[piece])", "color('black', 'white')", '70 + 10 * number', '30'],
    ...['    pendown()\n    begin_fill()\n    for kind', '    begin_poly()\n    for kind', '    end_fill()\n'],
    "    end_poly()\n    register_shape('piece', tuple((y - v, u - x) for u, v in get_poly()))\n    shape('piece')\n    goto(x, y)\n    stamp()\n",
    ...[
      '        x, y = CENTRES[entry[1]]\n',
      "        x, y = CENTRES[entry[1]]\n        pen(pendown=True, pensize=1, pencolor='black'); goto(x, y); penup()\n",
    ],
    ...[
      "    pencolor('black')\n",
      "    goto(x, y); shape('square'); shapesize(15); color('white'); stamp(); shapesize(1); pencolor('black')\n",
    ],
  ),
  'right only when integers divide as in Python 2': copy(
    'x, y = CENTRES[entry[1]]',
    'x, y = CENTRES[entry[1]]\n        x += 3 / 4 * 60',
  ),
};

/** Its tabs are cut anew for each list, so its pieces change, but they always fit. */
export const recutEachTime = copy(
  'def draw_attempt(attempt):\n',
  'def draw_attempt(attempt):\n    global NECK\n    NECK = 20 + 3 * sum(len(entry[1]) + ord(entry[0][-1]) for entry in attempt) % 40\n',
  'forward(20)',
  'forward(NECK)',
);

/** For each check, a copy that fails it, and fails no other that the rules do not tie to it. */
export const faultyOnes: Record<string, string> = {
  runs: copy('hideturtle()', 'hidturtle()'),
  authorship: copy('n1234567', '########'),
  imports: copy('from math import *', 'from math import *\nimport random'),
  dataSets: copy("attempt_05 = [['Piece A', 'Top left']]", "attempt_05 = [['Piece A', 'In box']]"),
  size: copy('SIZE = 300\n\ndef side', 'SIZE = 280\n\ndef side'),
  tabs: copy('forward(20)', 'forward(90)', '70 + 10 * number', '24'),
  // Each piece must then have its neighbours' tabs, so this one cannot fit either.
  distinct: copy('for kind in SIDES[piece]', 'for kind in [-1, 1, 1, -1]'),
  interlock: copy(
    "'Piece A': [0, 1, -1, 0], 'Piece B': [0, 0, 1, -1]",
    "'Piece A': [0, 0, -1, 0], 'Piece B': [0, 0, 1, 0]",
  ),
  fit: copy('forward(20)', 'forward(20 if kind > 0 else 32)'),
  spans: copy("    dot(70 + 10 * number, 'firebrick')\n", ''),
  relocates: copy('x, y = CENTRES[entry[1]]', "x, y = (390, 0) if entry[1] == 'In box' else CENTRES[entry[1]]"),
  attempts: copy('for entry in attempt:', 'for entry in attempt[::-1]:'),
  solution: copy("solution = [['Piece A', 'Top left']", "solution = [['Piece A', 'top left']"),
  missing: copy('            draw_missing(x, y)\n', '            pass\n'),
};
