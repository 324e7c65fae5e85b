// Runs in a page of the built app, under its policy, so that tests can call the browser's sandbox directly.
import type { Program, Sandbox } from '@tortile/python';
import { PyodideDownload, pyodideVersion, webSandbox } from '@tortile/python/web';

/** A program as JSON: a file that is not text is a list of its bytes. */
export interface SentProgram {
  readonly main: string;
  readonly files: Record<string, string | number[]>;
}

let opening: Promise<Sandbox> | undefined;
const sandbox = () =>
  (opening ??= new PyodideDownload(new URL(`python/${pyodideVersion}/`, document.baseURI)).files().then(webSandbox));

function programOf({ main, files }: SentProgram): Program {
  const entries = Object.entries(files).map(([name, file]) => [
    name,
    Array.isArray(file) ? Uint8Array.from(file) : file,
  ]);
  return { main, files: Object.fromEntries(entries) };
}

/** Takes each script in turn, and gives how the program stood after it. */
export async function drive(program: SentProgram, scripts: string[]) {
  return (await sandbox()).drive(programOf(program), { answers: ['yes'] }, async (driver) => {
    const moments = [];
    for (const script of scripts) moments.push(await driver.do(script));
    return moments.map(({ state, output, errors }) => ({ state, output, errors }));
  });
}

export async function run(program: SentProgram, options?: Parameters<Sandbox['run']>[1]) {
  return (await sandbox()).run(programOf(program), options);
}
