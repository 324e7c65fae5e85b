import { group, outlineOf, path, rect, type Scene, scene } from '@tortile/core';
import type { Picture } from '../pictures/index.ts';
import { covering } from './artwork.ts';
import type { Cut } from './cut.ts';
import { cutLines } from './outline.ts';
import { rimAlong, seamsAlong } from './relief.ts';
import { boardOf } from './rules/scatter.ts';

const labelOf = ({ rows, cols }: Cut): string => `A jigsaw of ${rows} by ${cols} pieces`;

/**
 * A cut as bare lines for a cutter: no fills, and each cut once. The border comes last, so that the
 * sheet holds the puzzle still until the end.
 *
 *     renderSvg(drawCutLines(cut, 0.025), { unit: 'mm' });
 */
export function drawCutLines(cut: Cut, strokeWidth: number): Scene {
  const lines = [...cutLines(cut), outlineOf(rect(boardOf(cut)))];
  return scene(
    { width: cut.width, height: cut.height, label: labelOf(cut) },
    lines.map((line) => path(line, { stroke: '#000000', strokeWidth })),
  );
}

/** A cut on a picture, as the finished puzzle looks. The picture is cropped to the cut's proportions. */
export function drawCutPicture(cut: Cut, picture: Picture): Scene {
  const border = outlineOf(rect(boardOf(cut)));
  const seams = cutLines(cut).flatMap((line) => seamsAlong(cut, line));
  return scene({ width: cut.width, height: cut.height, label: labelOf(cut) }, [
    group([covering(picture, cut), ...seams, ...rimAlong(cut, border)], { clip: border }),
  ]);
}
