import { Workspace } from '@tortile/engine';
import { expect, test } from 'vitest';
import { tortoise } from './tool.ts';

test('its field edits the program, but takes nothing that a document could not hold', () => {
  const workspace = new Workspace(tortoise);
  const [{ command }] = tortoise.fields(workspace.document);
  for (const source of ['move 10', 'move\0']) workspace.command(command, source);
  expect(tortoise.fields(workspace.document)).toMatchObject([{ value: 'move 10' }]);
});
