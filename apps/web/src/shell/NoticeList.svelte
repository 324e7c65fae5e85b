<script lang="ts">
  import Outline from '../kit/Outline.svelte';
  import { attempt, notices } from './notices.svelte.ts';
</script>

<section aria-label="Messages" aria-live="polite">
  {#each notices.shown as notice (notice)}
    <div class={['card', { problem: notice.isProblem }]} data-notice>
      <p>{notice.text}</p>
      <div class="row">
        {#each notice.actions ?? [] as { label, run } (label)}
          <button type="button" data-once onclick={() => (notices.dismiss(notice), attempt(run))}>{label}</button>
        {/each}
        <button type="button" class="quiet" aria-label="Dismiss" onclick={() => notices.dismiss(notice)}>
          <Outline path="M6 6l12 12M18 6L6 18" />
        </button>
      </div>
    </div>
  {/each}
</section>

<style>
  section {
    display: grid;
    justify-items: center;
    gap: 8px;
  }

  .card {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 0 8px;
    max-width: min(560px, 100%);
    padding: 6px 6px 6px 16px;
    border-left: 5px solid var(--accent);
    box-shadow: var(--notice-shadow, none);
    pointer-events: auto;
  }

  p {
    flex: 1 1 9em;
    max-height: 40dvh;
    overflow: auto;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }

  .quiet {
    padding: 0 8px;
  }

  .problem {
    border-left-color: var(--bad);
  }
</style>
