import type { Frame } from '@tortile/engine/view';
import type { DotsAndBoxesAction, DotsAndBoxesOptions, DotsAndBoxesSeen } from './rules/play.ts';

/** The types of the game. */
export interface DotsAndBoxesParts {
  options: DotsAndBoxesOptions;
  setup: DotsAndBoxesOptions;
  state: DotsAndBoxesSeen;
  action: DotsAndBoxesAction;
  seen: DotsAndBoxesSeen;
  ui: {
    /** Whether the chains and loops are shown. The command `overlay` switches it. */
    readonly overlay: boolean;
    /** The line that a drag from a dot would draw. */
    readonly dragged?: number;
  };
}

export type GameFrame = Frame<DotsAndBoxesParts>;
