<script lang="ts">
  import Button from '../kit/Button.svelte';
  import { attempt, notices } from './notices.svelte.ts';
</script>

<section aria-label="Messages" aria-live="polite">
  {#each notices.shown as notice (notice)}
    <div class={['card', { problem: notice.isProblem }]} data-notice>
      <p>{notice.text}</p>
      {#each notice.actions ?? [] as { label, run } (label)}
        <Button {label} onclick={() => (notices.dismiss(notice), attempt(run))} />
      {/each}
      <Button icon="close" label="Dismiss" quiet iconOnly onclick={() => notices.dismiss(notice)} />
    </div>
  {/each}
</section>

{#if notices.question}
  {#await import('./Question.svelte') then { default: Question }}
    {#if notices.question}<Question question={notices.question} />{/if}
  {/await}
{/if}

<style>
  section {
    position: fixed;
    inset: 60px 12px auto;
    z-index: 20;
    display: grid;
    justify-items: center;
    gap: 8px;
    pointer-events: none;
  }

  .card {
    display: flex;
    align-items: center;
    gap: 8px;
    max-width: min(560px, 100%);
    padding: 6px 6px 6px 16px;
    border-left: 5px solid var(--accent);
    box-shadow: var(--floating);
    overflow-wrap: anywhere;
    white-space: pre-line;
    pointer-events: auto;
  }

  .card > :global(button) {
    flex: none;
  }

  .problem {
    border-left-color: var(--bad);
  }
</style>
