import { hashText } from '@tortile/engine';
import type { Program } from '@tortile/python';

/** 64 bits of a text. */
export function digestOf(text: string): string {
  return [0, 1].map((lane) => hashText(text, lane).toString(36)).join('-');
}

/** A character for each byte. */
function textOf(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += 8192) text += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return text;
}

export function digestOfFiles(files: Program['files']): string {
  const parts = Object.entries(files).map(([name, file]) => {
    return `${name} ${digestOf(textOf(typeof file === 'string' ? new TextEncoder().encode(file) : file))}`;
  });
  return digestOf(parts.sort().join('\n'));
}
