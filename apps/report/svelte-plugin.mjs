import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const inPackage = (path) => fileURLToPath(new URL(path, import.meta.url));
const cache = inPackage('node_modules/.cache/svelte');
const toolchain = ['node_modules/svelte/package.json', 'svelte-plugin.mjs'].map((file) =>
  readFileSync(inPackage(file)),
);

async function compile(filename, source, esbuild) {
  const svelte = await import('svelte/compiler');
  if (filename.endsWith('.svelte')) return svelte.compile(source, { filename, runes: true, css: 'injected' }).js.code;
  const { code } = await esbuild.transform(source, { loader: 'ts' });
  return svelte.compileModule(code, { filename }).js.code;
}

/** Lets esbuild bundle the report. Compiling takes seconds, and `node tortile` builds often, so the results are kept. */
export const sveltePlugin = {
  name: 'svelte',
  setup({ onLoad, esbuild }) {
    mkdirSync(cache, { recursive: true });
    onLoad({ filter: /\.svelte(\.ts)?$/ }, async ({ path }) => {
      const [name, source] = [basename(path), readFileSync(path, 'utf8')];
      const kept = join(
        cache,
        createHash('sha256')
          .update([...toolchain, name, source].join())
          .digest('hex'),
      );
      try {
        return { contents: readFileSync(kept) };
      } catch {
        const contents = await compile(name, source, esbuild);
        // Another build may be reading.
        writeFileSync(`${kept}.${process.pid}`, contents);
        renameSync(`${kept}.${process.pid}`, kept);
        return { contents };
      }
    });
  },
};
