import { numberIn } from '@tortile/engine/view';

export function cellId(cell: number): string {
  return `cell-${cell}`;
}

/** The cell that an id names, if it names one. */
export function cellOfId(id: string | undefined): number | undefined {
  return numberIn(id, 'cell-');
}
