import type { Frame, Input, Intent } from '@tortile/engine/view';
import type { Clue } from './rules/codes.ts';
import { type CodebreakerAction, type CodebreakerParts, type Draft, isOver, type CodebreakerSeen } from './types.ts';
import { moveProblem, rowToAnswer } from './rules/play.ts';
import { colourName, nouns } from './rules/wording.ts';

type Response = Intent<CodebreakerParts> | undefined;

export const emptyDraft = ({ kind }: CodebreakerSeen): Draft => ({ pegs: Array<null>(kind.pegs).fill(null) });

/** Whether the player is laying pegs, as opposed to giving clues. */
export const laysPegs = (table: CodebreakerSeen): boolean => table.breaker === 'player' || table.step === 'hide';

/** Where the next peg goes; −1 if the row is full. */
export const nextSlot = (draft: Draft): number => draft.slot ?? draft.pegs.indexOf(null);

/** The row whose clue is being given, and that clue so far. */
export function draftClue(table: CodebreakerSeen, draft: Draft): Clue & { readonly row: number } {
  const { rows } = table;
  const row = draft.row !== undefined && draft.row < rows.length ? draft.row : rowToAnswer(table);
  const given = rows[row]?.clue;
  return { row, exact: draft.exact ?? given?.exact ?? 0, near: draft.near ?? given?.near ?? 0 };
}

/** The key for a colour: its digit in Bagels, and its place in the tray in Mastermind. */
export const keyFor = ({ variant }: CodebreakerSeen, colour: number): string =>
  `${variant === 'bagels' ? colour : (colour + 1) % 10}`;

/** An illegal move goes to the rules for its reason, and the draft stays to be mended. */
function submit(table: CodebreakerSeen, action: CodebreakerAction): Response {
  return moveProblem(table, action) ? { action } : { action, ui: emptyDraft(table) };
}

function placePeg(table: CodebreakerSeen, draft: Draft, colour: number): Response {
  const { variant, kind } = table;
  const slot = nextSlot(draft);
  if (slot < 0) return { say: `The row is full. Press Delete, or a ${nouns[variant].peg} in it, to take one out.` };
  const name = colourName(variant, colour);
  if (!kind.repeats && draft.pegs.includes(colour))
    return { say: `No ${nouns[variant].colour} may be used twice, and ${name} is in this row already.` };
  return { ui: { pegs: draft.pegs.with(slot, colour) } };
}

function pressWithPegs(table: CodebreakerSeen, id: string, { ui: draft, hint }: Frame<CodebreakerParts>): Response {
  const [name, number] = id.split('-');
  const index = Number(number);
  if (name === 'colour' && index < table.kind.colours) return placePeg(table, draft, index);
  if (name === 'slot' && index < table.kind.pegs) return { ui: { pegs: draft.pegs.with(index, null), slot: index } };
  if (name === 'delete') {
    const last = draft.pegs.findLastIndex((peg) => peg !== null);
    return last < 0 ? {} : { ui: { pegs: draft.pegs.with(last, null) } };
  }
  if (name !== 'submit') return undefined;
  const code = draft.pegs.filter((peg) => peg !== null);
  if (table.step === 'hide') return submit(table, code.length > 0 ? { type: 'hide', code } : { type: 'hide' });
  return submit(table, code.length === 0 && hint ? hint.action : { type: 'guess', code });
}

function pressWithClues(table: CodebreakerSeen, id: string, { ui: draft }: Frame<CodebreakerParts>): Response {
  const [name, number] = id.split('-');
  if (name === 'exact' || name === 'near') return { ui: { ...draft, [name]: Number(number) } };
  if (name === 'row') return { ui: { pegs: draft.pegs, row: Number(number) } };
  if (name === 'delete') return { ui: emptyDraft(table) };
  return name === 'submit' ? submit(table, { type: 'clue', ...draftClue(table, draft) }) : undefined;
}

/** The control that a key stands for. A clue is typed as two digits. */
function controlFor(table: CodebreakerSeen, key: string, { ui, cursor }: Frame<CodebreakerParts>): string | undefined {
  if (key === 'Backspace' || key === 'Delete') return 'delete';
  if (key === 'Enter') return cursor === undefined ? 'submit' : undefined;
  if (!/^\d$/.test(key)) return undefined;
  if (laysPegs(table)) return `colour-${table.variant === 'bagels' ? key : (Number(key) + 9) % 10}`;
  return Number(key) > table.kind.pegs ? undefined : `${ui.exact === undefined ? 'exact' : 'near'}-${key}`;
}

export function control(table: CodebreakerSeen, input: Input, frame: Frame<CodebreakerParts>): Response {
  if (isOver(table) || (table.breaker === 'computer' && table.step === 'guess')) return undefined;
  const press = laysPegs(table) ? pressWithPegs : pressWithClues;
  if (input.type === 'press') return input.id === undefined ? undefined : press(table, input.id, frame);
  const id = input.type === 'key' && !input.repeat ? controlFor(table, input.key, frame) : undefined;
  const response = id === undefined ? undefined : press(table, id, frame);
  // After typing, Enter should send what was typed, wherever the cursor was.
  return response && { ...response, cursor: 'submit' };
}
