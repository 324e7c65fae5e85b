import { circle, fade, group, memo, polyline, rect, type SceneNode } from '@tortile/core';
import type { Theme } from '@tortile/engine/view';
import { cellOf, unitOf } from '../cut.ts';
import { traceCluster } from './piece-view.ts';
import type { JigsawSetup } from '../rules/setup.ts';
import { centreOfPiece, type Cluster, type JigsawState } from '../rules/table.ts';
import type { JigsawFrame } from '../types.ts';
import { boxBetween, hintedPiece } from './camera.ts';
import { clothOf } from './cloths.ts';

/** A bright line on a dark one, which shows on any picture. */
export function ringCluster(setup: JigsawSetup, cluster: Cluster, colour: string, width: number): SceneNode[] {
  return [
    traceCluster(setup, cluster, { stroke: '#000000a0', strokeWidth: 1.7 * width }),
    traceCluster(setup, cluster, { stroke: colour, strokeWidth: width }),
  ];
}

export const drawSelection = memo((setup: JigsawSetup, clusters: readonly Cluster[], theme: Theme) =>
  clusters.flatMap((cluster) => ringCluster(setup, cluster, theme.highlight, 0.05 * unitOf(setup.cut))),
);

/** The box being drawn to select. `pixel` is the size of a screen pixel on the table. */
export function drawBand({ ui: { band, cloth }, theme }: JigsawFrame, pixel: number): SceneNode[] {
  if (!band) return [];
  const style = { fill: fade(theme.highlight, 0.16), stroke: clothOf(cloth).ink, strokeWidth: 1.5 * pixel };
  return [rect({ ...boxBetween(...band), ...style, dash: [6 * pixel, 4 * pixel] })];
}

/** A ring around the hinted piece, and a dotted line to the space where it goes. The tray rings its own. */
export const drawHint = memo((state: JigsawState, hint: JigsawFrame['hint'], theme: Theme, pixel: number) => {
  const hinted = hintedPiece(state, hint);
  if (!hinted) return group([]);
  const { setup } = state;
  const { piece } = hinted;
  const [from, to] = [hinted.from, hinted.to].map((placement) => centreOfPiece(setup.cut, piece, placement));
  const { width, height } = cellOf(setup.cut, piece);
  const radius = Math.max(0.62 * Math.hypot(width, height), 16 * pixel);
  const share = Math.min(1, radius / Math.hypot(to.x - from.x, to.y - from.y));
  const line = [from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share, to.x, to.y];
  const space = { ...hinted.to, pieces: [piece] };
  const inks = [
    { stroke: '#000000a0', strokeWidth: 6 * pixel },
    { stroke: theme.highlight, strokeWidth: 3.5 * pixel },
  ];
  return group([
    traceCluster(setup, space, { fill: fade(theme.highlight, 0.45) }),
    traceCluster(setup, space, { stroke: '#ffffff', strokeWidth: 2 * pixel, dash: [5 * pixel, 4 * pixel] }),
    ...inks.flatMap((ink) =>
      hinted.from.isStowed
        ? circle({ ...to, radius, ...ink, dash: [8 * pixel, 6 * pixel] })
        : [
            circle({ ...from, radius, ...ink }),
            polyline(line, { ...ink, cap: 'round', dash: [0.1 * pixel, 11 * pixel] }),
          ],
    ),
  ]);
}, 4);

/** The flash of pieces that have just joined. */
export function drawFlash(setup: JigsawSetup, clusters: readonly Cluster[], progress: number): SceneNode[] {
  const strength = (1 - progress) ** 2;
  const style = {
    fill: fade('#ffffff', 0.5 * strength),
    stroke: fade('#fff3c4', strength),
    strokeWidth: (0.03 + 0.09 * progress) * unitOf(setup.cut),
  };
  return clusters.map((cluster) => traceCluster(setup, cluster, style));
}
