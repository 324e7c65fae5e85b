<script lang="ts">
  import type { Component } from 'svelte';
  import { cardOf, shelves } from '../catalogue.ts';
  import Logo from '../shell/Logo.svelte';
  import { allEntries, allResults, watchLibrary } from '../storage/entries.ts';
  import type { Entry, Result } from '../storage/types.ts';
  import Today from '../today/Today.svelte';
  import BoxMenu from './BoxMenu.svelte';
  import Cover from './Cover.svelte';
  import Ways from './Ways.svelte';

  interface Stored {
    entries: Entry[];
    results: Result[];
    Continue?: Component<{ entries: readonly Entry[] }>;
  }

  let stored: Stored | undefined = $state.raw();

  /** All that depends on the library comes at once, so that the page moves only once under a finger. */
  async function load(): Promise<Stored> {
    const [entries, results] = await Promise.all([allEntries(), allResults()]);
    if (entries.every((entry) => entry.isUntouched)) return { entries, results };
    const part = await import('./Continue.svelte').catch(() => undefined);
    return { entries, results, Continue: part?.default };
  }

  $effect(() => watchLibrary(load, (loaded) => (stored = loaded)));
</script>

<div class="home" data-page="home" data-busy={!stored || undefined}>
  <header>
    <Logo size={104} />
    <div>
      <h1>Tortile</h1>
      <p class="muted">The classic first-year programming projects, to play, write and mark.</p>
    </div>
    <nav aria-label="Your work">
      <a class="button" href="#/library">Library</a>
      <a class="button" href="#/statistics">Statistics</a>
    </nav>
    <BoxMenu />
  </header>
  <main>
    <Ways onplay={() => document.getElementById('games')?.scrollIntoView()} />
    <Today entries={stored?.entries ?? []} results={stored?.results ?? []} />
    {#if stored?.Continue}<stored.Continue entries={stored.entries} />{/if}
    <div id="games"></div>
    {#each Object.entries(shelves) as [shelf, ids] (shelf)}
      <h2>{shelf}</h2>
      <ul>
        {#each ids as id (id)}
          {const card = $derived(cardOf(id))}
          {#if card}
            <li>
              <a class="card" href="#/{id}">
                <Cover {card} />
                <h3>{card.title}</h3>
                <p class="muted small">{card.goal}</p>
              </a>
            </li>
          {/if}
        {/each}
      </ul>
    {/each}
  </main>
  <footer class="muted small">
    Free, and offline after one visit. No account and no tracking: your games stay on this device.
    <a href="./licences.txt">Licences</a>
  </footer>
</div>

<style>
  .home {
    max-width: 1240px;
    margin: 0 auto;
    padding: 0 28px;
  }

  header {
    display: grid;
    grid-template-columns: auto 1fr auto auto;
    align-items: center;
    gap: 18px;
    padding-top: 22px;
  }

  nav,
  header > :global(button) {
    align-self: start;
  }

  nav {
    display: flex;
    gap: 8px;
  }

  h1 {
    font-size: 3rem;
    letter-spacing: -0.02em;
    line-height: 1.05;
  }

  main :global(h2) {
    margin: 26px 0 12px;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 250px), 1fr));
    gap: 18px;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  .card {
    display: block;
    height: 100%;
    padding: 0 0 12px;
    overflow: hidden;
    border-radius: 16px;
    color: inherit;
    text-decoration: none;
    transition:
      translate 140ms,
      box-shadow 140ms;
  }

  .card:hover {
    box-shadow: 0 8px 20px var(--shadow);
    translate: 0 -3px;
  }

  h3 {
    padding: 11px 14px 2px;
    font-size: 1.125rem;
  }

  a p {
    padding: 0 14px;
    line-height: 1.3;
  }

  footer {
    padding: 36px 0 28px;
    text-align: center;
  }

  @media (max-width: 760px) {
    .home {
      padding: 0 12px;
    }

    nav {
      grid-area: 2 / 1 / 3 / 4;
    }

    nav a {
      flex: 1;
    }

    header {
      grid-template-columns: auto 1fr auto;
      gap: 10px;
      padding-top: 12px;
      font-size: var(--text-small);
      line-height: 1.25;
    }

    header :global(img) {
      width: 72px;
      height: 72px;
    }

    h1 {
      font-size: 2rem;
    }

    ul {
      grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
      gap: 12px;
    }

    h3 {
      padding: 8px 10px 2px;
      font-size: 1rem;
    }

    a p {
      padding: 0 10px;
      font-size: 0.8125rem;
    }
  }
</style>
