import type { Result } from './types.ts';

/** Release 0.1.0 filed a win at Dots and boxes as "ROWS×COLS, STRENGTH", apart from the losses of its level. */
function joinWinsToLosses(result: Result): Result {
  const [, rows, cols, strength] = /^(\d+)×(\d+), (easy|medium|hard)$/.exec(result.level) ?? [];
  if (result.activity !== 'dots-and-boxes' || !strength) return result;
  return { ...result, level: `Against the ${strength} computer, ${cols}×${rows}` };
}

/** It filed a game of Timeline that ran out of lives as only finished. */
function noteLostLives(result: Result): Result {
  const { activity, ending, achievement } = result;
  return activity === 'timeline' && ending === 'finished' && achievement ? { ...result, ending: 'lost' } : result;
}

const zeroScores: Readonly<Record<string, string | undefined>> = {
  boggle: '0 points',
  scrabble: '0% of the best',
  tetris: '0 points',
};
const unscoredLevels = /, own list$|^Sprint|your own pieces$|^The computer plays$/;

/** It kept no score of 0, which left such games out of the average. */
function noteZeroScore(result: Result): Result {
  const text = zeroScores[result.activity];
  if (!text || result.achievement || unscoredLevels.test(result.level)) return result;
  return { ...result, achievement: { value: 0, better: 'higher', text } };
}

/** A stored result as this release would have filed it. Doing it twice changes nothing more. */
export function migrateResult(result: Result): Result {
  return noteZeroScore(noteLostLives(joinWinsToLosses(result)));
}
