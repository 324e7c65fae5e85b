// Full rows, and the score that they earn.
import { countOf } from '@tortile/engine/rules';
import { type BuiltInCheck, filmOf, LeftOpen, ofCases, pictureOf, type Subject } from '@tortile/marking';
import { kinds } from '../boards.ts';
import { type Claim, type Verdict, verdictOn } from '../evidence.ts';
import { type Played, playFreely, playPlanned } from '../filling.ts';
import { dealOf, deals, play, study } from '../study.ts';
import type { View } from '../table.ts';
import { ending, needsLanding } from './ending.ts';

const mostLag = 1;
const filmMs = 450;

async function game(subject: Subject): Promise<Played[]> {
  await needsLanding(subject);
  const { grid, working } = await subject.once(study);
  if (!working.has('Left') || !working.has('Right'))
    throw new LeftOpen('needs', 'It needs Left and Right to fill a row.');
  const [long, square] = await Promise.all([dealOf(subject, kinds.I), dealOf(subject, kinds.O)]);
  const pickOf = (kind: number): number => (kind === kinds.I ? long : square).pick;
  const canPlan = (await subject.once(deals)).isSteered && grid.cols % 2 === 0;
  for (let lag = 0; canPlan && lag <= mostLag; lag++) {
    const played = await play(subject, long, (table) => playPlanned(table, pickOf, lag));
    if (played?.some(({ fullRows }) => fullRows > 0)) return played;
  }
  const played = await play(subject, { pick: long.pick, seed: 1 }, playFreely);
  if (!played.some(({ fullRows }) => fullRows > 0))
    throw new LeftOpen('doubt', 'No row could be filled. Play it to see.');
  return played;
}

async function judge(subject: Subject, step: Played, claim: Claim): Promise<Verdict> {
  return verdictOn(subject, { habits: await subject.once(study), history: step.history }, step, claim);
}

export const clears: BuiltInCheck = {
  title: 'Full rows are removed, and the rest move down',
  async run(subject) {
    const played = await subject.once(game);
    const afterAClear = played.slice(played.findIndex(({ fullRows }) => fullRows > 0));
    const groups: [string, string, Played[]][] = [
      [
        'A full row is removed.',
        'A full row is not removed as it should be.',
        played.filter(({ fullRows }) => fullRows === 1),
      ],
      [
        'Several full rows go at once.',
        'Several full rows are not all removed.',
        played.filter(({ fullRows }) => fullRows > 1),
      ],
      [
        'Pieces land as before on the new rows.',
        'After rows were removed, a piece does not land as it should. Are the new rows all one list?',
        afterAClear.filter(({ fullRows, outcome }) => fullRows === 0 && outcome !== 'over'),
      ],
    ];
    const cases = groups.flatMap(([praise, wrong, landings]) => {
      const step = landings.find(({ outcome }) => outcome !== 'right') ?? landings[0];
      const passed = step?.outcome === 'right';
      const fault = step?.outcome === 'stuck' ? 'A piece does not land while rows are being filled.' : wrong;
      return step ? judge(subject, step, { passed, praise, fault, expected: step.expected, at: 'removeFullRows' }) : [];
    });
    const frames = played.flatMap(({ before, after, fullRows }) => [
      ...(fullRows > 0 ? [{ drawing: before.drawing, ms: filmMs, caption: `${countOf(fullRows, 'row')} filled` }] : []),
      { drawing: after.drawing, ms: filmMs },
    ]);
    const best = played.findLast(({ fullRows }) => fullRows > 0) ?? played[0];
    return {
      ...ofCases(await Promise.all(cases), 'One row goes, and several at once.'),
      exhibits: [{ title: 'A game', place: 'top', film: filmOf('The game, as each piece lands', frames) }],
      cover: pictureOf('A game', best.before.drawing),
    };
  },
};

/** Each number on a window, by the words before it. */
function numbersOf({ texts }: View): Map<string, number> {
  const numbers = new Map<string, number>();
  for (const [, words, digits] of texts.join('\n').matchAll(/(\D*)(\d+(?:\.\d+)?)/g)) {
    let label = words.trim().split('\n').at(-1) ?? '';
    while (numbers.has(label)) label += '+';
    numbers.set(label, Number(digits));
  }
  return numbers;
}

/** The label of the number that is the score: the one that says so, or else one that full rows change. */
export function scoreLabel(played: readonly Pick<Played, 'before' | 'after' | 'fullRows'>[]): string | undefined {
  const labels = [...numbersOf(played[0].before).keys()];
  const rank = (label: string): number => {
    const gains = played.map(
      ({ before, after }) => (numbersOf(after).get(label) ?? NaN) - (numbersOf(before).get(label) ?? NaN),
    );
    const isNamed = /score|points/i.test(label) && !/high|best|top/i.test(label);
    const isSquare = gains.every((gain, at) => gain === played[at].fullRows ** 2);
    return (
      4 * Number(isSquare) + 2 * Number(isNamed) + Number(gains.some((gain, at) => gain > 0 && played[at].fullRows > 0))
    );
  };
  return labels.filter((label) => rank(label) > 0).sort((a, b) => rank(b) - rank(a))[0];
}

export const score: BuiltInCheck = {
  title: 'The score shows, and gains the square of the rows removed',
  async run(subject) {
    // A game that removes rows as it draws shows their score a frame early or late.
    const played = (await subject.once(game))
      .map((step, at, all) => ({ ...step, before: step.start, after: all[at + 1]?.start ?? step.after }))
      .filter(({ outcome }) => outcome === 'right');
    const one = played.find(({ fullRows }) => fullRows === 1);
    const several = played.find(({ fullRows }) => fullRows > 1);
    if (!one && !several) throw new LeftOpen('needs', 'It needs full rows to be removed.');
    const label = scoreLabel(played);
    if (label === undefined && (await subject.once(ending)).words?.some((words) => /score|points/i.test(words)))
      throw new LeftOpen('doubt', 'The score shows only at the end. Play it to see whether it is right.');
    const scoreIn = (view: View): number => numbersOf(view).get(label ?? '') ?? NaN;
    const gainOf = ({ before, after }: Played): number => scoreIn(after) - scoreIn(before);
    const shows = judge(subject, played[0], {
      passed: label !== undefined && scoreIn(played[0].before) === 0,
      praise: 'The score shows, and starts at 0.',
      fault: label === undefined ? 'No score is shown.' : 'The score does not start at 0.',
      at: 'drawScore',
    });
    const gains = [one, several].flatMap((step) => {
      if (!step || label === undefined) return [];
      const [rows, gain] = [countOf(step.fullRows, 'row'), gainOf(step)];
      // A score in hundreds is one fault, and is found by the single row.
      const unit = step === several && one && gainOf(one) > 1 ? gainOf(one) : 1;
      const wanted = step.fullRows ** 2;
      const fault = `Removing ${rows} adds ${gain} to the score. It should add ${wanted}.`;
      return judge(subject, step, {
        passed: gain === unit * wanted,
        praise: `${rows} add ${gain}.`,
        fault,
        at: 'removeFullRows',
      });
    });
    return ofCases(await Promise.all([shows, ...gains]), 'It starts at 0, and gains the square of the rows removed.');
  },
};
