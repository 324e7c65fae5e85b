import { type Box, centreOf, type Child, group, type GroupNode, memo, paragraph, type Size, text } from '@tortile/core';
import { card, clamp, countOf, type Grid, sceneButton, type Theme, withCommas } from '@tortile/engine/view';
import { type Feat, isClassic, gameName, type TetrisSeen } from '../rules/state.ts';
import { type Handling, type KeyRole, keyText } from '../handling.ts';
import { endingTitle, goalOf, raceTime } from '../rules/status.ts';

const centred = { align: 'centre', verticalAlign: 'middle' } as const;

/** A box over the middle of the well, or of the screen if the well is too narrow for it. */
function over(well: Grid, screen: Size, width: number, height: number): Box {
  const { x, y } = centreOf(well);
  const top = clamp(y - height / 2, 0, screen.height - height);
  return { x: (width < well.width ? x : screen.width / 2) - width / 2, y: top, width, height };
}

function strip(box: Box, top: number, height: number): Box {
  return { x: box.x + 14, y: box.y + top, width: box.width - 28, height };
}

function helpRows(seen: TetrisSeen, { keys }: Handling): string[][] {
  const named = (...roles: KeyRole[]): string => roles.map((role) => keyText(keys[role][0] ?? '')).join(', ');
  return [
    ['', 'KEYS', 'TOUCH'],
    ['Move', named('left', 'right'), 'Drag'],
    ['Turn', named('turn', 'turnBack'), 'Tap'],
    ...(isClassic(seen) ? [] : [['Half turn', named('turnHalf'), '']]),
    ['Lower', named('down'), 'Drag down'],
    ['Drop', named('drop'), 'Flick down'],
    ...(isClassic(seen) ? [] : [['Hold', named('hold'), 'Flick up']]),
    ['Pause', named('pause'), ''],
    ['Restart', named('restart'), ''],
  ];
}

export const startWidth = 256;

export function drawStartScreen(
  seen: TetrisSeen,
  handling: Handling,
  well: Grid,
  screen: Size,
  theme: Theme,
): GroupNode {
  const help = helpRows(seen, handling);
  // A short screen is a phone's, so it keeps the rows that have a gesture. The goal goes next.
  const hasGoal = screen.height >= 316;
  const tableTop = hasGoal ? 102 : 54;
  const heightWith = (rows: readonly unknown[]): number => tableTop + 76 + rows.length * 22;
  const rows = [help, help.filter((row) => row[2])].find((some) => heightWith(some) < screen.height) ?? [];
  const box = over(well, screen, startWidth, heightWith(rows));
  const table = rows.flatMap((row, index) =>
    row.map((words, column) =>
      paragraph(
        words,
        {
          x: box.x + [14, 88, 170][column],
          y: box.y + tableTop + index * 22,
          width: column === 0 ? 68 : 84,
          height: 20,
        },
        {
          size: index === 0 ? 11 : 14,
          weight: index === 0 || column === 0 ? 'bold' : 'regular',
          verticalAlign: 'middle',
          fill: index === 0 ? theme.muted : theme.ink,
        },
      ),
    ),
  );
  return group([
    card(box, theme, { radius: 16 }),
    paragraph(gameName(seen.options), strip(box, 14, 40), {
      ...centred,
      size: 28,
      weight: 'bold',
      fill: theme.ink,
    }),
    hasGoal && paragraph(goalOf(seen.options), strip(box, 54, 42), { ...centred, size: 15, fill: theme.muted }),
    ...table,
    sceneButton('Start', strip(box, box.height - 62, 46), theme, { id: 'start', primary: true }),
  ]);
}

export function drawEndScreen(seen: TetrisSeen, well: Grid, screen: Size, theme: Theme): GroupNode {
  const { options, stage, score, lines, placed, time } = seen;
  const box = over(well, screen, clamp(well.width - 8, 132, 220), 140);
  const result = options.mode === 'sprint' && stage === 'complete' ? raceTime(time) : countOf(score, 'point');
  const detail = `${countOf(lines, 'line')}, ${countOf(placed, 'piece')}`;
  return group([
    card(box, theme, { radius: 16 }),
    paragraph(endingTitle(seen), strip(box, 16, 30), { ...centred, size: 20, weight: 'bold', fill: theme.ink }),
    paragraph(result, strip(box, 50, 42), { ...centred, size: 28, weight: 'bold', fill: theme.accent }),
    paragraph(detail, strip(box, 98, 24), { ...centred, size: 15, fill: theme.muted }),
  ]);
}

const featTime = 1400;

const drawFeatWords = memo(({ names, points }: Feat, well: Grid, fill: string): GroupNode => {
  const size = clamp(well.width / 12, 12, 24);
  const style = { x: centreOf(well).x, size, weight: 'bold', align: 'centre', fill } as const;
  const lines = [...names, `+${withCommas(points)}`];
  return group(lines.map((line, index) => text(line, { ...style, y: well.y + well.height / 4 + index * size * 1.25 })));
});

/** The name and points of the last clear, for a moment. It lies behind the blocks, so it never hides play. */
export function drawFeat(seen: TetrisSeen, well: Grid, theme: Theme): Child {
  const { feat, time, stage, options } = seen;
  const isShown = feat && stage === 'playing' && time - feat.time < featTime && !options.plain;
  return isShown && drawFeatWords(feat, well, isClassic(seen) ? 'white' : theme.accent);
}
