import { DxfWriter, LWPolylineFlags, Units } from '@tarikjabiri/dxf';
import { flattenPath } from '@tortile/core';
import type { CutPlan } from './plan.ts';

const rounded = (millimetres: number): number => Math.round(millimetres * 1e4) / 1e4;

/** A plan in millimetres as a DXF of polylines, which every cutter's software reads. Its y grows upwards. */
export function dxfOf({ lines, height, sidesPerCurve }: CutPlan, lineWidth: number | undefined): string {
  const dxf = new DxfWriter();
  dxf.setUnits(Units.Millimeters);
  for (const line of lines) {
    const isClosed = line.verbs.endsWith('Z');
    const [coords] = flattenPath(line, sidesPerCurve);
    const points = Array.from({ length: coords.length / 2 }, (_, i) => ({
      x: rounded(coords[2 * i]),
      y: rounded(height - coords[2 * i + 1]),
    })).filter(({ x, y }, i, all) => x !== all[i - 1]?.x || y !== all[i - 1].y);
    // A closed polyline returns to its start by itself.
    const vertices = (isClosed ? points.slice(0, -1) : points).map((point) => ({ point }));
    dxf.addLWPolyline(vertices, {
      flags: isClosed ? LWPolylineFlags.Closed : LWPolylineFlags.None,
      constantWidth: lineWidth,
    });
  }
  return `${dxf.stringify()}\n`;
}
