import { withCommas } from '@tortile/engine/rules';
import { quote } from '@tortile/read';
import {
  type ColourChoice,
  type Expression,
  Fault,
  type Procedure,
  type Program,
  type ProgramError,
  type Statement,
} from '../language/syntax.ts';
import { tortoiseLimits } from '../limits.ts';
import { Evaluator } from './evaluate.ts';
import { entriesOf } from './flow.ts';
import { hslPaint, type Paint, rgbPaint, white } from './paint.ts';
import { checkedSize, Pen } from './pen.ts';
import { copyState, startState, type State } from './state.ts';
import type { Trail } from './trail.ts';

/** Runs a program that has no syntax errors, one line at a time. It keeps its own stack, so it can stop anywhere. */
export class Machine {
  readonly state: State;
  /** The run-time error that stopped it. */
  error: ProgramError | undefined;
  private readonly program: Program;
  private readonly entries: Int32Array;
  private readonly evaluator: Evaluator;
  private readonly pen: Pen;

  /** Starts from the beginning, or from a copy of an earlier state. */
  constructor(program: Program, seed: string, trail?: Trail, from?: Readonly<State>) {
    this.program = program;
    this.entries = entriesOf(program);
    this.state = from ? copyState(from) : { ...startState(program), next: this.entries[0] };
    this.evaluator = new Evaluator(this.state, seed);
    this.pen = new Pen(this.state, trail);
  }

  get ended(): boolean {
    return this.error !== undefined || this.state.next >= this.program.statements.length;
  }

  /** Runs the next line. The machine must not have ended. */
  step(): void {
    const { state } = this;
    const statement = this.program.statements[state.next] as Statement;
    try {
      if (state.cost + statement.cost > tortoiseLimits.steps) {
        const limit = `the limit of ${tortoiseLimits.steps / 1e6} million steps`;
        throw new Fault(statement, `stopped at ${limit}. Check for a loop that never ends, or repeat less.`);
      }
      state.turned = 0;
      state.next = this.carryOut(statement, state.next);
      state.cost += statement.cost;
      state.steps++;
    } catch (fault) {
      if (!(fault instanceof Fault)) throw fault;
      this.error = fault.at(state.next);
    }
  }

  /** Gives the index of the line to run after this one. */
  private carryOut(statement: Statement, index: number): number {
    const { state, pen, evaluator, entries } = this;
    const { values } = statement;
    if (statement.command === 'call') return this.call(statement, statement.procedure, index);
    const first = values.length > 0 ? evaluator.value(values[0]) : 0;
    switch (statement.command) {
      case 'move':
        pen.forward(first, statement);
        break;
      case 'left':
        pen.left(first);
        break;
      case 'right':
        pen.left(-first);
        break;
      case 'end':
        return this.end(index);
      case 'set':
        evaluator.assign(statement.variable, first);
        break;
      case 'if':
      case 'else if':
      case 'while':
        return first === 0 ? this.skip(index) : entries[index + 1];
      case 'repeat': {
        const count = Math.floor(first + 1e-9);
        if (count < 1) return this.skip(index);
        state.loops.push(count, 1);
        if (statement.variable) evaluator.assign(statement.variable, 1);
        break;
      }
      case 'color': {
        const paint = this.paint(statement.colour, first, values);
        state.penDown = paint !== undefined;
        state.paint = paint ?? state.paint;
        break;
      }
      case 'back':
        pen.forward(-first, statement);
        break;
      case 'arc':
        pen.arc(first, evaluator.value(values[1]), statement);
        break;
      case 'goto':
        pen.goto(first, evaluator.value(values[1]), statement);
        break;
      case 'home':
        pen.goto(0, 0, statement);
        pen.face(0);
        break;
      case 'setheading':
        pen.face(first);
        break;
      case 'width':
        state.width = checkedSize(first, statement);
        break;
      case 'fontsize':
        state.fontSize = checkedSize(first, statement);
        break;
      case 'penup':
      case 'pendown':
        state.penDown = statement.command === 'pendown';
        break;
      case 'dot':
        pen.dot(first, statement);
        break;
      case 'label':
        pen.label(statement.text ?? first);
        break;
      case 'fill':
        pen.beginFill(this.paint(statement.colour, first, values));
        break;
      case 'background':
        state.paper = this.paint(statement.colour, first, values) ?? white;
        break;
      case 'hide':
        state.hidden = true;
        break;
      case 'stop':
        return this.leave();
    }
    return entries[index + 1];
  }

  private paint(colour: ColourChoice, first: number, values: readonly Expression[]): Paint | undefined {
    if (typeof colour === 'number') return colour;
    if (colour === 'none') return undefined;
    const { evaluator } = this;
    return (colour === 'rgb' ? rgbPaint : hslPaint)(first, evaluator.value(values[1]), evaluator.value(values[2]));
  }

  /** Where to go when a block, or one branch of it, is not to run. */
  private skip(index: number): number {
    const partner = this.program.partners[index];
    return this.program.statements[partner]?.command === 'else if' ? partner : this.entries[partner + 1];
  }

  private end(index: number): number {
    const { loops, fills } = this.state;
    const start = this.program.partners[index];
    const opening = this.program.statements[start] as Statement;
    if (opening.command === 'to') return this.leave();
    if (opening.command === 'while') return start;
    if (opening.command === 'repeat') {
      const top = loops.length - 1;
      if (loops[top] < loops[top - 1]) {
        loops[top]++;
        if (opening.variable) this.evaluator.assign(opening.variable, loops[top]);
        return this.entries[start + 1];
      }
      shorten(loops, top - 1);
    } else {
      this.pen.endFills(fills.length - 1);
    }
    return this.entries[index + 1];
  }

  private call(statement: Statement, procedure: Procedure, index: number): number {
    const { values, calls, loops, fills } = this.state;
    if (calls.length >= tortoiseLimits.depth) {
      const limit = `the limit of ${withCommas(tortoiseLimits.depth)} calls deep`;
      throw new Fault(statement, `stopped at ${limit}. Give ${quote(procedure.name)} an "if" that ends the recursion.`);
    }
    const base = values.length;
    for (const argument of statement.values) values.push(this.evaluator.value(argument));
    while (values.length < base + procedure.locals.length) values.push(NaN);
    calls.push({ procedure, from: index, base, loops: loops.length, fills: fills.length });
    return this.entries[procedure.start + 1];
  }

  /** Returns from the procedure, or ends the main program. */
  private leave(): number {
    const { values, calls, loops } = this.state;
    const call = calls.pop();
    this.pen.endFills(call?.fills ?? 0);
    if (!call) return this.program.statements.length;
    shorten(values, call.base);
    shorten(loops, call.loops);
    return this.entries[call.from + 1];
  }
}

/** Popping is several times as fast as setting `length`. */
function shorten(stack: number[], length: number): void {
  while (stack.length > length) stack.pop();
}
