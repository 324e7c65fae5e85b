<!-- Hides a paused board, so that a pause gives no free time to think. -->
<script lang="ts">
  import { isPageCovered, takeFocus } from '@tortile/host';
  import Button from '../kit/Button.svelte';

  const { hasBegun, onresume }: { hasBegun: boolean; onresume: () => void } = $props();

  function focusButton(cover: HTMLElement): void {
    if (!isPageCovered()) takeFocus(cover.querySelector('button'));
  }
</script>

<div class="stack" data-over {@attach focusButton}>
  <h2>{hasBegun ? 'Paused' : 'Ready?'}</h2>
  <Button icon="play" label={hasBegun ? 'Resume' : 'Start'} primary data-entry onclick={onresume} />
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    align-items: center;
    justify-content: center;
    background: color-mix(in srgb, var(--page) 72%, transparent);
    backdrop-filter: blur(14px);
  }

  h2 {
    font-size: 2.25rem;
  }

  div :global(button) {
    min-height: 52px;
    padding: 0 28px;
    font-size: var(--text-large);
  }
</style>
