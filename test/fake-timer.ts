/** A `Timer` that moves only when it is told to. */
export function fakeTimer() {
  let now = 0;
  const waiting = new Set<{ at: number; run: () => void }>();
  const letPromisesRun = () => new Promise((resolve) => setImmediate(resolve));
  return {
    now: () => now,
    after(milliseconds: number, run: () => void) {
      const timeout = { at: now + milliseconds, run };
      waiting.add(timeout);
      return () => void waiting.delete(timeout);
    },
    /** Uses time up, as slow work does, and runs nothing. */
    spend: (milliseconds: number) => void (now += milliseconds),
    async pass(milliseconds: number) {
      const end = now + milliseconds;
      for (;;) {
        await letPromisesRun();
        const [next] = [...waiting].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
        if (!next) break;
        waiting.delete(next);
        now = Math.max(now, next.at);
        next.run();
      }
      now = Math.max(now, end);
    },
  };
}
