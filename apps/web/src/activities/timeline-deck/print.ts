import { renderSvg } from '@tortile/render-svg';
import { type Deck, deckSheet, sheetCount } from '@tortile/timeline';

const rules = `
  @page { margin: 10mm; }
  @media screen { [data-sheets] { display: none; } }
  @media print {
    :root { background: none !important; }
    body > :not([data-sheets]) { display: none !important; }
    [data-sheets] > :not(style) { display: block; width: 190mm; margin: auto; break-inside: avoid; }
  }`;

const svgsOf = (deck: Deck): string[] =>
  Array.from({ length: sheetCount(deck) }, (_, index) => renderSvg(deckSheet(deck, index)));

function showSheets(sheets: readonly HTMLElement[]): void {
  removeSheets();
  const holder = document.createElement('div');
  holder.dataset.sheets = '';
  holder.append(Object.assign(document.createElement('style'), { textContent: rules }), ...sheets);
  document.body.append(holder);
}

/** Opens the browser's print dialog on every sheet of a deck. That dialog can also save them as a PDF. */
export async function printDeck(deck: Deck): Promise<void> {
  const sheets = svgsOf(deck).map((svg, index) => {
    const file = new Blob([svg], { type: 'image/svg+xml' });
    return Object.assign(new Image(), { src: URL.createObjectURL(file), alt: `Sheet ${index + 1}` });
  });
  await Promise.all(sheets.map((sheet) => new Promise((resolve) => (sheet.onload = sheet.onerror = resolve))));
  for (const { src } of sheets) URL.revokeObjectURL(src);
  showSheets(sheets);
  print();
}

/** Readies the sheets for the browser's own Print command, which does not wait for an image to load. */
export function prepareToPrint(deck: Deck): void {
  if (document.querySelector('[data-sheets]')) return;
  const sheets = svgsOf(deck).map((svg) => {
    const picture = new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement;
    Object.assign(picture.style, { display: 'block', width: '100%', height: 'auto' });
    const sheet = document.createElement('div');
    // Every sheet uses the same ids for its letters, and a shadow root keeps them apart.
    sheet.attachShadow({ mode: 'open' }).append(picture);
    return sheet;
  });
  showSheets(sheets);
}

/** Phones go on reading the sheets after `print` returns, so they stay until the deck changes or the page is left. */
export function removeSheets(): void {
  document.querySelector('[data-sheets]')?.remove();
}
