import type { Marking } from '@tortile/jigsaw/marking';
import { html } from './html.ts';
import { LazyPictures } from './pictures.ts';
import { checkList, overview } from './sections.ts';
import { addStyle } from './add-style.ts';

/** Shows a student their own pieces and checks, as their marker will see them. Returns a cleanup function. */
export function showChecks(root: HTMLElement, marking: Marking, goToLine: (line: number) => void): () => void {
  const pictures = new LazyPictures();
  const onClick = ({ target }: MouseEvent): void => {
    (target as Element).closest('.figures figure')?.classList.toggle('enlarged');
    const line = (target as Element).closest('button')?.dataset.line;
    if (line) goToLine(Number(line));
  };
  addStyle(root.ownerDocument);
  root.classList.add('report', 'feedback');
  root.innerHTML = html`${checkList(pictures, marking)}${overview(pictures, marking)}`.markup;
  root.addEventListener('click', onClick);
  pictures.watch(root);
  return () => {
    pictures.clear();
    root.removeEventListener('click', onClick);
  };
}
