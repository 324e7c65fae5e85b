import type { Marking, Rubric } from '@tortile/marking';
import { html } from './html.ts';
import { LazyPictures } from './pictures.ts';
import { checkList } from './check-list.ts';
import { overview } from './sections.ts';
import { addStyle } from './add-style.ts';

/** Shows a student their own pictures and checks, as their marker will see them. Returns a cleanup function. */
export function showChecks(
  root: HTMLElement,
  rubric: Rubric,
  marking: Marking,
  goToLine: (line: number) => void,
): () => void {
  const pictures = new LazyPictures();
  const onClick = ({ target }: MouseEvent): void => {
    (target as Element).closest('.figures figure')?.classList.toggle('enlarged');
    const line = (target as Element).closest('button')?.dataset.line;
    if (line) goToLine(Number(line));
  };
  addStyle(root.ownerDocument);
  root.classList.add('report', 'feedback');
  root.innerHTML = html`${checkList(pictures, rubric, marking)}${overview(pictures, marking)}`.markup;
  root.addEventListener('click', onClick);
  pictures.watch(root);
  return () => {
    pictures.clear();
    root.removeEventListener('click', onClick);
  };
}
