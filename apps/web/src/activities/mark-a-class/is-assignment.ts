import { isAssignmentFile } from '@tortile/marking';
import { fileLimits } from '@tortile/python';
import { isZip, type SentFile, unpack } from '@tortile/read/submissions';

const isMain = ({ path }: SentFile): boolean => /^assignment\.ya?ml$/i.test(path[path.length - 1]);

/** Whether `assignment.yaml` is at the top. One that is deeper is in a student's folder. */
function startsWithAssignment(files: readonly SentFile[]): boolean {
  return files
    .filter(isMain)
    .some((main) => files.every(({ path }) => main.path.slice(0, -1).every((name, at) => path[at] === name)));
}

/** Whether some files are an assignment and not work: its own file, alone or with its others, or their zip. */
export async function isAssignment(sent: readonly SentFile[]): Promise<boolean> {
  if (sent.length !== 1) return startsWithAssignment(sent);
  const [only] = sent;
  // A large zip is a class's, and is not worth listing twice.
  if (isZip(only.file)) return only.size <= fileLimits.bytes && startsWithAssignment((await unpack(sent)).files);
  return isAssignmentFile(only.file);
}
