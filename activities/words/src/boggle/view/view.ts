import {
  type Box,
  centreOf,
  circle,
  fade,
  group,
  type GroupNode,
  grow,
  memo,
  mix,
  paragraph,
  polyline,
  rect,
  type Scene,
  scene,
  text,
} from '@tortile/core';
import {
  card,
  clockText,
  countOf,
  easeOut,
  type Frame,
  type Grid,
  sceneButton,
  type Theme,
} from '@tortile/engine/view';
import { isHidden, masked } from '../../dictionary/offensive.ts';
import { type Chip, drawWordList, type Section } from '../../view/chips.ts';
import { drawFigures, type Figure } from '../../view/figure.ts';
import { drawBlock, drawLetter, ivory, tileInk } from '../../view/tile.ts';
import { type BoggleBoard, boggleScore, faceAt, pathOf, spell, totalScore } from '../rules/board.ts';
import { draftOf, shownWord } from '../controls.ts';
import type { BoggleParts, BoggleUi } from '../types.ts';
import { dieBox, type Layout, layOut } from './layout.ts';
import { type BoggleState, type BoggleSetup, wordsToShow } from '../rules/play.ts';

const layOutOnce = memo(
  (width: number, height: number, side: number, isOver: boolean) => layOut({ width, height }, side, isOver),
  4,
);

const noPath: readonly number[] = [];

function drawLine(path: readonly number[], grid: Grid, side: number, colour: string): GroupNode {
  const centres = path
    .map((cell) => centreOf(dieBox(grid, side, cell)))
    .map(({ x, y }) => ({ x, y: y - grid.cell * 0.03 }));
  const coords = centres.flatMap(({ x, y }) => [x, y]);
  return group([
    path.length > 1 && polyline(coords, { stroke: colour, strokeWidth: grid.cell * 0.13, cap: 'round', join: 'round' }),
    // The first die has the largest disc, which shows the word's direction.
    ...centres.map((centre, i) => circle({ ...centre, radius: grid.cell * (i === 0 ? 0.37 : 0.3), fill: colour })),
  ]);
}

/** The dice, with a path drawn between their faces and their letters. `lit` is the path's cells, joined by commas. */
const drawDice = memo(
  (board: BoggleBoard, { tray, grid }: Layout, theme: Theme, lit: string, colour: string, hover?: string) => {
    const side = board.length;
    const path = lit ? lit.split(',').map(Number) : [];
    const cells = [...Array(side * side).keys()];
    const dice = cells.map((cell) => {
      const id = `die-${cell}`;
      const order = path.indexOf(cell);
      const place = `row ${Math.floor(cell / side) + 1}, column ${(cell % side) + 1}`;
      const label = `${faceAt(board, cell).toUpperCase()}, ${place}${order < 0 ? '' : `, letter ${order + 1} of ${spell(board, path)}`}`;
      const fill = mix(ivory(theme), theme.highlight, id === hover ? 0.25 : 0);
      return group([drawBlock(dieBox(grid, side, cell), fill, 0.22)], { id, label });
    });
    return group([
      rect({
        ...tray,
        radius: tray.width * 0.06,
        fill: theme.name === 'light' ? theme.accent : mix(theme.hues.teal, theme.page, 0.62),
      }),
      ...dice,
      drawLine(path, grid, side, colour),
      ...cells.map((cell) => drawLetter(faceAt(board, cell), dieBox(grid, side, cell), tileInk)),
    ]);
  },
  4,
);

const drawStrip = memo((box: Box, theme: Theme, word: string, isAstray: boolean, isOver: boolean) => {
  if (box.height === 0) return undefined;
  const hasButtons = word !== '' && !isOver;
  const button = { y: box.y + 4, width: 62, height: box.height - 10 };
  const room = grow(hasButtons ? { ...box, x: box.x + 68, width: box.width - 136 } : box, -2);
  const style = { align: 'centre', verticalAlign: 'middle' } as const;
  const words = word
    ? paragraph(word.toUpperCase(), room, {
        ...style,
        size: 28,
        minSize: 10,
        weight: 'bold',
        fill: isAstray ? theme.bad : theme.ink,
      })
    : paragraph(isOver ? 'Press a word to see its path' : 'Trace, tap or type a word', box, {
        ...style,
        size: 16,
        minSize: 11,
        fill: theme.muted,
      });
  const { x, y } = centreOf(room);
  return group([
    card(box, theme),
    words,
    isAstray &&
      polyline([x - Math.min(room.width / 2, word.length * 11), y, x + Math.min(room.width / 2, word.length * 11), y], {
        stroke: theme.bad,
        strokeWidth: 2,
      }),
    hasButtons && sceneButton('Clear', { ...button, x: box.x + 5 }, theme, { id: 'clear' }),
    hasButtons && sceneButton('Enter', { ...button, x: box.x + box.width - 67 }, theme, { id: 'enter', primary: true }),
  ]);
}, 4);

const drawScore = memo(
  (box: Box, theme: Theme, setup: BoggleSetup, found: readonly string[], second: number, isOver: boolean) => {
    const { common, rare } = wordsToShow(setup, found);
    const all = [...common, ...rare];
    const left = setup.seconds - second;
    const clock: Figure = setup.seconds
      ? ['Time left', clockText(left * 1000), left <= 10 ? theme.bad : undefined]
      : ['Time', clockText(second * 1000)];
    const figures: Figure[] = isOver
      ? [
          ['Score', `${totalScore(found)} of ${totalScore(all)}`, theme.accent],
          ['Words', `${found.length} of ${all.length}`],
        ]
      : [clock, ['Score', `${totalScore(found)}`, theme.accent], ['Words', `${found.length}`]];
    return drawFigures(figures, box, theme);
  },
  2,
);

const drawList = memo(
  (
    box: Box,
    theme: Theme,
    setup: BoggleSetup,
    found: readonly string[],
    isOver: boolean,
    page: number,
    shown?: string,
  ) => {
    const { common, rare } = wordsToShow(setup, found);
    const chipOf = (word: string): Chip => ({
      word: masked(word, setup),
      points: boggleScore(word),
      isFound: isOver && found.includes(word),
      isChosen: word === shown,
      isControl: isOver && !isHidden(word, setup),
    });
    const sectionOf = (name: string, words: readonly string[]): Section[] => {
      const heading = `${name}: you found ${words.filter((word) => found.includes(word)).length} of ${words.length}`;
      return words.length > 0 || name !== 'Rarer words' ? [{ heading, chips: words.map(chipOf) }] : [];
    };
    const sections = isOver
      ? [...sectionOf(rare.length > 0 ? 'Common words' : 'All words', common), ...sectionOf('Rarer words', rare)]
      : [
          {
            heading: `Your words: ${found.filter((word) => common.includes(word)).length} of ${common.length}${rare.length > 0 ? ' common' : ''}`,
            chips: found.toReversed().map(chipOf),
          },
        ];
    const rarer = rare.length > 0 ? `, and ${rare.length} rarer` : '';
    return drawWordList(
      sections,
      page,
      `This board hides ${countOf(common.length, rarer ? 'common word' : 'word')}${rarer}.`,
      box,
      theme,
    );
  },
  4,
);

const draftOnce = memo((setup: BoggleSetup, ui: BoggleUi) => draftOf(setup, ui));
const pathOnce = memo((board: BoggleBoard, word: string) => pathOf(board, word), 4);

/** The points of a new word rise from its last die and fade. */
function drawPoints({ setup, found, lastPath }: BoggleState, grid: Grid, progress: number, theme: Theme): GroupNode {
  const centre = centreOf(dieBox(grid, setup.board.length, lastPath[lastPath.length - 1]));
  const place = { x: centre.x, y: Math.max(grid.y, centre.y - grid.cell * (0.3 + 0.4 * easeOut(progress))) };
  const points = `+${boggleScore(found[found.length - 1])}`;
  return group(
    [
      circle({ ...place, radius: grid.cell * 0.28, fill: theme.good }),
      text(points, {
        ...place,
        size: grid.cell * 0.28,
        weight: 'bold',
        align: 'centre',
        baseline: 'middle',
        fill: theme.onAccent,
      }),
    ],
    { opacity: 1 - progress ** 3 },
  );
}

export function view(game: BoggleState, frame: Frame<BoggleParts>): Scene {
  const { width, height, theme, ui, previous, progress, hint } = frame;
  const { setup, found, isOver } = game;
  const { board } = setup;
  const layout = layOutOnce(width, height, board.length, isOver);
  const shown = shownWord(game, ui);
  const draft = isOver ? { word: shown ?? '', path: pathOnce(board, shown ?? '') } : draftOnce(setup, ui);
  const isScoring = previous !== undefined && progress < 1 && found.length > previous.found.length;
  const flashes = isScoring && draft.word === '';
  const path = (flashes ? game.lastPath : draft.path) ?? noPath;
  const colour = flashes ? fade('#7ed48a', 1 - progress ** 2) : theme.highlight;
  const hinted = hint?.action.type === 'word' && !isOver && dieBox(layout.grid, board.length, hint.action.path[0]);
  const second = Math.floor(Math.min(isOver ? game.time : frame.time, setup.seconds * 1000 || Infinity) / 1000);
  return scene(
    { width, height, background: theme.page, label: `Boggle board: ${board.join(', ').replaceAll('q', 'qu')}` },
    [
      drawDice(board, layout, theme, path.join(), colour, isOver ? undefined : frame.hover),
      hinted && rect({ ...grow(hinted, 2), radius: hinted.width * 0.24, stroke: theme.highlight, strokeWidth: 6 }),
      drawStrip(layout.strip, theme, draft.word, draft.word !== '' && !draft.path, isOver),
      drawScore(layout.figures, theme, setup, found, second, isOver),
      drawList(layout.list, theme, setup, found, isOver, ui.page, shown),
      isScoring && drawPoints(game, layout.grid, progress, theme),
    ],
  );
}
