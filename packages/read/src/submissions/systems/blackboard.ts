import { groupsOf, type Label, type Labelled, type System, textOf } from './system.ts';

const file = /^(?<id>.+?_.+?)_attempt_(?<upload>\d{4}(?:-\d\d){5})(?:_(?<own>.+)|\.txt)$/s;
const mostReceiptBytes = 1_000_000;

/** The `.txt` file that Blackboard puts beside each attempt. */
interface Receipt {
  readonly name?: string;
  readonly user?: string;
  readonly late?: true;
  /** The name that the student gave each file, by its name in the download, where Blackboard respells it. */
  readonly originals: ReadonlyMap<string, string>;
}

function readReceipt(text: string): Receipt {
  const [, name, user] = /^Name: *(.{1,200}?)(?: \(([^()\n]+)\))? *$/m.exec(text) ?? [];
  const files = [...text.matchAll(/^[ \t]*Original filename: (.+)\n[ \t]*Filename: (.+)$/gm)];
  return {
    name,
    user,
    late: /^Date Submitted:.*\blate\b/im.test(text) || undefined,
    originals: new Map(files.map(([, original, saved]) => [saved.trim(), original.trim().replace(/.*[\\/]/, '')])),
  };
}

/** The id is `Title_user` until the whole download shows where the title ends: both may hold underscores. */
function labelOf(text: string): Label | undefined {
  const { id, upload = '', own } = groupsOf(file, text) ?? {};
  if (id === undefined) return undefined;
  const handedIn = upload.replace(/-(\d\d)-(\d\d)-\d\d$/, 'T$1:$2');
  return { id, upload, handedIn, own, isReceipt: own === undefined };
}

/** What all the names start with, up to an underscore. */
function sharedTitle(names: readonly string[]): string {
  let title = names[0].replace(/[^_]*_*$/, '');
  while (!names.every((name) => name.startsWith(title) && name !== title)) title = title.replace(/[^_]*_$/, '');
  return title;
}

async function complete(all: readonly Labelled[]): Promise<Labelled[]> {
  const attempts = new Map<string, Receipt>();
  const people = new Map<string, Receipt>();
  const titles = new Set<string>();
  for (const { id, upload, place } of all.filter(({ isReceipt }) => isReceipt)) {
    const receipt = readReceipt(await textOf(place, mostReceiptBytes));
    attempts.set(`${id}/${upload}`, receipt);
    if (receipt.name) people.set(id, receipt);
    if (receipt.user && id.endsWith(`_${receipt.user}`)) titles.add(id.slice(0, -receipt.user.length));
  }
  const known = [...titles, sharedTitle(all.map(({ id }) => id))];
  return all.map((label) => {
    const { id, upload, place, depth, own } = label;
    const receipt = attempts.get(`${id}/${upload}`);
    return {
      ...label,
      id: id.slice(known.find((title) => id.startsWith(title))?.length),
      name: people.get(id)?.name,
      late: receipt?.late,
      own: receipt?.originals.get(place.path[depth]) ?? own,
    };
  });
}

export const blackboard: System = { name: 'Blackboard', labelOf, complete };
