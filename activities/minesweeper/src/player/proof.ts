import { type Constraint, Logic, mine, type Step } from '../rules/logic.ts';
import { type Analysis, analyse, count, freshBudget, safeCells } from './odds.ts';
import { covered, distance, neighboursOn, type Position } from '../rules/position.ts';
import { type Budget, tally } from './tally.ts';

/** Why a cell is safe. */
export interface Proof {
  readonly cell: number;
  readonly rule: 'one number' | 'two numbers' | 'many numbers' | 'mine count';
  /** The numbers that decide it. */
  readonly numbers: readonly number[];
  /** The mines that it rests on, and the further numbers that prove those of them that have no flag. */
  readonly mines: readonly number[];
  readonly support: readonly number[];
}

const mostCompared = 60;

/** Follows a deduction back through the ones that it rests on, as far as the flags. */
function traceBack(
  position: Position,
  logic: Logic,
  flags: ReadonlySet<number>,
  { numbers, order }: Step,
): Pick<Proof, 'numbers' | 'mines' | 'support'> {
  const around = neighboursOn(position);
  const mines = new Set<number>();
  const used = new Set<Step>([{ numbers, order }]);
  for (const step of used) {
    for (const cell of step.numbers.flatMap((number) => around[number])) {
      const earlier = logic.steps[cell];
      if (!earlier || earlier.order >= step.order) continue;
      const isMine = logic.marks[cell] === mine;
      if (isMine) mines.add(cell);
      if (!isMine || !flags.has(cell)) used.add(earlier);
    }
  }
  const all = new Set([...used].flatMap((step) => step.numbers));
  return { numbers, mines: [...mines], support: [...all].filter((number) => !numbers.includes(number)) };
}

/** Drops each number without which the cell is still safe, the farthest first. */
function fewestNumbers(
  position: Position,
  constraints: readonly Constraint[],
  cell: number,
  proves: (kept: Constraint[]) => boolean,
): number[] {
  let kept = [...constraints];
  const away = ({ source }: Constraint): number => distance(position, source, cell);
  for (const spare of constraints.toSorted((a, b) => away(b) - away(a)).slice(0, 200)) {
    const others = kept.filter((constraint) => constraint !== spare);
    if (proves(others)) kept = others;
  }
  return kept.map(({ source }) => source);
}

function provesAlone(constraints: readonly Constraint[], cell: number, budget: Budget): boolean {
  return tally([...constraints, { source: cell, cells: [cell], need: 1 }], budget)?.ways.length === 0;
}

/** A proof by counting layouts: from one region if that is enough, and otherwise with the count of mines too. */
function countingProof(
  { position, regions, unsure, mines }: Analysis,
  cells: number[],
): Pick<Proof, 'cell' | 'rule' | 'numbers'> {
  const budget = freshBudget();
  for (const cell of cells.slice(0, mostCompared)) {
    const region = regions.find(({ constraints }) => constraints.some((one) => one.cells.includes(cell)));
    if (!region || !provesAlone(region.constraints, cell, budget)) continue;
    const numbers = fewestNumbers(position, region.constraints, cell, (kept) => provesAlone(kept, cell, budget));
    return { cell, rule: 'many numbers', numbers };
  }
  const [cell] = cells;
  const chances = position.cells.map(() => 0);
  const proves = (kept: Constraint[]): boolean =>
    budget.steps > 0 && !!count(chances, kept, unsure, mines, budget) && chances[cell] === 0;
  return {
    cell,
    rule: 'mine count',
    numbers: fewestNumbers(
      position,
      regions.flatMap((region) => region.constraints),
      cell,
      proves,
    ),
  };
}

/** The safe cell that is easiest to see, and of equals the nearest to `near`. Flags only shorten a proof: none is trusted. */
export function simplestProof(position: Position, flagged: readonly number[], near: number): Proof | undefined {
  const flags = new Set(flagged);
  const nearestFirst = (cells: number[]): number[] =>
    cells.toSorted((a, b) => distance(position, a, near) - distance(position, b, near));
  const logic = new Logic(position).useSingles();
  while (logic.provedSafe.length === 0 && logic.usePair()) logic.useSingles();
  const proofs = nearestFirst(logic.provedSafe.slice(0, mostCompared)).flatMap((cell): Proof | [] => {
    const step = logic.steps[cell];
    if (!step) return [];
    return {
      cell,
      rule: step.numbers.length > 1 ? 'two numbers' : 'one number',
      ...traceBack(position, logic, flags, step),
    };
  });
  const size = ({ numbers, support }: Proof): number => numbers.length + support.length;
  if (proofs.length > 0) return proofs.reduce((best, proof) => (size(proof) < size(best) ? proof : best));

  const analysis = analyse(position, logic);
  const cells = nearestFirst(safeCells(analysis));
  if (cells.length === 0) return undefined;
  const proof = countingProof(analysis, cells);
  const traced = traceBack(position, logic, flags, { numbers: proof.numbers, order: Infinity });
  if (proof.rule !== 'mine count') return { ...proof, ...traced };
  // A count of what is left rests on every mine found so far.
  return {
    ...proof,
    support: traced.support,
    mines: position.cells.flatMap((number, cell) => (number === covered && logic.marks[cell] === mine ? cell : [])),
  };
}
