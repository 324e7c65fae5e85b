import { countDistinct, groupBy, stemOf } from '../files.ts';
import { groupsOf, type Label, type Labelled, type System } from './system.ts';

const anonymous =
  /^(?<late>LATE_)?anon_(?<id>[A-Za-z\d]{5})_(?:(?<upload>\d+)_(?<own>.+)|(?<entry>(?:text|link)\.html))$/s;
const quiz = /^(?<name>(?:(?!_\d+_).)*?)_?(?<id>\d+)_question_\d+_(?<upload>\d+)_(?<own>.+)$/s;
// A date, as in jigsaw_2016_10_21.py, is not a pair of ids.
const file =
  /^(?<name>[^_]*(?:_[^\d_]+)*?)_(?:(?<late>late)_)?(?!\d{4}_\d\d_\d\d(?!\d))(?<id>[1-9]\d*)_(?<upload>[1-9]\d*)_(?<own>.+)$/is;
const textEntry = /^(?<name>.+?)_(?:(?<late>late)_)?(?<id>[1-9]\d*)_(?<entry>(?:text|link)\.html)$/is;

function labelOf(text: string): Label | undefined {
  const pattern = [anonymous, quiz, file, textEntry].find((form) => form.test(text));
  if (!pattern) return undefined;
  const { id = '', name, late, upload, own, entry } = groupsOf(pattern, text) ?? {};
  const isAnonymous = pattern === anonymous;
  return {
    id,
    name: isAnonymous ? `anon_${id}` : name || undefined,
    isAnonymous,
    late: pattern === quiz ? undefined : late !== undefined,
    upload,
    own: own ?? entry,
  };
}

/** People name files as Canvas does: `assignment_1_2016_jigsaw.py`. In Canvas an id has one name, and an upload one file. */
function genuine(all: readonly Labelled[]): readonly Labelled[] {
  const letters = ({ name = '' }: Labelled): string => name.replaceAll('_', '').toLowerCase();
  const fileOf = ({ id, own = '' }: Labelled): string => `${id}/${stemOf(own)}`;
  const uploads = groupBy(all, ({ id, upload, own }) => upload ?? `${id}/${own}`);
  // The members of a group may share an upload.
  const clashing = uploads.filter((same) => countDistinct(same.map(fileOf)) > countDistinct(same.map(({ id }) => id)));
  const namesakes = groupBy(all, ({ id }) => id).filter((same) => countDistinct(same.map(letters)) > 1);
  const doubtful = new Set([...clashing, ...namesakes].flat());
  const kept = all.filter((label) => !doubtful.has(label));
  const isTitle = ({ id, upload = '' }: Labelled): boolean => id.length < 3 || /^20\d\d$/.test(upload);
  return countDistinct(kept.map(letters)) === 1 && kept.every(isTitle) ? [] : kept;
}

export const canvas: System = { name: 'Canvas', labelOf, genuine };
