// Players' figures, as a table for the terminal.
import { type ArenaReport, capitalised, type Contest, withCommas } from '@tortile/engine';
import type { Standing } from '@tortile/marking/arena';

/** A line of the table. A rank is for students alone. */
export interface TableRow {
  readonly rank?: number;
  readonly name: string;
  readonly report: ArenaReport;
  readonly forfeits?: number;
  readonly league?: Standing;
}

const barWidth = 21;

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** A figure and two standard errors each way, on a scale from `low` to `high`. */
function errorBar(value: number, error: number, low: number, high: number): string {
  const columnOf = (at: number): number => Math.round(((at - low) / (high - low || 1)) * (barWidth - 1));
  const [from, middle, to] = [value - 2 * error, value, value + 2 * error].map(columnOf);
  const cells = Array.from({ length: barWidth }, (_, at) => (at === middle ? '●' : at >= from && at <= to ? '─' : ' '));
  return `|${cells.join('')}|`;
}

/** The lines of a table. Its bars are of the score against the class if there is one, or else of the main figure. */
export function tableOf({ measure }: Contest, rows: readonly TableRow[]): string[] {
  const hasLeague = rows.some(({ league }) => league);
  const barred = rows.map(({ league, report }): [number, number] | undefined => {
    if (hasLeague) return league && [league.score, league.standardError];
    return [report.mean ?? report.winRate ?? 0, report.standardError];
  });
  const ends = barred.flatMap((bar) => (bar ? [bar[0] - 2 * bar[1], bar[0] + 2 * bar[1]] : []));
  const [low, high] = [Math.min(...ends), Math.max(...ends)];
  const headings = [
    ...['', 'Player', ...(measure ? [capitalised(measure.unit), 'In all', 'Worst'] : [])],
    ...['Won', 'Lost', 'Faults', ...(hasLeague ? ['W-D-L', 'Against the class'] : []), ''],
  ];
  const lines = rows.map(({ rank, name, report, forfeits, league }, at) => {
    const { mean = 0, total = 0, worst = 0, standardError, winRate = 0, lossRate = 0 } = report;
    const bar = barred[at];
    return [
      ...[`${rank ?? ''}`, name],
      ...(measure
        ? [`${mean.toFixed(3)} ± ${standardError.toFixed(3)}`, withCommas(total), withCommas(worst), percent(winRate)]
        : [`${percent(winRate)} ± ${percent(standardError)}`]),
      ...[percent(lossRate), `${forfeits ?? ''}`],
      ...(league
        ? [
            `${league.won}-${league.drawn}-${league.lost}`,
            `${percent(league.score)} ± ${percent(league.standardError)}`,
          ]
        : []),
      ...(bar ? [errorBar(...bar, low, high)] : []),
    ];
  });
  const all = [headings, ...lines];
  const widths = headings.map((_, column) => Math.max(...all.map((cells) => cells[column]?.length ?? 0)));
  return all.map((cells) =>
    cells
      .map((cell, column) => (column === 1 ? cell.padEnd(widths[column]) : cell.padStart(widths[column])))
      .join('  ')
      .trimEnd(),
  );
}
