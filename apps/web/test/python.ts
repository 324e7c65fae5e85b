import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { loadFonts } from '@tortile/core/fonts';
import { packLink, toSavedDocument } from '@tortile/engine';
import { drawingScene, type Program } from '@tortile/python';
import { nodeSandbox } from '@tortile/python/node';
import { documentOf, pythonStudio } from '@tortile/python-studio';
import { renderSvg } from '@tortile/render-svg';
import { buildSync } from 'esbuild';
import type * as harness from './python-harness.ts';

declare global {
  interface Window {
    harness: typeof harness;
  }
}

/** A script that gives a page `window.harness`. */
export function harnessScript(): string {
  const { outputFiles } = buildSync({
    entryPoints: [fileURLToPath(new URL('python-harness.ts', import.meta.url))],
    bundle: true,
    write: false,
    conditions: ['@tortile/source'],
    globalName: 'harness',
    logLevel: 'error',
  });
  return `(() => { ${outputFiles[0].text}; window.harness = harness; })()`;
}

const filesIn = (folder: string) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));

/** The programs that are checked against Tk, each with the picture that one of them uses. */
function tkPrograms(): Program[] {
  const files = filesIn('test/fixtures/turtle');
  const pictures = Object.fromEntries(Object.entries(files).filter(([name]) => name.endsWith('.gif')));
  const mains = Object.keys(files).filter((name) => name.endsWith('.py'));
  return mains.map((main) => ({ main, files: { [main]: files[main], ...pictures } }));
}

/** The studio's examples that end by themselves. */
function examplePrograms(): Program[] {
  return Object.entries(filesIn('apps/web/src/activities/python/examples'))
    .filter(([name, bytes]) => name.endsWith('.py') && !/listen\(|input\(|tkinter/.test(`${bytes}`))
    .map(([main, bytes]) => ({ main, files: { [main]: bytes } }));
}

export const linkTo = ({ main, files }: Program) =>
  packLink(toSavedDocument(pythonStudio, { ...documentOf(files, main), seed: 0 }));

/** A link to each program, and the SVG and printed text that the command line's sandbox makes of it. */
async function expectedOf(programs: readonly Program[]) {
  const sandbox = nodeSandbox({ size: 1 });
  const expectedOfOne = async (program: Program) => {
    const { drawing, output } = await sandbox.run(program, { limits: { seconds: 100 } });
    await loadFonts(drawingScene(drawing));
    return { program, link: linkTo(program), drawing, output, svg: renderSvg(drawingScene(drawing)) };
  };
  return Promise.all(programs.map(expectedOfOne)).finally(() => sandbox.close());
}

const known: Partial<Record<'tk' | 'examples', ReturnType<typeof expectedOf>>> = {};

/** What a set of programs should give. Test files that share a process work it out once. */
export const expected = (set: keyof typeof known) =>
  (known[set] ??= expectedOf(set === 'tk' ? tkPrograms() : examplePrograms()));
