import { drawFigure, type Figure, type Marking } from '@tortile/marking';
import { renderSvg } from '@tortile/render-svg';

/** A figure as the address of an image. As an image, a picture can hold no script, and its ids meet no other's. */
export function addressOf(marking: Marking, figure: Figure): string | undefined {
  try {
    const svg = renderSvg(drawFigure(marking, figure));
    return `data:image/svg+xml,${encodeURI(svg).replaceAll('#', '%23').replaceAll('%20', ' ')}`;
  } catch {
    // One picture that a renderer refuses must not take the page with it. Its text stands in.
    return undefined;
  }
}
