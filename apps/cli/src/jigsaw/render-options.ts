import type { PictureOptions } from '../picture.ts';
import type { PythonOptions } from '../python/options.ts';

/** The flags of `jigsaw render`. */
export interface RenderOptions extends PictureOptions, PythonOptions {
  readonly run?: boolean;
  readonly set?: string;
  readonly all?: boolean;
  readonly sheet?: string;
  readonly picture: string;
  readonly guides: boolean;
  readonly outline: boolean;
}
