/** How a word of the language is written, and what it does. */
export interface WordGuide {
  /** The names of the values that follow it. */
  readonly takes: readonly string[];
  readonly example: string;
  readonly does: string;
}

const guide = (example: string, does: string, ...takes: string[]): WordGuide => ({ takes, example, does });

/** The commands that take only numbers. */
const actions = {
  move: guide('move 50', 'Moves forward, drawing a line.', 'distance'),
  back: guide('back 50', 'Moves backwards without turning.', 'distance'),
  left: guide('left 90', 'Turns to the left.', 'degrees'),
  right: guide('right 90', 'Turns to the right.', 'degrees'),
  arc: guide('arc 50 360', 'Follows a circle whose centre is to the left.', 'radius', 'degrees'),
  goto: guide('goto 10 -5', 'Moves straight to a point.', 'x', 'y'),
  home: guide('home', 'Moves to the centre and faces right.'),
  setheading: guide('setheading 90', 'Faces a direction: 0 is right and 90 is up.', 'degrees'),
  width: guide('width 2', 'Sets the width of the pen.', 'pixels'),
  penup: guide('penup', 'Lifts the pen.'),
  pendown: guide('pendown', 'Puts the pen down again.'),
  dot: guide('dot 20', 'Draws a filled circle around the tortoise.', 'diameter'),
  fontsize: guide('fontsize 24', 'Sets the size of labels.', 'pixels'),
  hide: guide('hide', 'Hides the tortoise.'),
  stop: guide('stop', 'Leaves the procedure, or ends the program.'),
};

export type Action = keyof typeof actions;

const commands = {
  color: guide('color red', 'Sets the colour of the pen. "none" lifts it.', 'colour'),
  ...actions,
  label: guide('label "Hello"', 'Writes text or a number at the tortoise.', 'text'),
  background: guide('background black', 'Colours the paper.', 'colour'),
  fill: guide('fill gold', 'Fills the shape that is traced up to "end".', 'colour'),
  repeat: guide('repeat 4', 'Repeats the lines up to "end".', 'count'),
  while: guide('while size < 100', 'Repeats the lines up to "end" while a test holds.', 'test'),
  if: guide('if size > 10', 'Runs the lines up to "else" or "end" if a test holds.', 'test'),
  else: guide('else', 'Starts the lines to run when the test fails.'),
  to: guide('to square size', 'Defines a procedure, up to "end".', 'name', 'parameters'),
  set: guide('set size 50', 'Gives a variable a value.', 'name', 'value'),
  end: guide('end', 'Closes a block.'),
};

export type Command = keyof typeof commands;

/** Every command, by its main name. */
export const commandGuides: Readonly<Record<Command, WordGuide>> = commands;

const aliases = {
  forward: 'move',
  fd: 'move',
  backward: 'back',
  bk: 'back',
  lt: 'left',
  rt: 'right',
  colour: 'color',
  pu: 'penup',
  pd: 'pendown',
  seth: 'setheading',
} as const;

/** Every way to write a command, in lower case. */
export const commandNames: ReadonlyMap<string, Command> = new Map([
  ...Object.keys(commands).map((name) => [name, name as Command] as const),
  ...Object.entries(aliases),
]);

/** The commands that `end` closes. */
export const blockWords: ReadonlySet<string> = new Set(['repeat', 'while', 'if', 'to', 'fill']);

/** The commands that shape a program's blocks and names. */
export const outlineWords: ReadonlySet<string> = new Set([...blockWords, 'else', 'end', 'set']);

/** What no procedure may be called. Any other command gives way, so that a new one breaks no old program. */
export const reservedCommands: ReadonlySet<string> = new Set([
  ...outlineWords,
  ...['color', 'colour', 'move', 'left', 'right'],
]);

/** What no variable may be called. */
export const joiningWords: ReadonlySet<string> = new Set(['and', 'or', 'not', 'as']);

const functions = {
  random: guide('random 1 6', 'A whole number from low to high, both included.', 'low', 'high'),
  sin: guide('sin 30', 'The sine of an angle in degrees.', 'degrees'),
  cos: guide('cos 60', 'The cosine of an angle in degrees.', 'degrees'),
  tan: guide('tan 45', 'The tangent of an angle in degrees.', 'degrees'),
  sqrt: guide('sqrt 2', 'The square root.', 'number'),
  abs: guide('abs -3', 'The number without its sign.', 'number'),
  round: guide('round 2.6', 'The nearest whole number.', 'number'),
  floor: guide('floor 2.6', 'The whole number at or below.', 'number'),
  min: guide('min 3 5', 'The smaller of two numbers.', 'a', 'b'),
  max: guide('max 3 5', 'The larger of two numbers.', 'a', 'b'),
  pi: guide('pi', '3.14159…'),
  xcor: guide('xcor', 'How far the tortoise is to the right of the centre.'),
  ycor: guide('ycor', 'How far the tortoise is above the centre.'),
  heading: guide('heading', 'The direction that the tortoise faces, in degrees.'),
};

export type FunctionName = keyof typeof functions;

/** Every word that gives a number. */
export const functionGuides: ReadonlyMap<string, WordGuide> = new Map(Object.entries(functions));
