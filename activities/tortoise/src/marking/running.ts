// Running a program: what it draws, one line at each Enter, and the listing.
import { type BuiltInCheck, LeftOpen, ofCases, pictureOf, type Subject } from '@tortile/marking';
import type { Drawing, Moment, TextItem } from '@tortile/python';
import { animate, runThrough, stepThrough, strokePictures, type Verdict, verdictOn } from './animation.ts';
import { areAlike, arrowFor, hasArrow, lineWidth, side, strokesFor, strokesIn } from './strokes.ts';

/** Each of the first has one thing more than `move`, so that one fault fails one of them. */
const programs: readonly (readonly [what: string, text: string])[] = [
  ['move and color', 'color blue; move 60; color red; move 35'],
  ['left', 'color blue; move 40; left 90; move 70; left 45; move 50'],
  ['right', 'color blue; move 40; right 30; move 70; right 120; move 125'],
  ['color none', 'color green; move 30; color none; move 40; color orange; move 50'],
  ['comments and blank lines', '# two steps; color purple # a colour; ; move 45 # and a move; # move 80; move 20'],
  [
    'a whole program',
    'color red; left 60; move 90; right 120; move 90; color none; right 120; move 140; color blue; right 90; move 75; left 200; move 30',
  ],
];

const at = 'runProgram';

export const tortoiseDraws: BuiltInCheck = {
  title: 'The tortoise draws what its program says',
  async run(subject) {
    const runs = await Promise.all(
      programs.map(async ([what, text]) => {
        const lines = text.split(';').map((line) => line.trim());
        return { what, lines, did: `${lines.join('\n')}\n\nEnter, to the end`, ...(await runThrough(subject, lines)) };
      }),
    );
    const cases = runs.map(({ what, lines, did, start, end }) => {
      const wanted = strokesFor(lines);
      const passed = areAlike(wanted, strokesIn(end.drawing, start.drawing));
      const figures = strokePictures(wanted, end.drawing, start.drawing);
      return verdictOn(subject, end, {
        passed,
        did,
        at,
        figures,
        praise: `It follows ${what}.`,
        fault: `It does not draw ${what} rightly.`,
      });
    });
    const judged = runs.findLast((_, index) => cases[index].passed) ?? runs[0];
    const { start, end, lines, did } = judged;
    const strokes = strokesIn(end.drawing, start.drawing);
    const width = verdictOn(subject, end, {
      passed: strokes.length > 0 && strokes.every((stroke) => stroke.width === lineWidth),
      ...{
        praise: `Its lines are ${lineWidth} px wide.`,
        fault: `Its lines are not ${lineWidth} px wide.`,
        did,
        at,
        weight: 0.5,
      },
    });
    const arrow = verdictOn(subject, end, {
      passed: hasArrow(end.drawing, arrowFor(lines)),
      ...{
        praise: 'The arrow is where the tortoise is.',
        fault: 'The arrow is not where the tortoise is, pointing its way.',
        did,
        at,
      },
    });
    const cover = pictureOf('A Tortoise program', runs[runs.length - 1].end.drawing);
    return { ...ofCases([...cases, width, arrow], 'It follows every command, with the right lines and arrow.'), cover };
  },
};

const stepped = ['color blue', 'move 11', 'move 22', '# a pause', 'move 33', '', 'move 44'];
const did = `${stepped.join('\n')}\n\nEnter, one line at a time`;

function steps(subject: Subject): Promise<Moment[]> {
  return animate(subject, stepped, (driver, start) => stepThrough(driver, start, stepped.length + 4));
}

/** How far the tortoise has gone, by its ink. */
function reachIn({ drawing }: Moment, start: Moment): number {
  return Math.round(Math.max(0, ...strokesIn(drawing, start.drawing).map(({ to }) => to.x - side / 2)));
}

export const tortoiseSteps: BuiltInCheck = {
  title: 'Each Enter runs one more line',
  async run(subject) {
    const moments = await subject.once(steps);
    const isDrawnAtOnce = strokesIn(moments[0].drawing).some(({ from }) => from.x === side / 2 && from.y === side / 2);
    const reaches = moments.map((moment) => reachIn(moment, moments[0]));
    if (!isDrawnAtOnce && reaches.every((reach) => reach === 0))
      throw new LeftOpen('needs', 'It needs a tortoise that draws.');
    // The line break at the start of the text may be counted as a line, or not.
    const wanted = (skipped: number): number[] =>
      moments.map((_, presses) =>
        Math.round((strokesFor(stepped.slice(0, Math.max(0, presses - skipped))).at(-1)?.to.x ?? side / 2) - side / 2),
      );
    const firstSlip = (skipped: number): number =>
      wanted(skipped).findIndex((reach, presses) => presses <= stepped.length + skipped && reach !== reaches[presses]);
    const slips = [0, 1].map(firstSlip);
    const distinct = (values: readonly number[]): string => [...new Set(values)].join();
    const last = moments[moments.length - 1];
    const cases: Verdict[] = [
      verdictOn(subject, moments[slips.includes(-1) ? 3 : Math.max(...slips)], {
        passed: !isDrawnAtOnce && distinct(reaches.slice(0, stepped.length + 1)).startsWith('0,11,33,66'),
        ...{
          praise: 'The lines run one at a time.',
          fault: 'The lines do not run one at each Enter.',
          did,
          at: 'keyPressed',
          weight: 3,
        },
      }),
    ];
    if (!cases[0].passed) return ofCases(cases);
    cases.push(
      verdictOn(subject, moments[Math.max(5, ...slips)], {
        passed: slips.includes(-1),
        ...{
          praise: 'Blank lines and comments count.',
          fault: 'Each line, even a blank one or a comment, should take one Enter.',
          did,
          at,
        },
      }),
      verdictOn(subject, last, {
        passed: last.errors.length === 0 && reaches[reaches.length - 1] === Math.max(...reaches),
        ...{
          praise: 'Enter does nothing after the last line.',
          fault: 'Enter after the last line does not leave the picture as it is.',
          did,
          at: 'keyPressed',
        },
      }),
    );
    return ofCases(cases, 'It runs a line at a time, up to the last.');
  },
};

/** The listing may be one text, or one for each line. */
function listingIn({ items }: Drawing): { item: TextItem; line: string }[] {
  const texts = items.filter((item) => item.type === 'text').sort((a, b) => a.y - b.y);
  const rows = texts.flatMap((item) => item.text.split('\n').map((row) => ({ item, row: row.replace(/\s+/g, ' ') })));
  return rows.flatMap(({ item, row }) =>
    stepped.filter((line) => line !== '' && row.includes(line)).map((line) => ({ item, line })),
  );
}

function isGrey(colour: string): boolean {
  const levels = [1, 3, 5].map((start) => parseInt(colour.slice(start, start + 2), 16));
  return Math.max(...levels) - Math.min(...levels) < 40 && levels[0] > 40 && levels[0] < 230;
}

export const tortoiseListing: BuiltInCheck = {
  title: 'The lines so far show in grey at the left',
  async run(subject) {
    const moments = (await subject.once(steps)).filter(
      ({ errors }, presses) => presses <= stepped.length || errors.length === 0,
    );
    const listings = moments.map(({ drawing }) => listingIn(drawing));
    const fullest = listings.reduce(
      (best, listing, index) => (listing.length > listings[best].length ? index : best),
      0,
    );
    const commandsOf = (lines: readonly string[]): string => lines.filter((line) => /^\w/.test(line)).join();
    const shown = listings[fullest];
    const whole = verdictOn(subject, moments[fullest], {
      passed: commandsOf(shown.map(({ line }) => line)) === commandsOf(stepped),
      ...{
        praise: 'Every line is listed, in order.',
        fault: 'The lines that have run are not all listed, in order.',
        did,
        at,
        weight: 2,
      },
    });
    if (shown.length === 0) return ofCases([whole]);
    const reaches = moments.map((moment) => reachIn(moment, moments[0]));
    const movesIn = (index: number): number => listings[index].filter(({ line }) => line.startsWith('move')).length;
    const movesRun = (index: number): number => [0, 11, 33, 66, 110].indexOf(reaches[index]);
    // Where the tortoise does not draw rightly, the listing must still grow.
    const slip = reaches.includes(110)
      ? moments.findIndex((_, index) => movesRun(index) >= 0 && movesIn(index) !== movesRun(index))
      : movesIn(0) > 0
        ? 0
        : -1;
    const soFar = verdictOn(subject, moments[slip < 0 ? 3 : slip], {
      passed: slip < 0,
      ...{
        praise: 'Only the lines so far are listed.',
        fault: 'The listing is not of just the lines that have run.',
        did,
        at,
      },
    });
    const looks = verdictOn(subject, moments[fullest], {
      passed: shown.filter(({ item }) => isGrey(item.colour) && item.x < side / 2).length >= shown.length - 1,
      ...{ praise: 'It is grey, and at the left.', fault: 'The listing is not grey, or not at the left.', did, at },
    });
    return ofCases([whole, soFar, looks], 'They do, and no later line does.');
  },
};
