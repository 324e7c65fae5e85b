// Short help for turtle's functions, the ones that beginners need first at the top.
import { tkinterRows, widgetRows } from './tkinter-guides.ts';

/** How one function is called, and what it does. */
export interface Guide {
  readonly name: string;
  /** What goes between its brackets. */
  readonly takes: string;
  readonly does: string;
}

/** Each row is the names of one function, what it takes, and what it does. */
const rows: readonly (readonly [string, string, string])[] = [
  ['forward fd', 'distance', 'Moves forward by that many pixels.'],
  ['left lt', 'angle', 'Turns left by that many degrees.'],
  ['right rt', 'angle', 'Turns right by that many degrees.'],
  ['backward back bk', 'distance', 'Moves backward, without turning round.'],
  ['penup pu up', '', 'Lifts the pen, so that moving draws nothing.'],
  ['pendown pd down', '', 'Lowers the pen, so that moving draws.'],
  ['goto setpos setposition', 'x, y', 'Goes straight to a point. (0, 0) is the centre, and y is up.'],
  ['color', 'pen, fill', 'Sets the colours of the pen and of fills. One colour sets both.'],
  ['circle', 'radius, extent=360', 'Draws a circle, or some degrees of one. Its centre is on the left.'],
  ['speed', 'speed', 'From 1, the slowest, to 10. With 0 the turtle jumps.'],
  ['pensize width', 'pixels', 'Sets how thick lines are.'],
  ['pencolor', 'colour', 'Sets the colour of lines: a name, "#ff8000", or red, green and blue from 0 to 1.'],
  ['fillcolor', 'colour', 'Sets the colour that end_fill() uses.'],
  ['begin_fill', '', 'Starts a shape. Draw its outline, then call end_fill().'],
  ['end_fill', '', 'Fills the shape that was traced since begin_fill().'],
  ['bgcolor', 'colour', 'Colours the whole window.'],
  ['dot', 'diameter, colour', 'Draws a disc where the turtle is.'],
  ['write', 'text, align="left", font=("Arial", 8, "normal")', 'Writes text where the turtle is.'],
  ['setheading seth', 'angle', 'Faces a direction: 0 is right, and 90 is up.'],
  ['home', '', 'Goes back to the centre, facing right.'],
  ['hideturtle ht', '', 'Hides the turtle. It still draws.'],
  ['showturtle st', '', 'Shows the turtle again.'],
  ['shape', 'name', 'Gives the turtle a look: "turtle", "arrow", "circle", "square", "triangle" or "classic".'],
  ['Turtle Pen', '', 'Makes a new turtle, at the centre. Keep it in a variable.'],
  ['Screen', '', 'Gives the window, for its colour, size, keys and timers.'],
  ['done mainloop', '', 'Waits for keys, clicks and timers. Put it last.'],
  ['setup', 'width, height', 'Sets the size of the window, in pixels.'],
  ['title', 'text', 'Names the window.'],
  ['tracer', 'n', 'With 0, nothing shows until update(): the way to draw at once, and to animate.'],
  ['update', '', 'Shows all that has been drawn. Use it after tracer(0).'],
  ['listen', '', 'Lets the window hear keys.'],
  ['onkeypress', 'function, key', 'Calls a function when a key such as "Up", "space" or "a" goes down.'],
  ['onkey onkeyrelease', 'function, key', 'Calls a function when a key is let go. Give its name, with no brackets.'],
  ['onscreenclick', 'function', 'Calls function(x, y) at each click on the window.'],
  ['onclick', 'function', 'Calls function(x, y) at each click on this turtle, or on this screen.'],
  ['ondrag', 'function', 'Calls function(x, y) as this turtle is dragged.'],
  ['onrelease', 'function', 'Calls function(x, y) when the button is let go over this turtle.'],
  ['ontimer', 'function, milliseconds', 'Calls a function once, after a while. It may set the timer again.'],
  ['textinput', 'title, prompt', 'Asks for some text. Cancel gives None.'],
  ['numinput', 'title, prompt, default, minval, maxval', 'Asks for a number. Cancel gives None.'],
  ['xcor', '', 'Gives how far the turtle is to the right of the centre.'],
  ['ycor', '', 'Gives how far the turtle is above the centre.'],
  ['position pos', '', 'Gives where the turtle is, as (x, y).'],
  ['heading', '', 'Gives the direction that the turtle faces, in degrees.'],
  ['setx', 'x', 'Moves sideways to that x.'],
  ['sety', 'y', 'Moves up or down to that y.'],
  ['teleport', 'x, y', 'Jumps to a point, drawing nothing.'],
  ['distance', 'x, y', 'Gives how far it is to a point, or to another turtle.'],
  ['towards', 'x, y', 'Gives the heading that leads to a point, or to another turtle.'],
  ['shapesize turtlesize', 'across, along, outline', 'Stretches the turtle. 1 is its usual size.'],
  ['stamp', '', 'Leaves a copy of the turtle on the paper, and gives its number.'],
  ['clearstamp', 'number', 'Rubs out one stamp.'],
  ['clearstamps', 'count', "Rubs out this turtle's stamps: all, or the first few."],
  ['clear', '', 'Rubs out what this turtle drew. It stays where it is.'],
  ['reset', '', 'Rubs out what this turtle drew, and sends it home.'],
  ['undo', '', "Takes back the turtle's last action."],
  ['clone', '', 'Makes a second turtle just like this one.'],
  ['colormode', 'most', 'With 255, red, green and blue go from 0 to 255, not to 1.'],
  ['exitonclick', '', 'Waits for a click, and then ends the program.'],
  ['bye', '', 'Ends the drawing. The picture stays.'],
  ['clearscreen', '', 'Removes every drawing, turtle and handler.'],
  ['resetscreen', '', 'Resets every turtle.'],
  ['bgpic', 'file', "Puts one of the program's pictures behind the drawing."],
  ['register_shape addshape', 'name, points', 'Adds a shape for shape(): the name of a picture, or a name and points.'],
  ['setworldcoordinates', 'left, bottom, right, top', 'Chooses what x and y are at the edges of the window.'],
  ['window_width', '', "Gives the window's width in pixels."],
  ['window_height', '', "Gives the window's height in pixels."],
  ['screensize', 'width, height', 'Sets the size of the paper behind the window.'],
  ['delay', 'milliseconds', 'Sets the pause after each small movement.'],
  ['isdown', '', 'Gives whether the pen is down.'],
  ['isvisible', '', 'Gives whether the turtle shows.'],
  ['filling', '', 'Gives whether a shape has been begun and not ended.'],
  ['tilt', 'angle', "Turns the turtle's look, but not its heading."],
  ['tiltangle', 'angle', "Sets how far the turtle's look is turned from its heading."],
  ['degrees', '', 'Measures angles in degrees, as at the start.'],
  ['radians', '', 'Measures angles in radians.'],
  ['mode', 'name', 'With "logo", 0 is up and angles go clockwise.'],
  ['getscreen', '', 'Gives the window that this turtle is on.'],
  ['turtles', '', 'Gives a list of every turtle.'],
  ['begin_poly', '', 'Starts to record corners, for a shape of your own.'],
  ['end_poly', '', 'Stops recording corners.'],
  ['get_poly', '', 'Gives the corners that were recorded.'],
];

const guidesOf = (table: typeof rows): ReadonlyMap<string, Guide> =>
  new Map(table.flatMap(([names, takes, does]) => names.split(' ').map((name) => [name, { name, takes, does }])));

/** The functions of `turtle`, which are also the methods of a turtle and of the screen. */
export const turtleGuides: ReadonlyMap<string, Guide> = guidesOf(rows);

/** The other modules that turtle programs use most. */
export const moduleGuides: ReadonlyMap<string, ReadonlyMap<string, Guide>> = new Map(
  Object.entries({
    random: guidesOf([
      ['randint', 'low, high', 'Gives a whole number from low to high, both included.'],
      ['choice', 'items', 'Gives one item of a list.'],
      ['random', '', 'Gives a number from 0 up to 1.'],
      ['uniform', 'low, high', 'Gives any number from low to high.'],
      ['randrange', 'start, stop, step', 'Gives one of the numbers that range() would.'],
      ['shuffle', 'items', 'Mixes up a list.'],
    ]),
    math: guidesOf([
      ['sqrt', 'x', 'Gives the square root.'],
      ['sin', 'radians', 'Gives the sine of an angle in radians.'],
      ['cos', 'radians', 'Gives the cosine of an angle in radians.'],
      ['radians', 'degrees', 'Turns degrees into radians.'],
      ['floor', 'x', 'Gives the whole number at or below.'],
    ]),
    time: guidesOf([['sleep', 'seconds', 'Waits. Keys and clicks are still heard.']]),
    colorsys: guidesOf([
      ['hsv_to_rgb', 'hue, saturation, value', 'Gives a colour of the rainbow. Each goes from 0 to 1.'],
    ]),
  }),
);

/** What a program's library has: its functions, and the methods of its objects. */
export interface Library {
  readonly functions: ReadonlyMap<string, Guide>;
  readonly methods: ReadonlyMap<string, Guide>;
}

const turtle: Library = { functions: turtleGuides, methods: turtleGuides };
const tkinter: Library = { functions: guidesOf(tkinterRows), methods: guidesOf(widgetRows) };

/** The library that a file is written for: turtle, unless it imports only tkinter. */
export function libraryOf(source: string): Library {
  const imports = (name: string): boolean => new RegExp(`^\\s*(import|from)\\b.*\\b${name}\\b`, 'im').test(source);
  return imports('tkinter') && !imports('turtle') ? tkinter : turtle;
}

/** The functions that can follow a name and a dot. */
export function guidesAfter(owner: string, library: Library): ReadonlyMap<string, Guide> {
  return moduleGuides.get(owner) ?? (/^(tk|tkinter)$/.test(owner) ? tkinter.functions : library.methods);
}

/** The help for a function as it is written, such as `t.forward` or `random.randint`. */
export function guideFor(written: string, library: Library = turtle): Guide | undefined {
  const [name, owner] = written.split('.').reverse();
  const tables = owner === undefined ? [library.functions, ...moduleGuides.values()] : [guidesAfter(owner, library)];
  return tables.find((table) => table.has(name))?.get(name);
}
