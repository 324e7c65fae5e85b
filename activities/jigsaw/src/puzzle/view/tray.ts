import {
  type Box,
  centreOf,
  type Child,
  compose,
  fade,
  group,
  type GroupNode,
  grow,
  memo,
  mix,
  paragraph,
  polyline,
  rect,
  scale,
  type SceneNode,
  text,
  transformBox,
  translate,
  truncateText,
} from '@tortile/core';
import { countOf, type Theme } from '@tortile/engine/view';
import type { JigsawSetup } from '../rules/setup.ts';
import { pieceBox } from '../rules/slots.ts';
import { type Cluster, clusterOf, type JigsawState, matrixOf, type Tray } from '../rules/table.ts';
import type { JigsawFrame } from '../types.ts';
import { hintedPiece } from './camera.ts';
import { clothOf } from './cloths.ts';
import { ids } from './ids.ts';
import { drawCluster } from './piece-view.ts';
import { cellAt, tabsOf, type TrayLayout } from './tray-layout.ts';

/** A piece about the middle of its cell. Its picture is kept, so scrolling only copies it. */
const drawStowed = memo(
  (setup: JigsawSetup, cluster: Cluster, zoom: number, width: number, height: number): GroupNode => {
    const [piece] = cluster.pieces;
    const middle = centreOf(transformBox(matrixOf(cluster), pieceBox(setup.cut, piece)));
    const transform = compose(translate(width / 2, height / 2), scale(zoom), translate(-middle.x, -middle.y));
    return group([drawCluster(setup, cluster)], { transform, cache: true });
  },
  4,
);

function drawTab(
  { name, pieces }: Tray,
  index: number,
  box: Box,
  ground: string | undefined,
  isCollector: boolean,
  ink: string,
  theme: Theme,
): GroupNode {
  const { x, y } = centreOf(box);
  const font = { x, align: 'centre', baseline: 'middle', fill: ground ? ink : theme.ink } as const;
  const title = { size: 13, weight: 'bold' } as const;
  return group(
    [
      rect({
        x: box.x + 2,
        y: box.y + 4,
        width: box.width - 4,
        height: box.height - 4,
        radius: 9,
        fill: ground ?? theme.sunken,
      }),
      ground !== undefined &&
        rect({ x: box.x + 2, y: box.y + 24, width: box.width - 4, height: box.height - 23, fill: ground }),
      isCollector &&
        rect({ ...grow(box, -3), y: box.y + 5, radius: 8, stroke: theme.highlight, strokeWidth: 3, dash: [6, 3] }),
      text(truncateText(name, box.width - 10, title), { ...font, ...title, y: y - 5 }),
      text(`${pieces.length}`, { ...font, size: 12, y: y + 11 }),
    ],
    {
      id: ids.tab(index),
      label: `${name}, ${countOf(pieces.length, 'piece')}${ground ? ', open' : ''}${isCollector ? ', collecting' : ''}`,
    },
  );
}

function drawTabs(state: JigsawState, layout: TrayLayout, { ui, theme }: JigsawFrame, ground: string): Child[] {
  const { tabs, add, collect } = tabsOf(layout, state.trays.length);
  const isCollecting = ui.collector !== undefined;
  const plus = add && centreOf(add);
  const pen = { stroke: theme.ink, strokeWidth: 2, cap: 'round' } as const;
  return [
    ...tabs.map((box, i) =>
      drawTab(
        state.trays[i],
        i,
        box,
        i === layout.index ? ground : undefined,
        i === ui.collector,
        clothOf(ui.cloth).ink,
        theme,
      ),
    ),
    plus &&
      group(
        [
          rect({ ...add, fill: theme.page }),
          polyline([plus.x - 7, plus.y, plus.x + 7, plus.y], pen),
          polyline([plus.x, plus.y - 7, plus.x, plus.y + 7], pen),
        ],
        { id: ids.addTray, label: 'Add a tray' },
      ),
    group(
      [
        rect({ ...collect, fill: theme.page }),
        rect({
          ...grow(collect, -6),
          radius: 9,
          ...(isCollecting ? { fill: theme.accent } : { stroke: theme.line, strokeWidth: 1.5 }),
        }),
        text(isCollecting ? 'Done' : 'Collect', {
          ...centreOf(collect),
          size: 14,
          weight: 'bold',
          align: 'centre',
          baseline: 'middle',
          fill: isCollecting ? theme.onAccent : theme.ink,
        }),
      ],
      { id: ids.collect, label: isCollecting ? 'Stop collecting' : 'Collect pieces into this tray' },
    ),
  ];
}

function drawStrip(state: JigsawState, layout: TrayLayout, { ui, hint, theme }: JigsawFrame): Child[] {
  const { places, rows, cell, zoom, scroll, strip } = layout;
  const first = Math.floor(scroll / cell.width) * rows;
  const hinted = hintedPiece(state, hint)?.piece;
  return places.slice(first, first + (Math.ceil(strip.width / cell.width) + 1) * rows).map((piece, i) => {
    if (piece === undefined) return false;
    const box = cellAt(layout, first + i);
    const stroke = piece === ui.cursor ? clothOf(ui.cloth).ink : piece === hinted && theme.highlight;
    return group(
      [
        !ui.hold?.pieces.includes(piece) &&
          drawStowed(state.setup, clusterOf(state, piece), zoom, cell.width, cell.height),
        stroke !== false && rect({ ...grow({ x: 0, y: 0, ...cell }, -2), radius: 12, stroke, strokeWidth: 3.5 }),
      ],
      {
        transform: translate(box.x, box.y),
        ...(piece === ui.cursor && !ui.hold && { id: ids.cursor, label: 'The chosen piece' }),
      },
    );
  });
}

function drawScrollBar({ strip, scroll, mostScroll }: TrayLayout, ink: string): Child {
  const width = Math.max(30, strip.width ** 2 / (strip.width + mostScroll));
  const x = ((strip.width - width) * scroll) / mostScroll;
  return (
    mostScroll > 0 && rect({ x, y: strip.y + strip.height - 5, width, height: 4, radius: 2, fill: fade(ink, 0.55) })
  );
}

export function drawTray(state: JigsawState, layout: TrayLayout, frame: JigsawFrame): SceneNode {
  const { box, strip, pieces, index } = layout;
  const cloth = clothOf(frame.ui.cloth);
  const ground = mix(cloth.ground, cloth.ink, 0.12);
  const note =
    state.trays[index].pieces.length > 0
      ? 'No edge piece is in this tray.'
      : 'Drag pieces here, or press Collect and tap them.';
  return group([
    rect({ ...box, fill: frame.theme.page, id: ids.tray }),
    rect({ ...strip, fill: ground }),
    group(drawTabs(state, layout, frame, ground)),
    group(drawStrip(state, layout, frame)),
    pieces.length === 0 &&
      paragraph(note, grow(strip, -12), { size: 15, align: 'centre', verticalAlign: 'middle', fill: cloth.ink }),
    drawScrollBar(layout, cloth.ink),
  ]);
}
