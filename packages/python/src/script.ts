// A script: what is pressed, typed and clicked while a program runs, and how much time passes.
import { InputError } from '@tortile/core';
import { nearest } from '@tortile/read';

/** One step of a script. */
export interface Step {
  readonly verb:
    | 'wait'
    | 'tick'
    | 'key'
    | 'down'
    | 'up'
    | 'type'
    | 'click'
    | 'move'
    | 'drag'
    | 'press'
    | 'close'
    | 'snap';
  /** How a message names it, such as `step 2 (key Left)`. */
  readonly name: string;
  /** Milliseconds, or times. */
  readonly count?: number;
  /** A key, or what is typed or pressed. */
  readonly text?: string;
  readonly points?: readonly (readonly [x: number, y: number])[];
  readonly button?: number;
}

type Form = readonly [pattern: RegExp, usage: string, fields: (...parts: string[]) => Partial<Step>];

const mostSteps = 100_000;
const mostSnaps = 1000;
const point = String.raw`(-?\d{1,6}) *, *(-?\d{1,6})`;
const times = String.raw`([1-9]\d{0,8})`;
const text = (given: string): Partial<Step> => ({ text: given.replace(/^(["'])(.*)\1$/, '$2') });
const at = (x: string, y: string): readonly [number, number] => [Number(x), Number(y)];

const forms: Readonly<Record<Step['verb'], Form>> = {
  wait: [/^(\d{1,9}(?:\.\d+)?)(?: *ms)?$/, 'wait 500, in milliseconds', (ms) => ({ count: Number(ms) })],
  tick: [RegExp(`^${times}?$`), 'tick, or tick 3', (count = '1') => ({ count: Number(count) })],
  key: [
    RegExp(String.raw`^(\S+)(?: +${times})?$`),
    'key Left, or key space 3',
    (key, count = '1') => ({ text: key, count: Number(count) }),
  ],
  down: [/^(\S+)$/, 'down Left', (key) => ({ text: key })],
  up: [/^(\S+)$/, 'up Left', (key) => ({ text: key })],
  type: [/^(.+)$/, 'type hello', text],
  click: [
    RegExp(`^${point}(?: *, *([1-5]))?$`),
    'click 100,50, or click 100,50,3 for the right button',
    (x, y, button = '1') => ({ points: [at(x, y)], button: Number(button) }),
  ],
  move: [RegExp(`^${point}$`), 'move 100,50', (x, y) => ({ points: [at(x, y)] })],
  drag: [
    RegExp(`^${point} +${point}$`),
    'drag 10,10 90,50',
    (x, y, toX, toY) => ({ points: [at(x, y), at(toX, toY)] }),
  ],
  press: [/^(.+)$/, 'press Start', text],
  close: [/^$/, 'close, with nothing after it', () => ({})],
  snap: [/^$/, 'snap, with nothing after it', () => ({})],
};

function readStep(given: string, index: number): Step {
  const name = `step ${index + 1} (${given.length > 40 ? `${given.slice(0, 39)}…` : given})`;
  const [, word, rest] = /^(\S+)\s*(.*)$/s.exec(given) ?? [];
  const verb = word.toLowerCase() as Step['verb'];
  if (!Object.hasOwn(forms, verb)) {
    const meant = nearest(verb, Object.keys(forms));
    const help = meant ? `Did you mean "${meant}"?` : `The steps are ${Object.keys(forms).join(', ')}.`;
    throw new InputError(`${name}: there is no step "${word.slice(0, 40)}". ${help}`);
  }
  const [pattern, usage, fields] = forms[verb];
  const parts = pattern.exec(rest);
  if (!parts) throw new InputError(`${name}: write it as ${usage}.`);
  return { verb, name, ...fields(...parts.slice(1)) };
}

/**
 * Reads steps, separated by `;` or new lines. Text in quotes may hold a `;` or end in a space, and a line that starts
 * with `#` is a comment. It throws an `InputError` that names the first bad step.
 *
 *     readScript('tick 3; key Left; press Start; snap');
 */
export function readScript(script: string): Step[] {
  const steps = [...script.matchAll(/^[ \t]*#.*|[ \t]*((?:type|press) +(["']).*?\2(?=[ \t]*(?:;|$))|[^;\r\n]+)/gm)]
    .map(([, step = '']) => step.trim())
    .filter((step) => step !== '');
  if (steps.length > mostSteps) throw new InputError(`a script may have ${mostSteps.toLocaleString('en')} steps.`);
  const read = steps.map(readStep);
  if (read.filter(({ verb }) => verb === 'snap').length > mostSnaps)
    throw new InputError(`a script may have ${mostSnaps.toLocaleString('en')} snaps.`);
  return read;
}
