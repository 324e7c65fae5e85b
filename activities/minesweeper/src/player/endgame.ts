import type { Analysis } from './odds.ts';
import { neighboursOn } from '../rules/position.ts';

const mostLayouts = 1000;
const mostUnsure = 50;
const mostSteps = 1_500_000;
const mined = 9;

/** For every layout that fits, what each of `cells` would show: its unsure mines around, or `mined`. */
function listLayouts(
  { position, regions, mines }: Analysis,
  cells: number[],
  spend: (steps: number) => boolean,
): number[][] {
  const around = neighboursOn(position);
  const constraints = regions.flatMap((region) => region.constraints);
  const need = constraints.map((constraint) => constraint.need);
  const room = constraints.map((constraint) => constraint.cells.length);
  const touched = cells.map((cell) => constraints.flatMap((one, index) => (one.cells.includes(cell) ? index : [])));
  const beside = cells.map((cell) => around[cell].map((other) => cells.indexOf(other)).filter((at) => at >= 0));
  const laid = cells.map(() => 0);
  const layouts: number[][] = [];
  const lay = (at: number, left: number): void => {
    if (left < 0 || left > cells.length - at || !spend(1)) return;
    if (at === cells.length) {
      layouts.push(laid.map((isMine, i) => (isMine ? mined : beside[i].reduce((sum, other) => sum + laid[other], 0))));
      return;
    }
    for (const index of touched[at]) room[index]--;
    for (const isMine of [0, 1]) {
      laid[at] = isMine;
      for (const index of touched[at]) need[index] -= isMine;
      if (touched[at].every((index) => need[index] >= 0 && need[index] <= room[index])) lay(at + 1, left - isMine);
      for (const index of touched[at]) need[index] += isMine;
    }
    for (const index of touched[at]) room[index]++;
  };
  lay(0, mines);
  return layouts;
}

/** The best guess of all, and how many of the layouts it goes on to win. */
export interface Ending {
  readonly cell: number;
  readonly wins: number;
  readonly layouts: number;
}

/** Plays out every layout, if few are left. */
export function solveEnding(analysis: Analysis): Ending | undefined {
  if (analysis.logWays > Math.log(mostLayouts) || analysis.unsure.length > mostUnsure) return undefined;
  let steps = mostSteps;
  const spend = (cost: number): boolean => (steps -= cost) > 0;
  const clustered = analysis.regions.flatMap(({ tally }) => tally.clusters.flatMap((cluster) => cluster.cells));
  const cells = [...new Set([...clustered, ...analysis.unsure])];
  const layouts = listLayouts(analysis, cells, spend);
  const known = new Map<string, number>();

  /** Of `options`, only cells whose number tells layouts apart are worth opening. If there is none, one layout wins. */
  function bestOf(live: number[], options: number[]): { at: number; wins: number } {
    const telling: { at: number; survivors: number }[] = [];
    for (const at of options) {
      let shown = 0;
      let survivors = 0;
      for (const layout of live) {
        if (layouts[layout][at] === mined) continue;
        shown |= 1 << layouts[layout][at];
        survivors++;
      }
      if (shown & (shown - 1)) telling.push({ at, survivors });
    }
    telling.sort((a, b) => b.survivors - a.survivors);
    const later = telling.map(({ at }) => at);
    let best = { at: -1, wins: 1 };
    for (const { at, survivors } of telling) {
      if (survivors <= best.wins || !spend(live.length * options.length)) break;
      const groups: number[][] = [[], [], [], [], [], [], [], [], [], []];
      for (const layout of live) groups[layouts[layout][at]].push(layout);
      let wins = survivors;
      for (let number = 0; number < mined && wins > best.wins; number++) {
        wins -= groups[number].length - winsAmong(groups[number], later);
      }
      if (wins > best.wins) best = { at, wins };
      if (survivors === live.length) break;
    }
    return best;
  }

  function winsAmong(live: number[], options: number[]): number {
    if (live.length < 2) return live.length;
    const name = String.fromCharCode(...live);
    const wins = known.get(name) ?? bestOf(live, options).wins;
    known.set(name, wins);
    return wins;
  }

  const { at, wins } = bestOf([...layouts.keys()], [...cells.keys()]);
  return steps > 0 && at >= 0 ? { cell: cells[at], wins, layouts: layouts.length } : undefined;
}
