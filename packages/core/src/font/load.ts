import type { Font, Scene } from '../scene.ts';
import { nodesOfType } from '../walk.ts';
import { addFace, announceFaces, faceOf, styleName } from './faces.ts';
import { files } from './standard/files.generated.ts';

async function load(font: Font): Promise<void> {
  const { family } = font;
  const standard = typeof family === 'string' ? files[`${family}-${styleName(font)}`] : undefined;
  if (!family || (typeof family === 'string' && !standard)) return;
  const [{ readFace }, module] = await Promise.all([import('./face-file.ts'), standard?.()]);
  const sources = typeof family === 'string' ? [module?.file ?? ''] : family.files;
  if (faceOf(font)) return;
  addFace(family, styleName(font), readFace(sources, font));
  announceFaces();
}

/**
 * Loads the faces that a scene's text needs, or those of some fonts. Measuring and drawing with them then needs no
 * waiting, and live views draw their text again.
 *
 *     await loadFonts([{ family: 'serif' }, { family: 'serif', italic: true }]);
 */
export async function loadFonts(needed: Scene | readonly Font[]): Promise<void> {
  const wanted = new Map<Font['family'], Record<string, Font>>();
  for (const font of 'root' in needed ? nodesOfType(needed, 'text') : needed) {
    if (font.family && !faceOf(font)) wanted.set(font.family, { ...wanted.get(font.family), [styleName(font)]: font });
  }
  await Promise.all([...wanted.values()].flatMap((styles) => Object.values(styles).map(load)));
}
