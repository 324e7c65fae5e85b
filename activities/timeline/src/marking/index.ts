// The check of a student's Timeline, which is played from its canvas by the course's rules.
import {
  type BuiltInCheck,
  type Case,
  type CheckSet,
  definitionLine,
  describeFault,
  lineOfFault,
  ofCases,
  type Picture,
  pictureOf,
  type Subject,
} from '@tortile/marking';
import { type Drawing, type Driver, type Moment, textsOf } from '@tortile/python';
import { starterCards } from '../cards/starter.ts';
import { rightMove, showsYear, type Table, tableIn, tryBeside } from './table.ts';

const deckSize = starterCards().length;

const isFresh = ({ timeline, hand }: Table): boolean => timeline.length === 1 && hand.length === deckSize - 1;
const looksOf = ({ items }: Drawing): string => JSON.stringify(items.map((item) => ({ ...item, line: 0 })));
const wordsOf = (drawing: Drawing): string[] => textsOf(drawing).map((text) => text.replace(/[\d-]/g, '').trim());

async function play(subject: Subject, driver: Driver): Promise<Case<Picture>[]> {
  const { main } = subject.program;
  const cases: Case<Picture>[] = [];
  let before: Moment | undefined;
  let did = 'runTimelineGame()';
  const step = async (script: string): Promise<Table> => {
    [before, did] = [driver.moment, script];
    return tableIn((await driver.do(script)).drawing);
  };
  const judge = (passed: boolean | null, praise: string, fault: string): void => {
    const {
      drawing,
      errors: [error],
    } = driver.moment;
    const figures = [
      ...(before ? [pictureOf('Before', before.drawing)] : []),
      pictureOf('After', drawing, { isFaulty: !passed }),
    ];
    const line = (error && lineOfFault(error, main)) ?? definitionLine(subject.source, 'initTimeline');
    const detail = passed ? praise : error ? `${fault} ${describeFault(error, main)}` : fault;
    cases.push({ passed, detail, did, figures, ...(!passed && { line }) });
  };

  const { drawing: start } = await driver.call(did);
  let table = tableIn(start);
  if (!isFresh(table)) {
    const isUnread = table.hand.length + table.timeline.length < deckSize && textsOf(start).length >= deckSize;
    judge(
      isUnread ? null : false,
      '',
      isUnread
        ? 'The cards could not be read. Play it to see.'
        : 'It does not start with one card above and the rest below.',
    );
    return cases;
  }
  const [first] = table.timeline;
  const others = table.hand.filter(({ year }) => year !== first.year);
  const isSecret = showsYear(start, first) && !others.some((card) => showsYear(start, card));
  judge(
    isSecret && table.score === 0,
    'It starts with one card, its year, and a score of 0.',
    'At the start, only the timeline’s year should show, with a score of 0.',
  );

  await step(tryBeside(others[0], first));
  judge(
    looksOf(driver.moment.drawing) !== looksOf(start),
    'Chosen cards are highlighted.',
    'Chosen cards are not highlighted.',
  );
  const scoreBefore = table.score;
  table = await step(`key ${others[0].year < first.year ? 'Right' : 'Left'}`);
  const gained = (from: number | undefined, gain: number): boolean => from === undefined || table.score === from + gain;
  judge(
    isFresh(table) && gained(scoreBefore, -1),
    'A wrong try costs a point.',
    'A wrong try should leave the card in the hand, and cost a point.',
  );

  let isRight = true;
  while (isRight && table.hand.length > 0) {
    const {
      timeline,
      score,
      hand: [card],
    } = table;
    table = await step(rightMove(table, card));
    // The last screen may show only that the game is over.
    const isLast = timeline.length === deckSize - 1 && table.hand.length === 0;
    const years = table.timeline.map(({ year }) => year);
    isRight =
      isLast ||
      (years.length === timeline.length + 1 &&
        years.every((year, at) => at === 0 || years[at - 1] <= year) &&
        gained(score, 1));
  }
  judge(
    isRight,
    'A right try moves the card, and earns a point.',
    'A right try should move the card to that side, and earn a point. Equal years are right either way.',
  );
  cases[cases.length - 1] = { ...cases[cases.length - 1], weight: 3 };
  if (isRight) {
    const said = new Set([start, before?.drawing ?? start].flatMap(wordsOf));
    const isSaid =
      driver.moment.dialogs.length > 0 ||
      wordsOf(driver.moment.drawing).some(
        (text) => !said.has(text) && /over|w[io]n|congrat|done|finish|end|again/i.test(text),
      );
    judge(isSaid, 'It says when the game is over.', 'Nothing says that the game is over when the hand is empty.');
  }
  const wasUntouched = looksOf(driver.moment.drawing) === looksOf(start);
  table = await step('key r');
  const isNew = isFresh(table) && !table.score && (!wasUntouched || looksOf(driver.moment.drawing) !== looksOf(start));
  judge(isNew, 'r starts a new game.', 'r does not start a new game.');
  return cases;
}

const timeline: BuiltInCheck = {
  title: 'Timeline can be played to its end',
  run: async (subject) =>
    ofCases(
      await subject.drive({ start: 'definitions' }, (driver) => play(subject, driver)),
      'It keeps the rules to the end.',
    ),
};

/** The check that an assignment names as `timeline/timeline`. */
export const timelineChecks: CheckSet = { checks: { timeline }, failsTemplate: true };
