import { join } from 'node:path';

/** For a command that uses no network. Reading a machine's extra certificates doubles the time that Node takes to start. */
export const offline = { NODE_EXTRA_CA_CERTS: undefined };

/** Has a command run a script before its own. */
export const preloading = (script: string) => ({ NODE_OPTIONS: `--require ${JSON.stringify(script)}` });

/** For a command whose test is not about work done at once. Each further Python process compiles the engine again. */
export const oneCore = preloading(join(import.meta.dirname, 'one-core.cjs'));
