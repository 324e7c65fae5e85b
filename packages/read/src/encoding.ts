import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { detectEncoding } from './detector.ts';

/** The encodings that people's files are in, each with what it is used for. */
export const encodings: Readonly<Record<string, string>> = {
  'windows-1252': 'Western European',
  macintosh: 'Western European, on an old Mac',
  'windows-1250': 'Central European',
  'iso-8859-2': 'Central European',
  'windows-1257': 'Baltic',
  'windows-1251': 'Cyrillic',
  ibm866: 'Cyrillic, in DOS',
  'koi8-u': 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  'windows-874': 'Thai',
  'windows-1258': 'Vietnamese',
  gbk: 'Simplified Chinese',
  big5: 'Traditional Chinese',
  shift_jis: 'Japanese',
  'euc-jp': 'Japanese',
  'euc-kr': 'Korean',
  'utf-8': 'Unicode',
  'utf-16le': 'Unicode',
  'utf-16be': 'Unicode',
};

/** What Python and Windows call some encodings, where the web's standard does not. */
const otherNames = new Map([
  ['cp874', 'windows-874'],
  ['cp932', 'shift_jis'],
  ['cp936', 'gbk'],
  ['cp949', 'euc-kr'],
  ['cp950', 'big5'],
  ['latin-1', 'windows-1252'],
  ['latin-2', 'iso-8859-2'],
  ['mac-roman', 'macintosh'],
]);

/** The standard name of an encoding, if it is one that can be read: `CP1251` gives `windows-1251`. */
export function encodingNamed(label: string): string | undefined {
  const plain = label.trim().toLowerCase().replaceAll('_', '-');
  const name = otherNames.get(plain) ?? normalizeEncoding(label) ?? normalizeEncoding(plain);
  return name === null || name === 'replacement' ? undefined : name;
}

/** An encoding as people are told it: `windows-1251 (Cyrillic)`. */
export function describeEncoding(name: string): string {
  return Object.hasOwn(encodings, name) ? `${name} (${encodings[name]})` : name;
}

/** The encoding other than UTF-8 that a comment on one of the first two lines declares, as Python spells it. */
export function declaredEncoding(bytes: Uint8Array): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 300));
  return /^(?:[ \t]*(?:#.*)?\r?\n)?[ \t]*#.*coding[:=][ \t]*(?!utf[-_]?8)([-\w.]+)/i.exec(start)?.[1];
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/** The encoding of some bytes, and whether it is only the detector's guess. */
export interface Encoding {
  readonly name: string;
  readonly isGuess: boolean;
}

/**
 * A byte order mark decides, then being valid UTF-8, then a `# coding:` line. For any other bytes, the encoding is the
 * `chosen` one, or else a guess. So one choice serves a batch in which most files are Unicode.
 */
export function encodingOf(bytes: Uint8Array, chosen?: string): Encoding {
  // UTF-16 of plain letters is valid UTF-8 too, with a zero beside each.
  const isUnicode = chosen?.startsWith('utf-16') && bytes.includes(0) ? false : isUtf8(bytes);
  const name =
    getBOMEncoding(bytes) ?? (isUnicode ? 'utf-8' : (encodingNamed(declaredEncoding(bytes) ?? '') ?? chosen));
  return name ? { name, isGuess: false } : { name: detectEncoding(bytes).toLowerCase(), isGuess: true };
}
