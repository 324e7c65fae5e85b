import { InputError } from '@tortile/core';
import type { SentFile } from '@tortile/read/submissions';

/** A file that a person chose, as the readers of downloads and assignments take it. */
export function sentFile(file: File): SentFile {
  const name = file.webkitRelativePath || file.name;
  const read = async (blob: Blob): Promise<Uint8Array> => {
    try {
      return new Uint8Array(await blob.arrayBuffer());
    } catch {
      throw new InputError({ file: name, message: 'this cannot be read. For a folder, use "Choose a folder".' });
    }
  };
  return {
    file: name,
    path: name.split('/'),
    size: file.size,
    read: () => read(file),
    readPart: (offset, length) => read(file.slice(offset, offset + length)),
  };
}
