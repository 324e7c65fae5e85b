import { clamp } from '@tortile/engine/rules';
import type { Program, ProgramError } from '../language/syntax.ts';
import { Machine } from './machine.ts';
import { defaultSeed, refuseErrors } from './run.ts';
import { copyState, type State } from './state.ts';
import { Trail } from './trail.ts';

/** The fewest steps between two kept states. Going to any step replays about this many at most. */
const stepsPerCheckpoint = 10_000;

/**
 * A whole run, in which any step can be visited in any order. It is made a part at a time, so a page stays alive.
 *
 *     const recording = new Recording(parseProgram(source));
 *     while (!recording.record(100_000)) await nextFrame();
 *     inspect(recording, 12).variables;
 */
export class Recording {
  readonly program: Program;
  readonly trail: Trail = new Trail();
  private readonly seed: string;
  private readonly machine: Machine;
  private readonly checkpoints: State[];
  private nextCheckpoint: number = stepsPerCheckpoint;
  /** The line that each step ran, from 1. */
  private lines: Uint32Array = new Uint32Array(256);
  /** The line, first mark and end mark of each finished call that drew, in the order of their returning. */
  private readonly callMarks: number[] = [];
  /** The line and first mark of each call that is under way. */
  private readonly openCalls: number[] = [];

  /** Throws an `InputError` if the program has syntax errors. */
  constructor(program: Program, seed: string = defaultSeed) {
    refuseErrors(program);
    this.program = program;
    this.seed = seed;
    this.machine = new Machine(program, seed, this.trail);
    this.checkpoints = [copyState(this.machine.state)];
  }

  /** How many steps have been recorded. */
  get steps(): number {
    return this.machine.state.steps;
  }

  /** The run-time error that ended the run. */
  get error(): ProgramError | undefined {
    return this.machine.error;
  }

  /** Records up to this many more steps, and says whether the run has ended. */
  record(steps: number = Infinity): boolean {
    const { machine, openCalls } = this;
    const { state } = machine;
    for (const last = state.cost + steps; state.cost < last && !machine.ended;) {
      if (state.steps >= this.nextCheckpoint) this.keepCheckpoint();
      if (state.steps === this.lines.length) {
        const lines = new Uint32Array(state.steps * 2);
        lines.set(this.lines);
        this.lines = lines;
      }
      const line = (this.lines[state.steps] = state.next + 1);
      machine.step();
      if (state.calls.length * 2 > openCalls.length) openCalls.push(line, state.marks);
      else if (state.calls.length * 2 < openCalls.length) {
        const from = openCalls.pop() as number;
        const caller = openCalls.pop() as number;
        if (state.marks > from) this.callMarks.push(caller, from, state.marks);
      }
    }
    return machine.ended;
  }

  /** The state after this many steps. */
  stateAt(step: number): Readonly<State> {
    const wanted = clamp(step, 0, this.steps);
    if (wanted === this.steps) return copyState(this.machine.state);
    const from = this.checkpoints.findLast(({ steps }) => steps <= wanted);
    const machine = new Machine(this.program, this.seed, undefined, from);
    while (machine.state.steps < wanted) machine.step();
    return machine.state;
  }

  /** The step that made a mark. */
  stepOfMark(mark: number): number {
    const from = this.checkpoints.findLast(({ marks }) => marks <= mark);
    const machine = new Machine(this.program, this.seed, undefined, from);
    while (machine.state.marks <= mark && !machine.ended) machine.step();
    return machine.state.steps - 1;
  }

  /** The first step after `from`, on the way to `to` in either direction, that is about to run one of some lines. */
  findLine(lines: ReadonlySet<number>, from: number, to: number): number | undefined {
    if (lines.size === 0) return undefined;
    const direction = Math.sign(to - from);
    for (let step = from + direction, left = Math.abs(to - from); left > 0; step += direction, left--)
      if (lines.has(this.lines[step])) return step;
    return undefined;
  }

  /** The stretches `[from, to)` of the first `count` marks that a line made, itself or by a call: `most` marks at most. */
  marksOf(line: number, count: number, most: number): [from: number, to: number][] {
    const { trail, callMarks } = this;
    const end = Math.min(count, trail.count);
    const stretches: [number, number][] = [];
    if (this.program.statements[line - 1]?.command === 'call') {
      // A recursive call returns before the one that holds it, so going backwards meets the outer one first.
      for (let at = callMarks.length - 3, covered = Infinity; at >= 0; at -= 3) {
        if (callMarks[at] !== line || callMarks[at + 1] >= Math.min(covered, end)) continue;
        covered = callMarks[at + 1];
        stretches.push([covered, Math.min(callMarks[at + 2], end)]);
      }
      stretches.reverse();
    } else {
      for (let mark = 0; mark < end && stretches.length < most; mark++)
        if (trail.line[mark] === line) stretches.push([mark, mark + 1]);
    }
    const kept: [number, number][] = [];
    for (let i = 0, room = most; i < stretches.length && room > 0; i++) {
      const [from, to] = stretches[i];
      kept.push([from, Math.min(to, from + room)]);
      room -= to - from;
    }
    return kept;
  }

  /** A deep stack is kept less often, so that the copies take a few bytes for each step. */
  private keepCheckpoint(): void {
    const { state } = this.machine;
    this.checkpoints.push(copyState(state));
    const size = state.values.length + state.calls.length + state.loops.length + state.fills.length;
    this.nextCheckpoint = state.steps + Math.max(stepsPerCheckpoint, size * 4);
  }
}
