import { InputError } from '@tortile/core';

/** What went wrong with a file that the marker chose. Any other error is thrown on. */
export function troubleWith(file: File, error: unknown): string {
  if (error instanceof InputError) return `${file.name}: ${error.message}`;
  if (error instanceof DOMException) return `${file.name}: this cannot be read. Choose it again.`;
  throw error;
}
