import type { Place } from '../files.ts';
import { type Label, type Labelled, type System, textOf } from './system.ts';

const mostMetadataBytes = 200_000_000;
const isMetadata = ({ path }: Place): boolean => path.at(-1) === 'submission_metadata.yml';

function labelOf(text: string): Label | undefined {
  const id = /^submission_(\d+)$/.exec(text)?.[1];
  return id === undefined ? undefined : { id };
}

async function complete(all: readonly Labelled[], places: readonly Place[]): Promise<Labelled[]> {
  const { readMetadata } = await import('./gradescope-metadata.ts');
  const depths = new Set(all.map(({ depth }) => depth));
  const known = new Map<string, Partial<Label>[]>();
  // A student's own file of that name lies deeper.
  for (const place of places.filter((place) => isMetadata(place) && depths.has(place.path.length - 1)))
    for (const [id, people] of readMetadata(await textOf(place, mostMetadataBytes))) known.set(id, people);
  // Each member of a group has a copy of its work, as in Moodle's downloads.
  return all.flatMap((label) =>
    (known.get(label.id) ?? [{}]).map((person) => ({ ...label, name: `submission_${label.id}`, ...person })),
  );
}

export const gradescope: System = {
  name: 'Gradescope',
  labelOf,
  genuine: (all, places) => (places.some(isMetadata) ? all : []),
  complete,
};
