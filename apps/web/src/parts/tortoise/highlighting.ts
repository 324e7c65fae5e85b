import type { Extension } from '@codemirror/state';
import { Decoration } from '@codemirror/view';
import { highlightLine } from '@tortile/tortoise/editor';
import { decorateLines } from '../studio/code/decorating.ts';
import { swatchAt } from '../studio/code/swatch.ts';

/** Colours the lines in view with the language's own tokeniser, and puts a swatch before each colour. */
export const highlighting: Extension = decorateLines((line) =>
  highlightLine(line.text).flatMap(({ from, to, role, colour }) => [
    ...(colour ? [swatchAt(line.from + from, colour)] : []),
    Decoration.mark({ class: `cm-role-${role}` }).range(line.from + from, line.from + to),
  ]),
);
