import { describeProblem, grow, InputError, paragraph, type Scene, scene, type Size } from '@tortile/core';
import type { Surface, Tool } from '@tortile/engine/rules';
import { decodeText } from '@tortile/read';
import * as v from 'valibot';
import { drawRun } from './view/picture.ts';
import { tortoiseLimits } from './rules/limits.ts';
import { defaultSeed, runProgram } from './rules/running/run.ts';
import type { TortoiseDocument } from './types.ts';

/** A program that a page can edit. */
export const sourceSchema: v.GenericSchema<string> = v.pipe(
  v.string(),
  v.maxLength(tortoiseLimits.document),
  v.excludes('\0', 'a program must be text'),
  v.transform((source) => decodeText(source)),
);

const welcome = `# Try changing a number.
to square size
  repeat 4
    move size
    left 90
  end
end

width 2
repeat 24 as turn
  color hsl (turn * 15) 80 50
  square 140
  left 15
end
`;

function notice(message: string, { width, height }: Size): Scene {
  const box = grow({ x: 0, y: 0, width, height }, -24);
  return scene({ width, height, background: 'white' }, [paragraph(message, box, { size: 18, fill: '#b32d28' })]);
}

function view({ source, seed }: TortoiseDocument, { width, height }: Surface): Scene {
  try {
    return drawRun(runProgram(source, { seed }), { width, height, fit: true, listing: false, tortoise: false });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return notice(error.problems.slice(0, 10).map(describeProblem).join('\n'), { width, height });
  }
}

/** The studio: its view is a program's whole drawing, fitted to the surface, or else its syntax errors. */
export const tortoise: Tool<TortoiseDocument> = {
  id: 'tortoise',
  schema: v.object({
    name: v.optional(v.pipe(v.string(), v.maxLength(80)), 'Untitled'),
    source: sourceSchema,
    seed: v.optional(v.pipe(v.string(), v.maxLength(80)), defaultSeed),
  }),
  initial: { name: 'Wheel of squares', source: welcome, seed: defaultSeed },
  view,
  edit(document, input) {
    if (input.type !== 'command' || input.name !== 'source') return undefined;
    const source = v.safeParse(sourceSchema, input.value);
    return source.success
      ? { document: { ...document, source: source.output } }
      : { say: 'That is too long, or is not text.' };
  },
  status: () => 'Change the program, and its drawing follows.',
  fields: ({ source }) => [{ command: 'source', label: 'Program', value: source, rows: 8 }],
};
