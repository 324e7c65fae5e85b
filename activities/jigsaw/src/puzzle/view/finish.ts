import {
  type Box,
  centreOf,
  type Child,
  compose,
  fade,
  fit,
  group,
  type GroupNode,
  grow,
  linearGradient,
  memo,
  paragraph,
  path,
  polygon,
  rect,
  rotate,
  scale,
  type SceneNode,
  transformBox,
  transformPoint,
  translate,
} from '@tortile/core';
import { createRandom } from '@tortile/engine/rules';
import { cameraMatrix, clockText, countOf, easeOut, lerp, phase, type Theme } from '@tortile/engine/view';
import { pictureOf } from '../artwork.ts';
import { cellOf, unitOf } from '../cut.ts';
import { degreesBetween } from './motion.ts';
import { pieceOutline } from '../outline.ts';
import { drawCluster, drawPicture } from './piece-view.ts';
import { boardOf } from '../rules/scatter.ts';
import { clusterOf, type JigsawState, matrixOf } from '../rules/table.ts';
import type { JigsawFrame } from '../types.ts';
import { cameraOf } from './camera.ts';

export const finishLength = 3600;

const captionHeight = 72;
const woods = ['#b98550', '#8a5a30', '#6f4523', '#a37040'];

/** A mitred wooden frame and a cream mount around a picture. */
function drawMount(picture: Box, border: number): SceneNode[] {
  const [inner, outer] = [grow(picture, 0.55 * border), grow(picture, border)];
  const cornerOf = ({ x, y, width, height }: Box, corner: number): number[] => [
    x + (corner % 4 === 1 || corner % 4 === 2 ? width : 0),
    y + (corner % 4 > 1 ? height : 0),
  ];
  return [
    ...[3, 7, 12].map((depth) =>
      rect({ ...grow(outer, depth / 3), y: outer.y + depth / 2, radius: depth, fill: '#00000018' }),
    ),
    rect({ ...outer, fill: woods[1] }),
    ...woods.map((fill, side) =>
      polygon(
        [cornerOf(outer, side), cornerOf(outer, side + 1), cornerOf(inner, side + 1), cornerOf(inner, side)].flat(),
        { fill },
      ),
    ),
    rect({ ...inner, fill: '#fbf6ea', stroke: '#00000055', strokeWidth: 1.5 }),
  ];
}

/** A band of light that crosses the picture once. */
function drawSheen(box: Box, progress: number): Child {
  const reach = box.width / 5;
  const x = lerp(box.x - 2 * reach - box.height / 2, box.x + box.width + reach, progress);
  const fill = linearGradient({ x, y: box.y + box.height }, { x: x + 1.6 * reach, y: box.y + box.height + reach / 2 }, [
    [0, '#ffffff00'],
    [0.5, '#ffffff90'],
    [1, '#ffffff00'],
  ]);
  return progress > 0 && progress < 1 && rect({ ...box, fill });
}

const confettiOf = memo((theme: Theme) => {
  const random = createRandom('confetti');
  return Array.from({ length: 90 }, () => ({
    fill: random.pick(Object.values(theme.hues)),
    across: random.between(0.1, 1.05),
    up: random.between(0.5, 1.05),
    spin: random.between(-900, 900),
    size: random.between(9, 17),
    delay: random.between(0, 0.2),
  }));
});

/** Little pieces of this very puzzle, thrown from both bottom corners. */
function drawConfetti({ setup: { cut }, firsts }: JigsawState, frame: JigsawFrame, progress: number): SceneNode[] {
  return confettiOf(frame.theme).flatMap(({ fill, across, up, spin, size, delay }, i) => {
    const age = phase(progress, delay, delay + 0.8);
    if (age <= 0 || age >= 1) return [];
    const piece = (i * 7) % firsts.length;
    const middle = centreOf(cellOf(cut, piece));
    const x = frame.width * across * easeOut(age) * 0.8;
    const rise = 4 * age ** 0.65 * (1 - age ** 0.65);
    const transform = compose(
      translate(i % 2 ? x : frame.width - x, frame.height * (1 - up * rise) + 20),
      rotate(spin * age),
      scale(size / unitOf(cut)),
      translate(-middle.x, -middle.y),
    );
    return group([path(pieceOutline(cut, piece), { fill })], { transform });
  });
}

function drawCaption(
  { setup, firsts, time, moves }: JigsawState,
  box: Box,
  theme: Theme,
  opacity: number,
): SceneNode[] {
  const figures = [countOf(firsts.length, 'piece'), clockText(time), countOf(moves, 'move')].join(' · ');
  const style = { align: 'centre', fill: fade(theme.ink, opacity) } as const;
  return [
    paragraph(pictureOf(setup.artwork).title, { ...box, height: 38 }, { ...style, size: 26, weight: 'bold' }),
    paragraph(figures, { ...box, y: box.y + 36, height: 24 }, { ...style, size: 16 }),
  ];
}

/** A cluster without its shadows. */
const faceOf = memo(({ children }: GroupNode) => children.filter(({ id }) => id !== undefined));

/** The finished puzzle rises from the table, turns upright, loses most of its seams and is framed. */
export function drawFinish(state: JigsawState, frame: JigsawFrame): Child[] {
  const { width, height, theme } = frame;
  const { setup } = state;
  const progress = frame.previous && frame.previous.count > 1 ? frame.progress : 1;
  const board = boardOf(setup.cut);
  const border = Math.min(width, height) / 18;
  const space = grow({ x: 0, y: 0, width, height: height - captionHeight }, -border - 18);
  const hung = transformBox(fit(board, space), board);

  const cluster = clusterOf(state, 0);
  const camera = cameraOf(state, frame);
  const middle = centreOf(board);
  const from = transformPoint(compose(cameraMatrix(camera, frame), matrixOf(cluster)), middle);
  const to = centreOf(hung);
  const risen = easeOut(phase(progress, 0.04, 0.28));
  const transform = compose(
    translate(lerp(from.x, to.x, risen), lerp(from.y, to.y, risen)),
    rotate(degreesBetween(0, cluster.turn) * (1 - risen)),
    scale(lerp(camera.zoom, hung.width / board.width, risen)),
    translate(-middle.x, -middle.y),
  );
  const framed = phase(progress, 0.24, 0.4);
  const caption = { x: 12, y: hung.y + hung.height + border + 16, width: width - 24, height: captionHeight };
  return [
    group(drawMount(hung, border * easeOut(framed)), { opacity: framed }),
    group(faceOf(drawCluster(setup, cluster)), { transform, cache: true }),
    { ...drawPicture(setup), transform, opacity: 0.4 * phase(progress, 0.3, 0.6) },
    drawSheen(hung, phase(progress, 0.32, 0.68)),
    ...drawCaption(state, caption, theme, phase(progress, 0.35, 0.5)),
    group(drawConfetti(state, frame, phase(progress, 0.18, 1))),
  ];
}
