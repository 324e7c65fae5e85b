import { InputError, scene } from '@tortile/core';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { fakeTimer } from '../../../../test/fake-timer.ts';
import { type Tool, toolTasks, Workspace } from '../index.ts';

/** Counts up to its document's number, at a millisecond a step. */
function start(isInWorker: boolean) {
  const timer = fakeTimer();
  const counter: Tool<{ to: number; note?: string }, string, number> = {
    id: 'counter',
    schema: v.object({ to: v.number() }),
    initial: { to: 3 },
    view: (_, frame) => scene(frame, []),
    edit: (document, input) =>
      input.type !== 'command'
        ? undefined
        : {
            hold: { ui: 'held', say: 'Held.' },
            drop: { ui: undefined },
            note: { document: { ...document, note: '!' } },
          }[input.name],
    runKey: ({ to }) => `${to}`,
    *run({ to }, pace) {
      if (to < 0) throw new InputError('count to 0 or more.');
      for (let count = 0; count < to; count++) {
        if (!pace.hasTime()) yield count;
        timer.spend(1);
      }
      return to;
    },
    status: (_, count) => `Counted ${count}.`,
  };
  const tasks = toolTasks(counter, timer);
  const runner = {
    call: (_: string, request) => new Promise((resolve) => timer.after(1, () => resolve(tasks.slice(request)))),
    cancel: () => undefined,
  };
  const workspace = new Workspace(counter, { timer, runner: isInWorker ? runner : undefined });
  workspace.adopt(counter.initial);
  return { workspace, timer };
}

describe.each([false, true])('with a worker: %s', (isInWorker) => {
  test('a quick run is done at once, and a fault keeps the last output', () => {
    const { workspace } = start(isInWorker);
    expect([workspace.runState, workspace.status]).toEqual(['done', 'Counted 3.']);
    workspace.edit({ to: -1 });
    expect([workspace.runState, workspace.output, workspace.status]).toEqual(['stopped', 3, 'count to 0 or more.']);
    workspace.edit({ to: 2 });
    expect([workspace.fault, workspace.output]).toEqual([undefined, 2]);
  });

  test('a slow run shows its progress, pauses, resumes and finishes', async () => {
    const { workspace, timer } = start(isInWorker);
    workspace.edit({ to: 1000 });
    await timer.pass(200);
    workspace.pause();
    const paused = workspace.output!;
    expect(paused > 8 && paused < 1000).toBe(true);
    await timer.pass(5000);
    expect([workspace.runState, workspace.output]).toEqual(['paused', paused]);
    workspace.resume();
    await timer.pass(5000);
    expect([workspace.runState, workspace.output]).toEqual(['done', 1000]);
  });

  test('an edit cancels the run, unless the run does not depend on it', async () => {
    const { workspace, timer } = start(isInWorker);
    workspace.edit({ to: 1e9 });
    await timer.pass(200);
    const before = workspace.output;
    workspace.command('note');
    expect([workspace.document.note, workspace.output]).toEqual(['!', before]);
    workspace.edit({ to: 5 });
    await timer.pass(5000);
    expect([workspace.runState, workspace.output]).toEqual(['done', 5]);
  });

  test('a stopped run goes no further', async () => {
    const { workspace, timer } = start(isInWorker);
    workspace.edit({ to: 1e9 });
    await timer.pass(200);
    workspace.stop();
    const stopped = workspace.output;
    workspace.resume();
    await timer.pass(5000);
    expect([workspace.runState, workspace.output]).toEqual(['stopped', stopped]);
  });
});

test('an intent leaves the ui alone unless it names it', () => {
  const { workspace } = start(false);
  expect([workspace.command('hold'), workspace.command('nonsense'), workspace.remark]).toEqual([true, false, 'Held.']);
  workspace.command('note');
  expect(workspace.ui).toBe('held');
  workspace.command('drop');
  expect(workspace.ui).toBeUndefined();
});
