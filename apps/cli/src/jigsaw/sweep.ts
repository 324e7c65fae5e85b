import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

const picturesPerSweep = 4;

/**
 * Gives a function to call after each picture of a batch, which keeps the batch's memory level. Left alone, V8 enlarges
 * its young generation as a run goes on, and the encoded pictures that wait there to be collected add tens of megabytes.
 * Collecting the whole heap takes longer than drawing a light picture, so only every `picturesPerFullSweep` does that.
 */
export function startSweeping(picturesPerFullSweep: number = 8): () => void {
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('globalThis.gc') as ((options?: { type: 'minor' }) => void) | undefined;
  let pictures = 0;
  return () => {
    if (++pictures % picturesPerFullSweep === 0) collect?.();
    else if (pictures % picturesPerSweep === 0) collect?.({ type: 'minor' });
  };
}
