import type { Scene } from '@tortile/core';
import { countOf, type Tool } from '@tortile/engine/rules';
import { pictures } from '../../pictures/index.ts';
import { type Attempt, builtInLettering, type Lettering, type Placement, solutionOf } from '../attempt.ts';
import { checkAttempt } from '../check.ts';
import { control, type HeldPiece } from './controls.ts';
import { type JigsawAttemptsDocument, documentSchema, drawDocument, fieldsFor } from './document.ts';
import { view } from './view.ts';

/** A tool whose pieces can be moved. Its `ui` is the piece in hand. */
export interface AttemptViewer extends Tool<JigsawAttemptsDocument, HeldPiece> {
  /** The fields of a document that show an attempt, with text that reads back as it. */
  fieldsFor(
    attempt: Attempt,
    lettering: Lettering,
    written?: string,
  ): Pick<JigsawAttemptsDocument, 'text' | 'placements' | 'lettering'>;
  /** The course's 1400×800 picture alone, without the tray. */
  picture(document: JigsawAttemptsDocument): Scene;
}

const oneMoveLeft = solutionOf().map((placement): Placement =>
  placement.piece === 'C' ? { ...placement, place: 'box' } : placement,
);

/** The attempt viewer: an attempt as text, beside its picture. */
export const jigsawAttempts: AttemptViewer = {
  id: 'jigsaw-attempts',
  schema: documentSchema,
  initial: { ...fieldsFor(oneMoveLeft, builtInLettering), picture: pictures[0].name, guides: true, outline: true },
  view: (document, frame) => view(document, frame, frame.ui),
  edit(document, input, frame) {
    const edit = control(document.placements, frame.ui, input, frame);
    const edited = edit?.placements && { ...document, ...fieldsFor(edit.placements, document.lettering) };
    return edit && { document: edited, ui: edit.held, say: edit.say };
  },
  status({ placements, lettering }) {
    const { solved, problems } = checkAttempt(placements, lettering);
    return solved ? 'Solved!' : `Not solved: ${countOf(problems.length, 'problem')}.`;
  },
  buttons: () => [{ command: 'missing', label: 'Missing' }],
  fieldsFor,
  picture: drawDocument,
};
