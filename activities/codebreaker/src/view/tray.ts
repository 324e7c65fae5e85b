import { type Box, centreOf, type Child, group, grow, mix, paragraph, rect, type SceneNode, text } from '@tortile/core';
import { card, countOf, type Frame, sceneButton, type Theme } from '@tortile/engine/view';
import type { Clue } from '../rules/codes.ts';
import { draftClue, keyFor, laysPegs } from '../controls.ts';
import { type CodebreakerParts, isOver, type CodebreakerSeen, winningRow } from '../types.ts';
import type { Layout } from './layout.ts';
import { peg, pin } from './pegs.ts';
import { guessesToFind } from '../player/guess.ts';
import { colourName } from '../rules/wording.ts';

function palette(table: CodebreakerSeen, box: Box, { theme, ui, hover }: Frame<CodebreakerParts>): SceneNode[] {
  const { variant, kind } = table;
  const isCramped = box.width / kind.colours < Math.min(40, box.height / 2);
  const across = kind.colours > 7 || isCramped ? Math.ceil(kind.colours / 2) : kind.colours;
  const width = box.width / across;
  const height = box.height / Math.ceil(kind.colours / across);
  const showsKeys = variant === 'mastermind' && height > 70;
  const size = Math.min(width * 0.88, height * 0.92, 54);
  return Array.from({ length: kind.colours }, (_, colour) => {
    const area = {
      x: box.x + (colour % across) * width,
      y: box.y + Math.floor(colour / across) * height,
      width,
      height,
    };
    const { x, y } = centreOf(area);
    const id = `colour-${colour}`;
    const isSpent = !kind.repeats && ui.pegs.includes(colour);
    return group(
      [
        rect({ ...area, radius: 10, fill: hover === id ? theme.sunken : 'transparent' }),
        peg(theme, variant, colour, { x, y: showsKeys ? y - 8 : y }, size, isSpent ? 0.3 : undefined),
        showsKeys &&
          text(keyFor(table, colour), {
            x,
            y: y + size / 2 + 3,
            size: 12,
            align: 'centre',
            baseline: 'middle',
            fill: theme.muted,
          }),
      ],
      { id, label: `${colourName(variant, colour)}${isSpent ? ', used' : ''}` },
    );
  });
}

const headings = {
  mastermind: { exact: 'Right place', near: 'Wrong place' },
  bagels: { exact: 'Fermi', near: 'Pico' },
};

/** A heading, and a button for each count from 0 up. */
function counter(
  table: CodebreakerSeen,
  part: keyof Clue,
  box: Box,
  { theme, ui, hover, hint }: Frame<CodebreakerParts>,
): Child[] {
  const { variant, kind } = table;
  const heading = headings[variant][part];
  const indent = variant === 'bagels' ? 64 : 78;
  const step = (box.width - indent) / (kind.pegs + 1);
  const height = Math.min(48, box.height);
  const middle = centreOf(box).y;
  const buttons = Array.from({ length: kind.pegs + 1 }, (_, count) => {
    const area = grow({ x: box.x + indent + count * step, y: middle - height / 2, width: step, height }, -2);
    const id = `${part}-${count}`;
    const isChosen = draftClue(table, ui)[part] === count;
    const isHinted = hint?.action.type === 'clue' && hint.action[part] === count;
    const fill = isChosen ? theme.accent : hover === id ? mix(theme.sunken, theme.accent, 0.2) : theme.sunken;
    return group(
      [
        rect({ ...area, radius: 8, fill, stroke: isHinted ? theme.highlight : undefined, strokeWidth: 3 }),
        text(`${count}`, {
          ...centreOf(area),
          size: 18,
          weight: 'bold',
          align: 'centre',
          baseline: 'middle',
          fill: isChosen ? theme.onAccent : theme.ink,
        }),
      ],
      { id, label: `${heading}: ${count}${isChosen ? ', chosen' : ''}` },
    );
  });
  return [
    variant === 'mastermind' && pin(theme, part, { x: box.x + 10, y: middle }, 7),
    paragraph(
      heading,
      { ...box, x: box.x + indent - 54, width: 52 },
      { size: 14, minSize: 10, weight: 'bold', verticalAlign: 'middle', fill: theme.ink },
    ),
    ...buttons,
  ];
}

function summary(table: CodebreakerSeen): string {
  if (table.step === 'cracked') return `Cracked in ${countOf(winningRow(table) + 1, 'guess', 'guesses')}`;
  return table.breaker === 'player' ? 'The code held out' : 'Your code held out';
}

/** How the game ended and, if the player guessed, how the computer would have done. */
function resultView(table: CodebreakerSeen, box: Box, theme: Theme): SceneNode {
  const { kind, secret, breaker, step } = table;
  const { x, y } = centreOf(box);
  const par = breaker === 'player' && secret && guessesToFind(kind, secret);
  const style = { x, align: 'centre', baseline: 'middle' } as const;
  const fill = step === 'cracked' ? theme.good : theme.ink;
  return group([
    card(box, theme),
    text(summary(table), { ...style, y: par ? y - 14 : y, size: Math.min(26, box.width / 12), weight: 'bold', fill }),
    par
      ? text(`The computer takes ${par} for this code.`, {
          ...style,
          y: y + 18,
          size: Math.min(15, box.width / 18),
          fill: theme.muted,
        })
      : undefined,
  ]);
}

/** What the player presses: pegs or counts, and the buttons under them. */
export function trayView(table: CodebreakerSeen, { tray }: Layout, frame: Frame<CodebreakerParts>): SceneNode {
  const { theme, ui } = frame;
  if (isOver(table)) return resultView(table, tray, theme);
  const inner = grow(tray, tray.height > 160 ? -12 : -6);
  const height = tray.height < 140 ? 36 : 42;
  const top = { ...inner, height: inner.height - height - 6 };
  const foot = { ...inner, y: inner.y + inner.height - height - 1, height };
  if (laysPegs(table)) {
    const narrow = Math.round(foot.width * 0.36);
    return group([
      card(tray, theme),
      ...palette(table, top, frame),
      sceneButton('Delete', { ...foot, width: narrow - 8 }, theme, { id: 'delete' }),
      sceneButton(
        table.step === 'hide' ? 'Start' : 'Guess',
        { ...foot, x: foot.x + narrow, width: foot.width - narrow },
        theme,
        { id: 'submit', primary: true },
      ),
    ]);
  }
  const { row } = draftClue(table, ui);
  const half = { ...top, height: top.height / 2 };
  const isWaiting = table.step === 'guess';
  const caption = isWaiting ? 'Thinking…' : `${table.rows[row].clue ? 'Correct' : 'Give'} clue ${row + 1}`;
  return group([
    card(tray, theme),
    ...counter(table, 'exact', half, frame),
    ...counter(table, 'near', { ...half, y: half.y + half.height }, frame),
    sceneButton(caption, foot, theme, { id: 'submit', primary: !isWaiting }),
  ]);
}
