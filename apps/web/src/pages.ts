// The table of every page's files is large, so the home page loads without it.
import { submitFormsInPlace } from '@tortile/host';
import type { Component } from 'svelte';
import { askBeforeLosingWork } from './storage/leaving.ts';

submitFormsInPlace(window);
askBeforeLosingWork();

const activities = import.meta.glob<{ default: Component }>('./activities/*/Page.svelte');

/** The pages that are about the whole box. */
const others = new Map<string, () => Promise<{ default: Component }>>([
  ['check-my-work', () => import('./learn/CheckMyWorkPage.svelte')],
  ['library', () => import('./library/LibraryPage.svelte')],
  ['today', () => import('./today/TodayPage.svelte')],
  ['statistics', () => import('./statistics/StatisticsPage.svelte')],
]);

/** Gives nothing if there is no such page. */
export async function loadPage(id: string): Promise<Component | undefined> {
  const load = others.get(id) ?? activities[`./activities/${id}/Page.svelte`];
  return (await load?.())?.default;
}
