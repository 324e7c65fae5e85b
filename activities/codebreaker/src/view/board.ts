import { type Child, centreOf, group, grow, memo, mix, paragraph, rect, type SceneNode, text } from '@tortile/core';
import { card, countOf, easePop, type Frame, phase, type Theme, withCommas } from '@tortile/engine/view';
import { draftClue, laysPegs, nextSlot } from '../controls.ts';
import type { GuessRow } from '../rules/evidence.ts';
import { type CodebreakerParts, isOver, type CodebreakerSeen, winningRow } from '../types.ts';
import { clueBox, countWidth, type Layout, lineBox, pegCentre } from './layout.ts';
import { clueMarks, peg, socket } from './pegs.ts';
import { codesLeft } from '../rules/status.ts';
import { clueText, codeText, colourName } from '../rules/wording.ts';

const places = ({ kind }: Layout): number[] => Array.from({ length: kind.pegs }, (_, place) => place);

/** The card, with a number and holes for each try. */
const emptyBoard = memo((layout: Layout, theme: Theme): SceneNode => {
  const rows = Array.from({ length: layout.rows }, (_, row) => {
    const line = lineBox(layout, row);
    const at = { x: line.x + 15, y: centreOf(line).y };
    return group([
      text(`${row + 1}`, { ...at, size: 13, align: 'centre', baseline: 'middle', fill: theme.muted }),
      ...places(layout).map((place) =>
        socket(
          layout.variant,
          pegCentre(layout, row, place),
          layout.pegSize * 0.36,
          mix(theme.surface, theme.line, 0.6),
        ),
      ),
    ]);
  });
  return group(rows);
});

const boardCard = memo((layout: Layout, theme: Theme) =>
  group([card(layout.board, theme), rect({ ...lineBox(layout, -1), radius: 8, fill: theme.sunken })]),
);

/** Pegs that pop in one after another. */
function pegsOf(layout: Layout, theme: Theme, row: number, code: readonly number[], progress: number): Child[] {
  return code.map((colour, place) => {
    const start = (0.5 * place) / code.length;
    const size = layout.pegSize * easePop(phase(progress, start, start + 0.5));
    return size > 0.5 && peg(theme, layout.variant, colour, pegCentre(layout, row, place), size);
  });
}

function drawRow(
  layout: Layout,
  theme: Theme,
  { guess, clue }: GuessRow,
  row: number,
  left: number,
  pegsIn = 1,
  clueIn = 1,
): SceneNode {
  const line = lineBox(layout, row);
  const at = { x: line.x + line.width - 8, y: centreOf(line).y };
  const count = left < 1000 ? `${left} left` : withCommas(left);
  const answer = clue && [
    clueMarks(theme, layout.variant, layout.kind.pegs, clue, clueBox(layout, row)),
    text(clue.exact === guess.length ? '' : count, {
      ...at,
      size: 12,
      align: 'right',
      baseline: 'middle',
      fill: theme.muted,
    }),
  ];
  return group([
    ...pegsOf(layout, theme, row, guess, pegsIn),
    answer && group(answer, clueIn < 1 ? { opacity: clueIn } : {}),
  ]);
}

const restingRow = memo(drawRow);

function playedRows(
  table: CodebreakerSeen,
  layout: Layout,
  { theme, previous, progress, ui }: Frame<CodebreakerParts>,
): SceneNode[] {
  const { variant, breaker, step, left, conflict } = table;
  const draft = step === 'clue' || step === 'correct' ? draftClue(table, ui) : undefined;
  return table.rows.map((played, row) => {
    const isNew = progress < 1 && previous !== undefined && row >= previous.rows.length;
    const picture = isNew
      ? drawRow(layout, theme, played, row, left[row], breaker === 'computer' ? progress : 1, progress)
      : restingRow(layout, theme, played, row, left[row]);
    const clue = played.clue ? `${clueText(variant, played.clue)}; ${countOf(left[row], 'code')} left` : 'no clue yet';
    const isWrong = conflict.includes(row);
    const line = lineBox(layout, row);
    const flag = { x: line.x + 4, y: centreOf(line).y - 9, width: 22, height: 18 };
    return group(
      [
        rect({ ...line, fill: 'transparent' }),
        picture,
        !played.clue &&
          draft?.row === row &&
          group([clueMarks(theme, variant, table.kind.pegs, draft, clueBox(layout, row))], { opacity: 0.55 }),
        isWrong && rect({ ...flag, radius: 9, fill: theme.bad }),
        isWrong &&
          text(`${row + 1}!`, {
            ...centreOf(flag),
            size: 12,
            weight: 'bold',
            align: 'centre',
            baseline: 'middle',
            fill: theme.onAccent,
          }),
      ],
      {
        id: `row-${row}`,
        label: `Guess ${row + 1}: ${codeText(variant, played.guess)}; ${clue}${isWrong ? '; in doubt' : ''}`,
      },
    );
  });
}

/** The row that the player is filling in, with the hint's pegs faint in its gaps. */
function draftRow(
  { variant }: CodebreakerSeen,
  layout: Layout,
  row: number,
  { theme, ui, hint, hover }: Frame<CodebreakerParts>,
): SceneNode[] {
  const hinted = hint?.action.type === 'guess' ? hint.action.code : undefined;
  return ui.pegs.map((colour, place) => {
    const at = pegCentre(layout, row, place);
    const id = `slot-${place}`;
    const ring = place === nextSlot(ui) ? theme.accent : hover === id ? theme.muted : theme.line;
    const area = {
      x: at.x - layout.pegStep / 2,
      y: at.y - layout.lineHeight / 2,
      width: layout.pegStep,
      height: layout.lineHeight,
    };
    return group(
      [
        rect({ ...area, fill: 'transparent' }),
        colour === null
          ? socket(variant, at, layout.pegSize * 0.92, theme.surface, ring)
          : peg(theme, variant, colour, at, layout.pegSize),
        colour === null && hinted && peg(theme, variant, hinted[place], at, layout.pegSize * 0.78, 0.6),
      ],
      { id, label: `Place ${place + 1}: ${colour === null ? 'empty' : colourName(variant, colour)}` },
    );
  });
}

function secretRow(table: CodebreakerSeen, layout: Layout, frame: Frame<CodebreakerParts>): Child[] {
  const { theme, previous, progress } = frame;
  if (table.step === 'hide') return draftRow(table, layout, -1, frame);
  if (table.secret) return pegsOf(layout, theme, -1, table.secret, previous?.secret ? 1 : progress);
  return places(layout).flatMap((place) => {
    const at = pegCentre(layout, -1, place);
    return [
      socket(table.variant, at, layout.pegSize * 0.94, theme.accent),
      text('?', {
        ...at,
        size: layout.pegSize * 0.6,
        weight: 'bold',
        align: 'centre',
        baseline: 'middle',
        fill: theme.onAccent,
      }),
    ];
  });
}

function caption(table: CodebreakerSeen, layout: Layout, theme: Theme): SceneNode {
  const box = clueBox(layout, -1);
  const owner = table.breaker === 'player' ? 'The code' : 'Your code';
  const words =
    layout.panel || isOver(table) || table.step === 'hide' ? owner : `${countOf(codesLeft(table), 'code')} possible`;
  return paragraph(
    words,
    { ...box, width: box.width + countWidth - 8 },
    {
      size: layout.panel ? 15 : 12.5,
      minSize: 10,
      weight: 'bold',
      align: 'right',
      verticalAlign: 'middle',
      fill: theme.ink,
    },
  );
}

/** Tints behind the row in play, the rows in doubt, and the row that won. */
function bands(table: CodebreakerSeen, layout: Layout, { theme, ui, hover }: Frame<CodebreakerParts>): Child[] {
  const { step, rows, conflict } = table;
  const band = (row: number, colour: string, stroke?: string): SceneNode =>
    rect({
      ...grow(lineBox(layout, row), -1),
      radius: 8,
      fill: mix(theme.surface, colour, 0.13),
      stroke,
      strokeWidth: 1.5,
    });
  if (step === 'cracked') return [band(winningRow(table), theme.good, theme.good)];
  if (step === 'guess') return [laysPegs(table) && band(rows.length, theme.accent)];
  if (step !== 'clue' && step !== 'correct') return [];
  const { row } = draftClue(table, ui);
  return [
    hover?.startsWith('row-') && band(Number(hover.slice(4)), theme.muted),
    ...conflict.map((wrong) => band(wrong, theme.bad)),
    band(row, conflict.includes(row) ? theme.bad : theme.accent, theme.accent),
  ];
}

export function boardView(table: CodebreakerSeen, layout: Layout, frame: Frame<CodebreakerParts>): SceneNode {
  const isGuessing = table.breaker === 'player' && table.step === 'guess';
  return group([
    boardCard(layout, frame.theme),
    group(bands(table, layout, frame)),
    emptyBoard(layout, frame.theme),
    group(secretRow(table, layout, frame)),
    caption(table, layout, frame.theme),
    group(playedRows(table, layout, frame)),
    isGuessing && group(draftRow(table, layout, table.rows.length, frame)),
  ]);
}
