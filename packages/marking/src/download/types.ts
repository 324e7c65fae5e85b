import type { Student, StudentFile } from '@tortile/read/submissions';

/** A student's file. It has a `text` if it is a program that could be read. */
export interface ReadFile extends StudentFile {
  readonly text?: string;
}

/** What a student sent. */
export interface Work extends Student {
  readonly files: readonly ReadFile[];
}
