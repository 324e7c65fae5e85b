// The end of a game, and the start of the next.
import { type BuiltInCheck, LeftOpen, ofCases, type Subject } from '@tortile/marking';
import { isSame, kinds } from '../boards.ts';
import { type Verdict, verdictOn } from '../evidence.ts';
import { dealOf, play, study } from '../study.ts';
import type { Landing, Table, View } from '../table.ts';
import { firstPieces } from './falls.ts';

interface Ending {
  readonly over: Verdict[];
  readonly restart?: Verdict;
  /** What is said only at the end. */
  readonly words?: readonly string[];
}

const mostPieces = 100;

export async function needsLanding(subject: Subject): Promise<void> {
  if (!(await subject.once(firstPieces)).canLand) throw new LeftOpen('needs', 'It needs pieces that land and pile up.');
}

/** What a window says, apart from its numbers. */
function wordsOf({ texts }: View): string[] {
  return texts.map((text) => text.replace(/[\d.,:]+/g, '').trim()).filter((text) => text !== '');
}

/** One column off the middle, so that a last piece which the keys still move has somewhere to go. */
async function pileUp(table: Table): Promise<Landing | undefined> {
  let landing: Landing | undefined;
  for (let count = 0; count < mostPieces && table.piece && (landing?.outcome ?? 'right') === 'right'; count++) {
    await table.shift(table.piece.col + 1);
    if (table.piece) landing = await table.land(table.piece);
  }
  return landing;
}

async function pressR(subject: Subject, table: Table, when: string, gone: readonly string[] = []): Promise<Verdict> {
  const { script } = (await subject.once(study)).opening;
  const first = await table.key('r');
  table.clear();
  const isFresh = (): boolean =>
    (table.piece?.row ?? Infinity) <= 2 && !wordsOf(table.view).some((text) => gone.includes(text));
  // It may go back to its first screen, or draw its first piece at the next tick.
  const isEmptied = !isSame(first.before.board, first.after.board) || !isSame(first.before.texts, first.after.texts);
  if (!isFresh() && isEmptied) await table.do(script || 'tick');
  const step = { ...first, after: table.view };
  let passed = isFresh();
  let fault = `r does not start a new game ${when}.`;
  if (passed && (await subject.once(firstPieces)).canLand) {
    const fall = await table.fall();
    passed = !isSame(fall.before.board, fall.after.board);
    fault = `After r ${when}, the new piece does not fall.`;
  }
  return verdictOn(subject, table, step, { passed, praise: `r starts a new game ${when}.`, fault, at: 'keyPressed' });
}

async function playToTheEnd(subject: Subject, table: Table): Promise<Ending> {
  const said = new Set(wordsOf(table.view));
  const last = await pileUp(table);
  if (!last) throw new LeftOpen('doubt', 'The board could not be filled.');
  const at = 'timerFired';
  if (last.outcome !== 'over') {
    const fault = 'The game does not go on until the board is full.';
    return {
      over: [verdictOn(subject, table, last, { passed: false, praise: '', fault, expected: last.expected, at })],
    };
  }
  const wait = await table.do('wait 1200');
  const dialogs = [...last.dialogs, ...wait.dialogs].map(({ message }) => message);
  const news = wordsOf(table.view).filter((text) => !said.has(text));
  const [message] = [...news, ...dialogs];
  const isOtherwiseMarked = /over|los[et]/i.test(last.output + wait.output) || !table.view.board;
  const says = verdictOn(
    subject,
    table,
    { ...last, after: table.view },
    {
      passed: message !== undefined || (isOtherwiseMarked ? null : false),
      praise: `When the board is full, it says “${message?.slice(0, 60).replace(/\s+/g, ' ')}”.`,
      fault: 'Nothing on the window says that the game is over when a new piece does not fit.',
      weight: 2,
      at,
    },
  );
  const later = await table.do('wait 2500');
  const stops = verdictOn(subject, table, later, {
    passed: isSame(later.before.board, later.after.board),
    praise: 'Nothing falls after the end.',
    fault: 'Pieces go on falling after the end.',
    expected: later.before.board,
    at,
  });
  const keys = await table.do('key Left 2; key Down 2; key Up');
  const isDeaf = verdictOn(subject, table, keys, {
    passed: isSame(keys.before.board, keys.after.board),
    praise: 'The arrow keys do nothing after the end.',
    fault: 'The arrow keys still move the piece after the end.',
    expected: keys.before.board,
    at: 'keyPressed',
  });
  // A board that is full stands still in any case. That is a merit only if the game knows that it is over.
  const over = says.passed === false && !isDeaf.passed ? [says, isDeaf] : [says, stops, isDeaf];
  const isClosed = dialogs.length > 0 && table.view.texts.length === 0;
  return {
    over,
    words: [...news, ...dialogs],
    restart: isClosed ? undefined : await pressR(subject, table, 'after the end', news),
  };
}

export async function ending(subject: Subject): Promise<Ending> {
  await needsLanding(subject);
  return play(subject, await dealOf(subject, kinds.O), (table) => playToTheEnd(subject, table));
}

export const gameOver: BuiltInCheck = {
  title: 'The game ends when a new piece does not fit',
  async run(subject) {
    const { over } = await subject.once(ending);
    return ofCases(over, `${over[0].detail} Then nothing moves.`);
  },
};

export const restart: BuiltInCheck = {
  title: 'r starts a new game',
  async run(subject) {
    const { canLand } = await subject.once(firstPieces);
    const inPlay = await play(subject, await dealOf(subject, kinds.O), async (table) => {
      if (canLand && table.piece) await table.land(table.piece);
      await table.lower(4);
      if ((table.piece?.row ?? 0) <= 2) throw new LeftOpen('needs', 'It needs a piece that moves down.');
      return pressR(subject, table, 'during play');
    });
    const atEnd = canLand ? (await subject.once(ending)).restart : undefined;
    return ofCases(atEnd ? [inPlay, atEnd] : [inPlay], 'It does so at any time.');
  },
};
