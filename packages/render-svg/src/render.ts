import { InputError, type RenderOptions, type Scene } from '@tortile/core';
import { orderRuns, placeGlyphs } from '@tortile/core/outlines';
import { colourAttributes, escapeText, number } from './markup.ts';
import { withinReach } from './reach.ts';
import { editableLine } from './text.ts';
import { rootAttributes, SvgWriter } from './writer.ts';

/** How `renderSvg` writes its document. */
export interface SvgOptions extends RenderOptions {
  /** The physical unit of the scene's numbers, for printing or cutting true to size. */
  readonly unit?: 'mm' | 'cm' | 'in' | 'pt';
  /** Starts every id, so that several pictures can stand inline in one page. */
  readonly idPrefix?: string;
  /** Writes text as `<text>` that an editor can change. It then needs its font installed to look the same. */
  readonly editableText?: boolean;
}

const mostCharacters = 150_000_000;

/**
 * A scene as an SVG document of real shapes.
 *
 *     await writeFile('picture.svg', renderSvg(picture));
 */
export function renderSvg(scene: Scene, { scale = 1, unit, idPrefix = 't', editableText }: SvgOptions = {}): string {
  if (!(scale > 0)) throw new InputError('a picture needs a scale above 0.');
  let written = 0;
  const onWritten = (characters: number): void => {
    if ((written += characters) <= mostCharacters) return;
    throw new InputError('this picture is past the limit of 150 MB for an SVG. Draw less, or write a PNG.');
  };
  // Text becomes outlines, because some SVG readers, such as librsvg, ignore embedded fonts.
  const writer = new SvgWriter(
    idPrefix,
    editableText ? { writeLine: editableLine, onWritten } : { placeGlyphs, orderRuns, onWritten },
  );
  const body = writer.element(withinReach(scene, scale));
  const definitions = writer.takeDefinitions();
  const length = (value: number): string => number(value * scale) + escapeText(unit ?? '');
  const [width, height] = [number(scene.width), number(scene.height)];
  const defaults = Object.entries(rootAttributes).map(([name, value]) => ` ${name}="${value}"`);
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${length(scene.width)}" height="${length(scene.height)}"` +
    ` viewBox="0 0 ${width} ${height}"${defaults.join('')}>` +
    (scene.label ? `<title>${escapeText(scene.label)}</title>` : '') +
    (definitions && `<defs>${definitions}</defs>`) +
    (scene.background
      ? `<rect width="${width}" height="${height}"${colourAttributes('fill', scene.background)}/>`
      : '') +
    `${body}</svg>\n`
  );
}
