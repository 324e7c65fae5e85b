import { imageBytes, imageSize, InputError } from '@tortile/core';

/** An embedded image as a bitmap. One that is damaged or past the limits is refused before it is decoded. */
export async function decodeImage(source: string): Promise<ImageBitmap> {
  imageSize(source);
  return createImageBitmap(new Blob([imageBytes(source)])).catch(() => {
    throw new InputError('an image is damaged. Save it again as a PNG, JPEG or GIF.');
  });
}
