import * as v from 'valibot';
import type { Parts } from '../activity.ts';
import { seenBy } from '../frame.ts';
import type { Session } from '../session.ts';

/** What a reload brings back besides the save. It stays on this device, and travels in no file or link. */
export interface SavedView {
  readonly isPaused?: boolean;
  /** Someone else began the game, or its deal had been played before. */
  readonly isUnranked?: boolean;
  /** The fields of the `ui` that the activity's `savedUi` and `preferences` pick. */
  readonly ui?: object;
}

const viewSchema = v.object({
  isPaused: v.optional(v.boolean()),
  isUnranked: v.optional(v.boolean()),
  ui: v.optional(v.looseObject({})),
});

/** The fields of a value that a schema picks. There are none if they do not fit it, as a view is not worth an error. */
export function pickFields<Fields>(
  schema: v.GenericSchema<unknown, Fields> | undefined,
  value: unknown,
): Partial<Fields> {
  const result = schema && v.safeParse(schema, value);
  return result?.success ? result.output : {};
}

export function readView(stored: unknown): SavedView {
  return pickFields(viewSchema, stored);
}

/** A game's first `ui`, with the person's preferences and then what was saved with the game. */
export function restoreUi<P extends Parts>(session: Session<P>, preferences: object, saved: unknown): P['ui'] {
  const { activity } = session;
  const { schemas } = activity;
  const fresh = activity.startUi(seenBy(session));
  const kept = { ...preferences, ...pickFields(schemas.preferences, saved), ...pickFields(schemas.savedUi, saved) };
  return Object.keys(kept).length > 0 ? { ...(fresh as object), ...kept } : fresh;
}
