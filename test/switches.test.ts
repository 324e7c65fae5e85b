// The host drops the second half of a double tap on a switch, and finds the switches by itself.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { owners } from '../apps/cli/src/owners.ts';
import { centreOf, controlsOf } from '../packages/core/src/index.ts';
import { openSave, seenBy, stillFrame } from '../packages/engine/src/index.ts';
import { isSwitch } from '../packages/host/src/switches.ts';

/** The controls whose second press takes back all that the first showed, and those that the host takes for switches. */
async function switchesOf(id: string) {
  const activity = await owners[id]();
  const found = { seen: [] as string[], known: [] as string[] };
  if (!activity.deal) return found;
  const session = openSave(activity, JSON.parse(readFileSync(`test/fixtures/saves/${id}.json`, 'utf8')));
  const [seen, frame] = [seenBy(session), stillFrame(session, { width: 390, height: 640 })];
  const picture = (ui) => JSON.stringify(activity.view(seen, { ...frame, ui }));
  for (const control of controlsOf(activity.view(seen, frame))) {
    const input = { type: 'press', ...centreOf(control.box), id: control.id, secondary: false, by: 'touch' };
    const press = (ui) => {
      const intent = activity.control(seen, input, { ...frame, ui });
      return intent?.action === undefined ? intent?.ui : undefined;
    };
    const once = press(frame.ui);
    const twice = once && press(once);
    if (!twice) continue;
    if (picture(twice) === picture(frame.ui) && picture(once) !== picture(twice)) found.seen.push(control.id);
    if (isSwitch(once, press)) found.known.push(control.id);
  }
  return found;
}

test('in every game, each control that a second press would throw back is known for a switch', async () => {
  const all: string[] = [];
  for (const id of Object.keys(owners)) {
    const { seen, known } = await switchesOf(id);
    expect(known, id).toEqual(expect.arrayContaining(seen));
    all.push(...known.map((control) => `${id} ${control}`));
  }
  expect(all).toContain('minesweeper flagging');
  expect(all.filter((name) => /zoom|colour/.test(name))).toEqual([]);
});
