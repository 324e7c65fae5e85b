import type { Change } from './snapshot.ts';
import type { Entry, Reading, Transaction } from './types.ts';

/** An entry with everything that belongs to it. */
export interface WholeEntry {
  readonly entry: Entry;
  /** The save or the document, as a file holds it. */
  readonly stored: object;
  readonly thumbnail?: string;
}

/** The keys of an entry's actions after the first `kept`, or of all its fields. An array sorts after every other key. */
function partsOf(key: string, kept: number = 0): IDBKeyRange {
  return IDBKeyRange.bound([key, kept + 1], [key, []]);
}

/** An entry's save or document, put together as a file would hold it. */
export async function readContents(transaction: Reading, { key, extras }: Entry): Promise<object> {
  const head = (await transaction.objectStore('heads').get(key)) ?? {};
  if ('actions' in head) {
    const { helped, time } = extras ?? {};
    const actions = await transaction.objectStore('actions').getAll(partsOf(key));
    return { ...head, actions, ...(helped && { helped }), ...(time && { time }) };
  }
  const document = 'document' in head && Object(head.document);
  for (const { name, value } of await transaction.objectStore('fields').getAll(partsOf(key))) {
    if (value === undefined) delete document[name];
    else document[name] = value;
  }
  return head;
}

export async function readWhole(transaction: Reading, entry: Entry): Promise<WholeEntry> {
  const thumbnail = await transaction.objectStore('thumbnails').get(entry.key);
  return { entry, stored: await readContents(transaction, entry), thumbnail };
}

export async function writeEntry(transaction: Transaction, entry: Entry): Promise<void> {
  await transaction.objectStore('entries').put(entry, entry.key);
}

export async function writeChange(transaction: Transaction, key: string, change: Change): Promise<void> {
  const actions = transaction.objectStore('actions');
  const fields = transaction.objectStore('fields');
  if (change.head) {
    await transaction.objectStore('heads').put(change.head, key);
    await fields.delete(partsOf(key));
  }
  await actions.delete(partsOf(key, change.kept));
  // Each is made in a function of its own, so that one that throws leaves no other promise unwatched.
  await Promise.all([
    ...change.actions.map(async (action, index) => actions.put(action, [key, change.kept + index + 1])),
    ...(change.fields ?? []).map(async (field) => fields.put(field, [key, field.name])),
  ]);
}

/** Stores an entry whole, over any with its key. */
export async function writeWhole(transaction: Transaction, { entry, stored, thumbnail }: WholeEntry): Promise<void> {
  const { actions, helped, time, ...rest } = stored as { actions?: unknown[]; helped?: boolean; time?: number };
  const extras = actions && { helped, time };
  await writeEntry(transaction, { ...entry, extras, pictured: thumbnail ? Date.now() : undefined });
  const head = actions ? { ...rest, actions: [] } : stored;
  await writeChange(transaction, entry.key, { head, kept: 0, actions: actions ?? [] });
  const thumbnails = transaction.objectStore('thumbnails');
  await (thumbnail ? thumbnails.put(thumbnail, entry.key) : thumbnails.delete(entry.key));
}

/** Removes an entry for good. Its result stays. */
export async function erase(transaction: Transaction, key: string): Promise<void> {
  for (const name of ['entries', 'heads', 'thumbnails'] as const) await transaction.objectStore(name).delete(key);
  for (const name of ['actions', 'fields'] as const) await transaction.objectStore(name).delete(partsOf(key));
}
