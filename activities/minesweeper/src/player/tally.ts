import type { Constraint } from '../rules/logic.ts';
import { type Cluster, clustersOf } from './regions.ts';

/** Steps of work that are left. Counting steps, not time, gives the same answer on every machine. */
export interface Budget {
  steps: number;
}

/** The layouts of one region's mines, counted. */
export interface Tally {
  readonly clusters: readonly Cluster[];
  /** `ways[i]` layouts have `least + i` mines. Empty if there is no layout. */
  readonly least: number;
  readonly ways: readonly number[];
  /** The chance of a mine in a cell of each cluster, if a layout with `least + i` mines weighs `weights[i]`. */
  chances(weights: readonly number[]): number[];
}

/** A graph with a layer for each cluster. A path through it is a way to share mines among the clusters. */
interface Paths {
  /** How many layouts lead to each node. */
  readonly ways: number[];
  /** From, to and mines, for each edge; and where each layer's edges end. */
  readonly edges: number[];
  readonly layerEnds: number[];
  /** The nodes of the last layer. */
  readonly ends: { readonly node: number; readonly mines: number; readonly number: number }[];
}

const choose: number[][] = [[1]];
for (let n = 1; n <= 8; n++) choose.push([...choose[n - 1], 0].map((ways, k) => ways + (choose[n - 1][k - 1] ?? 0)));

const base = 9;

/**
 * Layouts of the clusters so far are merged when they have as many mines in all, and as many by each half-done number.
 * Those counts are the digits of a node's key. The constraint at `asked` has no need: its digit is left to be read.
 */
function tracePaths(
  constraints: readonly Constraint[],
  clusters: Cluster[],
  budget: Budget,
  asked: number,
): Paths | undefined {
  const span = clusters.reduce((sum, { cells }) => sum + cells.length, 1);
  const room = constraints.map(({ cells }) => cells.length);
  const places = constraints.map(() => 0);
  const freePlaces: number[] = [];
  let nextPlace = span;
  const ways = [1];
  const edges: number[] = [];
  const layerEnds: number[] = [];
  let keys = [0];
  for (const { cells, constraints: touched } of clusters) {
    let perMine = 1;
    let finished = 0;
    for (const index of touched) {
      places[index] ||= freePlaces.pop() ?? (nextPlace *= base) / base;
      perMine += places[index];
      room[index] -= cells.length;
    }
    for (const index of touched) {
      if (room[index] > 0 || index === asked) continue;
      finished += constraints[index].need * places[index];
      freePlaces.push(places[index]);
    }
    budget.steps -= keys.length;
    if (budget.steps < 0 || nextPlace > Number.MAX_SAFE_INTEGER) return undefined;
    const first = ways.length - keys.length;
    const next: number[] = [];
    // Searching a short list is quicker than hashing.
    const nodes = keys.length > 24 ? new Map<number, number>() : undefined;
    for (let at = 0; at < keys.length; at++) {
      let fewest = 0;
      let most = cells.length;
      for (const index of touched) {
        if (index === asked) continue;
        const digits = Math.floor(keys[at] / places[index]);
        const lacking = constraints[index].need - (digits - base * Math.floor(digits / base));
        fewest = Math.max(fewest, lacking - room[index]);
        most = Math.min(most, lacking);
      }
      for (let mines = fewest; mines <= most; mines++) {
        const key = keys[at] - finished + mines * perMine;
        let node = nodes ? (nodes.get(key) ?? -1) : next.indexOf(key);
        if (node < 0) {
          node = next.push(key) - 1;
          nodes?.set(key, node);
          ways.push(0);
        }
        const to = first + keys.length + node;
        ways[to] += ways[first + at] * choose[cells.length][mines];
        edges.push(first + at, to, mines);
      }
    }
    layerEnds.push(edges.length);
    keys = next;
  }
  const ends = keys.map((key, at) => ({
    node: ways.length - keys.length + at,
    mines: key % span,
    number: Math.floor(key / (places[asked] || Infinity)),
  }));
  return { ways, edges, layerEnds, ends };
}

function tallyOf(clusters: Cluster[], paths: Paths, ends: Paths['ends']): Tally {
  const least = Math.min(...ends.map(({ mines }) => mines));
  const ways: number[] = [];
  for (const { node, mines } of ends) {
    while (ways.length <= mines - least) ways.push(0);
    ways[mines - least] += paths.ways[node];
  }
  const chances = (weights: readonly number[]): number[] => {
    const { edges, layerEnds } = paths;
    const onward = new Array<number>(paths.ways.length).fill(0);
    for (const { node, mines } of ends) onward[node] = weights[mines - least];
    const found = new Array<number>(clusters.length);
    for (let layer = clusters.length - 1; layer >= 0; layer--) {
      const size = clusters[layer].cells.length;
      let mined = 0;
      let clear = 0;
      for (let edge = layer > 0 ? layerEnds[layer - 1] : 0; edge < layerEnds[layer]; edge += 3) {
        const mines = edges[edge + 2];
        const weight = onward[edges[edge + 1]] * choose[size][mines];
        onward[edges[edge]] += weight;
        mined += weight * paths.ways[edges[edge]] * mines;
        clear += weight * paths.ways[edges[edge]] * (size - mines);
      }
      // Summed apart, so that a certainty comes out as exactly 0 or 1.
      found[layer] = mined / (mined + clear);
    }
    return found;
  };
  return { clusters, least, ways, chances };
}

/** Counts a region's layouts, unless that is past the budget. */
export function tally(constraints: readonly Constraint[], budget: Budget): Tally | undefined {
  const clusters = clustersOf(constraints);
  const paths = tracePaths(constraints, clusters, budget, -1);
  return paths && tallyOf(clusters, paths, paths.ends);
}

/** Counts the layouts in which a cell is safe: one tally for each count of mines among the cells `around` it. */
export function tallyOutcomes(
  constraints: readonly Constraint[],
  cell: number,
  around: number[],
  budget: Budget,
): Tally[] | undefined {
  const all = [...constraints, { source: cell, cells: [cell], need: 0 }, { source: cell, cells: around, need: 0 }];
  const clusters = clustersOf(all);
  const paths = tracePaths(all, clusters, budget, all.length - 1);
  if (!paths) return undefined;
  return [...new Set(paths.ends.map(({ number }) => number))].map((number) =>
    tallyOf(
      clusters,
      paths,
      paths.ends.filter((end) => end.number === number),
    ),
  );
}
