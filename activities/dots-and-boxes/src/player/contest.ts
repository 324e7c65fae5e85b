import { InputError } from '@tortile/core';
import { chosenLevel, type Contest, type ContestOptions } from '@tortile/engine/rules';
import { opponentLevels, opponentName, type Strategy } from '@tortile/engine/rules';
import * as v from 'valibot';
import { dotsAndBoxes } from '../activity.ts';
import { boardOf, openLines } from '../rules/board.ts';
import { isOver, optionsSchema, scoreOf } from '../rules/play.ts';
import type { DotsAndBoxesParts } from '../types.ts';
import { baseline } from './arena.ts';
import { chooseLine } from './choose.ts';

const starter = `import random

def move(view):
    # view["boxes"] lists the four lines of each box, row by row.
    # view["drawn"][line] is True or False.
    # view["owners"] is "me", "them" or "" for each box.
    # Return one of view["moves"], the lines not yet drawn.
    return random.choice(view["moves"])
`;

const atRandom: Strategy<DotsAndBoxesParts> = ({ drawn }, random) => ({ line: random.pick(openLines(drawn)) });

/** Dots and boxes for a player of your own. The board is 5×5 unless given, and square if only one side is. */
export function dotsAndBoxesContest(options: ContestOptions = {}): Contest<DotsAndBoxesParts> {
  const level = chosenLevel(options, opponentLevels, true);
  const opponent = level === 'baseline' ? 'medium' : level === 'random' ? 'easy' : level;
  const { rows = options.cols ?? 5, cols = rows } = options;
  if (!v.is(optionsSchema, { rows, cols }))
    throw new InputError(`a board of ${rows}×${cols} boxes cannot be played. Give from 2 to 8 rows and columns.`);
  const { sides, ends } = boardOf(rows, cols);
  return {
    activity: dotsAndBoxes,
    levels: opponentLevels,
    level,
    description: `Dots and boxes on ${rows}×${cols}, against ${opponentName(level)}. They take turns to start.`,
    measure: { unit: 'margin in boxes', better: 'higher' },
    games: 20,
    starter,
    moveIs: `a line from 0 to ${ends.length - 1}`,
    deal: (index) => ({
      setup: { rows, cols, opponent, first: index % 2 === 0 ? 'player' : 'computer' },
      seat: index % 2,
    }),
    versus: (index) => ({ rows, cols, opponent, first: index % 2 === 0 ? 'player' : 'computer' }),
    view: ({ drawn, owners, turn }) => ({
      rows,
      cols,
      boxes: sides,
      drawn,
      owners: owners.map((owner) => (owner === null ? '' : owner === turn ? 'me' : 'them')),
      moves: openLines(drawn),
    }),
    actionOf: (line) => (typeof line === 'number' && Number.isSafeInteger(line) ? { line } : undefined),
    ours: () => (game, random) => chooseLine(game, 'hard', random).action,
    atRandom: () => atRandom,
    opponent(game, _, random) {
      if (level === 'random') return atRandom(game, random);
      return level === 'baseline' ? baseline(game, random) : chooseLine(game, level, random).action;
    },
    outcome(game, seat) {
      if (!isOver(game)) return undefined;
      const value = scoreOf(game, seat) - scoreOf(game, 1 - seat);
      return { value, ending: value > 0 ? 'won' : value < 0 ? 'lost' : 'drawn' };
    },
    forfeit: () => -rows * cols,
  };
}
