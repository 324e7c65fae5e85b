import { InputError } from '@tortile/core';
import type { Activity, Parts, Tool } from '@tortile/engine';
import { type MountedGame, mountGame, type MountGameOptions } from './game.ts';
import { type MountedTool, mountTool, type MountToolOptions } from './tool.ts';

/**
 * Puts a whole game, or a tool with the inputs that it declares, in an element, given itself or by a selector.
 * It fills the element, and hears only the keys
 * that are pressed within it.
 *
 *     const game = mount(minesweeper, '#game', { options: { level: 'expert' } });
 *     game.on('end', ({ status }) => console.log(status.message));
 */
export function mount<P extends Parts>(
  activity: Activity<P>,
  element: Element | string,
  options?: MountGameOptions<P>,
): MountedGame<P>;
export function mount<Document, Ui, Output>(
  tool: Tool<Document, Ui, Output>,
  element: Element | string,
  options?: MountToolOptions<Document>,
): MountedTool<Document, Ui, Output>;
export function mount(what: Activity | Tool<unknown>, element: Element | string, options: object = {}): unknown {
  const parent = typeof element === 'string' ? document.querySelector(element) : element;
  if (!(parent instanceof Element)) {
    const missing = typeof element === 'string' ? `no element matches "${element}"` : 'it was given no element';
    throw new InputError(`mount: ${missing}. Put the element in the page before the script runs.`);
  }
  if (typeof what?.view !== 'function') {
    throw new InputError('mount: its first argument is not a game or a tool. Check the name that you import.');
  }
  return 'deal' in what ? mountGame(what, parent, options) : mountTool(what, parent, options);
}
