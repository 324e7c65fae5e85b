import type { ArenaReport } from '@tortile/engine';

/** A row of the results' table, as it is written. */
export interface Figures {
  readonly mean: string;
  readonly error: string;
  readonly won: string;
  readonly lost: string;
}

export const percent = (share: number = 0): string => `${Math.round(100 * share)}%`;

/** With no report, a figure is "…" while its games are being played, and a dash once they have been stopped. */
export function figuresOf(
  report: Pick<ArenaReport, 'mean' | 'standardError' | 'winRate' | 'lossRate'> | undefined,
  isMeasuring: boolean,
): Figures {
  const blank = isMeasuring ? '…' : '–';
  if (!report) return { mean: blank, error: '', won: blank, lost: blank };
  return {
    mean: report.mean?.toFixed(2) ?? '–',
    error: `± ${report.standardError.toFixed(2)}`,
    won: percent(report.winRate),
    lost: percent(report.lossRate),
  };
}
