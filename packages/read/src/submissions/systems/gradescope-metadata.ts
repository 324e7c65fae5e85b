// Loaded on demand, in place of `yaml` itself: in a bundle for Node, `import('yaml')` gives no named exports.
import { fromBase64 } from '@exodus/bytes/base64.js';
import { isMap, isSeq, parseDocument, type ScalarTag } from 'yaml';
import { decodeAs } from '../../decode.ts';
import type { Label } from './system.ts';

const filledIn = (value: unknown): string | undefined => (typeof value === 'string' && value.trim()) || undefined;

/** Ruby may write a name with accents as the base 64 of its bytes. */
const binary: ScalarTag = { tag: '!binary', resolve: (text) => decodeAs(fromBase64(text.replace(/\s/g, '')), 'utf-8') };

/** Ruby's `2024-09-24 21:26:05.1 -07:00`, in UTC. With no zone, it is in UTC already. */
function timeOf(text: string): string | undefined {
  const [, day, time, zone = 'Z'] = /^(\S{10})[ T](\d\d:\d\d)[:.\d]* ?([+-]\d\d:\d\d)?/.exec(text) ?? [];
  const date = new Date(`${day}T${time}${zone}`);
  return day && !Number.isNaN(date.getTime()) ? `${date.toISOString().slice(0, 16)}Z` : undefined;
}

/**
 * The people of each submission, by its id. Only they and the time are parsed, since the rest is all that its autograder
 * ever printed.
 */
export function readMetadata(text: string): [string, Partial<Label>[]][] {
  return text.split(/^(?=submission_\d+:)/m).flatMap((block): [string, Partial<Label>[]][] => {
    const id = /^submission_(\d+):/.exec(block)?.[1];
    // Ruby wrote it, so its keys start with colons.
    const wanted = block.split(/^(?= {2}:)/m).filter((key) => /^ {2}:(?:submitters|created_at):/.test(key));
    const fields = parseDocument(wanted.join(''), { schema: 'failsafe', customTags: [binary] });
    const submitters = fields.get(':submitters');
    if (id === undefined || !isSeq(submitters)) return [];
    const handedIn = timeOf(filledIn(fields.get(':created_at')) ?? '');
    const people = submitters.items.filter(isMap).flatMap((person) => {
      const name = filledIn(person.get(':name'));
      return name === undefined ? [] : [{ name, number: filledIn(person.get(':sid')), handedIn }];
    });
    if (people.length < 2) return [[id, [people[0] ?? { isAnonymous: true, handedIn }]]];
    const group = people.map(({ name }) => name).join(', ');
    return [[id, people.map((person, index) => ({ ...person, group, id: `${id}-${person.number ?? index + 1}` }))]];
  });
}
