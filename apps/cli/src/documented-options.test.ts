import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { owners } from './owners.ts';

const pages = {
  bagels: 'codebreaker',
  mastermind: 'codebreaker',
  boggle: 'words',
  scrabble: 'words',
  qubic: 'tic-tac-toe',
  tetris: 'falling-blocks',
};

test.each(Object.keys(owners))('if %s is a game, its page in the manual names every option', async (id) => {
  const { schemas } = await owners[id]();
  if (!schemas) return;
  const page = readFileSync(`docs/${pages[id] ?? id}.md`, 'utf8');
  expect(Object.keys(schemas.options.entries).filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});
