// What a platform runs inside its realm. `installPython` and `createRuntime` use nothing outside their own bodies, so
// their source text can be sent to a realm that loads no modules.
export { installPython } from './install.ts';
export { pythonFiles } from './files.ts';
export type { Pyodide } from './pyodide.ts';
export { createRuntime, type Runtime, type RuntimeHost } from './runtime.ts';
