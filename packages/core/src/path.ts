import type { Matrix, PathData } from './scene.ts';

/** Anything that can follow an outline: a canvas context, a `Path2D` or a `PathBuilder`. */
export interface PathSink {
  moveTo(x: number, y: number): unknown;
  lineTo(x: number, y: number): unknown;
  quadraticCurveTo(x1: number, y1: number, x: number, y: number): unknown;
  bezierCurveTo(x1: number, y1: number, x2: number, y2: number, x: number, y: number): unknown;
  closePath(): unknown;
}

/** How many coordinates each verb takes. */
export const coordsPerVerb: Readonly<Record<string, number>> = { M: 2, L: 2, Q: 4, C: 6, Z: 0 };

/**
 * Collects an outline, with the method names of a canvas.
 *
 *     const roof = new PathBuilder().moveTo(0, 50).lineTo(50, 0).lineTo(100, 50).closePath().build();
 */
export class PathBuilder implements PathSink {
  private verbs: string = '';
  private readonly coords: number[] = [];

  moveTo(x: number, y: number): this {
    return this.add('M', x, y);
  }

  /** A straight line; on an empty path, its start. */
  lineTo(x: number, y: number): this {
    return this.add(this.verbs ? 'L' : 'M', x, y);
  }

  quadraticCurveTo(x1: number, y1: number, x: number, y: number): this {
    return this.add('Q', x1, y1, x, y);
  }

  bezierCurveTo(x1: number, y1: number, x2: number, y2: number, x: number, y: number): this {
    return this.add('C', x1, y1, x2, y2, x, y);
  }

  /** A line to the start of an arc around (x, y), then the arc. Degrees run clockwise from the right. */
  arc(x: number, y: number, radius: number, start: number, sweep: number, radiusY: number = radius): this {
    const count = Math.ceil(Math.abs(sweep) / 45);
    const step = ((sweep / count) * Math.PI) / 180;
    const handle = (4 / 3) * Math.tan(step / 4);
    let angle = (start * Math.PI) / 180;
    this.lineTo(x + radius * Math.cos(angle), y + radiusY * Math.sin(angle));
    for (let i = 0; i < count; i++, angle += step) {
      const cos0 = Math.cos(angle),
        sin0 = Math.sin(angle),
        cos1 = Math.cos(angle + step),
        sin1 = Math.sin(angle + step);
      this.bezierCurveTo(
        x + radius * (cos0 - handle * sin0),
        y + radiusY * (sin0 + handle * cos0),
        x + radius * (cos1 + handle * sin1),
        y + radiusY * (sin1 - handle * cos1),
        x + radius * cos1,
        y + radiusY * sin1,
      );
    }
    return this;
  }

  closePath(): this {
    return this.verbs ? this.add('Z') : this;
  }

  /** The outline so far. */
  build(): PathData {
    return { verbs: this.verbs, coords: this.coords.slice() };
  }

  private add(verb: string, ...coords: number[]): this {
    this.verbs += verb;
    for (const value of coords) this.coords.push(value);
    return this;
  }
}

/** Leads a sink along an outline. */
export function tracePath({ verbs, coords: c }: PathData, sink: PathSink): void {
  for (let step = 0, i = 0; step < verbs.length; step++) {
    const verb = verbs[step];
    if (verb === 'L') sink.lineTo(c[i++], c[i++]);
    else if (verb === 'C') sink.bezierCurveTo(c[i++], c[i++], c[i++], c[i++], c[i++], c[i++]);
    else if (verb === 'Q') sink.quadraticCurveTo(c[i++], c[i++], c[i++], c[i++]);
    else if (verb === 'M') sink.moveTo(c[i++], c[i++]);
    else sink.closePath();
  }
}

/** An outline moved by a transform. Unlike a group's transform, this leaves the stroke's width alone. */
export function transformPath([a, b, c, d, e, f]: Matrix, { verbs, coords }: PathData): PathData {
  const moved = coords.map((value, i) =>
    i % 2 ? b * coords[i - 1] + d * value + f : a * value + c * coords[i + 1] + e,
  );
  return { verbs, coords: moved };
}

/** Several outlines as one. */
export function joinPaths(paths: readonly PathData[]): PathData {
  return { verbs: paths.map((data) => data.verbs).join(''), coords: paths.flatMap((data) => data.coords) };
}

/** An outline as polylines `[x0, y0, x1, y1, …]`, one for each part. A closed part ends where it began. */
export function flattenPath(data: PathData, linesPerCurve: number = 12): number[][] {
  const parts: number[][] = [];
  let part: number[] = [];
  const bezierCurveTo = (x1: number, y1: number, x2: number, y2: number, x: number, y: number): void => {
    const [x0, y0] = part.slice(-2);
    for (let i = 1; i <= linesPerCurve; i++) {
      const t = i / linesPerCurve,
        u = 1 - t;
      const w0 = u * u * u,
        w1 = 3 * u * u * t,
        w2 = 3 * u * t * t,
        w3 = t * t * t;
      part.push(w0 * x0 + w1 * x1 + w2 * x2 + w3 * x, w0 * y0 + w1 * y1 + w2 * y2 + w3 * y);
    }
  };
  tracePath(data, {
    moveTo: (x, y) => parts.push((part = [x, y])),
    lineTo: (x, y) => part.push(x, y),
    quadraticCurveTo: (x1, y1, x, y) => {
      const [x0, y0] = part.slice(-2);
      bezierCurveTo((x0 + 2 * x1) / 3, (y0 + 2 * y1) / 3, (x + 2 * x1) / 3, (y + 2 * y1) / 3, x, y);
    },
    bezierCurveTo,
    closePath: () => part.push(part[0], part[1]),
  });
  return parts;
}
