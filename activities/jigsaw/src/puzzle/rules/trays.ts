import { accept, refuse, type Result } from '@tortile/engine/rules';
import { jigsawLimits } from '../limits.ts';
import { clusterOf, isLoose, type JigsawState, type Tray } from './table.ts';

/** The trays without some pieces. A tray that had none of them stays the very same. */
export function traysWithout(trays: readonly Tray[], pieces: readonly number[]): readonly Tray[] {
  const taken = new Set(pieces);
  return trays.map((tray) => {
    const left = tray.pieces.filter((piece) => !taken.has(piece));
    return left.length < tray.pieces.length ? { ...tray, pieces: left } : tray;
  });
}

export function stow(state: JigsawState, named: readonly number[], index: number): Result<JigsawState> {
  const pieces = [...new Set(named)];
  if (!state.trays[index]) return refuse('There is no such tray.');
  if (!pieces.every((piece) => isLoose(state.setup, clusterOf(state, piece))))
    return refuse('Only loose pieces go in a tray.');
  const clusters = state.clusters.slice();
  const trays = traysWithout(state.trays, pieces);
  const lengths = [0, 0];
  for (const piece of trays[index].pieces) lengths[clusterOf(state, piece).trayRow ?? 0]++;
  for (const piece of pieces) {
    const cluster = clusterOf(state, piece);
    const trayRow = Number(lengths[1] < lengths[0]);
    lengths[trayRow]++;
    if (!cluster.isStowed || cluster.trayRow !== trayRow) clusters[piece] = { ...cluster, isStowed: true, trayRow };
  }
  const filled = { ...trays[index], pieces: trays[index].pieces.concat(pieces) };
  return accept({ ...state, clusters, trays: trays.with(index, filled) }, 'stow');
}

export function nameTray(state: JigsawState, index: number, name: string): Result<JigsawState> {
  const { trays } = state;
  if (index >= jigsawLimits.trays) return refuse(`There is room for ${jigsawLimits.trays} trays.`);
  if (index > trays.length) return refuse('There is no such tray.');
  return accept({ ...state, trays: trays.toSpliced(index, 1, { name, pieces: trays.at(index)?.pieces ?? [] }) });
}

export function removeTray(state: JigsawState, index: number): Result<JigsawState> {
  const [first, ...others] = state.trays;
  if (index === 0) return refuse('The first tray always stays.');
  if (!state.trays[index]) return refuse('There is no such tray.');
  const pieces = first.pieces.concat(state.trays[index].pieces);
  return accept({ ...state, trays: [{ ...first, pieces }, ...others.toSpliced(index - 1, 1)] });
}
