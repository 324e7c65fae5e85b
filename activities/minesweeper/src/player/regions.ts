import type { Constraint } from '../rules/logic.ts';

/** Cells that touch the very same numbers, so that only the count of their mines matters. */
export interface Cluster {
  readonly cells: number[];
  /** Places in the list of constraints. */
  readonly constraints: readonly number[];
}

function constraintsByCell(constraints: readonly Constraint[]): Map<number, number[]> {
  const byCell = new Map<number, number[]>();
  constraints.forEach(({ cells }, index) => {
    for (const cell of cells) {
      const found = byCell.get(cell);
      if (found) found.push(index);
      else byCell.set(cell, [index]);
    }
  });
  return byCell;
}

/** Parts the constraints into regions that share no cell. Each starts at one of its far ends. */
export function regionsOf(constraints: readonly Constraint[]): Constraint[][] {
  const byCell = constraintsByCell(constraints);
  const placed = new Set<number>();
  const regions: Constraint[][] = [];
  for (let first = 0; first < constraints.length; first++) {
    if (placed.has(first)) continue;
    const region = new Set([first]);
    for (const index of region) {
      placed.add(index);
      for (const cell of constraints[index].cells) for (const other of byCell.get(cell) ?? []) region.add(other);
    }
    regions.push([...region].reverse().map((index) => constraints[index]));
  }
  return regions;
}

/** A region's clusters, in an order that keeps few constraints half done at a time. */
export function clustersOf(constraints: readonly Constraint[]): Cluster[] {
  const clustersIn: Cluster[][] = constraints.map(() => []);
  for (const [cell, touched] of constraintsByCell(constraints)) {
    const twin = clustersIn[touched[0]].find(
      (cluster) =>
        cluster.constraints.length === touched.length && cluster.constraints.every((one, i) => one === touched[i]),
    );
    if (twin) {
      twin.cells.push(cell);
      continue;
    }
    const cluster = { cells: [cell], constraints: touched };
    for (const index of touched) clustersIn[index].push(cluster);
  }
  const ordered: Cluster[] = [];
  const begun: number[] = [];
  for (let first = 0; first < constraints.length; first++) {
    if (clustersIn[first].length > 0) begun.push(first);
    while (begun.length > 0) {
      const nearest = begun.reduce((a, b) => (clustersIn[b].length < clustersIn[a].length ? b : a));
      const [cluster] = clustersIn[nearest];
      ordered.push(cluster);
      for (const index of cluster.constraints) {
        remove(clustersIn[index], cluster);
        if (clustersIn[index].length === 0) remove(begun, index);
        else if (!begun.includes(index)) begun.push(index);
      }
    }
  }
  return ordered;
}

function remove<Item>(items: Item[], item: Item): void {
  const place = items.indexOf(item);
  if (place < 0) return;
  for (let i = place + 1; i < items.length; i++) items[i - 1] = items[i];
  items.pop();
}
