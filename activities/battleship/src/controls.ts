import { createRandom } from '@tortile/engine/rules';
import {
  arrowSteps,
  clamp,
  type Frame,
  type Input,
  type Intent,
  numberIn,
  type PointerInput,
  switchesOverlay,
} from '@tortile/engine/view';
import {
  type Berth,
  cellName,
  cellOf,
  layoutProblem,
  positionsOf,
  randomLayout,
  type Sea,
  shipName,
  squareOf,
} from './rules/fleet.ts';
import { isWide, layOutPlacing } from './view/layout.ts';
import type { BattleshipParts, Lifted } from './types.ts';
import { type BattleshipSeen, isCovered } from './rules/play.ts';
import { viewportOf } from './view/viewport.ts';
import { controlZoom, pinCamera } from './zoom-controls.ts';

type BattleFrame = Frame<BattleshipParts>;
type BattleIntent = Intent<BattleshipParts>;

export function describeBerth(sea: Sea, ship: number, berth: Berth): string {
  const way = berth.upright ? 'down' : 'across';
  return `${shipName(sea, ship)}, ${sea.fleet[ship]} long, ${way} from ${cellName(sea, cellOf(sea, berth))}`;
}

function moved(sea: Sea, ship: number, { row, col, upright }: Berth, dx: number, dy: number): Berth {
  const extra = sea.fleet[ship] - 1;
  return {
    row: clamp(row + dy, 0, sea.rows - 1 - (upright ? extra : 0)),
    col: clamp(col + dx, 0, sea.cols - 1 - (upright ? 0 : extra)),
    upright,
  };
}

/** The free berth the other way round whose middle is nearest. */
function turnedBerth(sea: Sea, ships: readonly Berth[], { ship, berth }: Lifted): Berth | undefined {
  const half = (sea.fleet[ship] - 1) / 2;
  const shift = berth.upright ? half : -half;
  const distance = ({ row, col }: Berth): number => Math.hypot(row - berth.row - shift, col - berth.col + shift);
  const nearest = positionsOf(sea, sea.fleet[ship])
    .all.filter(({ upright }) => upright !== berth.upright)
    .sort((a, b) => distance(a) - distance(b))
    .find((position) => !layoutProblem(sea, ships.with(ship, position)));
  return nearest && { row: nearest.row, col: nearest.col, upright: nearest.upright };
}

function place(
  sea: Sea,
  seat: number,
  ships: readonly Berth[],
  input: Input,
  frame: BattleFrame,
): BattleIntent | undefined {
  const { lifted, ...resting } = frame.ui;
  const lift = (ship: number, berth: Berth): BattleIntent => ({ ui: { ...resting, lifted: { ship, berth } } });
  const carry = (ship: number, berth: Berth): BattleIntent => ({
    ...lift(ship, berth),
    say: `${describeBerth(sea, ship, berth)}.`,
  });
  const putDown = ({ ship, berth }: Lifted): BattleIntent => {
    const isSame = cellOf(sea, berth) === cellOf(sea, ships[ship]) && berth.upright === ships[ship].upright;
    return { ui: resting, action: isSame ? undefined : { type: 'arrange', ships: ships.with(ship, berth) } };
  };
  const turn = (ship: number): BattleIntent => {
    const berth = turnedBerth(sea, ships, lifted ?? { ship, berth: ships[ship] });
    if (!berth) return { say: `The ${shipName(sea, ship)} has no other way to lie.` };
    return lifted ? carry(ship, berth) : putDown({ ship, berth });
  };
  const drag = ({ x, y, start }: PointerInput, ship: number): Berth => {
    const { cell } = viewportOf(layOutPlacing(sea, frame.width, frame.height), sea, seat, false, frame).grid;
    return moved(sea, ship, ships[ship], Math.round((x - start.x) / cell), Math.round((y - start.y) / cell));
  };

  switch (input.type) {
    case 'down': {
      const ship = numberIn(input.id, 'ship-');
      return ship === undefined ? { ui: resting } : lift(ship, ships[ship]);
    }
    case 'move':
      return lifted && lift(lifted.ship, drag(input, lifted.ship));
    case 'up':
      return lifted && putDown({ ship: lifted.ship, berth: drag(input, lifted.ship) });
    case 'cancel':
      return { ui: resting };
    case 'key': {
      const step = arrowSteps[input.key];
      if (lifted && step) return carry(lifted.ship, moved(sea, lifted.ship, lifted.berth, step.x, step.y));
      if (lifted && input.key === 'Escape') return { ui: resting, say: 'The ship is back where it was.' };
      const ship = lifted?.ship ?? numberIn(frame.cursor, 'ship-');
      return input.key === 'r' && ship !== undefined ? turn(ship) : undefined;
    }
    case 'press': {
      if (input.id === 'ready')
        return { ui: { ...resting, uncovered: undefined, cameras: undefined }, action: { type: 'ready' } };
      if (input.id === 'shuffle') {
        const random = createRandom(JSON.stringify([ships, input.x, input.y]));
        return { ui: resting, action: { type: 'arrange', ships: randomLayout(sea, random) } };
      }
      if (lifted) return putDown(lifted);
      const ship = numberIn(input.id, 'ship-');
      if (ship === undefined) return undefined;
      if (input.by !== 'keyboard' || input.secondary) return turn(ship);
      return { ...lift(ship, ships[ship]), say: 'Arrow keys move the ship, R turns it, and Enter puts it down.' };
    }
    default:
      return undefined;
  }
}

export function control(seen: BattleshipSeen, input: Input, frame: BattleFrame): BattleIntent | undefined {
  const { stage, turn, seat, charts, layouts } = seen;
  const { sea } = charts[0];
  const { ui } = frame;
  // On a narrow screen the heat map is on the small sea, so showing it enlarges that sea.
  if (switchesOverlay(input))
    return {
      ui: { ...ui, overlay: !ui.overlay, swapped: !ui.overlay && !isWide(frame) && seen.opponent !== 'person' },
    };
  if (isCovered(seen, ui.uncovered)) {
    if (input.type !== 'press' || input.id !== 'uncover') return undefined;
    return { ui: { ...ui, uncovered: turn }, ...(stage === 'passing' && { action: { type: 'ready' } }) };
  }
  const zoomed = controlZoom(seen, input, frame);
  if (zoomed) return zoomed;
  const ships = layouts[turn];
  if (stage === 'placing' && ships) return place(sea, turn, ships, input, frame);
  if (input.type !== 'press') return undefined;
  if (input.id === 'swap' && !isWide(frame)) return { ui: { ...ui, swapped: !ui.swapped } };
  const cell = numberIn(input.id, `sea${1 - turn}-`);
  if (stage !== 'battle' || turn !== seat) return undefined;
  if (cell !== undefined)
    return { action: { type: 'fire', ...squareOf(sea, cell) }, ui: { ...pinCamera(seen, frame), swapped: false } };
  return input.id?.startsWith('sea') ? { say: 'That is your own sea. Fire at the other one.' } : undefined;
}
