import { spawnSync } from 'node:child_process';
import { cpSync, truncateSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createCanvas, loadImage } from 'canvas';
import { expect, test } from 'vitest';
import { webp } from '../../../test/photos.ts';
import { bundle, folderWith } from './run.ts';

const cut = (flags) => ['jigsaw', 'cut', ...flags.split(' ')];

/** A JPEG of 80×40, red on the left and blue on the right, whose EXIF says to turn it a quarter to the right. */
function sidewaysPhoto() {
  const canvas = createCanvas(80, 40);
  const context = canvas.getContext('2d');
  for (const [i, colour] of ['red', 'blue'].entries())
    Object.assign(context, { fillStyle: colour }).fillRect(40 * i, 0, 40, 40);
  const jpeg = canvas.toBuffer('image/jpeg');
  const exif = 'ffe10022457869660000' + '4d4d002a00000008' + '0001' + '011200030000000100060000' + '00000000';
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.from(exif, 'hex'), jpeg.subarray(2)]);
}

test('lines for a laser cutter are true to size, hairline, unfilled, and each there once', () => {
  const folder = folderWith();
  expect(folder.tortile(cut('--rows 4 --cols 6 --lines-only --size 300x200mm -o cut.svg')).code).toBe(0);
  const svg = folder.read('cut.svg').toString();
  const paths = svg.match(/<path [^>]*>/g);
  expect(svg).toContain('width="300mm" height="200mm" viewBox="0 0 300 200"');
  expect(svg.match(/fill="[^"]*"/g)).toEqual(['fill="none"']);
  expect(paths.filter((path) => path.includes('stroke-width="0.0254"'))).toHaveLength(3 + 5 + 1);
  expect(new Set(paths).size).toBe(9);
  expect(folder.tortile(cut('--rows 4 --cols 6 --lines-only --size 30x20cm -o - --format svg')).stdout).toBe(svg);
  expect(
    folder.tortile(cut('--rows 4 --cols 6 --lines-only --size 30x20cm --seed 2 -o - --format svg')).stdout,
  ).not.toBe(svg);
});

test('a photo is turned upright by its EXIF', async () => {
  const folder = folderWith({ 'photo.jpg': sidewaysPhoto() });
  expect(folder.tortile(cut('--rows 2 --cols 1 --image photo.jpg -o cut.png')).stderr).toBe('');
  const picture = await loadImage(folder.read('cut.png'));
  const context = createCanvas(40, 80).getContext('2d');
  context.drawImage(picture, 0, 0);
  const isRed = (y) => context.getImageData(20, y, 1, 1).data[0] > 128;
  expect([picture.width, picture.height, isRed(10), isRed(70)]).toEqual([40, 80, true, false]);
});

test.each([
  ['--rows 101 --cols 100', 'limit of 10,000'],
  ['--rows 2 --cols 2 --size 300', 'such as 300x200mm'],
  ['--rows 2 --cols 2 --size 30x20cm --scale 2', 'untrue to --size'],
  ['--rows 2 --cols 2 --kerf 0.2mm', 'needs a real size'],
  ['--rows 2 --cols 2 --size 12x8in --kerf 0.2', 'could be in mm or in'],
  ['--rows 2 --cols 2 --size 60x40mm --corner-radius 11', 'at most 10'],
  ['--rows 2 --cols 2 --image notes.jpg', 'notes.jpg: this is not a PNG, JPEG or GIF'],
  ['--rows 2 --cols 2 --image half.jpg', 'half.jpg: this photo is cut off'],
])('%s is refused', (flags, message) => {
  const folder = folderWith({ 'notes.jpg': 'Not a photo', 'half.jpg': sidewaysPhoto().subarray(0, -20) });
  const { code, stderr } = folder.tortile(cut(`${flags} -o cut.svg`));
  expect([code, folder.has('cut.svg')]).toEqual([2, false]);
  expect(stderr).toContain(message);
});

/** The polylines of a DXF, as lists of points. */
function polylinesIn(dxf) {
  return `${dxf}`
    .split('\nLWPOLYLINE\n')
    .slice(1)
    .map((entity) =>
      [...entity.matchAll(/^10\n(\S+)\n20\n(\S+)$/gm)].map(([, x, y]) => ({ x: Number(x), y: Number(y) })),
    );
}

const around = (points, term) => points.reduce((sum, point, i) => sum + term(points.at(i - 1), point), 0);
const areaOf = (points) => Math.abs(around(points, (a, b) => (a.x * b.y - b.x * a.y) / 2));
const lengthOf = (points) => around(points, (a, b) => Math.hypot(a.x - b.x, a.y - b.y));

test('a DXF is in millimetres, with each cut once and the rounded border last', () => {
  const folder = folderWith();
  expect(folder.tortile(cut('--rows 4 --cols 6 --size 300x200mm --corner-radius 1cm -o cut.dxf')).stderr).toBe('');
  const lines = polylinesIn(folder.read('cut.dxf'));
  expect(`${folder.read('cut.dxf')}`).toContain('$INSUNITS\n70\n4\n');
  expect(lines).toHaveLength(3 + 5 + 1);
  expect(areaOf(lines.at(-1))).toBeCloseTo(300 * 200 - (4 - Math.PI) * 10 ** 2, 0);
});

test('separate pieces make up the puzzle, and a kerf grows each by half its width', () => {
  const folder = folderWith();
  const piecesWith = (flags) =>
    polylinesIn(
      folder.tortile(cut(`--rows 2 --cols 3 --size 90x60mm --corner-radius 5 ${flags} -o - --format dxf`)).stdout,
    );
  const [plain, grown] = [piecesWith('--separate'), piecesWith('--kerf 0.2')];
  expect(plain.map(areaOf).reduce((a, b) => a + b)).toBeCloseTo(90 * 60 - (4 - Math.PI) * 5 ** 2, 0);
  expect(grown.map((piece, i) => (areaOf(piece) - areaOf(plain[i])) / lengthOf(plain[i]))).toEqual(
    Array(6).fill(expect.closeTo(0.1, 2)),
  );
  const [first, second] = grown.map((piece) => piece.map(({ x }) => x));
  expect(Math.min(...second) - Math.max(...first)).toBeGreaterThanOrEqual(2);
});

test('a PNG carries its resolution, and lines take their width', () => {
  const folder = folderWith();
  const flags = '--rows 2 --cols 2 --size 300x200mm --line-width 0.5mm';
  const png = folder.tortile(cut(`${flags} -o - --format png`)).bytes;
  expect(png.readUInt32BE(16) / png.readUInt32BE(png.indexOf('pHYs') + 4)).toBeCloseTo(0.3, 4);
  expect(folder.tortile(cut(`${flags} -o - --format svg`)).stdout.match(/stroke-width="0.5"/g)).toHaveLength(3);
});

test('a WebP is read, and an oversize photo is not told to split', () => {
  const folder = folderWith({ 'photo.webp': webp, 'big.jpg': '' });
  truncateSync(join(folder.path, 'big.jpg'), 50_000_001);
  expect(folder.tortile(cut('--rows 1 --cols 2 --image photo.webp -o - --format svg')).stdout).toContain(
    'viewBox="0 0 80 40"',
  );
  expect(folder.tortile(cut('--rows 1 --cols 2 --image big.jpg -o cut.svg')).stderr).toContain('Save a smaller copy');
});

test('without the native library a PNG gets a plain message, and an SVG is still written', () => {
  // Away from the checkout, the command cannot find the canvas package.
  const folder = folderWith({ 'package.json': '{"type":"module"}' });
  cpSync(dirname(bundle), join(folder.path, 'dist'), { recursive: true });
  const env = { ...process.env, NODE_PATH: '' };
  const run = (output) =>
    spawnSync(process.execPath, ['dist/tortile.js', ...cut(`--rows 2 --cols 2 -o ${output}`)], {
      cwd: folder.path,
      encoding: 'utf8',
      env,
    });
  expect(run('cut.png')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^error: PNGs and photos need .* SVG works without it\.\n$/),
  });
  expect([run('cut.svg').status, folder.has('cut.svg')]).toEqual([0, true]);
});
