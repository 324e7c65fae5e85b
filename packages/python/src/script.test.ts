import { expect, test } from 'vitest';
import { readScript } from './script.ts';

test('steps are separated by semicolons and lines, and quotes keep both spaces and semicolons', () => {
  const script =
    'wait 250; tick\r\n# a comment; not a step\n key space 3 ;; type "a; b " ; press New game\nclick 5, 6,3; drag 1,2 -3,4';
  expect(readScript(script).map(({ name: _, ...step }) => step)).toEqual([
    { verb: 'wait', count: 250 },
    { verb: 'tick', count: 1 },
    { verb: 'key', text: 'space', count: 3 },
    { verb: 'type', text: 'a; b ' },
    { verb: 'press', text: 'New game' },
    { verb: 'click', points: [[5, 6]], button: 3 },
    {
      verb: 'drag',
      points: [
        [1, 2],
        [-3, 4],
      ],
    },
  ]);
});

test.each([
  ['tick; clik 1,2', 'step 2 (clik 1,2): there is no step "clik". Did you mean "click"?'],
  ['click 5', 'step 1 (click 5): write it as click 100,50'],
  ['snap; snap; wait soon', 'step 3 (wait soon): write it as wait 500'],
  ['tick 0', 'step 1 (tick 0)'],
  ['constructor', 'there is no step "constructor"'],
  ['snap;'.repeat(1001), '1,000 snaps'],
])('a bad script is refused: %#', (script, message) => expect(() => readScript(script)).toThrow(message));
