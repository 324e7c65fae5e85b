import { refuse } from '../coerce-options.ts';
import { InputError } from '../errors.ts';
import { limits } from '../limits.ts';
import type { FontFamily } from '../scene.ts';
import { addFace, styleName } from './faces.ts';

declare function btoa(text: string): string;

function dataUrlOf(file: Uint8Array | ArrayBuffer): string {
  if (!ArrayBuffer.isView(file) && !(file?.byteLength >= 0)) {
    refuse('readFont', 'each file', 'its bytes, as readFile() or arrayBuffer() gives', file);
  }
  const bytes = ArrayBuffer.isView(file) ? file : new Uint8Array(file);
  if (bytes.length > limits.fontBytes) throw new InputError('a font is past the limit of 30 MB. Use a subset of it.');
  let text = '';
  for (let at = 0; at < bytes.length; at += 8192) text += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return `data:font/sfnt;base64,${btoa(text)}`;
}

/**
 * A family from the bytes of its TTF, OTF, WOFF or WOFF2 files, ready to be the `family` of a text. `weight` and
 * `italic` choose the nearest file, or the weight of a variable font.
 *
 *     const lora = await readFont(await readFile('Lora-Regular.ttf'), await readFile('Lora-Bold.ttf'));
 *     text('Hello', { x: 10, y: 50, family: lora, weight: 'bold' });
 */
export async function readFont(...files: (Uint8Array | ArrayBuffer)[]): Promise<FontFamily> {
  const sources = (files.length > 0 ? files.flat() : [files[0]]).map(dataUrlOf);
  const { familyNameOf, readFace } = await import('./face-file.ts');
  const family = { name: familyNameOf(sources[0]), files: sources };
  for (const weight of ['regular', 'bold'] as const) {
    for (const italic of [false, true]) {
      addFace(family, styleName({ weight, italic }), readFace(sources, { weight, italic }));
    }
  }
  return family;
}
