<script lang="ts">
  import { type Component, untrack } from 'svelte';
  import { cardOf, loadPage } from './catalogue.ts';
  import Home from './home/Home.svelte';
  import { isEmbedded } from './shell/embedding.ts';
  import { applyTheme, look } from './shell/look.svelte.ts';
  import { notices } from './shell/notices.svelte.ts';
  import Notices from './shell/Notices.svelte';
  import { route } from './shell/route.svelte.ts';
  import Trouble from './shell/Trouble.svelte';
  import { hasRefusedWork } from './storage/entries.ts';

  /** The pages that are about the whole box. */
  const boxPages = new Map<string, () => Promise<{ default: Component }>>([
    ['library', () => import('./library/LibraryPage.svelte')],
    ['today', () => import('./today/TodayPage.svelte')],
    ['statistics', () => import('./statistics/StatisticsPage.svelte')],
  ]);

  const card = $derived(cardOf(route.id));
  const loading = $derived(
    card
      ? loadPage(route.id)
      : boxPages
          .get(route.id)?.()
          .then((page) => page.default),
  );

  $effect.pre(() => applyTheme(look.theme));
  $effect.pre(() => {
    void route.id;
    untrack(() => notices.clear());
    document.title = card ? `${card.title} · Tortile` : 'Tortile';
    scrollTo(0, 0);
  });
</script>

<svelte:window onbeforeunload={(event) => !isEmbedded && hasRefusedWork() && event.preventDefault()} />

{#key route.id}
  <svelte:boundary>
    {#if route.id === ''}
      <Home />
    {:else if loading}
      {#await loading then Page}
        <Page />
      {:catch}
        <Trouble title="This page could not be loaded" advice="Check your connection, then reload." canReload />
      {/await}
    {:else}
      <Trouble title="There is no such page" advice="Check the link, or choose from all the games." />
    {/if}
    {#snippet failed()}
      <Trouble title="Something went wrong" advice="Your saved games are kept. Reload to go on." canReload />
    {/snippet}
  </svelte:boundary>
{/key}
<Notices />
