import { mkdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { CompilerState, Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { expect, test } from 'vitest';
import { libraries } from './packages.ts';

const out = resolve('test/release/out');
mkdirSync(out, { recursive: true });

function configOf(folder: string, types: string) {
  const compilerOptions = { target: 'es2023', module: 'nodenext', types: [], skipLibCheck: true, strict: true };
  return ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: `${folder}/package.json`,
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: types,
      newlineKind: 'lf',
      compiler: { overrideTsconfig: { compilerOptions, files: [types] } },
      apiReport: {
        enabled: true,
        reportFileName: 'entry',
        reportFolder: out,
        reportTempFolder: out,
        includeForgottenExports: true,
      },
      messages: {
        extractorMessageReporting: { default: { logLevel: 'none' } },
        tsdocMessageReporting: { default: { logLevel: 'none' } },
      },
    },
  } as Parameters<typeof ExtractorConfig.prepare>[0]);
}

const allTypes = libraries.flatMap(({ entries }) => entries.map(({ types }) => types));
const compilerState = CompilerState.create(configOf(libraries[0].folder, allTypes[0]), {
  additionalEntryPoints: allTypes,
});

function reportOf(folder: string, types: string) {
  Extractor.invoke(configOf(folder, types), {
    compilerState,
    localBuild: true,
    messageCallback: (message) => (message.handled = true),
  });
  return /```ts\n(.*)```/s.exec(readFileSync(`${out}/entry.api.md`, 'utf8'))![1];
}

test.each(libraries)(
  'the API of $name is as its report says, and every export has a doc comment',
  async ({ name, folder, entries }) => {
    const sections = entries.map(({ specifier, types }) => {
      const report = reportOf(folder, types);
      // An overload shares the comment of the function's first signature.
      const isOverload = (line: string) => report.includes(`// @public\n${/^export function \w+[(<]/.exec(line)?.[0]}`);
      expect
        .soft(
          (report.match(/(?<=\/\/ @public \(undocumented\)\n)export .*/g) ?? []).filter((line) => !isOverload(line)),
        )
        .toEqual([]);
      const declarations = report.replace(/^ *\/\/.*\n/gm, '').trim();
      return `## ${specifier}\n\n\`\`\`ts\n${declarations}\n\`\`\`\n`;
    });
    const heading = `# The API of @tortile/${name}\n\n\`pnpm api\` writes this file. Later releases may add to it, but break nothing in it.\n`;
    await expect([heading, ...sections].join('\n')).toMatchFileSnapshot(`${folder}/api.md`);
  },
);
