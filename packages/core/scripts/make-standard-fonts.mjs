// Derives the families `sans`, `serif` and `mono` from Arimo, Tinos and Cousine: each face as a WOFF2 file in a module
// of its own, which any bundler can load on demand, and one table of all their measures.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { create } from 'fontkit';
import subsetFont from 'subset-font';

const here = (path) => new URL(path, import.meta.url);
const fileOf = (name, path) => readFileSync(here(`../node_modules/@expo-google-fonts/${name.toLowerCase()}/${path}`));

const families = { sans: 'Arimo', serif: 'Tinos', mono: 'Cousine' };
const styles = {
  regular: '400Regular',
  'regular-italic': '400Regular_Italic',
  bold: '700Bold',
  'bold-italic': '700Bold_Italic',
};
/** Latin, Greek and Cyrillic; Vietnamese; punctuation; currencies; arrows, mathematics, box drawing and card suits. */
const blocks = '20-7e a0-4ff 1ea0-1ef9 2010-2027 2030-2044 20a0-20bf 2100-266f';
const characters = blocks
  .split(' ')
  .map((block) => block.split('-').map((code) => parseInt(code, 16)))
  .flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, i) => String.fromCharCode(first + i)))
  .join('');

/** The advances of a font, as lists that each start with a code point and go on with its width and its successors'. */
function advancesOf(font) {
  const lists = [];
  for (const code of font.characterSet.filter((code) => font.hasGlyphForCodePoint(code)).sort((a, b) => a - b)) {
    const last = lists.at(-1);
    if (!last || last[0] + last.length - 1 !== code) lists.push([code]);
    lists.at(-1).push(font.glyphForCodePoint(code).advanceWidth);
  }
  return lists;
}

const header = '// Made by scripts/make-standard-fonts.mjs, under the SIL Open Font Licence (font/OFL-standard.txt).\n';
const write = (name, code) => writeFileSync(here(`../src/font/standard/${name}.generated.ts`), `${header}${code}\n`);
mkdirSync(here('../src/font/standard'), { recursive: true });

const measures = {};
for (const [family, name] of Object.entries(families)) {
  for (const [style, folder] of Object.entries(styles)) {
    // Without layout closure no ligature survives, as Arial, Times and Courier make none.
    const options = { targetFormat: 'woff2', noLayoutClosure: true, noHinting: true };
    const bytes = await subsetFont(fileOf(name, `${folder}/${name}_${folder}.ttf`), characters, options);
    write(`${family}-${style}`, `export const file: string = 'data:font/woff2;base64,${bytes.toString('base64')}';`);
    const font = create(bytes);
    measures[`${family}-${style}`] = [font.unitsPerEm, font.ascent, -font.descent, advancesOf(font)];
  }
}
const imports = Object.keys(measures).map((face) => `  '${face}': () => import('./${face}.generated.ts'),\n`);
write('files', `export const files: Record<string, () => Promise<{ file: string }>> = {\n${imports.join('')}};`);
const type = 'Record<string, [unitsPerEm: number, ascent: number, descent: number, advances: number[][]]>';
write('measures', `export const measures: ${type} = ${JSON.stringify(measures)};`);

const licences = Object.values(families).map((name) => `${fileOf(name, 'LICENSE_FONT')}`);
const notices = licences.slice(0, -1).map((licence) => licence.split(/\r?\n/)[0]);
writeFileSync(here('../font/OFL-standard.txt'), [...notices, licences.at(-1)].join('\n'));
