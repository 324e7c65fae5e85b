import type { Place } from '../files.ts';
import { type Label, type Labelled, type System, textOf } from './system.ts';

const mostMetadataBytes = 200_000_000;
const isMetadata = ({ path }: Place): boolean => path.at(-1) === 'submission_metadata.yml';
const filledIn = (value: unknown): string | undefined => (typeof value === 'string' && value.trim()) || undefined;

function labelOf(text: string): Label | undefined {
  const id = /^submission_(\d+)$/.exec(text)?.[1];
  return id === undefined ? undefined : { id };
}

/** Only each submission's people and time are parsed, since the rest is all that its autograder ever printed. */
async function readMetadata(text: string): Promise<[string, Partial<Label>][]> {
  const { isMap, isSeq, parseDocument } = await import('yaml');
  return text.split(/^(?=submission_\d+:)/m).flatMap((block): [string, Partial<Label>][] => {
    const id = /^submission_(\d+):/.exec(block)?.[1];
    // Ruby wrote it, so its keys start with colons.
    const wanted = block.split(/^(?= {2}:)/m).filter((key) => /^ {2}:(?:submitters|created_at):/.test(key));
    const fields = parseDocument(wanted.join(''), { schema: 'failsafe' });
    const submitters = fields.get(':submitters');
    if (id === undefined || !isSeq(submitters)) return [];
    const people = submitters.items.filter(isMap);
    const name = people.flatMap((person) => filledIn(person.get(':name')) ?? []).join(', ') || undefined;
    const label = {
      name,
      isAnonymous: name === undefined,
      number: people.length === 1 && name ? filledIn(people[0].get(':sid')) : undefined,
      group: people.length > 1 ? name : undefined,
      handedIn: /^\d{4}-\d\d-\d\d[ T]\d\d:\d\d/.exec(filledIn(fields.get(':created_at')) ?? '')?.[0].replace(' ', 'T'),
    };
    return [[id, label]];
  });
}

async function complete(all: readonly Labelled[], places: readonly Place[]): Promise<Labelled[]> {
  const depths = new Set(all.map(({ depth }) => depth));
  const known = new Map<string, Partial<Label>>();
  // A student's own file of that name lies deeper.
  for (const place of places.filter((place) => isMetadata(place) && depths.has(place.path.length - 1)))
    for (const [id, label] of await readMetadata(await textOf(place, mostMetadataBytes))) known.set(id, label);
  return all.map((label) => {
    const more = known.get(label.id);
    return { ...label, ...more, name: more?.name ?? `submission_${label.id}` };
  });
}

export const gradescope: System = {
  name: 'Gradescope',
  labelOf,
  genuine: (all, places) => (places.some(isMetadata) ? all : []),
  complete,
};
