// Writes the files of python/ into one module, so that any bundler can carry them. Run it after changing one of them.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

const folder = new URL('../python/', import.meta.url);
const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => path.endsWith('.py'))
  .sort();
const entries = paths.map((path) => {
  const text = readFileSync(new URL(path, folder), 'utf8').replaceAll('\r\n', '\n');
  return `  '${path}': ${JSON.stringify(text)},\n`;
});
writeFileSync(
  new URL('../src/runtime/sources.generated.ts', import.meta.url),
  `// Written by scripts/embed.mjs from python/.\nexport const sources: Readonly<Record<string, string>> = {\n${entries.join('\n')}};\n`,
);
