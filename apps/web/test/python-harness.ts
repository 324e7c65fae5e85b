// Runs in a page of the built app, under its policy, so that tests can call the browser's sandbox directly.
import type { Program, Sandbox } from '@tortile/python';
import { PyodideDownload, pyodideVersion, webSandbox } from '@tortile/python/web';

/** A program as JSON: a file that is not text is a list of its bytes. */
export interface SentProgram {
  readonly main: string;
  readonly files: Record<string, string | number[]>;
}

let opening: Promise<Sandbox> | undefined;
const sandbox = () => (opening ??= open());

/** It starts from what the app has kept, if anything. */
async function open() {
  const cache = await caches.open('tortile-on-demand');
  const download = new PyodideDownload(new URL(`python/${pyodideVersion}/`, document.baseURI), { cache });
  return webSandbox(await download.files(), { cache });
}

function programOf({ main, files }: SentProgram): Program {
  const entries = Object.entries(files).map(([name, file]) => [
    name,
    Array.isArray(file) ? Uint8Array.from(file) : file,
  ]);
  return { main, files: Object.fromEntries(entries) };
}

/** Plays a program with a script, and then with a driver that takes the same steps and ends with a call. */
export async function play(program: SentProgram, steps: string[], call: string) {
  const options = { answers: ['yes'], python: 3 } as const;
  return (await sandbox()).session(programOf(program), async (session) => ({
    scripted: (await session.run({ ...options, script: steps.join(';') })).output,
    driven: await session.drive(options, async (driver) => {
      const moments = await Promise.all([
        ...steps.map((step) => driver.do(step)),
        driver.call(call),
        driver.do('tick'),
      ]);
      return moments.map(({ state, output, errors }) => ({ state, output, errors }));
    }),
    canSuspend: 'Suspending' in WebAssembly,
  }));
}

export async function run(program: SentProgram, options?: Parameters<Sandbox['run']>[1]) {
  return (await sandbox()).run(programOf(program), options);
}
