import { imageDimensionsFromData } from 'image-dimensions';
import { InputError } from './errors.ts';
import { pixelSize } from './limits.ts';
import { memo } from './memo.ts';
import type { Size } from './scene.ts';

declare function atob(base64: string): string;

const header = /^data:image\/(?:png|jpeg|gif);base64,/;
const damaged = 'an image is damaged, or is not a PNG, JPEG or GIF. Save it again in one of these formats.';

/** The bytes of an embedded image. Nothing else is ever loaded: no path and no URL. */
export function imageBytes(source: string): Uint8Array<ArrayBuffer> {
  const start = header.exec(source)?.[0].length;
  if (start === undefined || /[^A-Za-z0-9+/=]/.test(source.slice(start))) {
    throw new InputError(
      'an image must be embedded as a base64 data URL of a PNG, JPEG or GIF. Paths and links are not read.',
    );
  }
  try {
    return base64Bytes(source.slice(start));
  } catch {
    throw new InputError(damaged);
  }
}

export function base64Bytes(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

const sizeOf = memo((source: string): Size => {
  const found = imageDimensionsFromData(imageBytes(source));
  if (!(found && /png|jpeg|gif/.test(found.type) && found.width > 0 && found.height > 0)) throw new InputError(damaged);
  return pixelSize(found);
}, 1);

/** The pixel size of an embedded image, read from its header. Refuses one that is damaged or past the limits. */
export function imageSize(source: string): Size {
  return sizeOf(source);
}
