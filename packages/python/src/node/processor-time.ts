const leastWaitMs = 250;

/** A process's processor time in milliseconds, or 0 where the system does not tell. */
async function processorMs(pid: number): Promise<number> {
  try {
    const { default: pidusage } = await import('pidusage');
    return (await pidusage(pid)).ctime;
  } catch {
    return 0;
  }
}

/**
 * Calls `onPassed` once a process that has used `from` milliseconds of processor time has used `until`. The system is
 * first asked when that much time has passed on the clock, so most runs never need it. Returns a way to stop watching.
 */
export function watchProcessorTime(pid: number, from: number, until: number, onPassed: () => void): () => void {
  let timer: NodeJS.Timeout | undefined;
  function wait(used: number): void {
    timer = setTimeout(
      () => void look(),
      Math.min(Math.max(until - Math.max(used, from), leastWaitMs), 2 ** 30),
    ).unref();
  }
  async function look(): Promise<void> {
    const used = await processorMs(pid);
    if (!timer) return;
    if (used < until) wait(used);
    else onPassed();
  }
  wait(from);
  return () => {
    clearTimeout(timer);
    timer = undefined;
  };
}
