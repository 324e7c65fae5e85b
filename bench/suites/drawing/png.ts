import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as napi from '@napi-rs/canvas';
import { Resvg } from '@resvg/resvg-js';
import type { Scene } from '@tortile/core';
import { drawAttempt, solutionOf } from '@tortile/jigsaw';
import { renderPng } from '@tortile/render-png';
import { renderSvg } from '@tortile/render-svg';
import { Canvas, createCanvas } from 'canvas';
import { buildSync } from 'esbuild';
import Konva from 'konva';
import 'konva/canvas-backend';
import { cli, duration, median, race, root, run, scratchFolder, times } from '../../measure.ts';
import type { Row } from '../../suite.ts';
import { drawBare, styleFor, trace } from './bare.ts';
import { cards } from './card.ts';
import { polygons } from './pictures.ts';
import { type Plain, plainScene } from './plain.ts';

const warmUps = 6;
const solved = (): Scene => drawAttempt(solutionOf());
const quickly = { compressionLevel: 3, filters: Canvas.PNG_FILTER_NONE } as const;
/** Each peer's context has the methods of a browser's that the bare script calls. */
const asContext = (context: unknown): CanvasRenderingContext2D => context as CanvasRenderingContext2D;
const gradients = asContext(createCanvas(1, 1).getContext('2d'));

function konvaNode(node: Plain): Konva.Group | Konva.Shape {
  if ('children' in node) {
    const { transform, clip, opacity } = node;
    const place = transform && new Konva.Transform([...transform]).decompose();
    const parent = new Konva.Group({
      ...place,
      opacity,
      clipFunc: clip && ((context) => trace(asContext(context), clip)),
    });
    for (const child of node.children) parent.add(konvaNode(child));
    return parent;
  }
  return new Konva.Shape({
    fill: node.fill && styleFor(gradients, node.fill),
    stroke: node.stroke && styleFor(gradients, node.stroke),
    fillRule: node.fillRule,
    strokeWidth: node.strokeWidth,
    lineCap: node.cap,
    lineJoin: node.join,
    sceneFunc(context: Konva.Context, shape: Konva.Shape) {
      context.beginPath();
      trace(asContext(context), node.data);
      context.fillStrokeShape(shape);
    },
  });
}

/** Each contender starts from the picture in its own form, already built, and ends with the bytes of a PNG. */
function contendersFor(picture: Scene): Record<string, () => Promise<Uint8Array> | Uint8Array> {
  const { width, height } = picture;
  const [plain, svg] = [plainScene(picture), renderSvg(picture)];
  Konva.autoDrawEnabled = false;
  const layer = new Konva.Layer({ listening: false }).add(konvaNode(plain));
  const withKonva = (): Canvas => layer.toCanvas({ x: 0, y: 0, width, height }) as unknown as Canvas;
  const withNapi = (alpha: boolean): Uint8Array => {
    const canvas = napi.createCanvas(width, height);
    drawBare(asContext(canvas.getContext('2d', { alpha })), plain);
    return canvas.toBuffer('image/png');
  };
  return {
    Tortile: () => renderPng(picture),
    kept: () => renderPng(picture, { keepBitmaps: true }),
    Konva: () => withKonva().toBuffer('image/png'),
    'Konva tuned': () => withKonva().toBuffer('image/png', quickly),
    '@napi-rs/canvas': () => withNapi(true),
    '@napi-rs/canvas tuned': () => withNapi(false),
    resvg: () => new Resvg(svg).render().asPng(),
    'resvg tuned': () => new Resvg(svg, { font: { loadSystemFonts: false } }).render().asPng(),
  };
}

async function warmRows(name: string, picture: Scene, hasBitmaps: boolean): Promise<Row[]> {
  const contenders = contendersFor(picture);
  const used: Record<string, number[]> = {};
  const metered = Object.entries(contenders).map(([contender, draw]) => [
    contender,
    async (): Promise<void> => {
      const before = process.cpuUsage();
      await draw();
      const { user, system } = process.cpuUsage(before);
      (used[contender] ??= []).push((user + system) / 1000);
    },
  ]);
  // Taking turns, the canvases that the peers drop set off a collection of the whole heap in another's turn.
  const ms: Record<string, number> = {};
  for (const turn of metered) Object.assign(ms, await race(Object.fromEntries([turn]), 9, warmUps));
  const cpu = Object.fromEntries(
    Object.entries(used).map(([contender, all]) => [contender, median(all.slice(warmUps))]),
  );
  const bytes: Record<string, number> = {};
  for (const [contender, draw] of Object.entries(contenders)) {
    const png = await draw();
    bytes[contender] = png.length;
    // Left to be looked at, as proof that all draw the same.
    writeFileSync(join(root, 'bench/out', `${name} ${contender}.png`.replace(/[^\w.]+/g, '-')), png);
  }
  const peers = ['Konva', '@napi-rs/canvas', 'resvg'];
  const inOrder = (names: string[]): string[] => names.toSorted((a, b) => ms[a] - ms[b]);
  const listed = (names: string[]): string => names.map((peer) => `${peer}: ${duration(ms[peer])}`).join('; ');
  // A peer that tuning does not help is counted at its defaults.
  const tuned = inOrder(peers.map((peer) => inOrder([peer, `${peer} tuned`])[0]));
  const plain = inOrder(peers);
  const kilobytes = (contender: string): string => `${Math.round(bytes[contender] / 1000)} kB`;
  const speedRow = (work: string, names: string[], goal: string): Row => {
    const speed = ms[names[0]] / ms.Tortile;
    return {
      work,
      ours: duration(ms.Tortile),
      peer: listed(names),
      ratio: `${times(speed)} as fast`,
      goal,
      met: speed >= 2,
    };
  };
  const size = bytes.Tortile / bytes[plain[0]];
  const kept = {
    work: `${name}, drawn again with \`keepBitmaps\``,
    ours: duration(ms.kept),
    ratio: `${times(ms[tuned[0]] / ms.kept)} as fast`,
  };
  return [
    speedRow(`${name} to PNG, warm, against tuned peers`, tuned, '2× the fastest, tuned'),
    speedRow('The same, against their defaults', plain, '2× the fastest at its defaults'),
    {
      work: 'The same, in processor time',
      ours: duration(cpu.Tortile),
      peer: `${tuned[0]}: ${duration(cpu[tuned[0]])}`,
      ratio: `${times(cpu[tuned[0]] / cpu.Tortile)} as fast`,
    },
    {
      work: `${name}, file size`,
      ours: kilobytes('Tortile'),
      peer: `${plain[0]}: ${kilobytes(plain[0])}`,
      ratio: times(size),
      goal: 'at most 1.2×',
      met: size <= 1.2,
    },
    ...(hasBitmaps ? [kept] : []),
  ];
}

/** resvg is given the card's exported SVG, whose text is outlines already. Both decode the photo each time. */
async function cardRows(name: string, card: Scene): Promise<Row[]> {
  const svg = renderSvg(card);
  const contenders = {
    ours: () => renderPng(card),
    resvg: () => new Resvg(svg, { font: { loadSystemFonts: false } }).render().asPng(),
  };
  const ms = await race(contenders, 9, warmUps);
  const [ours, resvg] = [await contenders.ours(), contenders.resvg()];
  const size = ours.length / resvg.length;
  return [
    {
      work: `A 1200×630 card with ${name}, to PNG, warm`,
      ours: duration(ms.ours),
      peer: `resvg tuned: ${duration(ms.resvg)}`,
      ratio: `${times(ms.resvg / ms.ours)} as fast`,
      goal: '2× resvg, tuned',
      met: ms.resvg >= 2 * ms.ours,
    },
    {
      work: 'The same, file size',
      ours: `${Math.round(ours.length / 1000)} kB`,
      peer: `resvg: ${Math.round(resvg.length / 1000)} kB`,
      ratio: times(size),
      goal: 'at most 1.2×',
      met: size <= 1.2,
    },
  ];
}

async function bothCardRows(): Promise<Row[]> {
  const { beside, behind } = await cards();
  return [
    ...(await cardRows('a photo beside its text', beside)),
    ...(await cardRows('a photo behind a panel with a shadow', behind)),
  ];
}

async function wholeProcessRow(): Promise<Row> {
  const [folder, outfile] = [scratchFolder(), join(root, 'bench/out/bare-script.mjs')];
  const contents = `import { writeFileSync } from 'node:fs';
    import { createCanvas } from 'canvas';
    import { drawBare } from './bench/suites/drawing/bare.ts';
    const canvas = createCanvas(1400, 800);
    drawBare(canvas.getContext('2d'), JSON.parse(${JSON.stringify(JSON.stringify(plainScene(solved()), (_, value) => (typeof value === 'number' ? Number(value.toFixed(4)) : value)))}));
    writeFileSync('bare.png', canvas.toBuffer('image/png'));`;
  buildSync({
    stdin: { contents, resolveDir: root },
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
    external: ['canvas'],
  });
  const { ours, bare } = await race(
    {
      ours: () => run(process.execPath, [cli, 'jigsaw', 'render', '-o', 'ours.png'], { cwd: folder }),
      bare: () => run(process.execPath, [outfile], { cwd: folder }),
    },
    9,
  );
  const peer = `a bare node-canvas script: ${duration(bare)}`;
  return {
    work: 'One attempt to PNG, whole process',
    ours: duration(ours),
    peer,
    ratio: `${times(ours / bare)} as long`,
    goal: 'at most 1.25×',
    met: ours <= 1.25 * bare,
  };
}

export async function pngRows(): Promise<Row[]> {
  return [
    ...(await warmRows('200 polygons', polygons(200), false)),
    ...(await warmRows('The solved jigsaw', solved(), true)),
    ...(await bothCardRows()),
    await wholeProcessRow(),
  ];
}
