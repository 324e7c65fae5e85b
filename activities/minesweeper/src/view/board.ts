import {
  type Box,
  type Child,
  compose,
  fade,
  group,
  grow,
  memo,
  PathBuilder,
  rect,
  scale,
  type SceneNode,
  translate,
} from '@tortile/core';
import { capitalised, card, clamp, easeOut, easePop, type Frame, phase, type Theme } from '@tortile/engine/view';
import { cellId, cellOf, showsOdds } from '../controls.ts';
import { type MinesweeperSeen, isLost, type MinesweeperParts } from '../types.ts';
import { analysisOf, proofOf } from '../player/hint.ts';
import type { Odds } from '../player/odds.ts';
import { covered, distance } from '../rules/position.ts';
import { targetsOf } from '../rules/play.ts';
import { describeLook, cellMarks, type Look, tile, tileBox } from './tiles.ts';
import { cellAt, centreOfCell, type Sheet, unit } from './sheet.ts';
import { boardBox, hintedCell, type Viewport } from './viewport.ts';
import { placeOf, wholePercent } from '../rules/wording.ts';

const figureFor = ({ chances, exact }: Odds, cell: number): string =>
  `${exact || chances[cell] % 1 === 0 ? '' : '~'}${wholePercent(chances[cell])}`;

/** What every cell shows. */
const looksOf = memo((field: MinesweeperSeen, withOdds: boolean): Look[] => {
  const { board, cells, flags, end, opened } = field;
  const odds = withOdds || isLost(field) ? analysisOf(board, cells) : undefined;
  const looks = cells.map((number, cell): Look => {
    if (number !== covered) return number;
    if (odds && withOdds) return `covered, ${figureFor(odds, cell)}%`;
    return odds?.chances[cell] === 0 ? 'was safe' : opened === 0 && cell === board.start ? 'start' : 'covered';
  });
  const mines = new Set(end?.mines);
  for (const cell of mines) looks[cell] = 'mine';
  for (const cell of flags) {
    if (odds && withOdds && odds.chances[cell] < 1) looks[cell] = `flag, ${figureFor(odds, cell)}%`;
    else looks[cell] = end && !mines.has(cell) ? 'wrong flag' : 'flag';
  }
  for (const cell of end?.blasts ?? []) looks[cell] = 'blast';
  return looks;
});

function placed(sheet: Sheet, cell: number, picture: SceneNode, size: number = 1): SceneNode {
  const { x, y } = centreOfCell(sheet, cell);
  return group([picture], { transform: compose(translate(x, y), scale(size)) });
}

/** Fills the gaps between tiles, so that a press there is not lost. */
const pressArea = rect({ ...grow(tileBox, 1), fill: 'transparent' });

/** Each cell keeps the node of its latest look, so that a move redraws only what it changed. */
const cellViews = memo((sheet: Sheet, theme: Theme) =>
  Array.from({ length: sheet.across * sheet.down }, (_, cell) => {
    let latest: { look: Look; node: SceneNode } | undefined;
    return (look: Look): SceneNode => {
      if (latest?.look === look) return latest.node;
      const { x, y } = centreOfCell(sheet, cell);
      const label = `${capitalised(placeOf(sheet.board, cell))}: ${describeLook(look)}`;
      latest = {
        look,
        node: group([pressArea, tile(theme, look)], { transform: translate(x, y), id: cellId(cell), label }),
      };
      return latest.node;
    };
  }),
);

/** The cells on the screen, and a few beyond, so that a short drag reuses them all. */
function cellsInView(
  { across, down }: Sheet,
  board: Box,
  screen: Box,
): [top: number, bottom: number, left: number, right: number] {
  const size = board.width / across;
  const span = (start: number, length: number, count: number): [number, number] => [
    Math.max(0, 4 * Math.floor(start / size / 4)),
    Math.min(count, 4 * Math.ceil((start + length) / size / 4)),
  ];
  return [...span(screen.y - board.y, screen.height, down), ...span(screen.x - board.x, screen.width, across)];
}

const cellsView = memo(
  (
    sheet: Sheet,
    theme: Theme,
    looks: readonly Look[],
    top: number,
    bottom: number,
    left: number,
    right: number,
  ): SceneNode => {
    const views = cellViews(sheet, theme);
    const nodes: SceneNode[] = [];
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const cell = cellAt(sheet, { x, y }) as number;
        nodes.push(views[cell](looks[cell]));
      }
    }
    return group(nodes);
  },
  2,
);

const mostAnimatedCells = 800;

/** Lids shrink away in a wave from the cell that was pressed, and a flag pops in. */
function changes(
  field: MinesweeperSeen,
  sheet: Sheet,
  looks: readonly Look[],
  { previous, progress, theme, ui }: Frame<MinesweeperParts>,
): Child[] {
  const { board, last } = field;
  if (!previous || progress >= 1 || last === undefined || previous.board !== board) return [];
  const flag = field.flags.at(-1);
  if (flag !== undefined && !field.end && !previous.flags.includes(flag))
    return [
      placed(sheet, flag, tile(theme, 'covered')),
      placed(sheet, flag, tile(theme, looks[flag]), 0.4 + 0.6 * easePop(progress)),
    ];
  const before = looksOf(previous, showsOdds(previous, ui));
  const changed = looks.flatMap((look, cell) =>
    look !== before[cell] && (field.end || typeof look === 'number') ? cell : [],
  );
  if (changed.length > mostAnimatedCells) return [];
  const reach = Math.max(1, ...changed.map((cell) => distance(board, cell, last)));
  return changed.map((cell) => {
    const start = (0.6 * distance(board, cell, last)) / reach;
    const size = 1 - easeOut(phase(progress, start, changed.length > 1 ? start + 0.4 : 1));
    return size > 0.05 && placed(sheet, cell, tile(theme, before[cell]), size);
  });
}

function hintView(field: MinesweeperSeen, sheet: Sheet, theme: Theme, cell: number): Child[] {
  const { flags, opened } = field;
  const marks = cellMarks(theme);
  const proof = opened > 0 ? proofOf(field) : undefined;
  const over = (cells: readonly number[] = [], mark: SceneNode): SceneNode[] =>
    cells.map((one) => placed(sheet, one, mark));
  return [
    ...over(
      proof?.mines.filter((one) => !flags.includes(one)),
      marks.mine,
    ),
    ...over(proof?.support, marks.support),
    ...over(proof?.numbers, marks.number),
    placed(sheet, cell, proof || opened === 0 ? marks.safe : marks.guess),
  ];
}

/** Lights the cell under the mouse or, on a number, the cells that a chord would open. */
function hoverView(field: MinesweeperSeen, sheet: Sheet, { hover, theme }: Frame<MinesweeperParts>): Child[] {
  const cell = cellOf(hover);
  if (cell === undefined || field.end || field.cells[cell] === undefined) return [];
  const isCovered = field.cells[cell] === covered;
  const glow = rect({ ...tileBox, fill: fade('#ffffff', (theme.name === 'dark' ? 0.2 : 0.4) * (isCovered ? 1 : 0.5)) });
  return targetsOf(field, { type: isCovered ? 'open' : 'chord', cell, time: 0 }).map((one) => placed(sheet, one, glow));
}

/** Bars along the bottom and the right, which show how much of the board is out of sight. */
function scrollBars(board: Box, screen: Box, theme: Theme): Child[] {
  const thumb = (start: number, room: number, whole: number): [number, number] => [
    4 + (room - 8) * clamp(start / whole, 0, 1 - room / whole),
    ((room - 8) * room) / whole,
  ];
  const [x, width] = thumb(screen.x - board.x, screen.width, board.width);
  const [y, height] = thumb(screen.y - board.y, screen.height, board.height);
  const style = { radius: 2.5, fill: fade(theme.ink, 0.6) };
  return [
    board.width > screen.width && rect({ ...style, x, y: screen.y + screen.height - 5, width, height: 5 }),
    board.height > screen.height && rect({ ...style, x: screen.width - 5, y: screen.y + y, width: 5, height }),
  ];
}

const clipTo = memo(
  (y: number, width: number, height: number) =>
    new PathBuilder()
      .moveTo(0, y)
      .lineTo(width, y)
      .lineTo(width, y + height)
      .lineTo(0, y + height)
      .closePath()
      .build(),
  4,
);

const backing = memo(({ across, down }: Sheet, theme: Theme) =>
  card(grow({ x: 0, y: 0, width: across * unit, height: down * unit }, 2), theme, { radius: 8 }),
);

export function boardView(field: MinesweeperSeen, viewport: Viewport, frame: Frame<MinesweeperParts>): SceneNode {
  const { theme, ui } = frame;
  const { sheet, box, camera } = viewport;
  const onScreen = boardBox(viewport);
  const looks = looksOf(field, showsOdds(field, ui));
  const hinted = hintedCell(frame);
  const world = [
    backing(sheet, theme),
    cellsView(sheet, theme, looks, ...cellsInView(sheet, onScreen, box)),
    group(changes(field, sheet, looks, frame)),
    group([field.last !== undefined && !field.end && placed(sheet, field.last, cellMarks(theme).last)]),
    group(hinted === undefined ? [] : hintView(field, sheet, theme, hinted)),
    group(hoverView(field, sheet, frame)),
  ];
  const transform = compose(translate(onScreen.x, onScreen.y), scale(camera.zoom));
  return group([group(world, { transform }), ...scrollBars(onScreen, box, theme)], {
    clip: clipTo(box.y, box.width, box.height),
  });
}
