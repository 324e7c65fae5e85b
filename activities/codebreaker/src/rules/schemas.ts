import { type Activity, refuseWith, wholeSchema, withCommas } from '@tortile/engine/rules';
import * as v from 'valibot';
import { codebreakerLimits, type CodeKind, countCodes } from './codes.ts';
import type { CodebreakerParts } from '../types.ts';
import { codeProblem } from './play.ts';
import { nouns, type Variant } from './wording.ts';

const { codes: mostCodes, pegs: mostPegs, colours: mostColours, tries: mostTries } = codebreakerLimits;

const pegs = wholeSchema(2, mostPegs);
const colours = wholeSchema(2, mostColours);
const tries = wholeSchema(4, mostTries);
const colour = wholeSchema(0, mostColours - 1);
const row = wholeSchema(0, mostTries - 1);
const pegCount = wholeSchema(0, mostPegs);
const code = v.pipe(v.array(colour), v.maxLength(mostPegs));

function kindProblem(variant: Variant, kind: CodeKind): string | undefined {
  const { peg, colour } = nouns[variant];
  const count = countCodes(kind);
  if (count === 0)
    return `without repeats, ${kind.colours} ${colour}s fill at most ${kind.colours} places. Shorten the code, or allow repeats.`;
  if (count <= mostCodes) return undefined;
  return `that makes ${withCommas(count)} codes, and the limit is ${withCommas(mostCodes)}. Use fewer ${peg}s${variant === 'bagels' ? '' : ' or colours'}.`;
}

export function schemasFor(variant: Variant, classic: CodeKind): Activity<CodebreakerParts>['schemas'] {
  return {
    options: v.pipe(
      v.object({
        breaker: v.optional(v.picklist(['player', 'computer']), 'player'),
        pegs: v.optional(pegs, classic.pegs),
        colours: v.optional(colours, classic.colours),
        repeats: v.optional(v.boolean(), classic.repeats),
        tries: v.optional(tries, 10),
      }),
      refuseWith((options) => kindProblem(variant, options)),
    ),
    setup: v.pipe(
      v.object({ pegs, colours, repeats: v.boolean(), tries, secret: v.optional(code) }),
      refuseWith((setup) => kindProblem(variant, setup) ?? (setup.secret && codeProblem(variant, setup, setup.secret))),
    ),
    savedUi: v.object({
      pegs: v.pipe(v.array(v.nullable(colour)), v.maxLength(mostPegs)),
      slot: v.optional(wholeSchema(0, mostPegs - 1)),
      row: v.optional(row),
      exact: v.optional(pegCount),
      near: v.optional(pegCount),
    }),
    action: v.variant('type', [
      v.object({ type: v.literal('guess'), code }),
      v.object({ type: v.literal('hide'), code: v.optional(code) }),
      v.object({
        type: v.literal('clue'),
        row,
        exact: pegCount,
        near: pegCount,
      }),
    ]),
  };
}
