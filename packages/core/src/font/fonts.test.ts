import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { faceMetrics } from '../font-metrics.ts';
import { loadFonts, readFont } from '../fonts.ts';
import {
  boundsOf,
  group,
  InputError,
  layOutText,
  measureText,
  missingCharacters,
  paragraph,
  scene,
  text,
  wrapText,
} from '../index.ts';
import { sceneFromJson, sceneToJson } from '../json.ts';

const fileOf = (path) => readFileSync(new URL(`../../node_modules/@expo-google-fonts/${path}.ttf`, import.meta.url));
const at = { x: 0, y: 0 };
const glyphsOf = (node) => layOutText(node).runs.flatMap((run) => run.glyphs ?? []);

test('a family that has not loaded is left to the system, and is measured afresh once it has', async () => {
  const line = text('iiiiiiiiii', { ...at, family: 'mono', weight: 'bold', italic: true, size: 10 });
  const holder = group([line]);
  expect(layOutText(line)).toMatchObject({ standIn: expect.stringContaining('Courier'), runs: [{ bundled: false }] });
  boundsOf(holder);
  await loadFonts(scene({ width: 9, height: 9 }, [holder]));
  expect(glyphsOf(line)).toHaveLength(10);
  expect(boundsOf(holder).width).toBeGreaterThan(60);
});

// The widths of H, e, l, l and o in Adobe's metrics for Helvetica, Times and Courier, which Arial and its kin share.
test.each([
  ['sans', 'regular', false, [722, 556, 222, 222, 556]],
  ['sans', 'bold', true, [722, 556, 278, 278, 611]],
  ['serif', 'regular', false, [722, 444, 278, 278, 500]],
  ['serif', 'bold', true, [778, 444, 278, 278, 500]],
  ['mono', 'regular', false, [600, 600, 600, 600, 600]],
] as const)('%s %s, italic %s, has the classic widths', async (family, weight, italic, widths) => {
  const font = { family, weight, italic, size: 1000, kerning: false };
  await loadFonts([font]);
  const { advances, unitsPerEm } = faceMetrics(font);
  expect([...'Hello'].map((letter) => Math.round(measureText(letter, font)))).toEqual(widths);
  expect([...'Hello'].map((letter) => Math.round((1000 * advances[letter.charCodeAt(0)]) / unitsPerEm))).toEqual(
    widths,
  );
});

test('kerning closes AV by the 74 thousandths of Arial, unless it is turned off', async () => {
  const font = { family: 'sans', size: 1000 } as const;
  await loadFonts([font]);
  expect(measureText('AV', { ...font, kerning: false }) - measureText('AV', font)).toBeCloseTo(74, 0);
});

test.each([undefined, 'mono'] as const)('letters of %s are spaced by an amount, or to a width', async (family) => {
  await loadFonts([{ family }]);
  // Both fonts' digits are 0.6 of the size.
  const starts = (options) => {
    const { runs } = layOutText(text('123', { x: 100, y: 0, size: 10, family, ...options }));
    return runs.flatMap((run) => run.glyphs ?? run).map(({ x }) => Math.round(x));
  };
  expect(starts({ letterSpacing: 4 })).toEqual([100, 110, 120]);
  expect(starts({ fitWidth: 46, align: 'right' })).toEqual([54, 74, 94]);
  expect(measureText('123', { size: 10, family, letterSpacing: 4 })).toBeCloseTo(26, 1);
});

test('weight and italic choose among the files of a family, and a missing italic is slanted', async () => {
  const [regular, bold] = ['400Regular', '700Bold'].map((name) => fileOf(`tinos/${name}/Tinos_${name}`));
  const family = await readFont(bold, regular);
  expect(family.name).toBe('Tinos');
  expect(measureText('H', { family, size: 1000 })).toBeCloseTo(722, 0);
  expect(measureText('H', { family, size: 1000, weight: 'bold' })).toBeCloseTo(778, 0);
  expect(layOutText(text('H', { ...at, family, italic: true })).slant).toBeGreaterThan(0);

  const picture = scene({ width: 9, height: 9 }, [text('a', { ...at, family }), text('שָׁלוֹם 中', { ...at, family })]);
  expect(missingCharacters(picture)).toEqual(['中']);
  const json = sceneToJson(picture);
  expect(json.match(/base64/g)).toHaveLength(2);
  const read = sceneFromJson(JSON.parse(json));
  await loadFonts(read);
  expect(layOutText(read.root.children[1])).toEqual(layOutText(picture.root.children[1]));
});

test('what a family lacks is drawn in the default font, and a right-to-left line is put in order', async () => {
  await loadFonts([{ family: 'serif' }]);
  const { runs } = layOutText(text('אב cd', { ...at, family: 'serif' }));
  expect(runs.map((run) => [run.text, Boolean(run.glyphs)])).toEqual([
    ['cd ', true],
    ['בא', false],
  ]);
});

test('no wrapped line is wider than its box, however it is spaced', async () => {
  await loadFonts([{ family: 'serif' }]);
  const words = fc.array(fc.stringMatching(/^[AVTWofiy.,]{1,9}$/), { maxLength: 12 });
  fc.assert(
    fc.property(
      words,
      fc.integer({ min: -1, max: 6 }),
      fc.constantFrom(undefined, 'serif'),
      (list, letterSpacing, family) => {
        const font = { size: 20, letterSpacing, family };
        for (const line of wrapText(list.join(' '), 150, font)) expect(measureText(line, font)).toBeLessThan(150.01);
      },
    ),
    { seed: 1 },
  );
});

test('a paragraph sets its lines lineHeight apart', () => {
  const { children } = paragraph('a\nb', { ...at, width: 99, height: 99 }, { size: 10, lineHeight: 2 });
  expect(children.map(({ y }) => y)).toEqual([10, 30]);
});

test('a file that is no font, a path and an unknown family are refused', async () => {
  const whole = fileOf('tinos/400Regular/Tinos_400Regular');
  for (const bytes of [new Uint8Array(0), Buffer.from('<!doctype html>'), whole.subarray(0, 2000)]) {
    await expect(readFont(bytes)).rejects.toThrow(InputError);
  }
  await expect(readFont('Lora.ttf')).rejects.toThrow(/must be its bytes/);
  expect(() => text('a', { ...at, family: 'Lora' })).toThrow(/sans, serif, mono, or what readFont\(\) gives/);
});
