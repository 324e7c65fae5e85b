// Plays a program that could be any game, with seeded random keys, clicks and answers, for the marker to watch.
import { createRandom, type Random } from '@tortile/engine';
import { type Drawing, type Driver, type Moment, type PythonError, textsOf } from '@tortile/python';
import { decodeText } from '@tortile/read';
import * as v from 'valibot';
import { described, text } from '../assignment/schema.ts';
import { type BuiltInCheck, describeFault, lineOfFault, type Subject } from '../check.ts';
import { filmOf, pictureOf } from '../evidence/picture.ts';

interface Game {
  /** What went wrong before anything was pressed. */
  readonly startError?: PythonError;
  readonly laterError?: { readonly error: PythonError; readonly after: string };
  readonly frames: { drawing: Drawing; ms: number; caption: string }[];
  readonly transcript: string;
}

const mostSteps = 40;
const stepMs = 250;
const longestText = 20_000;
const keys = ['Left', 'Right', 'Up', 'Down', 'Left', 'Right', 'space', 'Return', 'w', 'a', 's', 'd', '1', '2'];
const words = ['1', '2', '3', '4', 'a', 'e', 'north', 'look', 'yes'];
const wayOut = /\b(quit|exit|close|no|cancel)\b|^q$/i;

/** An answer that a question seems to allow: one that it lists, a number in its range, or a guess. */
export function answerTo(question: string, random: Random): string {
  const last = question.trim().split('\n').at(-1) ?? '';
  const range = /(\d+) *(?:-|to|and) *(\d+)/.exec(last)?.slice(1).map(Number);
  if (range && range[0] < range[1]) return String(range[0] + random.int(Math.min(range[1] - range[0] + 1, 1e6)));
  const listed = (/[([]([^()[\]]*(?:\/|,| or )[^()[\]]*)[)\]]/.exec(last)?.[1] ?? '').split(/\/|,| or /);
  const offered = listed
    .map((each) => each.replace(/['"]/g, '').trim())
    .filter((each) => /^\w+$/.test(each) && !wayOut.test(each));
  if (offered.length > 0) return random.pick(offered);
  const digits = /(\d)[- ]digit/.exec(last)?.[1];
  if (digits)
    return random
      .shuffle([...'123456789'])
      .slice(0, Number(digits))
      .join('');
  if (/name/i.test(last)) return 'Player';
  return random.pick(/number|row|col|how many|square|choice/i.test(last) ? words.slice(0, 3) : words);
}

function stepOn(drawing: Drawing, random: Random): string {
  const controls = (drawing.widgets ?? []).filter(({ control, text = '' }) => control && !wayOut.test(text));
  const control = controls.length > 0 && random.int(3) > 0 ? random.pick(controls) : undefined;
  if (control) {
    const click = `click ${Math.round(control.x + control.width / 2)},${Math.round(control.y + control.height / 2)}`;
    return control.control?.role === 'textbox' ? `${click}; type ${random.pick(words.slice(0, 4))}` : click;
  }
  return random.int(5) < 3
    ? `key ${random.pick(keys)}`
    : `click ${random.int(drawing.width)},${random.int(drawing.height)}`;
}

async function playAtRandom(driver: Driver): Promise<Game> {
  const random = createRandom('plays');
  const frames: Game['frames'] = [];
  let [transcript, laterError]: [string, Game['laterError']] = ['', undefined];
  const note = ({ output, drawing, dialogs, errors: [error] }: Moment, caption: string): void => {
    transcript += output + dialogs.map(({ message }) => `[${message}]\n`).join('');
    if (drawing.id !== undefined && drawing !== frames.at(-1)?.drawing) frames.push({ drawing, ms: stepMs, caption });
    if (error && caption) laterError ??= { error, after: caption };
  };
  const [startError] = driver.moment.errors;
  note(driver.moment, '');
  for (let steps = 0; steps < mostSteps && /waiting|asking/.test(driver.moment.state); steps++) {
    if (driver.moment.state === 'asking') {
      const answer = answerTo(transcript, random);
      transcript += `${answer}\n`;
      note(await driver.answer(answer), `the answer ${answer}`);
    } else {
      const step = driver.moment.windows.length > 0 ? stepOn(driver.moment.drawing, random) : 'tick 5';
      note(await driver.do(`${step}; wait ${stepMs}`), step);
    }
  }
  return { startError, laterError, frames, transcript: transcript.slice(0, longestText) };
}

const game = (subject: Subject): Promise<Game> => subject.drive({}, playAtRandom);

/** The program starts, and shows or asks something. Its film or its transcript is shown to the marker. */
export const plays: BuiltInCheck = {
  title: 'It starts, and can be played',
  async run(subject) {
    const { startError, frames, transcript } = await subject.once(game);
    const { main } = subject.program;
    const fullest = frames
      .slice(0, frames.length / 2 + 1)
      .findLast(({ drawing }) => drawing.items.length + textsOf(drawing).length > 0);
    const shown = {
      exhibits: [
        ...(fullest
          ? [{ title: 'The game', place: 'top', film: filmOf('Played with random keys and clicks', frames) } as const]
          : []),
        ...(transcript.trim()
          ? [{ title: 'What it printed, with random answers', place: 'top', text: transcript } as const]
          : []),
      ],
      cover: fullest && pictureOf('In play', fullest.drawing),
    };
    if (startError)
      return { passed: false, detail: describeFault(startError, main), line: lineOfFault(startError, main), ...shown };
    if (shown.exhibits.length === 0)
      return { passed: false, detail: 'It draws, prints and asks nothing. Is the game ever started?' };
    return {
      passed: true,
      detail: `It starts with no error, and ${fullest ? 'opens its window' : 'plays in text'}.`,
      ...shown,
    };
  },
};

/** The same game raises no error. Random play is not fair play, so this is best used as a flag. */
export const survives: BuiltInCheck = {
  title: 'Random play raises no error',
  async run(subject) {
    const { laterError } = await subject.once(game);
    if (!laterError) return { passed: true, detail: 'No key, click or answer raised an error.' };
    const { error, after } = laterError;
    const { main } = subject.program;
    return {
      passed: false,
      detail: `After ${after}: ${describeFault(error, main)}`,
      did: after,
      line: lineOfFault(error, main),
    };
  },
};

const fileOptions = v.strictObject({ file: described(text, 'A text file, which is shown to the marker.') });

/** The submission comes with a text file. Case and the file's ending do not count. */
export const includes: BuiltInCheck<v.InferOutput<typeof fileOptions>> = {
  title: ({ file }) => `It comes with ${file}`,
  options: fileOptions,
  run({ program }, { file }) {
    const stemOf = (path: string): string =>
      path
        .toLowerCase()
        .replace(/.*\//, '')
        .replace(/(\.(txt|md))+$/, '');
    const path = Object.keys(program.files).find((each) => stemOf(each) === stemOf(file));
    if (path === undefined) return { passed: false, detail: `There is no ${file}.` };
    const content = decodeText(program.files[path]).slice(0, longestText);
    if (content.trim() === '') return { passed: false, detail: `${path} is empty.` };
    return { passed: true, detail: `It comes with ${path}.`, exhibits: [{ title: file, place: 'top', text: content }] };
  },
};
