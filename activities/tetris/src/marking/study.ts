// Finds out how one program's game starts, where its board is, which keys work, and how to be dealt each piece.
import { definitionLine, describeFault, LeftOpen, type Subject } from '@tortile/marking';
import type { Drawing, Driver, PythonError } from '@tortile/python';
import type { FallingPiece } from '../rules/board.ts';
import { isSame, kindOf } from './boards.ts';
import { findGrid, type Grid } from './grid.ts';
import { choicesFor, type Habits, Table, type View } from './table.ts';

/** The way from the file's start to a game in play. */
interface Opening {
  readonly call?: string;
  readonly script: string;
}

/** What brings a first piece: an answer for `random`, and a seed for a game that draws its pieces another way. */
export interface Deal {
  readonly pick: number;
  readonly seed: number;
}

export interface Study extends Habits {
  readonly opening: Opening;
  readonly first: Drawing;
}

/** A game's first piece. */
export interface Dealt {
  readonly deal: Deal;
  readonly piece: FallingPiece | undefined;
  readonly view: View;
  readonly errors: readonly PythonError[];
}

const starters = ['playTetris', 'runTetris', 'tetris'];
/** What gets past a first screen, or a countdown. */
const pastAScreen = ['tick 2', 'key Return', 'key space', 'key s', 'key p', 'key r', 'key 1', 'wait 3500'];
const mostPicks = 10;
const mostSeeds = 60;

async function open(driver: Driver, { call, script }: Opening): Promise<PythonError[]> {
  const errors = [...driver.moment.errors];
  if (call) errors.push(...(await driver.call(call)).errors);
  if (script) errors.push(...(await driver.do(script)).errors);
  return errors;
}

function driveWith<T>(
  subject: Subject,
  { call }: Opening,
  deal: Deal,
  work: (driver: Driver) => Promise<T>,
): Promise<T> {
  return subject.drive(
    { start: call ? 'definitions' : 'program', seed: deal.seed, choices: choicesFor(deal.pick) },
    work,
  );
}

/** Scripts that press what a first screen says, or click its middle. */
function clicksOn({ items, widgets = [], width, height }: Drawing): string[] {
  const texts = [...items, ...widgets].flatMap((each) => ('text' in each && each.text) || []);
  const buttons = texts.filter((text) => /^\W*(start|play|new game)\b[^"\n]{0,20}$/i.test(text));
  return [...buttons.map((text) => `press "${text}"`), `click ${width >> 1},${height >> 1}`];
}

interface Start {
  readonly opening: Opening;
  readonly drawing: Drawing;
  readonly grid: Grid | undefined;
  readonly isInPlay: boolean;
  readonly startsEmpty: boolean;
  readonly error: PythonError | undefined;
}

function tryOpening(subject: Subject, opening: Opening): Promise<Start> {
  return driveWith(subject, opening, { pick: 5, seed: 0 }, async (driver) => {
    const [error] = await open(driver, opening);
    const { drawing, windows } = driver.moment;
    const grid = windows.length > 0 ? findGrid(drawing) : undefined;
    const table = grid && new Table(driver, { grid, isLate: false, working: new Set() });
    const startsEmpty = !table?.settled.join().includes('a');
    let isInPlay = false;
    if (table?.piece) {
      const steps = [await table.key('Left'), await table.key('Down'), await table.fall()];
      isInPlay = steps.some(({ before, after }) => !isSame(before.board, after.board));
    }
    return { opening, drawing, grid, isInPlay, startsEmpty, error };
  });
}

/** The first opening that gives a game in play; or else the first that gives a board. */
export async function findStart(subject: Subject): Promise<Start> {
  const starter = starters.find((name) => definitionLine(subject.source, name) !== undefined);
  const tried: Start[] = [];
  for (const call of starter ? [undefined, `${starter}()`] : [undefined]) {
    const plain = await tryOpening(subject, { call, script: '' });
    tried.push(plain);
    if (plain.isInPlay) return plain;
  }
  const shown = tried.find(({ grid }) => grid) ?? tried.findLast(({ drawing }) => drawing.id !== undefined);
  for (const script of shown ? [...pastAScreen, ...clicksOn(shown.drawing)] : []) {
    const start = await tryOpening(subject, { ...shown?.opening, script: script.replace(/^(?!tick).*/, '$&; tick') });
    if (start.isInPlay) return start;
  }
  return shown ?? tried[0];
}

/** Plays a new game. */
export async function play<T>(
  subject: Subject,
  deal: Deal,
  work: (table: Table, errors: readonly PythonError[]) => Promise<T>,
  habits?: Omit<Study, 'first'>,
): Promise<T> {
  const known = habits ?? (await subject.once(study));
  return driveWith(subject, known.opening, deal, async (driver) => {
    const errors = await open(driver, known.opening);
    return work(new Table(driver, known), errors);
  });
}

export async function study(subject: Subject): Promise<Study> {
  const { opening, grid, drawing, error } = await subject.once(findStart);
  if (!grid) throw new LeftOpen('program', error ? describeFault(error, subject.program.main) : 'No board was found.');
  const blind = { opening, grid, isLate: false, working: new Set<string>() };
  const probe = (key: string, drow: number, dcol: number): Promise<'now' | 'late' | 'never'> =>
    play(
      subject,
      { pick: 5, seed: 0 },
      async (table) => {
        const start = table.piece;
        await table.key(key);
        const now = table.piece;
        if (!start || !now) return 'never';
        if (now.row === start.row + drow && now.col === start.col + dcol) return 'now';
        if (now.col === start.col) await table.fall();
        return dcol !== 0 && table.piece?.col === start.col + dcol ? 'late' : 'never';
      },
      blind,
    );
  const [left, right, down] = await Promise.all([probe('Left', 0, -1), probe('Right', 0, 1), probe('Down', 1, 0)]);
  const working = Object.entries({ Left: left, Right: right, Down: down }).filter(([, when]) => when !== 'never');
  const isLate = left === 'late' || right === 'late';
  return { opening, grid, first: drawing, isLate, working: new Set(working.map(([key]) => key)) };
}

/** The first piece of each deal that was tried, and whether answering `random` chooses it. */
export async function deals(subject: Subject): Promise<{ dealt: Dealt[]; isSteered: boolean }> {
  const deal = (pick: number, seed: number): Promise<Dealt> =>
    play(subject, { pick, seed }, async ({ piece, view }, errors) => ({ deal: { pick, seed }, piece, view, errors }));
  const dealt = await Promise.all([0, 1, 2, 3, 4, 5, 6, 7].map((pick) => deal(pick, 0)));
  const isNew = ({ piece }: Dealt): boolean => !isSame(piece?.shape, dealt[dealt.length - 2].piece?.shape);
  while (dealt.length < mostPicks && isNew(dealt[dealt.length - 1])) dealt.push(await deal(dealt.length, 0));
  const found = (): number =>
    new Set(dealt.map(({ piece }) => piece && kindOf(piece.shape)).filter((kind = -1) => kind >= 0)).size;
  if (found() === 7) return { dealt, isSteered: true };
  const again = await Promise.all([1, 2, 3].map((seed) => deal(0, seed)));
  if (again.every(({ piece }) => isSame(piece?.shape, dealt[0].piece?.shape))) return { dealt, isSteered: true };
  for (let seed = 4; seed < mostSeeds && found() < 7; seed++) dealt.push(await deal(seed % 7, seed));
  return { dealt: [...dealt, ...again], isSteered: false };
}

/** The deal that starts with a piece of this kind, or else with any. */
export async function dealOf(subject: Subject, kind: number): Promise<Deal> {
  const shown = (await subject.once(deals)).dealt.filter(({ piece }) => piece);
  const found = shown.find(({ piece }) => piece && kindOf(piece.shape) === kind) ?? shown[0];
  if (!found) throw new LeftOpen('program', 'No falling piece is drawn.');
  return found.deal;
}
