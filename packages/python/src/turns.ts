/** Does `work` on each value in order, with at most `atOnce` under way. The first failure ends it. */
export async function inTurns<Value>(
  values: readonly Value[],
  atOnce: number,
  work: (value: Value, index: number) => Promise<void>,
): Promise<void> {
  const waiting = [...values.entries()].reverse();
  async function takeTurns(): Promise<void> {
    try {
      for (let next = waiting.pop(); next; next = waiting.pop()) await work(next[1], next[0]);
    } finally {
      waiting.length = 0;
    }
  }
  await Promise.all(Array.from({ length: atOnce }, takeTurns));
}
