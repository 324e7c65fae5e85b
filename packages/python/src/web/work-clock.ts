/**
 * Stands in for processor time, which a browser does not tell. It gives milliseconds, and is read once for each step of
 * work: some 3,000 of Python's jumps and calls. It uses nothing outside its own body, so it can be sent as source text.
 */
export function workClock(now: () => number): () => number {
  /** What a step of plain arithmetic takes on a quick machine. */
  const stepMs = 0.25;
  const recent = [0, 0, 0, 0];
  let steps = 0;
  let last = now();
  let spent = 0;
  return () => {
    const time = now();
    recent[steps++ % recent.length] = time - last;
    last = time;
    // Steps full of long builtins are all slow, and cost more. A pause or a busy machine delays only a step here and there.
    return (spent += Math.max(stepMs, Math.min(...recent)));
  };
}
