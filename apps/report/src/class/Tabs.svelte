<script lang="ts">
  import { type Tab, tabs, useDesk } from '../desk.svelte.ts';

  const desk = useDesk();
  const { conflicts } = $derived(desk.state);
</script>

<div class="top">
  <nav aria-label="Views of the class">
    {#each Object.entries(tabs) as [tab, title] (tab)}
      <button type="button" aria-current={tab === desk.tab} onclick={() => desk.show(tab as Tab)}>
        {title}
        {#if tab === 'markers' && conflicts.length > 0}
          <span class="chip flag">{conflicts.length}<span class="spoken">in dispute</span></span>
        {/if}
      </button>
    {/each}
  </nav>
  <label class="small">
    <span class="muted">Marking as</span>
    <input
      dir="auto"
      placeholder="Your name"
      maxlength="60"
      bind:value={() => desk.name, (name) => desk.rename(name)}
    />
  </label>
</div>

<style>
  .top,
  nav,
  label {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
  }

  .top {
    justify-content: space-between;
    gap: 6px 12px;
    border-bottom: 1px solid var(--line);
  }

  nav button {
    padding: 0 12px;
    border: 0;
    border-bottom: 3px solid transparent;
    border-radius: 0;
    background: none;
    box-shadow: none;
    color: var(--muted);
    white-space: nowrap;
  }

  nav button[aria-current='true'] {
    border-color: var(--accent);
    color: var(--ink);
  }

  label {
    gap: 8px;
  }

  input {
    width: 10em;
    min-height: 32px;
    padding-block: 0;
  }

  @container (max-width: 900px) {
    .top {
      flex-direction: column-reverse;
      align-items: stretch;
    }

    nav button {
      flex: auto;
      padding: 0 8px;
    }
  }

  @container (max-width: 340px) {
    nav button {
      padding: 0 3px;
      font-size: var(--text-small);
    }
  }
</style>
