import { reportStyle } from './style.ts';

/** Gives a document the report's style, once. */
export function addStyle(document: Document): void {
  if (!document.querySelector('#report-style'))
    document.head.append(
      Object.assign(document.createElement('style'), { id: 'report-style', textContent: reportStyle }),
    );
}
