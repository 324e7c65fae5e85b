import {
  type Box,
  centreOf,
  type Child,
  compose,
  group,
  polyline,
  scale,
  type SceneNode,
  text,
  translate,
} from '@tortile/core';
import { card, clockText, type Frame, type Theme } from '@tortile/engine/view';
import { showsOdds } from '../controls.ts';
import type { MinesweeperSeen, MinesweeperParts } from '../types.ts';
import { analysisOf } from '../player/hint.ts';
import { clockSymbol, flagSymbol, mineSymbol } from './symbols.ts';
import { barHeight, boardBox, type Viewport } from './viewport.ts';

const height = 42;
const gap = 6;
const narrowest = 348;

interface Button {
  readonly id: string;
  readonly label: string;
  readonly width: number;
  readonly isOn?: boolean;
  /** Drawn around the button's centre. */
  face(ink: string): Child[];
}

const caption = (words: string, x: number, fill: string): SceneNode =>
  text(words, { x, y: 0, size: 15, weight: 'bold', align: 'centre', baseline: 'middle', fill });

const small = (symbol: SceneNode, x: number): SceneNode =>
  group([symbol], { transform: compose(translate(x, 0), scale(0.9)) });

function buttonView({ id, label, isOn, face }: Button, box: Box, theme: Theme, hover?: string): SceneNode {
  const { x, y } = centreOf(box);
  const fill = isOn ? theme.accent : hover === id ? theme.sunken : theme.surface;
  return group(
    [
      card(box, theme, { fill, radius: 10 }),
      group(face(isOn ? theme.onAccent : theme.ink), { transform: translate(x, y) }),
    ],
    {
      id,
      label: isOn === undefined ? label : `${label}: ${isOn ? 'on' : 'off'}`,
    },
  );
}

function buttonsFor({ leastZoom, mostZoom }: Viewport, { ui, theme }: Frame<MinesweeperParts>): Button[] {
  const line = (stroke: string, x: number, y: number): SceneNode =>
    polyline([-x, -y, x, y], { stroke, strokeWidth: 2.4, cap: 'round' });
  const zoomButtons: Button[] = [
    { id: 'zoom-out', label: 'Zoom out', width: height, face: (ink) => [line(ink, 7, 0)] },
    { id: 'zoom-in', label: 'Zoom in', width: height, face: (ink) => [line(ink, 7, 0), line(ink, 0, 7)] },
  ];
  return [
    {
      id: 'flagging',
      label: 'Flag mode',
      width: 78,
      isOn: ui.flagging,
      face: (ink) => [small(flagSymbol(ui.flagging ? ink : theme.hues.red, ink), -20), caption('Flag', 12, ink)],
    },
    ...(leastZoom < mostZoom * 0.65 ? zoomButtons : []),
  ];
}

/** The mines without a flag, and the clock: side by side, or one over the other where room is short. */
function counters(
  { board, flags }: MinesweeperSeen,
  isStacked: boolean,
  { theme, time }: Frame<MinesweeperParts>,
): SceneNode[] {
  const { ink, page } = theme;
  const size = isStacked ? 0.76 : 1;
  const counter = (symbol: SceneNode, figure: string, label: string, x: number, y: number): SceneNode =>
    group([symbol, text(figure, { x: 17, y: 0, size: 22, weight: 'bold', baseline: 'middle', fill: ink })], {
      transform: compose(translate(x, y), scale(size)),
      label: `${label}: ${figure}`,
    });
  const mines = `${board.mines - flags.length}`.replace('-', '−');
  return [
    counter(mineSymbol(ink, page), mines, 'Mines without a flag', 0, isStacked ? -11 : 0),
    counter(clockSymbol(ink), clockText(time), 'Time', isStacked ? 0 : 92, isStacked ? 11 : 0),
  ];
}

/** The counters and the buttons, as wide as the board and just above it. */
export function barView(field: MinesweeperSeen, viewport: Viewport, frame: Frame<MinesweeperParts>): SceneNode {
  const { theme } = frame;
  const board = boardBox(viewport);
  const width = Math.min(frame.width - 2 * gap, Math.max(narrowest, board.width + 4));
  const left = Math.round((frame.width - width) / 2);
  const y = Math.max(gap, board.y - barHeight - 2);
  const buttons = buttonsFor(viewport, frame);
  let x = buttons.reduce((start, button) => start - button.width - gap, left + width + gap);
  const note = { x: x - 2 * gap, y: y + height / 2, size: 14, align: 'right', baseline: 'middle' } as const;
  const isEstimate = showsOdds(field, frame.ui) && !analysisOf(field.board, field.cells).exact;
  const views = buttons.map((button) => {
    const box = { x, y, width: button.width, height };
    x += button.width + gap;
    return buttonView(button, box, theme, frame.hover);
  });
  return group([
    group(counters(field, width < (buttons.length > 1 ? 460 : 300), frame), {
      transform: translate(left + 14, y + height / 2),
    }),
    isEstimate && text('Estimates', { ...note, weight: 'bold', fill: theme.ink, label: 'The odds are estimates' }),
    ...views,
  ]);
}
