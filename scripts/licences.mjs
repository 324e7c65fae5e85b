// The notices that must travel with a bundle: those of the npm packages in it, the font's, and the word list's.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './workspace.mjs';

const data = {
  Tortile: 'LICENSE',
  'The Nunito font': 'packages/core/font/OFL.txt',
  'The Arimo, Tinos and Cousine fonts': 'packages/core/font/OFL-standard.txt',
  'The word list': 'activities/words/WORDS-LICENCE.txt',
};

function noticeOf(folder) {
  const { name, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((entry) => /^licen[sc]e/i.test(entry));
  return [name, file ? readFileSync(join(folder, file), 'utf8') : `Licence: ${license}`];
}

/** The text of licences.txt for a bundle, from the paths of the files that went into it. */
export function licencesOf(files) {
  const folders = new Set(
    files.flatMap((file) => /^[^\0]*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(file)?.[0] ?? []),
  );
  const notices = [
    ...Object.entries(data).map(([name, file]) => [name, readFileSync(join(root, file), 'utf8')]),
    ...[...folders].sort().map(noticeOf),
  ];
  return notices.map(([name, text]) => `${name}\n${'='.repeat(name.length)}\n\n${text.trim()}\n`).join('\n\n');
}
