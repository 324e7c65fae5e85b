import type { Input, Intent } from '@tortile/engine';
import { cellId, cellOfId, type GameFrame, type TicTacToeParts } from './activity.ts';
import { cube } from './rules/cube.ts';
import { modelId } from './view/model.ts';

/** Up and down keep to a column, though the layers are drawn slanted. */
const steps: Readonly<Record<string, number | undefined>> = { ArrowUp: -4, ArrowDown: 4, PageUp: -16, PageDown: 16 };

const pixelsPerRadian = 90;

/** The keys that move between layers, and the drag that turns the model. */
export function controlCube(input: Input, { ui, cursor }: GameFrame): Intent<TicTacToeParts> | undefined {
  if (input.type === 'key') {
    const to = (cellOfId(cursor) ?? NaN) + (steps[input.key] ?? NaN);
    return to >= 0 && to < cube.cells ? { cursor: cellId(to) } : undefined;
  }
  if (input.type === 'down' && input.id === modelId) return { ui: { ...ui, grabbed: ui.angle } };
  if (ui.grabbed === undefined) return undefined;
  if (input.type === 'move') return { ui: { ...ui, angle: ui.grabbed - (input.x - input.start.x) / pixelsPerRadian } };
  return input.type === 'up' || input.type === 'cancel' ? { ui: { ...ui, grabbed: undefined } } : undefined;
}
