// Derives the three forms of the bundled font: widths, outlines and web fonts. It is Nunito, with the Greek and Hebrew
// of M PLUS Rounded 1c, which Nunito lacks.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import subsetFont from 'subset-font';

const require = createRequire(import.meta.url);
const opentype = require('opentype.js');
const fileOf = (name, path) =>
  readFileSync(join(require.resolve(`@expo-google-fonts/${name}/package.json`), '..', path));
const here = (path) => new URL(path, import.meta.url);
const parse = (bytes) => opentype.parse(Uint8Array.from(bytes).buffer);

const files = {
  regular: ['600SemiBold/Nunito_600SemiBold.ttf', '500Medium/MPLUSRounded1c_500Medium.ttf'],
  bold: ['800ExtraBold/Nunito_800ExtraBold.ttf', '700Bold/MPLUSRounded1c_700Bold.ttf'],
};
/** Brings M PLUS to the height of Nunito's small letters. */
const shrink = 0.96;

/**
 * Nunito's few Greek letters are for mathematics, and its Σ is too tall for a word. Each script is a web
 * font of its own, which a page loads when it first needs it. See render-canvas/src/font.ts.
 */
const nunitoScripts = {
  nunito: '20-7e a0-ac ae-ff 394-394 3a9-3c0 2010-2027 2030-2265',
  accents: '100-17f 1a0-1b0 218-21b 2bb-2bc 1e00-1ef9',
  cyrillic: '400-45f 490-4f9',
};
const borrowedScripts = { greek: '384-3ce 1f00-1ffc', hebrew: '5be-5be 5d0-5ea 5f3-5f4' };

/** The characters of some blocks that a font has, less those that are never drawn because text is normalised. */
function charactersOf(blocks, font) {
  return blocks
    .split(' ')
    .map((block) => block.split('-').map((code) => parseInt(code, 16)))
    .flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, i) => String.fromCharCode(first + i)))
    .filter((character) => font.charToGlyphIndex(character) > 0 && character.normalize() === character);
}

function shrunk(glyph, character) {
  const path = new opentype.Path();
  path.commands = glyph.path.commands.map(({ type, ...place }) => ({
    type,
    ...Object.fromEntries(Object.entries(place).map(([key, value]) => [key, Math.round(value * shrink)])),
  }));
  const unicode = character.charCodeAt(0);
  return new opentype.Glyph({
    name: `u${unicode}`,
    unicode,
    advanceWidth: Math.round(glyph.advanceWidth * shrink),
    path,
  });
}

function fontOf(glyphs, styleName) {
  const missing = new opentype.Glyph({ name: '.notdef', advanceWidth: 500, path: new opentype.Path() });
  const measures = { unitsPerEm: 1000, ascender: 1011, descender: -353, createdTimestamp: 1 };
  const font = new opentype.Font({ familyName: 'Tortile', styleName, ...measures, glyphs: [missing, ...glyphs] });
  return Buffer.from(font.toArrayBuffer());
}

/** A glyph as `contour x y` for each of its contours, which are added to `contours` if they are new. */
function pack(glyph, contours) {
  const parts = [];
  let [x, y] = [0, 0];
  const step = (toX, toY) => `${Math.round(toX) - x} ${-Math.round(toY) - y}`;
  for (const command of glyph.path.commands.filter(({ type }) => type !== 'Z')) {
    const end = step(command.x, command.y);
    const written = command.type === 'Q' ? `Q${step(command.x1, command.y1)} ${end}` : `L${end}`;
    x = Math.round(command.x);
    y = -Math.round(command.y);
    if (command.type === 'M') parts.push({ x, y, steps: '' });
    else if (written !== 'L0 0') parts.at(-1).steps += written;
  }
  for (const { steps } of parts) if (!contours.has(steps)) contours.set(steps, contours.size);
  return parts.map((part) => `${contours.get(part.steps)} ${part.x} ${part.y}`).join(' ');
}

const tables = { glyphs: {}, contours: {} };
const widths = {};
let characters = [];
for (const [weight, [nunitoFile, borrowedFile]] of Object.entries(files)) {
  const bytes = fileOf('nunito', nunitoFile);
  const [nunito, borrowed] = [bytes, fileOf('m-plus-rounded-1c', borrowedFile)].map(parse);
  const glyphs = new Map();
  const writeWebFont = async (script, source, list) => {
    // Without layout closure no ligature survives, so a browser sets exactly the glyphs that core measured.
    const web = await subsetFont(source, list.join(''), { targetFormat: 'woff2', noLayoutClosure: true });
    writeFileSync(here(`../../render-canvas/font/${script}-${weight}.woff2`), web);
  };
  for (const [script, blocks] of Object.entries(nunitoScripts)) {
    const list = charactersOf(blocks, nunito);
    for (const character of list) glyphs.set(character, nunito.charToGlyph(character));
    await writeWebFont(script, bytes, list);
  }
  for (const [script, blocks] of Object.entries(borrowedScripts)) {
    const list = charactersOf(blocks, borrowed).filter((character) => !glyphs.has(character));
    const added = list.map((character) => shrunk(borrowed.charToGlyph(character), character));
    list.forEach((character, i) => glyphs.set(character, added[i]));
    await writeWebFont(script, fontOf(added, weight), list);
  }

  characters = [...glyphs.keys()].sort();
  const widthOf = (character) => glyphs.get(character)?.advanceWidth;
  const contours = new Map();
  const joined = (list) => list.join('|').replaceAll(' -', '-');
  widths[weight] = widthOf;
  tables.glyphs[weight] = joined(characters.map((character) => pack(glyphs.get(character), contours)));
  tables.contours[weight] = joined([...contours.keys()]);
}

const ranges = [];
let next = 0;
for (const code of characters.map((character) => character.charCodeAt(0))) {
  if (code > next) ranges.push(code - next, 0);
  ranges[ranges.length - 1]++;
  next = code + 1;
}
const leastWidth = Math.min(...characters.map(widths.regular)) - 36;

/** As `unpackWidth` in src/font/metrics.ts reads it. */
function packWidths(character) {
  const [letter] = character.normalize('NFD');
  const [regular, bold] = [widths.regular(character), widths.bold(character)];
  if (letter !== character && widths.regular(letter) === regular && widths.bold(letter) === bold) return '';
  const digits = (regular - leastWidth).toString(36);
  if (digits.length !== 2) throw new RangeError(`The width of ${character} does not fit in two digits.`);
  return digits + (bold - regular).toString(36);
}

const header =
  '// Made by scripts/make-font.mjs from Nunito and M PLUS Rounded 1c, under the SIL Open Font Licence (font/OFL.txt).\n';
const constant = (name, type, value) => `export const ${name}: ${type} = ${JSON.stringify(value)};\n`;
const table = (name, type) => constant(name, `Record<'regular' | 'bold', ${type}>`, tables[name]);
writeFileSync(
  here('../src/font/widths.generated.ts'),
  header +
    constant('codeRanges', 'number[]', ranges) +
    constant('leastWidth', 'number', leastWidth) +
    constant('packedWidths', 'string', characters.map(packWidths).join()),
);
writeFileSync(
  here('../src/font/outlines.generated.ts'),
  header + table('glyphs', 'string') + table('contours', 'string'),
);

mkdirSync(here('../font'), { recursive: true });
const [borrowedNotice] = `${fileOf('m-plus-rounded-1c', 'LICENSE_FONT')}`.split(/\r?\n/);
for (const licence of ['../font/OFL.txt', '../../render-canvas/font/OFL.txt']) {
  writeFileSync(here(licence), `${borrowedNotice}\n${fileOf('nunito', 'LICENSE_FONT')}`);
}
