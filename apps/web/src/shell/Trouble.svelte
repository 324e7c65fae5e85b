<script lang="ts">
  import Logo from './Logo.svelte';

  const { title, advice, canReload = false }: { title: string; advice: string; canReload?: boolean } = $props();
</script>

<main class="stack">
  <Logo size={96} />
  <h1>{title}</h1>
  <p>{advice}</p>
  <div class="row">
    {#if canReload}<button type="button" class="primary" onclick={() => location.reload()}>Reload</button>{/if}
    <a class="button" href="#/">All the games</a>
  </div>
</main>

<style>
  main {
    align-items: center;
    padding: 18vh 20px 0;
    text-align: center;
  }
</style>
