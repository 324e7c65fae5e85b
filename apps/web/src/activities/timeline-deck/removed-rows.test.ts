import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RemovedRows } from './removed-rows.ts';

test('rows that are removed and put back, in any order, keep their order', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.boolean(), fc.nat())), (steps) => {
      const removed = new RemovedRows<number>();
      const undos = [];
      let rows = [0, 1, 2, 3, 4, 5];
      for (const [isUndo, choice] of steps) {
        if (rows.length === 0 || (isUndo && undos.length > 0)) rows = undos.splice(choice % undos.length, 1)[0](rows);
        else {
          const index = choice % rows.length;
          undos.push(removed.add(rows.splice(index, 1)[0], index));
        }
      }
      for (const undo of undos) rows = undo(rows);
      expect(rows).toEqual([0, 1, 2, 3, 4, 5]);
    }),
  );
});
