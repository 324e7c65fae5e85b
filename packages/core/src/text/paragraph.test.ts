import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  layOutText,
  measureText,
  missingCharacters,
  paragraph,
  scene,
  text,
  type TextNode,
  truncateText,
  wrapText,
} from '../index.ts';

const words = fc
  .array(fc.stringMatching(/^[A-Za-z]{1,18}$/), { minLength: 1, maxLength: 30 })
  .map((list) => list.join(' '));

test('wrapping keeps every letter, in lines that fit', () => {
  fc.assert(
    fc.property(words, fc.integer({ min: 30, max: 300 }), (content, width) => {
      const lines = wrapText(content, width);
      expect(lines.join('').replaceAll(' ', '')).toBe(content.replaceAll(' ', ''));
      expect(Math.max(...lines.map((line) => measureText(line)))).toBeLessThanOrEqual(width);
    }),
  );
});

test('a paragraph stays in its box', () => {
  fc.assert(
    fc.property(
      words,
      fc.integer({ min: 40, max: 300 }),
      fc.integer({ min: 20, max: 200 }),
      (content, width, height) => {
        for (const line of paragraph(content, { x: 0, y: 0, width, height }, { size: 24, align: 'centre' }).children) {
          const { box, baseline } = layOutText(line as TextNode);
          expect(box.width).toBeLessThanOrEqual(width + 1e-6);
          expect(baseline).toBeLessThanOrEqual(height);
        }
      },
    ),
  );
});

test('text is cut with an ellipsis only if it must be', () => {
  expect(truncateText('Tortoise', 500)).toBe('Tortoise');
  expect(truncateText('Tortoise', measureText('Tort…') + 0.01)).toBe('Tort…');
});

test('an accent is as wide whether it is composed or not', () => {
  expect(measureText('e\u0301')).toBe(measureText('\u00e9'));
});

test('characters that the font lacks are listed', () => {
  expect(missingCharacters(scene({ width: 1, height: 1 }, [text('Żółw 亀', { x: 0, y: 0 })]))).toEqual(['亀']);
});
