<!-- A page that is about the whole box, not one game: the way home, a title, and contents that scroll. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import HomeLink from './HomeLink.svelte';

  interface Props {
    id: string;
    title: string;
    isBusy: boolean;
    actions?: Snippet;
    children: Snippet;
  }

  const { id, title, isBusy, actions, children }: Props = $props();

  $effect(() => void (document.title = `${title} · Tortile`));
</script>

<div data-page={id} data-busy={isBusy || undefined}>
  <header>
    <HomeLink />
    <h1>{title}</h1>
    {@render actions?.()}
  </header>
  <main class="stack">{@render children()}</main>
</div>

<style>
  header {
    display: flex;
    align-items: center;
    gap: 14px;
    min-height: 60px;
    padding: 0 12px 0 8px;
  }

  h1 {
    flex: 1;
    font-size: var(--text-title);
  }

  main {
    max-width: 1240px;
    margin: 0 auto;
    padding: 4px clamp(12px, 3vw, 28px) 40px;
  }

  main > :global(h2) {
    margin-top: 10px;
  }
</style>
