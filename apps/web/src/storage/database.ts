import { type IDBPDatabase, openDB, type StoreNames } from 'idb';
import { notices } from '../shell/notices.svelte.ts';
import { keyPrefix } from './remembered.svelte.ts';
import type { Stores, Transaction } from './types.ts';
import { upgrades } from './upgrades.ts';

const storeNames: StoreNames<Stores>[] = ['entries', 'heads', 'actions', 'fields', 'thumbnails', 'results'];

/** The errors of a connection that the browser has closed. Safari closes idle ones with no event. */
const connectionErrors = ['InvalidStateError', 'UnknownError'];

const waiting = { text: 'Close your other Tortile tabs, so that this one can open your library.', isProblem: true };

let opening: Promise<IDBPDatabase<Stores>> | undefined;

/** Whether version 1 left anything outside this database. An old tab can still write there after the upgrade. */
async function hasOlderStores(): Promise<boolean> {
  const pattern = new RegExp(`^${keyPrefix}(records:|tortoise-programs$)`);
  if (Object.keys(localStorage).some((key) => pattern.test(key))) return true;
  return (await indexedDB.databases?.())?.some(({ name }) => name === 'tortile-words') ?? true;
}

async function open(): Promise<IDBPDatabase<Stores>> {
  const database = await openDB<Stores>('tortile', upgrades.length, {
    upgrade(upgrading, from, _to, transaction) {
      const runAll = async (): Promise<void> => {
        for (const upgrade of upgrades.slice(from)) await upgrade(upgrading, transaction);
      };
      // An upgrade that fails is undone whole. The open request reports it.
      Promise.all([runAll().catch(() => transaction.abort()), transaction.done]).catch(() => undefined);
    },
    blocked: () => notices.add(waiting),
    blocking() {
      database.close();
      opening = undefined;
    },
  });
  notices.dismiss(waiting);
  try {
    if (await hasOlderStores()) {
      const { moveOlderStores } = await import('./older-stores.ts');
      await moveOlderStores((work) => run(database, 'readwrite', work));
    }
  } catch {
    // They are left where they are, for the next visit to move.
  }
  return database;
}

async function run<Mode extends IDBTransactionMode, Value>(
  database: IDBPDatabase<Stores>,
  mode: Mode,
  work: (transaction: Transaction<Mode>) => Promise<Value>,
): Promise<Value> {
  const transaction = database.transaction(storeNames, mode);
  const working = work(transaction).catch((error: unknown) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  return (await Promise.all([working, transaction.done]))[0];
}

/** Runs some work on the library, which takes effect whole or not at all. It is run again if the connection was lost. */
export async function transact<Mode extends 'readonly' | 'readwrite', Value>(
  mode: Mode,
  work: (transaction: Transaction<Mode>) => Promise<Value>,
): Promise<Value> {
  for (let isRetry = false; ; isRetry = true) {
    const connection = (opening ??= open());
    let database: IDBPDatabase<Stores> | undefined;
    try {
      database = await connection;
      return await run(database, mode, work);
    } catch (error) {
      const isLost = connectionErrors.includes((error as Error | null)?.name ?? '');
      if (isLost) database?.close();
      if ((isLost || !database) && opening === connection) opening = undefined;
      if (!isLost || isRetry) throw error;
    }
  }
}
