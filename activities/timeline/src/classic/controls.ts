import { createRandom } from '@tortile/engine/rules';
import { type Input, numberIn } from '@tortile/engine/view';
import type { TimelineFrame, TimelineIntent, Ui } from '../types.ts';
import type { TimelineSeen } from '../rules/rules.ts';

function trySide({ hand, line }: TimelineSeen, { held, laid }: Ui, side: 'before' | 'after'): TimelineIntent {
  const index = line.findIndex(({ id }) => id === laid);
  const card = hand.find(({ id }) => id === held);
  if (!card || index < 0) return undefined;
  return { action: { type: 'place', card: card.id, gap: index + Number(side === 'after') }, ui: {} };
}

function reset(seen: TimelineSeen, time: number): TimelineIntent {
  const order = createRandom(JSON.stringify([seen, time])).shuffle([...Array(seen.dealt).keys()]);
  return { action: { type: 'reset', order }, ui: {} };
}

export function controlClassic(seen: TimelineSeen, input: Input, { ui, time }: TimelineFrame): TimelineIntent {
  if (input.type === 'command') return input.name === 'reset' ? reset(seen, time) : undefined;
  if (input.type === 'key') {
    if (input.key === 'r') return reset(seen, time);
    if (input.key === 'ArrowLeft') return trySide(seen, ui, 'before');
    return input.key === 'ArrowRight' ? trySide(seen, ui, 'after') : undefined;
  }
  if (input.type !== 'press') return undefined;
  const { id } = input;
  if (id === 'before' || id === 'after') return trySide(seen, ui, id);
  // An enlarged card covers its neighbours, so a press puts it back and leaves the other half's choice alone.
  if (id === 'put-back:hand') return { ui: { laid: ui.laid }, cursor: `hand:${ui.held}` };
  if (id === 'put-back:line') return { ui: { held: ui.held }, cursor: `line:${ui.laid}` };
  const held = numberIn(id, 'hand:');
  const laid = numberIn(id, 'line:');
  if (held === undefined && laid === undefined) return { ui: {} };
  const chosen = { held: held ?? ui.held, laid: laid ?? ui.laid };
  const both = chosen.held !== undefined && chosen.laid !== undefined;
  return {
    ui: chosen,
    ...(both && { say: 'Before it or after it? Use the buttons, or the left and right arrow keys.' }),
  };
}
