import { centreOf, unite } from '@tortile/core';
import { countOf } from '@tortile/engine/view';
import { gather, pileUp } from '../player/gather.ts';
import { groupByColour, groupByShape } from '../player/sort.ts';
import type { JigsawAction } from '../rules/actions.ts';
import { apply } from '../rules/rules.ts';
import { clusterOf, isLoose, type JigsawState, overviewOf } from '../rules/table.ts';
import type { JigsawFrame, JigsawIntent } from '../types.ts';
import { looseOnShow } from '../ui.ts';
import { cameraOf, screenOf, visibleBox } from '../view/camera.ts';
import { trayOf } from '../view/tray-layout.ts';

/** Lays pieces out. If they then reach out of sight, the camera shows everything. */
function arranged(
  state: JigsawState,
  frame: JigsawFrame,
  action: JigsawAction | undefined,
  say?: string,
): JigsawIntent {
  const result = action && apply(state, action);
  if (!result?.ok || action?.type !== 'arrange') return { say: 'No piece is loose.' };
  const moved = action.places.filter((_, i) => i % 3 === 0);
  const visible = visibleBox(cameraOf(state, frame), screenOf(state, frame));
  const reach = unite(visible, overviewOf(result.state, moved)) ?? visible;
  const isInSight = reach.width * reach.height < 1.1 * visible.width * visible.height;
  const view = isInSight ? {} : { camera: undefined, overview: overviewOf(result.state) };
  return { action, say, ui: { ...frame.ui, ...view, hold: undefined, dropped: undefined } };
}

function selectedLoose(state: JigsawState, { ui }: JigsawFrame): number[] {
  return ui.selected.filter((piece) => isLoose(state.setup, clusterOf(state, piece)));
}

/** Makes one pile of the selection or, with none, rings the board with all the loose pieces. */
export function gatherPieces(state: JigsawState, frame: JigsawFrame): JigsawIntent {
  const { width, height } = screenOf(state, frame);
  const action =
    frame.ui.selected.length > 1
      ? pileUp(state, [selectedLoose(state, frame)], frame.time)
      : gather(state, width / height, frame.time);
  return frame.ui.selected.length > 1 || !action
    ? arranged(state, frame, action)
    : { action, ui: { ...frame.ui, hold: undefined, dropped: undefined } };
}

/** Sorts the selection; or else the open tray; or else all the loose pieces. On the table each sort makes a pile. */
export function sortPieces(state: JigsawState, frame: JigsawFrame, colours?: readonly string[]): JigsawIntent {
  const { ui, time } = frame;
  const sort = (pieces: readonly number[]): number[][] =>
    colours ? groupByColour(pieces, colours) : groupByShape(state, pieces);
  const how = colours ? 'by colour' : 'by shape';
  const tray = trayOf(state, frame)?.index ?? -1;
  const stowed = state.trays[tray]?.pieces ?? [];
  if (ui.selected.length < 2 && stowed.length > 0) {
    const action = { type: 'stow', pieces: sort(stowed).flat(), tray, time } as const;
    return { action, ui: { ...ui, scroll: 0, hold: undefined }, say: `${state.trays[tray].name} is sorted ${how}.` };
  }
  const groups = sort(ui.selected.length > 1 ? selectedLoose(state, frame) : looseOnShow(state, ui));
  return arranged(state, frame, pileUp(state, groups, time), `Sorted ${how}, in ${countOf(groups.length, 'pile')}.`);
}

/** Tips the open tray out, as a pile near the middle of the view. */
export function spillTray(state: JigsawState, frame: JigsawFrame): JigsawIntent {
  const near = centreOf(visibleBox(cameraOf(state, frame), screenOf(state, frame)));
  const pieces = trayOf(state, frame)?.pieces ?? [];
  return pieces.length > 0
    ? arranged(state, frame, pileUp(state, [pieces], frame.time, near))
    : { say: 'The tray is empty.' };
}
