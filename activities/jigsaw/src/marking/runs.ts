import { describeFault, type Subject } from '@tortile/marking';
import { Shapes, type Sketch } from '@tortile/marking/measure';
import type { PythonError, RunOptions, RunResult, Session, Value } from '@tortile/python';
import type { Attempt, Placement } from '../attempts/attempt.ts';
import type { NamedAttempt } from '../attempts/course.ts';
import { describePlacement } from '../attempts/draw.ts';
import { holds, listNames, listOfAttempt, missingSets, placements, type Template, unseenSets } from './template.ts';

/** The function that students write. */
export const entryPoint = 'draw_attempt';

/** What a program drew for one list. */
export interface Drawn extends NamedAttempt {
  /** What the call drew. */
  readonly called: Sketch;
  /** As much of that as is judged. */
  readonly sketch: Sketch;
  /** All that is in the window, but the turtles. */
  readonly window: Sketch;
  readonly background: string;
  readonly error: PythonError | null;
  /** Whether a limit stopped it. */
  readonly isStopped: boolean;
  readonly wasCalled: boolean;
}

/** A program's drawings of every list that the checks need. A group that could not be drawn is the reason why. */
export interface Drawings {
  readonly empty: Drawn;
  /** Each piece alone at each place. */
  readonly singles: readonly Drawn[];
  /** The lists with no X. */
  readonly plain: readonly Drawn[] | string;
  readonly crossed: readonly Drawn[] | string;
  /** One list under two seeds, for a program that imports `random`. */
  readonly seeds?: readonly [Sketch, Sketch];
}

/** Runs that are asked for at once, so that Python draws one list while another is measured. */
const runsAhead = 3;
const otherSeed = 20_160_901;

/** An attempt as a Python expression. */
export const argumentOf = (attempt: Attempt): string => JSON.stringify(listOfAttempt(attempt));
export const hasCross = ({ placements }: NamedAttempt): boolean => placements.some(({ missing }) => missing);

/** Whether an error ends the call before it has drawn anything. */
export const stopsUndrawn = ({ error, sketch }: Drawn): boolean => error !== null && sketch.length === 0;

/** Runs one program under one Python, as a marker would: with another argument in its own call of `draw_attempt`. */
export class Runner {
  /** The program's lists, as they are when it makes its call. */
  values: Readonly<Record<string, Value>> = {};
  /** The first drawing that a limit stopped. */
  stopped: Drawn | undefined;
  private readonly subject: Subject;
  private readonly template: Template;
  private readonly shapes: Shapes = new Shapes();
  private readonly drawn: Map<string, Drawn> = new Map();
  private readonly runs: Map<string, Promise<RunResult>> = new Map();
  private started: Promise<Drawn> | undefined;
  private isRandom: boolean = false;

  constructor(subject: Subject, template: Template) {
    this.subject = subject;
    this.template = template;
  }

  /** Draws the empty list. It comes first, since its run reads the program's lists. */
  start(): Promise<Drawn> {
    return (this.started ??= this.draw({ name: 'an empty list', placements: [] }));
  }

  /** Begins the run of a list, unless it is begun already. */
  private run(placements: Attempt): Promise<RunResult> {
    const key = argumentOf(placements);
    const names = listNames(this.template);
    const variable = names.find((other) => holds(this.values[other], placements));
    const read = this.drawn.size === 0 ? names : undefined;
    const run = this.runs.get(key) ?? drawSet(this.subject, variable ?? key, { read });
    this.runs.set(key, run);
    return run;
  }

  async draw({ name, placements }: NamedAttempt): Promise<Drawn> {
    const key = argumentOf(placements);
    const known = this.drawn.get(key);
    if (known) return { ...known, name };
    const result = await this.run(placements);
    if (this.drawn.size === 0) this.values = result.values;
    this.runs.delete(key);
    this.isRandom ||= result.imports.some(({ module }) => module === 'random');
    const drawn = this.drawnOf({ name, placements }, result);
    this.drawn.set(key, drawn);
    if (drawn.isStopped) this.stopped ??= drawn;
    return drawn;
  }

  private drawnOf(set: NamedAttempt, result: RunResult): Drawn {
    const { centre, background, items } = result.drawing;
    const ink = items.filter((item) => item.turtle === undefined && (!('coords' in item) || item.coords.length > 1));
    const window = this.shapes.sketchOf(ink, centre);
    const sketch = window.filter((_, index) => ink[index].inCall);
    const outcome = { error: result.error, isStopped: result.stopped !== null, wasCalled: result.call !== null };
    return { ...set, called: sketch, sketch, window, background, ...outcome };
  }

  private async drawUnderTwoSeeds(): Promise<Drawings['seeds']> {
    if (!this.isRandom || this.stopped) return undefined;
    const [set] = unseenSets;
    const other = await drawSet(this.subject, argumentOf(set.placements), { seed: otherSeed });
    return [(await this.draw(set)).sketch, this.drawnOf(set, other).sketch];
  }

  /** Draws lists in turn. Each run that meets a limit takes long, so the second such ends the group. */
  private async drawEach(sets: readonly NamedAttempt[]): Promise<Drawn[] | string> {
    const all: Drawn[] = [];
    for (const [index, set] of sets.entries()) {
      const ahead = index === 0 || this.stopped ? [] : sets.slice(index, index + runsAhead);
      // A run that fails is met when its list's turn comes.
      for (const { placements } of ahead)
        if (!this.drawn.has(argumentOf(placements))) this.run(placements).catch(() => undefined);
      all.push(await this.draw(set));
      const [first, second] = all.filter(({ isStopped }) => isStopped);
      if (second && first.error)
        return `The program does not finish drawing ${first.name}. ${describeFault(first.error)}`;
    }
    return all;
  }

  /** Every drawing, or the reason that there are none. */
  async drawAll(solution: Attempt | undefined): Promise<Drawings | string> {
    const empty = await this.start();
    if (!empty.wasCalled || empty.isStopped) {
      const fault = empty.error ? ` ${describeFault(empty.error)}` : '';
      return `The program ${empty.wasCalled ? 'does not finish' : 'ends before'} its call of ${entryPoint}.${fault}`;
    }
    const alone = (placement: Placement): NamedAttempt => ({
      name: describePlacement(placement),
      placements: [placement],
    });
    const singles = await this.drawEach(placements.map(alone));
    if (typeof singles === 'string') return singles;
    const { sets } = this.template;
    const solved = solution ? [{ name: 'solution', placements: solution }] : [];
    const plain = await this.drawEach([...sets.filter((set) => !hasCross(set)), ...solved, ...unseenSets]);
    const crossed = await this.drawEach([...sets.filter(hasCross), ...missingSets]);
    return { empty, singles, plain, crossed, seeds: await this.drawUnderTwoSeeds() };
  }
}

/** Runs a program until its call of `draw_attempt` returns. `argument` is a Python expression that replaces the call's own. */
export function drawSet(
  session: Pick<Session, 'run'>,
  argument: string | undefined,
  options: RunOptions = {},
): Promise<RunResult> {
  return session.run({ ...options, call: { name: entryPoint, argument, stopAfter: true } });
}
