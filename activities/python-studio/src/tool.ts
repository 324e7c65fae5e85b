import type { Tool } from '@tortile/engine/rules';
import * as v from 'valibot';
import { studioLimits } from './limits.ts';
import type { PythonDocument } from './types.ts';
import { viewListing } from './view/listing.ts';

/** A path that stays inside the program's folder. */
export const fileNameSchema: v.GenericSchema<string> = v.pipe(
  v.string(),
  v.maxLength(255),
  v.check(
    (name) => name.split('/').every((part) => /^[^\\\p{Cc}]+$/u.test(part) && part !== '.' && part !== '..'),
    'a file needs a name such as "shapes.py"',
  ),
);

const textFile = v.object({
  name: fileNameSchema,
  text: v.pipe(
    v.string(),
    v.maxLength(studioLimits.characters),
    v.transform((text) => text.replace(/\r\n?/g, '\n')),
  ),
});

const binaryFile = v.object({
  name: fileNameSchema,
  base64: v.pipe(
    v.string(),
    v.maxLength(Math.ceil(studioLimits.pictureBytes / 3) * 4),
    v.check((text) => text.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(text), 'a picture must be in base64'),
  ),
});

const welcome = `# Press Run. Then change a number, and run it again.
from turtle import *

colours = ["crimson", "orange", "gold", "sea green", "royal blue", "purple"]


def petal(size, colour):
    fillcolor(colour)
    begin_fill()
    for side in range(2):
        circle(size, 60)
        left(120)
    end_fill()


speed(10)
pensize(2)
for turn in range(12):
    petal(200, colours[turn % 6])
    left(30)
dot(44, "black")
`;

/** The Python studio. Its view is the listing, since a drawing takes the sandbox, and a person's leave to run. */
export const pythonStudio: Tool<PythonDocument> = {
  id: 'python',
  schema: v.pipe(
    v.object({
      name: v.optional(v.pipe(v.string(), v.maxLength(80)), 'Untitled'),
      files: v.pipe(v.array(textFile), v.minLength(1), v.maxLength(studioLimits.files)),
      pictures: v.optional(v.pipe(v.array(binaryFile), v.maxLength(studioLimits.files)), []),
      seed: v.optional(v.nullable(v.pipe(v.number(), v.safeInteger())), 0),
      assignment: v.optional(v.union([v.string(), v.record(v.string(), v.unknown())])),
    }),
    v.check(
      ({ files, pictures }) =>
        new Set([...files, ...pictures].map(({ name }) => name)).size === files.length + pictures.length,
      'two files have the same name',
    ),
  ),
  initial: { name: 'Flower', files: [{ name: 'flower.py', text: welcome }], pictures: [], seed: null },
  view: viewListing,
};
