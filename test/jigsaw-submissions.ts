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
  'Python 2, with tabs and CRLF': copy(
    ...['for entry in attempt:', 'for i in xrange(len(attempt)):\n\tentry = attempt[i]\n\tprint "Drawing", entry[0]'],
    ...['begin_fill()', 'fill(True)', 'end_fill()', 'fill(False)', '\n', '\r\n'],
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

/** Each fails the check that names it, and no other. */
export const faultyOnes: Record<string, string> = {
  dataSets: copy("attempt_05 = [['Piece A', 'Top left']]", "attempt_05 = [['Piece A', 'In box']]"),
  fit: copy('forward(20)', 'forward(20 if kind > 0 else 32)'),
  relocates: copy('x, y = CENTRES[entry[1]]', "x, y = (390, 0) if entry[1] == 'In box' else CENTRES[entry[1]]"),
  missing: copy('            draw_missing(x, y)\n', '            pass\n'),
};
