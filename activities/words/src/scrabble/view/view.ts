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
  translate,
} from '@tortile/core';
import { card, countOf, easeOut, type Frame, phase, sceneButton, type Theme } from '@tortile/engine/view';
import { isHidden, masked } from '../../dictionary/offensive.ts';
import { letterAt } from '../../dictionary/trie.ts';
import { type Chip, drawWordList } from '../../view/chips.ts';
import { drawFigures } from '../../view/figure.ts';
import { drawTile, ivory } from '../../view/tile.ts';
import { layLetter, orderOf, shownWord } from '../controls.ts';
import type { Laid, ScrabbleParts } from '../types.ts';
import { type ScrabbleState, playsOf, rackSize, roundOf, totalsOf } from '../rules/play.ts';
import { alphabet, blank, type ScrabblePlay, usualScores } from '../rules/tiles.ts';
import { layOut, stepOf } from './layout.ts';

function placeIn(row: Box, index: number): Box {
  const step = Math.min(row.width / (rackSize + 0.25), row.height);
  return grow(
    {
      x: row.x + row.width / 2 + step * (index - rackSize / 2),
      y: row.y + (row.height - step) / 2,
      width: step,
      height: step,
    },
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
  if (game.isRevealed) return [sceneButton('Next rack', box, theme, { id: 'enter', primary: true })];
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
  const round = roundOf(game);
  const { rack, mine } = round;
  const { isRevealed } = game;
  const chipOf = (play: ScrabblePlay): Chip => ({
    word: masked(play.word, round),
    points: play.score,
    isFound: isRevealed && mine.includes(play),
    isChosen: play.word === shown,
    isControl: isRevealed && !isHidden(play.word, round),
  });
  const all = playsOf(rack).filter((play) => !isHidden(play.word, round) || mine.includes(play));
  const section = {
    heading: isRevealed ? `${countOf(all.length, 'word')}, best first` : 'Your words',
    chips: (isRevealed ? all : mine).map(chipOf),
  };
  return drawWordList([section], page, 'Press tiles or type. Try many words: your best one counts.', box, theme);
}, 4);

export function view(game: ScrabbleState, frame: Frame<ScrabbleParts>): Scene {
  const { width, height, theme, ui } = frame;
  const step = stepOf(game, ui);
  const layout = layOut(width, height, step);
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
  return scene(
    {
      width,
      height,
      background: theme.page,
      label: `A rack of ${[...tiles.toUpperCase()].join(' ').replaceAll(blank, 'blank')}`,
    },
    [
      layout.figures && drawFigures(figures, layout.figures, theme),
      layout.rack && drawRack(tiles, laid, game, layout.rack, frame),
      layout.word && drawWord(tiles, laid, game, layout.word, frame),
      ...(layout.buttons ? drawButtons(game, points, layout.buttons, theme) : []),
      step === 'choosing' ? drawAlphabet(layout.list, theme) : drawList(game, layout.list, theme, ui.page, shown),
    ],
  );
}
