import type { Spin } from './srs.ts';

/** One lock under the modern rules, and what went before it. */
export interface Clear {
  readonly lines: number;
  readonly spin: Spin;
  readonly level: number;
  /** How many pieces in a row cleared lines before this one. */
  readonly combo: number;
  readonly backToBack: boolean;
  readonly emptiesBoard: boolean;
}

const pointsByLines: Readonly<Record<Spin | 'allClear', readonly number[]>> = {
  none: [0, 100, 300, 500, 800],
  mini: [100, 200, 400, 1600],
  full: [400, 800, 1200, 1600],
  allClear: [0, 800, 1200, 1800, 2000],
};

const spinNames: Readonly<Record<Spin, string>> = { none: '', mini: 'Mini T-spin', full: 'T-spin' };

/** "Single" to "Quad", and "Quint" for the tallest piece that the editor makes. */
export function clearName(lines: number): string {
  return ['', 'Single', 'Double', 'Triple', 'Quad', 'Quint'][lines];
}

/** What a lock scores, what it is called, and whether the next hard clear will be back-to-back. */
export function scoreClear(clear: Clear): { points: number; names: string[]; backToBack: boolean } {
  const { lines, spin, level, combo, emptiesBoard } = clear;
  const isHard = lines === 4 || (lines > 0 && spin !== 'none');
  const isChained = isHard && clear.backToBack;
  const isCombo = lines > 0 && combo > 0;
  const points =
    pointsByLines[spin][lines] * (isChained ? 1.5 : 1) +
    (isCombo ? 50 * combo : 0) +
    (emptiesBoard ? pointsByLines.allClear[lines] : 0);
  const names = [
    isChained ? 'Back-to-back' : '',
    spin === 'none' ? clearName(lines) : `${spinNames[spin]} ${clearName(lines).toLowerCase()}`.trim(),
    isCombo ? `Combo ${combo}` : '',
    emptiesBoard ? 'All clear' : '',
  ];
  return { points: points * level, names: names.filter(Boolean), backToBack: lines > 0 ? isHard : clear.backToBack };
}
