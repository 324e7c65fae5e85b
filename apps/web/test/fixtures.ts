import { existsSync, readdirSync, readFileSync } from 'node:fs';

/** Every page of the app, or those that ONLY names. */
export const pageIds = readdirSync('apps/web/src/activities').filter(
  (id) => process.env.ONLY?.split(',').includes(id) ?? true,
);

/** A page's stored work: a game that is partly played, or a document. */
export function fixtureOf(id: string) {
  const file = `test/fixtures/saves/${id}.json`;
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
}
