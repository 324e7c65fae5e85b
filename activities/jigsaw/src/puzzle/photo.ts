import { imageBytes, imageSize, InputError, type Size } from '@tortile/core';
import { imageDimensionsFromData } from 'image-dimensions';

/**
 * Refuses a PNG, JPEG or GIF file that stops before its end, given as bytes or as one character for each byte.
 * Decoders would show such a photo with its lower part blank.
 */
export function refuseCutOffPhoto(bytes: Uint8Array): void;
export function refuseCutOffPhoto(bytes: string): void;
export function refuseCutOffPhoto(file: string | Uint8Array): void {
  const bytes = typeof file === 'string' ? Uint8Array.from(file, (character) => character.charCodeAt(0)) : file;
  if (isCutOff(bytes)) throw new InputError('this photo is cut off. Copy or download it again, or choose another.');
}

function holds(bytes: Uint8Array, wanted: readonly number[], from: number = 0): boolean {
  for (let at = from - 1; (at = bytes.indexOf(wanted[0], at + 1)) >= 0;) {
    if (wanted.every((byte, i) => bytes[at + i] === byte)) return true;
  }
  return false;
}

const pngEnd = [0x49, 0x45, 0x4e, 0x44, 0xae, 0x42, 0x60, 0x82];
const gifEnd = [0x00, 0x3b];
const jpegEnd = [0xff, 0xd9];
const startOfScan = 0xda;

function isCutOff(bytes: Uint8Array): boolean {
  const type = imageDimensionsFromData(bytes)?.type;
  if (type === 'png') return !holds(bytes, pngEnd);
  if (type === 'gif') return !holds(bytes.subarray(-64), gifEnd);
  // A JPEG may be cut off before it has told its size.
  if (type ? type !== 'jpeg' : bytes[0] !== 0xff || bytes[1] !== 0xd8) return false;
  // The segments before the scan are skipped, since one may hold a thumbnail with an end marker of its own.
  let at = 2;
  while (bytes[at] === 0xff && bytes[at + 1] !== startOfScan) {
    at += bytes[at + 1] === 0xff ? 1 : 2 + bytes[at + 2] * 256 + bytes[at + 3];
  }
  return Number.isNaN(at) || !holds(bytes, jpegEnd, at);
}

/** The size of a photo that is given as a `data:` URL. Refuses one that is damaged or cut off. */
export function photoSize(source: string): Size {
  const size = imageSize(source);
  refuseCutOffPhoto(imageBytes(source));
  return size;
}
