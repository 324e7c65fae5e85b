import {
  group,
  type GroupNode,
  memo,
  path,
  pathBounds,
  type PathData,
  rotate,
  type SceneNode,
  transformPoint,
  translate,
} from '@tortile/core';
import { partWithin } from './artwork.ts';
import { type Cut, neighboursOf, unitOf } from './cut.ts';
import { jigsawLimits } from './limits.ts';
import { jointOutline, pieceOutline, sidesOf } from './outline.ts';

/** A band along an edge: how far it lies from the light, its width, both in hundredths of a piece, and its colour. */
type Band = readonly [offset: number, width: number, colour: string];

/** A free edge is rounded over: bright where it faces the light and dark where it turns away. */
const rimBands: readonly Band[] = [
  [-1.9, 3.8, '#0000001c'],
  [1.7, 3.4, '#ffffff30'],
  [-0.8, 1.7, '#0000004a'],
  [0.9, 1.3, '#ffffff70'],
];

/** Between joined pieces there is only a fine groove, so that the picture comes forward. */
const seamBands: readonly Band[] = [
  [-0.9, 2.4, '#00000018'],
  [1, 1.3, '#ffffff55'],
  [0, 1, '#00000078'],
];

const cardboard = '#7b6a55';

/** Moves a node away from a light at the top left of the table, however its cluster is turned. */
export function awayFromLight(cut: Cut, turn: number, hundredths: number, node: SceneNode): GroupNode {
  const distance = (hundredths * unitOf(cut)) / 100;
  const { x, y } = transformPoint(rotate(-90 * turn), { x: 0.6 * distance, y: 0.8 * distance });
  return group([node], { transform: translate(x, y) });
}

function bandsAlong(cut: Cut, turn: number, data: PathData, bands: readonly Band[]): SceneNode[] {
  if (data.coords.length === 0) return [];
  return bands.map(([offset, width, stroke]) =>
    awayFromLight(cut, turn, offset, path(data, { stroke, strokeWidth: (width * unitOf(cut)) / 100, join: 'round' })),
  );
}

/** The grooves along some cuts, twice as deep as in a game, for a picture whose subject is the cut. */
export function seamsAlong(cut: Cut, data: PathData): SceneNode[] {
  return bandsAlong(
    cut,
    0,
    data,
    seamBands.map(([offset, width, colour]) => [2 * offset, 2 * width, colour]),
  );
}

/** The rounded edge of an outline. It belongs inside a clip of that outline. */
export function rimAlong(cut: Cut, data: PathData): SceneNode[] {
  return bandsAlong(cut, 0, data, rimBands);
}

/** For each of some pieces, a number whose bit `side` is set where its neighbour is among them. */
export function joinedSides(cut: Cut, pieces: readonly number[]): number[] {
  const members = new Set(pieces);
  return pieces.map((piece) =>
    neighboursOf(cut, piece).reduce((bits, other, side) => bits | (Number(members.has(other)) << side), 0),
  );
}

const sidesWhere = (bits: number): number[] => [0, 1, 2, 3].filter((side) => bits & (1 << side));

const shadowsOf = (cut: Cut, turn: number, outline: PathData): SceneNode[] => [
  awayFromLight(cut, turn, 5, path(outline, { fill: '#00000030' })),
  awayFromLight(cut, turn, 2, path(outline, { fill: cardboard })),
];

const edgeOf = (cut: Cut, data: PathData): SceneNode =>
  path(data, { stroke: '#2a201466', strokeWidth: 0.008 * unitOf(cut), join: 'bevel' });

/** One piece's light and shade. */
const reliefOf = memo((cut: Cut, turn: number, joined: number, piece: number): GroupNode => {
  const free = sidesWhere(~joined);
  // Each seam is drawn once, by the piece below it or to its right.
  const seams = [3, 0].filter((side) => joined & (1 << side));
  return group([
    ...bandsAlong(cut, turn, sidesOf(cut, piece, seams), seamBands),
    ...bandsAlong(cut, turn, joined ? sidesOf(cut, piece, free) : pieceOutline(cut, piece), rimBands),
  ]);
}, jigsawLimits.cutPieces);

/** Pieces as bevelled card with the picture on it, in the picture's coordinates. Only the face answers to `id`. */
export const cardOf = memo(
  (cut: Cut, picture: SceneNode, pieces: readonly number[], turn: number, id: string): readonly SceneNode[] => {
    const outline = jointOutline(cut, pieces);
    const box = pathBounds(outline);
    const relief = joinedSides(cut, pieces).map((joined, i) => reliefOf(cut, turn, joined, pieces[i]));
    return [
      ...shadowsOf(cut, turn, outline),
      group([box && partWithin(picture, box), ...relief], { clip: outline, id }),
      edgeOf(cut, outline),
    ];
  },
);

const artOf = memo((cut: Cut, picture: SceneNode, piece: number): SceneNode | undefined => {
  const box = pathBounds(pieceOutline(cut, piece));
  return box && partWithin(picture, box);
}, jigsawLimits.cutPieces);

/** One piece of a group, in the picture's coordinates: what lies under the group's faces, and its own face. */
export const layersOf = memo(
  (
    cut: Cut,
    picture: SceneNode,
    turn: number,
    joined: number,
    id: string,
    piece: number,
  ): { under: SceneNode; face: SceneNode } => {
    const outline = pieceOutline(cut, piece);
    const [seams, rim] = [sidesWhere(joined), sidesWhere(~joined)].map((sides) => sidesOf(cut, piece, sides));
    const relief = [...bandsAlong(cut, turn, seams, seamBands), ...bandsAlong(cut, turn, rim, rimBands)];
    const face = group([artOf(cut, picture, piece), ...relief], { clip: outline, id });
    return { under: group(shadowsOf(cut, turn, outline)), face: rim.verbs ? group([face, edgeOf(cut, rim)]) : face };
  },
  jigsawLimits.cutPieces,
);
