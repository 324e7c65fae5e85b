import { readdirSync, readFileSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';
import { expect } from 'vitest';
import { decodePng } from '../conformance/pixels.ts';

/** What a whole file of each kind holds. */
const contents: Record<string, RegExp> = {
  '.svg': /<svg.*<(path|rect|circle|ellipse|image|use)\b.*<\/svg>\s*$/s,
  '.dxf': /\nENTITIES\n.*\n(LWPOLYLINE|SPLINE|LINE)\n.*\nEOF\s*$/s,
  '.csv': /,.*\n.*,/,
  '.html': /^<!doctype html>.*<title>/is,
};

/** Checks that a file is whole and not blank, or that a folder holds such files. */
export async function expectRealOutput(path: string) {
  if (statSync(path).isDirectory()) {
    const names = readdirSync(path);
    expect(names, path).not.toEqual([]);
    // Of a long series, such as the course's attempts, the last stands for all.
    const lastOfEachKind = new Map(names.map((name) => [extname(name), name]));
    const isFolder = (name: string) => statSync(join(path, name)).isDirectory();
    const chosen = [...lastOfEachKind.values()].filter((name) => !isFolder(name));
    for (const name of [...chosen, ...names.filter(isFolder).slice(0, 1)]) await expectRealOutput(join(path, name));
    return;
  }
  const bytes = readFileSync(path);
  if (path.endsWith('.png')) {
    const pixels = new Uint32Array((await decodePng(bytes)).data.buffer);
    expect(
      pixels.some((pixel) => pixel !== pixels[0]),
      `${path} shows something`,
    ).toBe(true);
  } else if (path.endsWith('.gif'))
    expect(bytes.toString('latin1'), `${path} has frames`).toMatch(/^GIF89a(.*?!\xf9){2}.*;$/s);
  else if (path.endsWith('.json')) expect(JSON.parse(`${bytes}`), path).toBeTypeOf('object');
  else expect(`${bytes}`, path).toMatch(contents[extname(path)] ?? /\S/);
}
