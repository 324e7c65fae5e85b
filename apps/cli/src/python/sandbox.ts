import type { Sandbox } from '@tortile/python';
import { nodeSandbox } from '@tortile/python/node';
import { deferInterrupts } from '../output.ts';

/** Lends `work` a sandbox. Its processes end with the work, or with this one, as after Ctrl-C. */
export async function withSandbox<Value>(work: (sandbox: Sandbox) => Promise<Value>): Promise<Value> {
  // A signal then ends this process through `exit`, where the sandbox kills its children.
  deferInterrupts();
  const sandbox = nodeSandbox();
  try {
    return await work(sandbox);
  } finally {
    sandbox.close();
  }
}
