<script lang="ts" generics="P extends Parts">
  import type { Parts, Remark } from '@tortile/engine';
  import Icon from '../kit/Icon.svelte';
  import type { IconSource } from '../kit/icons.ts';
  import type { Game } from './game.svelte.ts';

  const { game, remarks }: { game: Game<P>; remarks: readonly Remark[] } = $props();
  const marks: Record<Remark['verdict'], [IconSource, string]> = {
    best: ['tick', 'Best'],
    fine: ['minus', 'Fine'],
    mistake: ['close', 'Mistake'],
  };

  function show(remark: Remark): void {
    game.match.showRemark(remark);
    document.querySelector('main')?.scrollTo({ top: 0 });
  }
</script>

<section class="card" aria-label="Review" {@attach (section) => section.scrollIntoView({ block: 'nearest' })}>
  <h2>Review</h2>
  {#each remarks as remark (remark)}
    {const [icon, verdict] = $derived(marks[remark.verdict])}
    <button class={['quiet small', { current: game.replayMove === remark.move }]} onclick={() => show(remark)}>
      <span class={remark.verdict}><Icon {icon} /><span class="spoken">{verdict}:</span></span>
      {remark.text}
    </button>
  {:else}
    <p class="muted">There is nothing to remark on.</p>
  {/each}
</section>

<style>
  section {
    padding: 12px 8px 8px;
  }

  h2,
  p {
    margin: 0 8px 6px;
  }

  button {
    position: relative;
    align-items: start;
    justify-content: start;
    width: 100%;
    padding: 6px;
    font-weight: 400;
    text-align: left;
  }

  button.quiet.current {
    background: var(--sunken);
  }

  .best {
    color: var(--good);
  }

  .fine {
    color: var(--muted);
  }

  .mistake {
    color: var(--bad);
  }
</style>
