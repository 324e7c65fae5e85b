import { type Input, type Intent, switchesOverlay } from '@tortile/engine/view';
import { cube } from './rules/cube.ts';
import type { GameFrame, TicTacToeParts, Variant } from './types.ts';
import { cellId, cellOfId } from './view/cell-id.ts';
import { layOutCube } from './view/cube-layout.ts';
import { modelId } from './view/model.ts';

/** What both games do with an input. */
export function control(variant: Variant, input: Input, { ui }: GameFrame): Intent<TicTacToeParts> | undefined {
  if (switchesOverlay(input))
    return { ui: { ...ui, overlay: !ui.overlay }, say: ui.overlay ? 'The overlay is off.' : variant.overlay };
  const cell = input.type === 'press' ? cellOfId(input.id) : undefined;
  return cell === undefined ? undefined : { action: { cell } };
}

/** Up and down keep to a column, though the layers are drawn slanted. */
const steps: Readonly<Record<string, number | undefined>> = { ArrowUp: -4, ArrowDown: 4, PageUp: -16, PageDown: 16 };

const pixelsPerRadian = 90;

/** The keys that move between layers, and the drag that turns the model. */
export function controlCube(
  input: Input,
  { ui, cursor, width, height }: GameFrame,
): Intent<TicTacToeParts> | undefined {
  if (input.type === 'key') {
    // Flat layers need no help from the arrows, which go to the nearest cell on the screen.
    if (input.key.startsWith('Arrow') && layOutCube(width, height).stack.across === 2) return undefined;
    const to = (cellOfId(cursor) ?? NaN) + (steps[input.key] ?? NaN);
    return to >= 0 && to < cube.cells ? { cursor: cellId(to) } : undefined;
  }
  if (input.type === 'down' && input.id === modelId) return { ui: { ...ui, grabbed: ui.angle } };
  if (ui.grabbed === undefined) return undefined;
  if (input.type === 'move') return { ui: { ...ui, angle: ui.grabbed - (input.x - input.start.x) / pixelsPerRadian } };
  return input.type === 'up' || input.type === 'cancel' ? { ui: { ...ui, grabbed: undefined } } : undefined;
}
