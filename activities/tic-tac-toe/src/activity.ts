import { overlaySchema, seatingLevel } from '@tortile/engine/rules';
import { control, controlCube } from './controls.ts';
import { judgeCell } from './player/cube-review.ts';
import { chooseCell } from './player/cube.ts';
import { review } from './player/review.ts';
import { square } from './player/solve.ts';
import { chooseSquare, judgeSquare } from './player/square.ts';
import { cube } from './rules/cube.ts';
import { actionSchema, isOver, markCell, optionsSchema, startGame, statusOf } from './rules/play.ts';
import type { TicTacToeActivity, Variant } from './types.ts';
import { viewCube } from './view/cube.ts';
import { viewSquare } from './view/square.ts';

/** The whole game, from what sets it apart. */
function makeActivity(variant: Variant): TicTacToeActivity {
  const { id, board, choose, view } = variant;
  return {
    id,
    schemas: {
      options: optionsSchema,
      setup: optionsSchema,
      action: actionSchema(board),
      preferences: overlaySchema(),
    },
    deal: (options) => options,
    start: (options) => startGame(board, options),
    apply: (game, { cell }) => markCell(board, game, cell),
    status: (game) => ({ ...statusOf(board, game), level: seatingLevel(game.options) }),
    observe: (game) => game,
    startUi: () => ({ overlay: false, angle: 0.5 }),
    control: (_game, input, frame) => control(variant, input, frame) ?? variant.control?.(input, frame),
    view,
    animationLength: (game) => (game.line ? 700 : 280),
    hint: (game, random) => (isOver(game) ? undefined : choose(game, 'hard', random)),
    computer: (game, random) =>
      choose(game, game.options.opponent === 'person' ? 'hard' : game.options.opponent, random),
    review: (options, actions) => review(variant, options, actions),
    optionsOf: (setup) => setup,
    buttons: (_, ui) => [{ command: 'overlay', label: id === 'qubic' ? 'Threats' : 'Outcomes', pressed: ui.overlay }],
  };
}

/** Tic-tac-toe on 3×3. At `hard`, the computer never loses. */
export const ticTacToe: TicTacToeActivity = /* @__PURE__ */ makeActivity({
  id: 'tic-tac-toe',
  board: square,
  overlay: 'Each square shows how the game ends if it is played next, and both sides then play perfectly.',
  choose: chooseSquare,
  judge: judgeSquare,
  view: viewSquare,
});

/** Tic-tac-toe on 4×4×4, with its 76 lines. At `hard`, the computer searches chains of forcing moves. */
export const qubic: TicTacToeActivity = /* @__PURE__ */ makeActivity({
  id: 'qubic',
  board: cube,
  overlay: 'Cells are marked wherever a side would win or fork.',
  choose: chooseCell,
  judge: judgeCell,
  view: viewCube,
  control: controlCube,
});
