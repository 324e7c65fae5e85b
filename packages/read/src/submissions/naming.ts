/** What the path of a file says, where a learning system has named it. */
export interface Naming {
  readonly system: 'Canvas' | 'Moodle' | 'Blackboard';
  /** The system's id of the student. Only Blackboard's is a student number. */
  readonly id: string;
  readonly name?: string;
  /** Null where the system does not say. */
  readonly late: boolean | null;
  /** Canvas's id of the upload, or Blackboard's date of the attempt. A later one sorts after an earlier. */
  readonly upload: string;
  /** The path as the student sent it. */
  readonly own: readonly string[];
  /** Whether this is Blackboard's note of an attempt, and not a file of the student's. */
  readonly isReceipt: boolean;
}

const moodle = /^(?<name>.+?)_(?<id>\d+)_assignsubmission_(?:file|onlinetext)(?:_(?<own>.*))?$/s;
const blackboard = /^.+?_(?<id>[^_]+)_attempt_(?<upload>\d{4}(?:-\d\d){5})(?:_(?<own>.+)|(?<receipt>\.txt))$/s;
const canvasQuiz = /^(?<name>[^\d_]+?)_?(?<id>\d+)_question_\d+_(?<upload>\d+)_(?<own>.+)$/s;
// A date, as in jigsaw_2016_10_21.py, is not a pair of ids.
const canvasFile =
  /^(?<name>[^_]+(?:_[^\d_]+)*?)_(?:(?<late>late)_)?(?!\d{4}_\d\d_\d\d(?!\d))(?<id>[1-9]\d*)_(?<upload>[1-9]\d*)_(?<own>.+)$/is;
const canvasEntry = /^(?<name>.+?)_(?:(?<late>late)_)?(?<id>[1-9]\d*)_(?<own>(?:text|link)\.html)$/is;

const schemes = [
  ['Moodle', moodle],
  ['Blackboard', blackboard],
  ['Canvas', canvasQuiz],
  ['Canvas', canvasFile],
  ['Canvas', canvasEntry],
] as const;

/**
 * Reads the first name in a path that Canvas, Moodle or Blackboard has made.
 *
 *     namingOf(['submissions.zip', 'leekim_LATE_123_456_jigsaw.py']); // { system: 'Canvas', id: '123', late: true, … }
 */
export function namingOf(path: readonly string[]): Naming | undefined {
  for (const [index, part] of path.entries()) {
    // No system makes a longer name, and the patterns would be slow on one.
    if (part.length > 400) continue;
    for (const [system, pattern] of schemes) {
      const groups: Partial<Record<string, string>> | undefined = pattern.exec(part)?.groups;
      if (!groups) continue;
      // A whole download may be named like a Canvas file, as Class_104_2016_work.zip is.
      const inner = system === 'Canvas' ? namingOf(path.slice(index + 1)) : undefined;
      if (inner) return inner;
      const { id = '', name, late, upload = '', own, receipt } = groups;
      return {
        system,
        id,
        name,
        late: system === 'Canvas' ? late !== undefined : null,
        upload,
        own: [...(own ? [own] : []), ...path.slice(index + 1)],
        isReceipt: receipt !== undefined,
      };
    }
  }
  return undefined;
}

/** What Blackboard's receipt says. */
export interface Receipt {
  readonly name?: string;
  readonly number?: string;
  readonly late: boolean | null;
  /** The name that the student gave each file, by its name in the download, where Blackboard respells it. */
  readonly originals: ReadonlyMap<string, string>;
}

/** Reads the `.txt` file that Blackboard puts beside each attempt. */
export function readReceipt(text: string): Receipt {
  const [, name, number] = /^Name: *(.{1,200}?)(?: \(([^()\n]+)\))? *$/m.exec(text) ?? [];
  const files = [...text.matchAll(/^[ \t]*Original filename: (.+)\n[ \t]*Filename: (.+)$/gm)];
  return {
    name,
    number,
    late: /^Date Submitted:.*\blate\b/im.test(text) || null,
    originals: new Map(files.map(([, original, saved]) => [saved.trim(), original.trim().replace(/.*[\\/]/, '')])),
  };
}
