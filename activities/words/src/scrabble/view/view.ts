import {
  type Box,
  type Child,
  group,
  type GroupNode,
  grow,
  memo,
  mix,
  rect,
  type Scene,
  scene,
  type Size,
  translate,
} from '@tortile/core';
import { card, countOf, easeOut, type Frame, phase, sceneButton, type Theme } from '@tortile/engine/view';
import { letterAt } from '../../dictionary/trie.ts';
import { type Chip, drawWordList } from '../../view/chips.ts';
import { drawFigures } from '../../view/figure.ts';
import { drawTile, ivory } from '../../view/tile.ts';
import { layLetter, orderOf, shownWord } from '../controls.ts';
import type { Laid, ScrabbleParts } from '../types.ts';
import { type ScrabbleState, isOver, playsOf, rackSize, roundOf, totalsOf } from '../rules/play.ts';
import { alphabet, blank, type ScrabblePlay, usualScores } from '../rules/tiles.ts';

interface Layout {
  readonly figures: Box;
  /** The word being made, and the rack under it. */
  readonly word: Box;
  readonly rack: Box;
  readonly buttons: Box;
  readonly list: Box;
}

function layOut({ width, height }: Size): Layout {
  const gap = height < 560 ? 7 : 12;
  const isFlat = height < 400 && width > height * 1.35;
  const across = isFlat ? Math.min(width * 0.6, height * 1.4) : Math.min(width - 16, 680, height * 1.15);
  const row = across / (rackSize + 0.25) + across / 30;
  let y = 4;
  const next = (tall: number): Box => ({
    x: isFlat ? 8 : (width - across) / 2,
    y: (y += tall + gap) - tall - gap,
    width: across,
    height: tall,
  });
  const beside = { x: across + 16, y: 4, width: width - across - 24, height: height - 8 };
  // With too little height for four rows, the figures go over the list.
  const isLow = isFlat && height < 260;
  const figures = isLow ? { ...beside, height: 48 } : next(height < 560 ? 48 : 56);
  const parts = { figures, word: next(row), rack: next(row), buttons: next(42) };
  const taken = isLow ? figures.height + gap : 0;
  const list = isFlat
    ? { ...beside, y: beside.y + taken, height: beside.height - taken }
    : next(Math.max(40, height - y - 4));
  return { ...parts, list };
}

const layOutOnce = memo((width: number, height: number) => layOut({ width, height }), 4);

function placeIn(row: Box, index: number): Box {
  const step = row.width / (rackSize + 0.25);
  return grow(
    { x: row.x + step * (index + 0.125), y: row.y + (row.height - step) / 2, width: step, height: step },
    -step * 0.05,
  );
}

const pointsOf = (face: string): number => (face === blank ? 0 : usualScores[letterAt(face, 0)]);

function drawWord(
  tiles: string,
  laid: readonly Laid[],
  game: ScrabbleState,
  row: Box,
  frame: Frame<ScrabbleParts>,
): GroupNode {
  const { theme, previous, progress, ui } = frame;
  const isBest = game.isRevealed && (ui.shown ?? '') === '' && roundOf(game).score === roundOf(game).top.score;
  const isArriving = game.isRevealed && previous?.isRevealed === false;
  const slots = Array.from({ length: rackSize }, (_, i) => {
    const box = placeIn(row, i);
    if (i >= laid.length)
      return rect({ ...box, radius: box.width * 0.14, stroke: theme.line, strokeWidth: 2, dash: [6, 5] });
    const { tile, letter } = laid[i];
    const isBlank = tiles[tile] === blank;
    const label = `${letter.toUpperCase()}${isBlank ? ' from a blank' : ''} in your word`;
    const names = game.isRevealed ? {} : { id: `slot-${i}`, label };
    const fill = mix(ivory(theme), theme.highlight, isBest ? 0.6 : 0);
    const hop = isArriving ? Math.sin(Math.PI * phase(progress, i * 0.08, i * 0.08 + 0.5)) : 0;
    const look = { ...names, fill, points: pointsOf(tiles[tile]), ...(isBlank && { ink: '#0b6e66' }) };
    return group([drawTile(letter, box, theme, look)], { transform: translate(0, -hop * box.height * 0.25) });
  });
  return group([card(row, theme), ...slots]);
}

function drawRack(
  tiles: string,
  laid: readonly Laid[],
  game: ScrabbleState,
  row: Box,
  frame: Frame<ScrabbleParts>,
): GroupNode {
  const { theme, ui, hover, previous, progress, hint } = frame;
  const isDealing = previous !== undefined && previous.tried.length < game.tried.length;
  const hinted = hint?.action.type === 'word' ? layLetter(tiles, [], hint.action.word[0])?.[0].tile : undefined;
  const wood = theme.name === 'light' ? '#b9834c' : '#6f4e2e';
  const parts = orderOf(tiles, ui.shuffles).map((tile, i) => {
    const box = placeIn(row, i);
    const face = tiles[tile];
    const isUsed = laid.some((other) => other.tile === tile);
    const id = `tile-${tile}`;
    const label = `${face === blank ? 'Blank' : face.toUpperCase()}, ${pointsOf(face)}${isUsed ? ', in your word' : ''}`;
    const names = game.isRevealed ? {} : { id, label };
    if (isUsed) return rect({ ...box, radius: box.width * 0.14, fill: mix(wood, '#000000', 0.18), ...names });
    const fill = mix(ivory(theme), theme.highlight, tile === ui.choosing ? 0.8 : id === hover ? 0.25 : 0);
    const arrived = isDealing ? easeOut(phase(progress, i * 0.08, i * 0.08 + 0.5)) : 1;
    return group(
      [
        drawTile(face === blank ? '' : face, box, theme, { ...names, fill, points: pointsOf(face) }),
        tile === hinted && rect({ ...grow(box, 1), radius: box.width * 0.15, stroke: theme.highlight, strokeWidth: 4 }),
      ],
      arrived < 1 ? { opacity: arrived, transform: translate(0, (1 - arrived) * box.height * 0.5) } : undefined,
    );
  });
  return group([card(row, theme, { fill: wood }), ...parts]);
}

function drawButtons(game: ScrabbleState, points: number | undefined, box: Box, theme: Theme): Child[] {
  if (isOver(game)) return [];
  if (game.isRevealed)
    return [
      sceneButton('Next rack', { ...box, x: box.x + box.width / 4, width: box.width / 2 }, theme, {
        id: 'enter',
        primary: true,
      }),
    ];
  const captions = {
    shuffle: 'Shuffle',
    clear: 'Clear',
    reveal: 'Reveal',
    enter: points === undefined ? 'Enter' : `Enter: ${points}`,
  };
  const step = (box.width + 6) / 4;
  return Object.entries(captions).map(([id, caption], i) =>
    sceneButton(caption, { ...box, x: box.x + i * step, width: step - 6 }, theme, { id, primary: id === 'enter' }),
  );
}

/** The letters that a blank can stand for. */
function drawAlphabet(box: Box, theme: Theme): GroupNode {
  const sideWith = (cols: number): number =>
    Math.min(56, (box.width - 12) / cols, (box.height - 12) / Math.ceil(26 / cols));
  const cols = [7, 9, 13].reduce((best, other) => (sideWith(other) > sideWith(best) ? other : best));
  const side = sideWith(cols);
  const left = box.x + (box.width - cols * side) / 2,
    top = box.y + (box.height - Math.ceil(26 / cols) * side) / 2;
  const letters = [...alphabet].map((letter, i) => {
    const place = grow(
      { x: left + (i % cols) * side, y: top + Math.floor(i / cols) * side, width: side, height: side },
      -2,
    );
    return drawTile(letter, place, theme, {
      id: `letter-${letter}`,
      label: `Use the blank as ${letter.toUpperCase()}`,
    });
  });
  return group([card(box, theme), ...letters]);
}

const drawList = memo((game: ScrabbleState, box: Box, theme: Theme, page: number, shown: string | undefined) => {
  const { rack, mine } = roundOf(game);
  const { isRevealed } = game;
  const chipOf = (play: ScrabblePlay): Chip => ({
    word: play.word,
    points: play.score,
    isFound: isRevealed && mine.includes(play),
    isChosen: play.word === shown,
    isControl: isRevealed,
  });
  const all = playsOf(rack);
  const section = {
    heading: isRevealed ? `${countOf(all.length, 'word')}, best first` : 'Your words',
    chips: (isRevealed ? all : mine).map(chipOf),
  };
  return drawWordList(
    [section],
    page,
    'Press tiles or type to make a word. Try as many as you like: your best one counts.',
    box,
    theme,
  );
}, 4);

export function view(game: ScrabbleState, frame: Frame<ScrabbleParts>): Scene {
  const { width, height, theme, ui } = frame;
  const layout = layOutOnce(width, height);
  const { rack, top, score } = roundOf(game);
  const { tiles } = rack;
  const shown = shownWord(game, ui);
  const laid =
    shown === undefined
      ? ui.laid
      : ([...shown].reduce<Laid[] | undefined>((sofar, letter) => layLetter(tiles, sofar, letter), []) ?? []);
  const points = laid.length > 0 ? laid.reduce((sum, { tile }) => sum + pointsOf(tiles[tile]), 0) : undefined;
  const totals = totalsOf(game);
  const figures = [
    ['Rack', `${game.tried.length} of ${game.setup.racks.length}`],
    ['This rack', `${score} of ${top.score}`, theme.accent],
    ['In all', `${totals.score} of ${totals.most}`],
  ] as const;
  const isChoosing = ui.choosing !== undefined && !game.isRevealed;
  const coversButtons = (isOver(game) || isChoosing) && layout.list.x === layout.buttons.x;
  const list = coversButtons ? listOverButtons(layout) : layout.list;
  return scene(
    {
      width,
      height,
      background: theme.page,
      label: `A rack of ${[...tiles.toUpperCase()].join(' ').replaceAll(blank, 'blank')}`,
    },
    [
      drawFigures(figures, layout.figures, theme),
      drawRack(tiles, laid, game, layout.rack, frame),
      drawWord(tiles, laid, game, layout.word, frame),
      ...(coversButtons ? [] : drawButtons(game, points, layout.buttons, theme)),
      isChoosing ? drawAlphabet(list, theme) : drawList(game, list, theme, ui.page, shown),
    ],
  );
}

/** The list of a finished game, and the letters for a blank, take the buttons' room too. */
const listOverButtons = memo(({ list, buttons }: Layout): Box => ({
  ...list,
  y: buttons.y,
  height: list.y + list.height - buttons.y,
}));
