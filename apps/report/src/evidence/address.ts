import { loadFonts } from '@tortile/core/fonts';
import { drawFigure, type Figure, type Marking } from '@tortile/marking';
import { renderSvg } from '@tortile/render-svg';

/** What figures are made of. */
export type Drawn = Pick<Marking, 'items'>;

/** Until this is done, their text is drawn in the system's fonts. It never fails. */
export async function loadFontsOf(work: Drawn, figures: readonly Figure[]): Promise<void> {
  await Promise.allSettled(figures.map(async (figure) => loadFonts(drawFigure(work, figure))));
}

/** A figure as the address of an image. As an image, a picture can hold no script, and its ids meet no other's. */
export function addressOf(work: Drawn, figure: Figure): string | undefined {
  try {
    const svg = renderSvg(drawFigure(work, figure));
    return `data:image/svg+xml,${encodeURI(svg).replaceAll('#', '%23').replaceAll('%20', ' ')}`;
  } catch {
    // One picture that a renderer refuses must not take the page with it. Its text stands in.
    return undefined;
  }
}
