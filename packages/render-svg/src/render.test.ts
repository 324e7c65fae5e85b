import { circle, group, image, rect, scene, shared, text } from '@tortile/core';
import { expect, test } from 'vitest';
import { renderSvg } from './render.ts';

const page = { width: 300, height: 200 };
const box = { x: 0, y: 0, width: 5, height: 5 };

test('users’ text stays text, wherever it is put', () => {
  const typed = '"><script>亀&\u0001';
  const svg = renderSvg(scene({ ...page, label: typed }, [text(typed, { x: 0, y: 9, id: typed, label: typed })]));
  expect(svg).not.toContain('<script');
  expect(svg).not.toContain('\u0001');
  expect(svg).toContain('aria-label="&quot;&gt;&lt;script&gt;亀&amp; "');
});

test('a colour or an image cannot carry markup or a link', () => {
  expect(() => renderSvg(scene(page, [rect({ ...box, fill: 'red" onload="x' })]))).toThrow(/unknown colour/);
  expect(() => renderSvg(scene(page, [image({ ...box, source: 'photo.png' })]))).toThrow(/must be embedded/);
});

test('a shared subtree is written once', () => {
  const picture = group([circle({ x: 1, y: 1, radius: 1, fill: 'red' })]);
  const svg = renderSvg(
    scene(
      page,
      Array.from({ length: 50 }, () => shared(picture)),
    ),
  );
  expect([svg.match(/<circle/g)?.length, svg.match(/<use/g)?.length]).toEqual([1, 50]);
});

test('a unit makes it true to size', () => {
  expect(renderSvg(scene(page, []), { unit: 'mm' })).toContain('width="300mm" height="200mm" viewBox="0 0 300 200"');
});

test('editable text is one anchored element for each line, and no outlines', () => {
  const svg = renderSvg(scene(page, [text('a & 亀', { x: 150, y: 9, align: 'centre' })]), { editableText: true });
  expect(svg.match(/<text.*<\/text>/g)).toEqual([
    expect.stringMatching(/^<text x="150" y="9" text-anchor="middle" [^<]*>a &amp; 亀<\/text>$/),
  ]);
  expect(svg).not.toContain('<use');
});
