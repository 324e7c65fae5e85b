// Helpers for the tests of the library.
import { readFileSync } from 'node:fs';
import { newSession, packLink, toSave } from '@tortile/engine';
import { ticTacToe } from '@tortile/tic-tac-toe';
import { inject } from 'vitest';
import type { App } from './steps.ts';

export const fixture = (name: string) => JSON.parse(readFileSync(`test/fixtures/${name}.json`, 'utf8'));

const twoPlayers = toSave(newSession(ticTacToe, { opponent: 'person' }, ''));
export const withMoves = (...cells: number[]) => ({ ...twoPlayers, actions: cells.map((cell) => ({ cell })) });

/** Goes to a page of the app, such as "library" or "qubic/LINK", without loading the app again. */
export async function visit(app: App, address: string) {
  await app.page.goto(`${inject('site')}#/${address}`);
  await app.settle(address.split(/[/?]/)[0] || 'home');
}

export const openByLink = (app: App, stored) => visit(app, `${stored.activity ?? stored.tool}/${packLink(stored)}`);

/** The names on the tiles that are on show. */
export const tileNames = (app: App) => app.page.locator('[data-entry-key] strong').allTextContents();

export async function backUp(app: App) {
  await visit(app, 'library');
  return JSON.parse(`${(await app.download(() => app.menu('Back up everything'))).bytes}`);
}

/** Restores a backup, and gives what the page says about it. */
export async function restore(app: App, backup: unknown) {
  // Leaving a page takes its messages away.
  await visit(app, 'statistics');
  await visit(app, 'library');
  await app.upload('backup.json', JSON.stringify(backup), () => app.menu('Restore a backup'));
  await app.page.getByRole('button', { name: 'Restore', exact: true }).click();
  return app.page.locator('[data-notice] p').innerText();
}
