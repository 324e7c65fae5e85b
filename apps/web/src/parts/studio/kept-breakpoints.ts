import type { EditorState, Extension } from '@codemirror/state';
import { untrack } from 'svelte';
import * as v from 'valibot';
import type { Editor } from '../../kit/index.ts';
import { breakpoints } from './code/breakpoints.ts';

type Keeper = Pick<Editor<unknown>, 'view' | 'keepView'>;

const viewSchema = v.object({ breakpoints: v.array(v.object({ file: v.string(), line: v.number() })) });

/** One file's breakpoints, which a reload brings back. `onchange` also hears of those. */
export function keptBreakpoints(
  editor: Keeper,
  file: string,
  onchange: (lines: ReadonlySet<number>, state: EditorState) => void,
): Extension {
  const kept = (): { file: string; line: number }[] => (v.is(viewSchema, editor.view) ? editor.view.breakpoints : []);
  const own = (): number[] => kept().flatMap((place) => (place.file === file ? place.line : []));
  return breakpoints(own, (lines, state) =>
    untrack(() => {
      onchange(lines, state);
      if (own().join() === [...lines].join()) return;
      const others = kept().filter((place) => place.file !== file);
      editor.keepView({ breakpoints: [...others, ...[...lines].map((line) => ({ file, line }))] });
    }),
  );
}
