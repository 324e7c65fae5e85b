import { Turtle } from '@tortile/core';
import { Fault, type Span } from '../language/syntax.ts';
import type { Paint } from './paint.ts';
import type { State } from './state.ts';
import { type ArcDetail, kinds, type Trail } from './trail.ts';

/** Past this, a number no longer holds whole pixels. */
const farthest = 1e15;
const largestSize = 10_000;

/** Moves the tortoise of a state, and leaves its marks on a trail if there is one. */
export class Pen {
  /** Supplies the geometry only, so it never draws. */
  private readonly turtle: Turtle;
  private readonly state: State;
  private readonly trail: Trail | undefined;

  constructor(state: State, trail: Trail | undefined) {
    this.state = state;
    this.trail = trail;
    this.turtle = new Turtle().penUp().jump(state.x, state.y, state.heading);
  }

  forward(distance: number, span: Span): void {
    this.turtle.forward(distance);
    this.arrive(span, kinds.line);
  }

  goto(x: number, y: number, span: Span): void {
    this.turtle.goto(x, y);
    this.arrive(span, kinds.line);
  }

  arc(radius: number, extent: number, span: Span): void {
    if (Math.abs(radius) > farthest) throw tooFar(span);
    const { state, turtle } = this;
    // More turns only go over the same circle; two are kept apart from one, which fills differently.
    const drawn = Math.abs(extent) > 1080 ? Math.sign(extent) * (360 + ((Math.abs(extent) - 360) % 720)) : extent;
    turtle.circle(radius, drawn);
    this.arrive(span, kinds.arc, { heading: state.heading, radius, extent: drawn });
    state.heading = turtle.heading;
    state.turned = radius < 0 ? -drawn : drawn;
  }

  left(degrees: number): void {
    this.state.heading = this.turtle.left(degrees % 360).heading;
    this.state.turned = degrees;
  }

  face(degrees: number): void {
    const before = this.state.heading;
    this.state.heading = this.turtle.setHeading(degrees).heading;
    this.state.turned = ((this.state.heading - before + 540) % 360) - 180;
  }

  dot(diameter: number, span: Span): void {
    this.mark(kinds.dot, this.state.paint, checkedSize(diameter, span));
  }

  label(content: string | number): void {
    this.mark(kinds.label, this.state.paint, this.state.fontSize, content);
  }

  /** Without a paint, the shape is traced but not filled. */
  beginFill(paint: Paint | undefined): void {
    this.state.fills.push(this.state.marks);
    this.mark(paint === undefined ? kinds.line : kinds.fill, paint ?? 0, 0);
  }

  /** Closes the open fills until only `kept` are left. */
  endFills(kept: number): void {
    const { state, trail } = this;
    if (state.fills.length <= kept) return;
    while (state.fills.length > kept) {
      const fill = state.fills.pop() as number;
      trail?.close(fill, state.fills.length > 0);
    }
    this.mark(kinds.line, 0, 0);
  }

  private arrive(span: Span, kind: number, detail?: ArcDetail): void {
    const { state, turtle } = this;
    if (!(Math.abs(turtle.x) <= farthest && Math.abs(turtle.y) <= farthest)) throw tooFar(span);
    state.x = turtle.x;
    state.y = turtle.y;
    if (state.penDown) state.segments++;
    this.mark(kind, state.paint, state.penDown ? state.width : 0, detail);
  }

  private mark(kind: number, paint: Paint, size: number, detail?: ArcDetail | string | number): void {
    this.trail?.add(kind, this.state, paint, size, this.state.next + 1, detail);
    this.state.marks++;
  }
}

function tooFar(span: Span): Fault {
  return new Fault(span, 'this goes more than 10^15 pixels from the centre. Use a shorter distance.');
}

/** A width, a diameter or a font size. */
export function checkedSize(size: number, span: Span): number {
  if (size >= 0 && size <= largestSize) return size;
  throw new Fault(span, `a size of ${size} cannot be drawn. Use one from 0 to 10,000.`);
}
