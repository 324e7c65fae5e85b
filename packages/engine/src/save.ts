import { InputError } from '@tortile/core';
import { validate } from '@tortile/core/json';
import * as v from 'valibot';
import type { Activity, Migration, Parts } from './activity.ts';
import { actionsOf, replayActions, type Session } from './session.ts';
import type { Tool } from './tool.ts';

/** A game as it is stored: what was dealt, and every move since. */
export interface Save {
  readonly format: 'tortile-save';
  readonly version: number;
  readonly activity: string;
  /** How many of the activity's migrations it has had; none unless given. */
  readonly revision?: number;
  readonly setup: unknown;
  readonly actions: readonly unknown[];
  readonly helped?: boolean;
  /** Milliseconds of play, which can be past the last action. */
  readonly time?: number;
  /** In a link to a daily game, its day, as YYYY-MM-DD. */
  readonly day?: string;
}

/** A tool's document as it is stored. */
export interface SavedDocument {
  readonly format: 'tortile-document';
  readonly version: number;
  readonly tool: string;
  /** How many of the tool's migrations it has had; none unless given. */
  readonly revision?: number;
  readonly document: unknown;
}

/** The largest save or document file that is read, in bytes. */
export const mostSaveBytes: number = 100_000_000;

const version = 1;

/** Whole milliseconds of play, for the schema of an action that carries a time. */
export const timeSchema: v.GenericSchema<number> = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const revisionSchema = v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(0)));

const storedSchema = v.variant('format', [
  v.object({
    format: v.literal('tortile-save'),
    version: v.literal(version),
    activity: v.string(),
    revision: revisionSchema,
    setup: v.unknown(),
    actions: v.array(v.unknown()),
    helped: v.optional(v.boolean()),
    time: v.optional(timeSchema),
    day: v.optional(v.string()),
  }),
  v.object({
    format: v.literal('tortile-document'),
    version: v.literal(version),
    tool: v.string(),
    revision: revisionSchema,
    document: v.unknown(),
  }),
]);

/** Checks the envelope of a save or a document, given as parsed JSON. One from a newer release is refused. */
export function readStored(json: unknown): Save | SavedDocument {
  const claimed = Object(json) as Partial<Save | SavedDocument>;
  if (claimed.format !== 'tortile-save' && claimed.format !== 'tortile-document') {
    throw new InputError('this is not a Tortile save. Choose a file that "Save to a file" made.');
  }
  if (typeof claimed.version === 'number' && claimed.version > version) {
    throw new InputError(
      `this was saved by a newer Tortile (format ${claimed.version}; this one reads ${version}). Update Tortile to open it.`,
    );
  }
  return describeDamage(() => validate(storedSchema, json));
}

/** The id of the activity or tool that something stored belongs to. */
export function ownerOf(stored: Save | SavedDocument): string {
  return stored.format === 'tortile-save' ? stored.activity : stored.tool;
}

function describeDamage<Value>(read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) throw new InputError(`this save is damaged: ${error.message}`);
    throw error;
  }
}

/** The `revision` field of something stored now. It is left out until there is a migration. */
function revisionAfter(migrations: readonly unknown[] = []): { revision?: number } {
  return migrations.length > 0 ? { revision: migrations.length } : {};
}

/** Runs the migrations that something stored has not had. */
function migrate<Stored>(stored: Stored, revision: number = 0, migrations: readonly Migration<Stored>[] = []): Stored {
  if (revision > migrations.length) {
    throw new InputError(
      `this was saved by a newer Tortile (revision ${revision}; this one reads ${migrations.length}). Update Tortile to open it.`,
    );
  }
  return migrations.slice(revision).reduce((older, migration) => {
    try {
      return migration.migrate(older);
    } catch {
      throw new InputError(`this save is damaged: it could not be brought up to date (${migration.name}).`);
    }
  }, stored);
}

/** A game as plain data. */
export function toSave(session: Session<Parts>, time: number = 0): Save {
  const { activity, setup, helped } = session;
  return {
    format: 'tortile-save',
    version,
    activity: activity.id,
    ...revisionAfter(activity.migrations),
    setup,
    actions: actionsOf(session),
    ...(helped && { helped }),
    ...(time > 0 && { time }),
  };
}

/** Opens a save by replaying it through the rules. Throws an `InputError` that names the first thing wrong. */
export function openSave<P extends Parts>(activity: Activity<P>, json: unknown): Session<P> {
  const save = readStored(json);
  if (save.format !== 'tortile-save' || save.activity !== activity.id) throw belongsElsewhere(save, activity.id);
  const { setup, actions } = migrate({ setup: save.setup, actions: save.actions }, save.revision, activity.migrations);
  return { ...describeDamage(() => replayActions(activity, setup, actions)), helped: save.helped ?? false };
}

/** A tool's document in its envelope. */
export function toSavedDocument<Document>(tool: Tool<Document>, document: Document): SavedDocument {
  return { format: 'tortile-document', version, tool: tool.id, ...revisionAfter(tool.migrations), document };
}

/** Opens a tool's document. Throws an `InputError` that names the first thing wrong. */
export function openDocument<Document>(tool: Tool<Document>, json: unknown): Document {
  const saved = readStored(json);
  if (saved.format !== 'tortile-document' || saved.tool !== tool.id) throw belongsElsewhere(saved, tool.id);
  const document = migrate(saved.document, saved.revision, tool.migrations);
  return describeDamage(() => validate(tool.schema, document, 'document'));
}

function belongsElsewhere(stored: Save | SavedDocument, id: string): InputError {
  return new InputError(`this was saved by "${ownerOf(stored).slice(0, 40)}", not by "${id}". Open it there.`);
}
