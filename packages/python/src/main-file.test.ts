import { expect, test } from 'vitest';
import { chooseMain, definitionLine, importsIn, mentionsOf } from './index.ts';

test('imports are found in statements, and not in strings or comments', () => {
  const source = `"""\nimport a\n"""\nimport os.path as p, sys; import re # import b\nif x: from math import (\n  pi)\ns = 'c; import d'\nfrom . import e\nimportant = 1`;
  expect(importsIn(source).map(({ module, line }) => `${module}:${line}`)).toEqual(['os:4', 'sys:4', 're:4', 'math:5']);
});

test('a program mentions the modules that it imports, in packages too', () => {
  const mentions = mentionsOf('import turtle\nfrom parts import house\nfrom . import sky\nfrom art.cats import *');
  const yes = ['parts.py', 'parts/house.py', 'parts/__init__.py', 'sky.py', 'art/cats.py'];
  expect([...yes, 'house.py', 'turtle.py'].filter(mentions)).toEqual(yes);
});

test('a definition is found on its line', () => {
  expect(definitionLine('"""\ndef star(size): draws\n"""\ndef star(size):', 'star')).toBe(4);
  expect(definitionLine('def stars():\n  star == 1', 'star')).toBeUndefined();
});

const star = 'def star(): pass';
const both = { defines: ['star', 'moon'] };
const drawn = (name) => `def ${name}(size):\n\n    circle(size)\n`;
const starter =
  'def star(size):\r\n    """Draws it."""\r\n\r\ndef moon(size) -> list:  # Yours\r\n    return []\r\nstar(5)\r\n';
test.each([
  [{ 'a.py': star, 'main.py': 'import a' }, { defines: 'star' }, 'a.py'],
  [{ 'a.py': star, 'template.py': star }, { defines: 'star' }, 'a.py'],
  [{ 'a.py': `${star}\ndef moon(): pass`, 'b.py': star }, { defines: ['star', 'moon'] }, 'a.py'],
  [{ 'final 3.py': '', 'final.py': '', 'final2.py': '' }, { prefers: ['final3', 'final2', 'final'] }, 'final 3.py'],
  [{ 'game.py': 'import final_art', 'final_art.py': '' }, { prefers: ['final'] }, 'game.py'],
  [{ 'game.py': '', 'test_game.py': 'import game' }, {}, 'game.py'],
  [{ 'a.py': 'import tkinter', 'b.py': '' }, {}, 'a.py'],
  [{ 'a.py': drawn('star'), 'z.py': starter }, both, 'a.py'],
  [{ 'a.py': drawn('star') + drawn('moon'), 'z.py': starter }, both, 'a.py'],
  [
    { 'a.py': `from sky import *\n${drawn('star')}`, 'sky.py': drawn('moon'), 'old.py': drawn('star') + drawn('moon') },
    both,
    'a.py',
  ],
  [{ 'a.py': `from sky import moon\n${drawn('star')}`, 'sky.py': drawn('moon'), 'z.py': drawn('star') }, both, 'a.py'],
  [{ 'a.py': drawn('star') + drawn('moon'), 'demo.py': 'from a import *' }, both, 'a.py'],
  [{ 'v1.py': '', 'v2.py': '' }, {}, 'v2.py'],
])('of %j, with %j, the main file is %s', (files, wanted, main) => {
  const sources = Object.entries(files).map(([name, text]) => ({ name, text }));
  expect(chooseMain(sources, wanted)?.main.name).toBe(main);
});
