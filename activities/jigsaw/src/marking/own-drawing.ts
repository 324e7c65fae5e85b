// A student's own drawing of a set, apart from any marking.
import { InputError, type Problem, type Scene } from '@tortile/core';
import { drawingScene, type RunResult } from '@tortile/python';
import { courseAttempts, type NamedAttempt } from '../attempts/course.ts';
import { type AttemptFile, chooseSet, readAttempts } from '../attempts/read/file.ts';
import { argumentOf, entryPoint } from './runs.ts';

/** A set, and what to give `drawSet` for it. */
export interface SetToDraw extends NamedAttempt {
  /** Undefined leaves the file's own argument. */
  readonly argument: string | undefined;
}

/** Which sets are wanted. With neither, it is the one that the file passes to `draw_attempt`. */
export interface SetChoice {
  readonly set?: string;
  readonly all?: boolean;
}

const ownCall = new RegExp(String.raw`^(?![ \t]*(?:def|#)).{0,200}\b${entryPoint} *\(`, 'm');

/** The file's lists; or the course's, for a file whose lists are in another. */
function listsOf(source: string): AttemptFile {
  try {
    return readAttempts(source);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...readAttempts('[]'), sets: courseAttempts.map((set) => ({ ...set, errors: [] })) };
  }
}

/** The sets of a program to draw. A mistyped one goes to `refuse`, and is left out. */
export function setsToDraw(
  source: string,
  { set, all }: SetChoice,
  refuse: (problems: readonly Problem[]) => void,
): SetToDraw[] {
  if (!source.includes(entryPoint))
    throw new InputError(`this file has no ${entryPoint}. To draw any turtle program, use "tortile turtle".`);
  const file = listsOf(source);
  if (set === undefined && !all && ownCall.test(source))
    return [{ name: file.drawn.at(0) ?? 'attempt', placements: [], argument: undefined }];
  // Code may compute a list, or a helper file may hold it.
  const isComputed =
    set !== undefined &&
    /^\w+$/.test(set) &&
    !file.sets.some(({ name }) => name === set) &&
    new RegExp(`^${set} *=`, 'm').test(source);
  if (isComputed) return [{ name: set, placements: [], argument: set }];
  return (all ? file.sets : [chooseSet(file, set)]).flatMap(({ name, placements, errors }) => {
    if (errors.length > 0) refuse(errors);
    // The program's own variable counts, since code may have changed it.
    return errors.length > 0
      ? []
      : { name, placements, argument: `globals().get(${JSON.stringify(name)}, ${argumentOf(placements)})` };
  });
}

/** The window after a call of `draw_attempt`, without the turtle. Without `guides`, it has only what the call drew. */
export function sceneOfRun({ drawing }: RunResult, guides: boolean = true): Scene {
  return drawingScene({
    ...drawing,
    items: drawing.items.filter((item) => item.turtle === undefined && (guides || item.inCall)),
  });
}
