import { readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { nodeSandbox } from './index.ts';

const sandbox = nodeSandbox({ size: 1 });
afterAll(() => sandbox.close());

/** Damages a Python 2 program at random. Each copy must compile with its last line in place, or be a located syntax error. */
const fuzzer = String.raw`
import random, re, warnings
from tortile.python2 import parse_python2
warnings.simplefilter("ignore")
lines = open("sample.txt").read().split("\n")
extras = ["print", "exec", "raise", "lambda", "def", "global x", "ur'", "0", "09", "L", "<>", ">>", "\x60", "\\\n", "\f", "\0", "é", '"""', *"()[]{},:;*=#'\t\n "]
compiled = refused = 0
for _ in range(int(input())):
    first = random.randrange(len(lines))
    words = re.findall(r"\w+|\W", "\n".join(lines[first : first + random.randint(1, 4)]) + "\n")
    for _ in range(random.randint(0, 3)):
        at = random.randrange(len(words))
        words[at : at + random.randint(0, 1)] = [random.choice(extras + words + [""] * 20)]
    text = "".join(words) + "\n\nlast_line\n"
    try:
        tree, _ = parse_python2(text, "a.py", lambda tree: None)
        compile(tree, "a.py", "exec")
        assert tree.body[-1].end_lineno == text.count("\n"), "a line moved"
        compiled += 1
    except SyntaxError as error:
        refused += 1
        if error.filename != "a.py" or not 1 <= error.lineno <= text.count("\n"): print(ascii(text), ascii(error), error.lineno)
    except Exception as error:
        print(ascii(text), ascii(error))
`;

// FUZZ_ROUNDS and FUZZ_SEED make it a longer search.
const { FUZZ_ROUNDS = '1500', FUZZ_SEED = '0' } = process.env;

test(
  'damaged Python 2 compiles with its line numbers kept, or is refused at a line',
  { timeout: 900_000 },
  async () => {
    const sample = readFileSync(new URL('../../../../test/fixtures/turtle/old-python.py', import.meta.url));
    const { output, error, values } = await sandbox.run(
      { main: 'fuzz.py', files: { 'fuzz.py': fuzzer, 'sample.txt': sample } },
      {
        python: 3,
        answers: [FUZZ_ROUNDS],
        seed: Number(FUZZ_SEED),
        read: ['compiled', 'refused'],
        limits: { seconds: 800 },
      },
    );
    expect([output, error]).toEqual(['', null]);
    expect(Math.min(values.compiled as number, values.refused as number)).toBeGreaterThan(Number(FUZZ_ROUNDS) / 10);
  },
);

// The outputs are Python 2.7's.
test.each([
  ['from __future__ import division, print_function\nprint(7 / 2, xrange(2)[1], sep="|")', '3.5|1\n'],
  ['import helper\nprint helper.half(7), helper.numbers', '3 [0, 1]\n'],
  ['i = 9\nsquares = [i * i for i in range(3)]\nprint i, [j for j in 1, 2]', '2 [1, 2]\n'],
  [
    'print max(None, 3), min([2, None]), 1 < 2 < "a", "%s" % (0.1 * 3), "{} {}".format(1 / 3.0, 2), "%d%%" % 5',
    '3 None True 0.3 0.333333333333 2 5%\n',
  ],
])('%j', async (source, output) => {
  const files = { 'a.py': source, 'helper.py': 'def half(n): return n / 2\nnumbers = range(2)' };
  expect(await sandbox.run({ main: 'a.py', files }, { python: 2 })).toMatchObject({ error: null, output });
});
