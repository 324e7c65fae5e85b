<script lang="ts">
  import Button from '../kit/Button.svelte';
  import { attempt, notices } from './notices.svelte.ts';
</script>

<section aria-label="Messages" aria-live="polite">
  {#each notices.shown as notice (notice)}
    <div class={['card', { problem: notice.isProblem }]} data-notice>
      <p>{notice.text}</p>
      <div class="row">
        {#each notice.actions ?? [] as { label, run } (label)}
          <Button {label} once onclick={() => (notices.dismiss(notice), attempt(run))} />
        {/each}
        <Button icon="close" label="Dismiss" quiet iconOnly onclick={() => notices.dismiss(notice)} />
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

  .problem {
    border-left-color: var(--bad);
  }
</style>
