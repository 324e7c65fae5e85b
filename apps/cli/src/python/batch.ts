// The one loop of every command that runs a class's programs.
import { InputError } from '@tortile/core';
import pMap from 'p-map';
import { startSweeping } from '../jigsaw/sweep.ts';
import { showProgress } from '../terminal.ts';

/** What to do with each item of a batch. */
export interface Batch<Item, Row> {
  /** For the line of progress, such as "Marking". */
  readonly verb: string;
  readonly atOnce: number;
  /** Work that makes several pictures calls `sweep` after each, to keep the memory level. */
  work(item: Item, index: number, sweep: () => void): Promise<Row>;
  /** The row of an item whose work threw an `InputError`. That stops no other item, as any other failure does. */
  failed(item: Item, error: InputError, index: number): Row;
}

/** Works through the items, some at once, and gives a row for each in their order. */
export function runBatch<Item, Row>(items: readonly Item[], batch: Batch<Item, Row>): Promise<Row[]> {
  const sweep = startSweeping();
  let done = 0;
  async function rowOf(item: Item, index: number): Promise<Row> {
    try {
      return await batch.work(item, index, sweep);
    } catch (error) {
      if (error instanceof InputError) return batch.failed(item, error, index);
      throw error;
    } finally {
      sweep();
      showProgress(batch.verb, ++done, items.length);
    }
  }
  return pMap(items, rowOf, { concurrency: batch.atOnce });
}
