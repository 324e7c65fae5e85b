import { type Game, type HeldKey, isClassic, modern } from './state.ts';
import { type Events, fall, isResting, lockPiece, slid, slidePiece } from './moves.ts';

/** One action plays out at most this long, so that no save can hang the rules. The rest counts as a pause. */
const longestWait = 300_000;

/** The held keys that can move the piece now. Of left and right, only the later one counts. */
function liveKeys(game: Game): HeldKey[] {
  const sideways = game.keys.findLast((key) => key.slide !== 'down');
  return game.keys.filter(
    (key) => (key === sideways || key.slide === 'down') && slid(game, key.slide) !== game.falling,
  );
}

/** Lets time pass up to the next thing that is due, and does it; or to `end`, if nothing is due by then. */
function step(game: Game, end: number, events: Events): Game {
  const keys = liveKeys(game);
  const resting = isResting(game);
  const isLocking = resting && !isClassic(game);
  const timer = isLocking ? game.lockIn : game.fallIn;
  const due = Math.min(timer, ...keys.map((key) => key.dueIn));
  if (due > end - game.time && game.time === end) return game;
  const passed = Math.min(due, end - game.time);
  const repeating = keys.find((key) => key.dueIn === passed);
  const later: Game = {
    ...game,
    time: game.time + passed,
    [isLocking ? 'lockIn' : 'fallIn']: timer - passed,
    // A blocked key stays charged at 0, and moves the piece as soon as the way is clear.
    keys: game.keys.map((key) => ({
      ...key,
      dueIn: key === repeating ? key.interval : Math.max(0, key.dueIn - passed),
    })),
  };
  if (repeating) return slidePiece(later, repeating.slide, events);
  if (timer > passed) return later;
  return resting ? lockPiece(later, events) : fall(later);
}

/**
 * Plays out gravity, key repeat and the lock delay up to a time. Each happens at its own whole
 * millisecond, so the result is the same however the time is cut into frames.
 */
export function advance(game: Game, time: number, events: Events): Game {
  const limit = game.options.mode === 'ultra' ? modern.ultraTime : Infinity;
  const target = Math.min(Math.max(time, game.time), limit);
  const end = Math.min(target, game.time + longestWait);
  let now = game;
  // The computer's piece waits for its move, so that a slow machine plays the same game.
  while (now.stage === 'playing' && !now.options.watch) {
    const next = step(now, end, events);
    if (next === now) break;
    now = next;
  }
  if (now.stage !== 'playing') return now;
  return { ...now, time: target, stage: target === limit ? 'complete' : 'playing' };
}
