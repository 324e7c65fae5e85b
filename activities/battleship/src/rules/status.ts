import { type Achievement, countOf, seatingLevel, type Status } from '@tortile/engine/rules';
import { cellName, classicSea, type Sea, shipName } from './fleet.ts';
import type { Battle } from './play.ts';
import type { Chart } from './waters.ts';

export function seatName({ opponent }: Pick<Battle, 'opponent'>, seat: number): string {
  return opponent === 'person' ? `Player ${seat + 1}` : ['You', 'The computer'][seat];
}

function lastShotBy(battle: Battle, seat: number): string {
  const { sea, shots } = battle.waters[1 - seat].chart;
  const shot = shots.at(-1);
  if (!shot) return '';
  const deed = shot.sunk !== undefined ? `sank the ${shipName(sea, shot.sunk)}` : shot.hit ? 'hit' : 'missed';
  return `${seatName(battle, seat)} ${deed} at ${cellName(sea, shot.cell)}.`;
}

function isClassic({ rows, cols, fleet }: Sea): boolean {
  return [rows, cols, fleet].join() === [classicSea.rows, classicSea.cols, classicSea.fleet].join();
}

function levelOf(battle: Battle): string {
  return seatingLevel(battle) + (isClassic(battle.waters[0].chart.sea) ? '' : ', custom sea');
}

function achievementOf({ sea, shots }: Chart): Achievement | undefined {
  if (!isClassic(sea)) return undefined;
  return { value: shots.length, better: 'lower', text: countOf(shots.length, 'shot') };
}

function sentences(...parts: string[]): string {
  return parts.filter(Boolean).join(' ');
}

export function status(battle: Battle): Status {
  const { stage, turn, opponent, waters } = battle;
  const isShared = opponent === 'person';
  const name = seatName(battle, turn);
  const seats = { turn, viewer: isShared ? turn : 0, level: levelOf(battle) };
  if (stage === 'passing') return { ...seats, message: 'Pass the device to Player 2.' };
  if (stage === 'placing')
    return { ...seats, message: `${isShared ? `${name}: place` : 'Place'} your ships, then choose Ready.` };
  if (stage === 'over') {
    const { chart } = waters[1 - turn];
    const message = sentences(lastShotBy(battle, turn), `${name} won in ${countOf(chart.shots.length, 'shot')}.`);
    if (isShared) return { ...seats, message, ending: 'finished' };
    return {
      ...seats,
      message,
      ...(turn === 0 ? { ending: 'won', achievement: achievementOf(chart) } : { ending: 'lost' }),
    };
  }
  if (isShared) return { ...seats, message: sentences(lastShotBy(battle, 1 - turn), `${name} to fire.`) };
  if (turn === 1) return { ...seats, computerToMove: true, message: lastShotBy(battle, 0) };
  return {
    ...seats,
    message: sentences(lastShotBy(battle, 0), lastShotBy(battle, 1)) || 'Fire at a square in the enemy sea.',
  };
}
