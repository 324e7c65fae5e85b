import { InputError } from '@tortile/core';
import { fileLimits, mentionsOf, mostProgramBytes, sourceOf } from '@tortile/python';
import { decodeText, didYouMean, quote, refuseOver } from '@tortile/read';
import type { AssignmentFiles } from './assignment.ts';

/** The files of an assignment's folder. Only those that it uses are read. */
export class AssignmentFolder {
  /** Those that have been read. */
  readonly used: Record<string, Uint8Array> = {};
  private readonly files: AssignmentFiles;

  constructor(files: AssignmentFiles) {
    this.files = files;
  }

  has(name: string): boolean {
    return Object.hasOwn(this.files, name);
  }

  /** What to say of a name that no file has. */
  describeLack(name: string): string {
    const hint = didYouMean(name, Object.keys(this.files)) || ' Keep it in one folder or zip with the assignment.';
    return `there is no file ${quote(name)}.${hint}`;
  }

  async bytesOf(name: string, mostBytes: number = fileLimits.bytes): Promise<Uint8Array> {
    const file = this.files[name];
    const whole = typeof file === 'string' ? new TextEncoder().encode(file) : file;
    return this.naming(name, async () => {
      refuseOver('read' in whole ? whole.size : whole.length, mostBytes, 'a file of an assignment');
      return (this.used[name] = 'read' in whole ? await whole.read() : whole);
    });
  }

  async textOf(name: string): Promise<string> {
    const bytes = await this.bytesOf(name, mostProgramBytes(name));
    return this.naming(name, () => (/\.ya?ml$/i.test(name) ? decodeText(bytes) : sourceOf(bytes)));
  }

  /** A file of the teacher's own, with the files that it imports or names, and those that they do. */
  async withHelpers(name: string): Promise<Record<string, Uint8Array>> {
    const found = new Map([[name, await this.bytesOf(name, mostProgramBytes(name))]]);
    for (const [user, source] of found) {
      if (!/\.(?:pyw?|ipynb)$/i.test(user)) continue;
      const mentions = mentionsOf(source);
      for (const other of Object.keys(this.files))
        if (!found.has(other) && mentions(other)) found.set(other, await this.bytesOf(other));
    }
    return Object.fromEntries(found);
  }

  private async naming<Value>(name: string, read: () => Value | Promise<Value>): Promise<Value> {
    try {
      return await read();
    } catch (error) {
      throw error instanceof InputError ? error.inFile(name) : error;
    }
  }
}
