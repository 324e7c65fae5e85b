<script lang="ts">
  import { untrack } from 'svelte';
  import { cardOf } from './catalogue.ts';
  import Home from './home/Home.svelte';
  import { applyTheme, look } from './shell/look.svelte.ts';
  import { notices } from './shell/notices.svelte.ts';
  import Notices from './shell/Notices.svelte';
  import { route } from './shell/route.svelte.ts';
  import Trouble from './shell/Trouble.svelte';

  const card = $derived(cardOf(route.id));

  $effect.pre(() => applyTheme(look.theme));
  $effect.pre(() => {
    void route.id;
    untrack(() => notices.clear());
    document.title = card ? `${card.title} · Tortile` : 'Tortile';
    scrollTo(0, 0);
  });
</script>

{#key route.id}
  <svelte:boundary>
    {#if route.id === ''}
      <Home />
    {:else}
      {const id = route.id}
      {#await import('./pages.ts').then(({ loadPage }) => loadPage(id)) then Page}
        {#if Page}
          <Page />
        {:else}
          <Trouble title="There is no such page" advice="Check the link, or choose from all the games." />
        {/if}
      {:catch}
        <Trouble title="This page could not be loaded" advice="Check your connection, then reload." canReload />
      {/await}
    {/if}
    {#snippet failed()}
      <Trouble title="Something went wrong" advice="Your saved games are kept. Reload to go on." canReload />
    {/snippet}
  </svelte:boundary>
{/key}
<Notices />
