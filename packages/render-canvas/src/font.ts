import { bundledFont } from '@tortile/core';

/** The characters of each part of the font, and its regular and bold files. Bundlers find only names that are written out. */
const parts = (): [unicodeRange: string, regular: URL, bold: URL][] => [
  [
    'U+20-FF,U+394,U+3A9,U+3BC,U+3C0,U+2010-2265',
    new URL('../font/nunito-regular.woff2', import.meta.url),
    new URL('../font/nunito-bold.woff2', import.meta.url),
  ],
  [
    'U+100-2BC,U+1E00-1EF9',
    new URL('../font/accents-regular.woff2', import.meta.url),
    new URL('../font/accents-bold.woff2', import.meta.url),
  ],
  [
    'U+400-4F9',
    new URL('../font/cyrillic-regular.woff2', import.meta.url),
    new URL('../font/cyrillic-bold.woff2', import.meta.url),
  ],
  [
    'U+384-393,U+395-3A8,U+3AA-3BB,U+3BD-3BF,U+3C1-3CE,U+1F00-1FFC',
    new URL('../font/greek-regular.woff2', import.meta.url),
    new URL('../font/greek-bold.woff2', import.meta.url),
  ],
  [
    'U+5BE-5F4',
    new URL('../font/hebrew-regular.woff2', import.meta.url),
    new URL('../font/hebrew-bold.woff2', import.meta.url),
  ],
];

let faces: FontFace[] | undefined;

/**
 * Makes the bundled font known to the page or worker, and waits for its Latin letters, and for any other script in
 * `text`. The browser fetches the remaining scripts when it first draws them.
 */
export async function loadFont(text?: string): Promise<void> {
  const { fonts } = globalThis.document ?? globalThis;
  const weights = Object.values(bundledFont.cssWeights);
  faces ??= parts().flatMap(([unicodeRange, ...files]) =>
    files.map(({ href }, i) => {
      const face = new FontFace(bundledFont.family, `url("${href}")`, { weight: `${weights[i]}`, unicodeRange });
      fonts.add(face);
      return face;
    }),
  );
  await Promise.all([
    ...faces.slice(0, 2).map((face) => face.load()),
    ...(typeof text === 'string'
      ? weights.map((weight) => fonts.load(`${weight} 9px "${bundledFont.family}"`, text))
      : []),
  ]);
}

/** The parts of the font that are on their way. */
export function loadingFaces(): FontFace[] {
  return faces?.filter(({ status }) => status === 'loading') ?? [];
}
