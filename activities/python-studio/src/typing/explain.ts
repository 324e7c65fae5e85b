// Python's own message stays, so that a student can search for it. This says the same in plain words, and what to do.
import type { PythonError } from '@tortile/python';
import { moduleGuides, turtleGuides } from './guides.ts';

type Explanation = string | ((...parts: string[]) => string);

const tkinterNames = /^(Tk|Toplevel|Canvas|Frame|Label|Button|Entry|Listbox|Text|(String|Int)Var|END|LEFT|BOTH)$/;

function unknownName(name: string): string {
  if (name === 'tk') return 'Put "import tkinter as tk" at the top of the program.';
  if (name === 'messagebox' || name === 'simpledialog' || name === 'ttk')
    return `Put "from tkinter import ${name}" at the top. "import *" does not bring it.`;
  if (tkinterNames.test(name))
    return `${name} belongs to tkinter. Put "from tkinter import *" at the top, or write tk.${name}.`;
  if (name === 'turtle' || name === 'tkinter' || moduleGuides.has(name))
    return `Put "import ${name}" at the top of the program.`;
  if (turtleGuides.has(name))
    return `${name} belongs to turtle. Put "from turtle import *" at the top, or call it on your turtle, as in t.${name}(…).`;
  const [module] = [...moduleGuides].find(([, guides]) => guides.has(name)) ?? [];
  if (module) return `${name} belongs to ${module}. Put "from ${module} import ${name}" at the top.`;
  if (name === 'true' || name === 'false') return 'Python writes True and False with a capital letter.';
  return `Nothing is called ${name} when this line runs. Check its spelling and capitals, and give it a value on an earlier line. If it is meant as text, put it in quotes.`;
}

/** The first pattern wins that matches "Type: message", with the code at fault on the next line. */
const explanations: readonly (readonly [RegExp, Explanation])[] = [
  [/^NameError: name '(\w+)'/, unknownName],
  [
    /^UnboundLocalError: .*?'(\w+)'/,
    (name) =>
      `This function gives ${name} a value, so it has a ${name} of its own, which is still empty. To change the one outside, start the function with "global ${name}".`,
  ],
  [
    /^IndentationError: expected an indented block/,
    'The lines that belong to a line with a colon start further in. Put four spaces before them.',
  ],
  [
    /^IndentationError: unexpected indent/,
    'This line starts further in than the one above, which does not end with a colon. Line the two up.',
  ],
  [
    /^IndentationError/,
    'This line does not line up with any line above it. Give it the same spaces as the lines that it belongs with.',
  ],
  [/^TabError/, 'Some lines start with tabs and others with spaces, which only look alike. Use spaces on all of them.'],
  [/^SyntaxError: .*\n\s*(else +if|elseif|elsif)\b/, (words) => `Python writes "${words}" as elif.`],
  [/^SyntaxError: .*\n\s*else +[^\s:#]/, 'else takes no test of its own. To test something more, write elif.'],
  [/^SyntaxError: expected ':'/, 'A line that starts with if, else, for, while, def or class ends with a colon.'],
  [/^SyntaxError: .* was never closed/, 'This bracket is opened and never closed. Count the brackets on this line.'],
  [
    /^SyntaxError: (unmatched|closing parenthesis)/,
    'This bracket closes nothing, or the wrong kind. Count the brackets on this line.',
  ],
  [/^SyntaxError: unterminated/, 'Text starts here and never ends. Put the same quotation mark at both ends.'],
  [/^SyntaxError: .*'==' .*instead of '='/, 'One = gives a variable a value. To compare two things, write ==.'],
  [
    /^SyntaxError: .*forgot a comma/,
    'Put a comma between the values. If they have one, look for a missing bracket or operator.',
  ],
  [
    /^SyntaxError: invalid (non-printable )?character/,
    'Python cannot read this character, which may have come from a word processor. Delete it, and type it again.',
  ],
  [/^SyntaxError: Missing parentheses/, 'In Python 3, print is a function: print("Hello").'],
  [
    /^SyntaxError: '(return|break|continue)' (outside|not properly)/,
    (word) => `${word} must be indented inside its ${word === 'return' ? 'function' : 'loop'}.`,
  ],
  [
    /^SyntaxError/,
    'Python cannot read this line, so nothing has run. Look for a missing colon, bracket, comma or quotation mark, here or on the line above.',
  ],
  [
    /^AttributeError: 'NoneType' .* '(get|set|config|configure|insert|delete|bind|pack|grid|place|create_\w+)'/,
    'The value before the dot is None. pack(), grid() and place() give None, so make a widget on one line, and place it on the next.',
  ],
  [
    /^AttributeError: 'NoneType'/,
    'The value before the dot is None. It may come from a function that has no return, or from a question that was cancelled.',
  ],
  [
    /^AttributeError: .* no attribute '(\w+)'/,
    (name) =>
      `The thing before the dot has nothing called ${name}. Check the spelling and capitals: turtle writes "color", and Turtle() with a capital.`,
  ],
  [
    /^TypeError: .*\.(forward|backward|back|left|right|goto|circle)\(\) missing/,
    (name) =>
      `${name} needs a number in its brackets. If it has one, check that you made the turtle with brackets: t = Turtle().`,
  ],
  [
    /^TypeError: .* missing 1 required positional argument: 'self'/,
    'Make the turtle with brackets, as in t = Turtle().',
  ],
  [
    /^TypeError: .* missing 1 required positional argument: '(event|e)'/,
    (name) => `bind() gives its function an event, but a button's command and after() give none. Write ${name}=None.`,
  ],
  [
    /^TypeError: .* missing \d+ required/,
    'The call gives the function fewer values than it needs. Add the ones that the message names.',
  ],
  [
    /^TypeError: .* takes .* given/,
    'The call gives the function more values than it takes. A function for turtle’s onclick needs two parameters, x and y, and one for bind needs one, the event.',
  ],
  [
    /^TypeError: can only concatenate str/,
    'Text and a number cannot be added. Turn the number into text with str(n), or the text into a number with int(text).',
  ],
  [
    /^TypeError: .*('str'|multiply sequence)(?!.* (callable|assignment))/,
    'Text is used where a number is needed. input() always gives text: turn it into a number with int(…) or float(…).',
  ],
  [
    /^TypeError: 'float' object cannot be interpreted/,
    'A whole number is needed here, and / always gives a decimal. Divide with //, or use int(…).',
  ],
  [/^TypeError: 'int' object is not iterable/, 'To repeat something a number of times, write "for i in range(4):".'],
  [
    /^TypeError: .* not callable/,
    'What is before the brackets is not a function. A variable may have taken its name, as "speed = 5" does to speed().',
  ],
  [
    /^TypeError: .*'NoneType'/,
    'A value here is None. It may come from a function that has no return, or from a question that was cancelled.',
  ],
  [
    /^ValueError: (invalid literal for int|could not convert string)/,
    'This text is not a number of the kind that is needed. int() takes digits only, and float() also takes a point.',
  ],
  [/^IndexError/, 'There is no item at that place. Places count from 0, so the last of 3 items is at 2.'],
  [/^KeyError/, 'The dictionary has no such key. Check its spelling, or test it first with "in".'],
  [/^ZeroDivisionError/, 'Nothing can be divided by 0. Step back to see where the 0 came from.'],
  [
    /^RecursionError/,
    'A function keeps calling itself. Give it an "if" that stops it, and check that each call gets nearer to that.',
  ],
  [
    /bad color string/,
    'That is not a colour that turtle knows. Use a name such as "sea green", or hex such as "#2e8b57".',
  ],
  [
    /bad event type or keysym/,
    'Names of keys are exact, capitals too: "Up", "Down", "Left", "Right", "space", "Return", "Escape", or a letter such as "a".',
  ],
  [
    /cannot use geometry manager/,
    'The widgets in one window or frame are all placed with pack(), or all with grid(). To use both, put some in a Frame of their own.',
  ],
  [
    /^TclError: (invalid command name|.*application has been destroyed)/,
    'This uses a window or a widget after it has been closed. End the loop when the window closes, or use after() in its place.',
  ],
  [/bad color sequence/, 'Red, green and blue go from 0 to 1. For whole numbers up to 255, call colormode(255) first.'],
  [/bad color arguments/, 'A colour is a name in quotes, or three numbers: red, green and blue.'],
  [
    /no shape named/,
    'The shapes are "turtle", "arrow", "circle", "square", "triangle" and "classic". Add a picture with register_shape() first.',
  ],
  [
    /^ModuleNotFoundError: No module named '(\w+)'/,
    (name) =>
      `Check its spelling and capitals. If it is your own, drop ${name}.py on this page, or add it with the + beside the files' names.`,
  ],
  [
    /^FileNotFoundError|no such file/,
    "A program sees only its own files. Add that one with the + beside the files' names.",
  ],
];

/** What an error means, for a beginner; undefined where Python's message must speak for itself. `code` is its line. */
export function explain(
  { type, message }: Pick<PythonError, 'type' | 'message'>,
  code: string = '',
): string | undefined {
  for (const [pattern, explanation] of explanations) {
    const match = pattern.exec(`${type}: ${message}\n${code}`);
    if (match) return typeof explanation === 'string' ? explanation : explanation(...match.slice(1));
  }
  return undefined;
}
