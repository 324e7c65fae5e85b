import { getBOMEncoding, legacyHookDecode, TextEncoder } from '@exodus/bytes/encoding-browser.js';
import { InputError } from '@tortile/core';
import { declaredEncoding, encodingOf } from './encoding.ts';

export { prefetchDetector } from './detector.ts';
export * from './encoding.ts';

// oxlint-disable-next-line no-control-regex
const colourCode = /\x1b\[[\d;]*m/g;

const binaryKinds: readonly (readonly [signature: string, advice: string])[] = [
  ['PK\x03\x04', 'a zip archive or an Office document, not text. Unzip it, or save it as CSV or plain text'],
  ['\xd0\xcf\x11\xe0', 'an Office document, not text. Save it as CSV or plain text'],
  ['%PDF-', 'a PDF, not text. Copy its text into a plain text file'],
  ['{\\rtf', 'rich text (RTF). Save it as plain text'],
  ['\x89PNG', 'a picture, not text'],
  ['\xff\xd8\xff', 'a picture, not text'],
];

/** Refuses input that is larger than a limit, as in `refuseOver(file.size, 10_000_000, 'an attempt file')`. */
export function refuseOver(
  bytes: number,
  limit: number,
  what: string,
  advice: string = 'Split it, or remove what is not needed.',
): void {
  if (bytes > limit) throw new InputError(`${what} may be at most ${limit / 1e6} MB, and this is larger. ${advice}`);
}

function binaryKindOf(bytes: Uint8Array): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  return binaryKinds.find(([signature]) => start.startsWith(signature))?.[1];
}

/** Bytes as text in an encoding, untidied. A byte order mark overrules it. */
export function decodeAs(bytes: Uint8Array, encoding: string): string {
  return legacyHookDecode(bytes, encoding);
}

function decodeBytes(bytes: Uint8Array): string {
  const kind = binaryKindOf(bytes);
  if (kind) throw new InputError(`this is ${kind}.`);
  return decodeAs(bytes, encodingOf(bytes).name);
}

/** A file's bytes, ready for any reader, and the encoding that was guessed for them, if one was. */
export interface Recoded {
  readonly bytes: Uint8Array;
  readonly guess?: string;
}

/**
 * Recodes a text file as UTF-8, from the `chosen` encoding or a guessed one. A file that is not text, or that shows its
 * own encoding, is left as it is.
 *
 *     const { bytes, guess } = toUnicode(readFileSync('deck.csv')); // guess: 'windows-1251'
 */
export function toUnicode(bytes: Uint8Array, chosen?: string): Recoded {
  const hasZeros = !chosen?.startsWith('utf-16') && bytes.subarray(0, lengthUnpadded(bytes)).includes(0);
  if (binaryKindOf(bytes) || hasZeros || getBOMEncoding(bytes) || declaredEncoding(bytes)) return { bytes };
  const { name, isGuess } = encodingOf(bytes, chosen);
  if (name === 'utf-8' && chosen !== 'utf-8') return { bytes };
  return { bytes: new TextEncoder().encode(decodeAs(bytes, name)), ...(isGuess && { guess: name }) };
}

function lengthUnpadded(bytes: Uint8Array): number {
  return bytes.findLastIndex((byte) => byte !== 0) + 1;
}

/**
 * The text of a file, in the encoding that `encodingOf` gives, with no byte order mark, accents composed and `\n` ending
 * each line. A string is tidied in the same way. Anything that is not text is refused.
 */
export function decodeText(input: Uint8Array | string): string {
  let text = (typeof input === 'string' ? input : decodeBytes(input)).replaceAll('\ufeff', '');
  let end = text.length;
  // DOS tools end a file with Ctrl-Z, and some pad it with zeros.
  while (end > 0 && '\0\x1a'.includes(text[end - 1])) end--;
  text = text.slice(0, end);
  if (text.includes('\0'))
    throw new InputError(
      'this is not a text file, or it is UTF-16 with no byte order mark. Save it as plain text, in UTF-8.',
    );
  // Text copied from a terminal may keep its colour codes.
  text = text.replace(colourCode, '');
  return text.replace(/\r{1,2}\n|\r/g, '\n').normalize();
}
