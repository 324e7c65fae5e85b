import { InputError } from '@tortile/core';
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { base64url } from 'rfc4648';
import { hashText } from './hash.ts';
import { readStored, type Save, type SavedDocument } from './save.ts';

const mostBytes = 10_000_000;
const checkLength = 7;

const checkOf = (json: string): string => hashText(json).toString(36).padStart(checkLength, '0');

/** A save or a document as text for a URL: its JSON, deflated, in base64url, and then a checksum. */
export function packLink(stored: Save | SavedDocument): string {
  const json = JSON.stringify(stored);
  const bytes = strToU8(json);
  if (bytes.length > mostBytes)
    throw new InputError('this is past the limit of 10 MB for a link. Save it to a file instead.');
  return base64url.stringify(deflateSync(bytes, { level: 9 }), { pad: false }) + checkOf(json);
}

/** Undoes `packLink`. Refuses a link that is damaged, cut off, or unpacks past 10 MB. */
export function unpackLink(link: string): Save | SavedDocument {
  // Mail programs wrap long links, and a link at the end of a sentence picks up its punctuation.
  const packed = link.replace(/%0[ad]|%20|[^\w-]/gi, '');
  let parsed: unknown;
  try {
    const json = inflate(base64url.parse(packed.slice(0, -checkLength), { loose: true }));
    if (checkOf(json) === packed.slice(-checkLength)) parsed = JSON.parse(json);
  } catch (error) {
    if (error instanceof InputError) throw error;
  }
  if (parsed === undefined)
    throw new InputError('this link is damaged or cut off. Ask for it again, and copy all of it.');
  return readStored(parsed);
}

/** Inflates a kilobyte at a time, which cannot grow by more than about a megabyte, so the limit holds. */
function inflate(deflated: Uint8Array): string {
  const chunks: Uint8Array[] = [];
  let length = 0;
  const stream = new Inflate((chunk) => {
    chunks.push(chunk);
    length += chunk.length;
  });
  for (let at = 0; at < deflated.length; at += 1024) {
    stream.push(deflated.subarray(at, at + 1024), at + 1024 >= deflated.length);
    if (length > mostBytes)
      throw new InputError('this link unpacks past the limit of 10 MB. Ask for a save file instead.');
  }
  const bytes = new Uint8Array(length);
  chunks.reduce((at, chunk) => (bytes.set(chunk, at), at + chunk.length), 0);
  return strFromU8(bytes);
}
