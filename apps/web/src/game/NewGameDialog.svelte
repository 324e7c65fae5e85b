<script lang="ts" generics="P extends Parts">
  import type { Parts } from '@tortile/engine';
  import { type Snippet, untrack } from 'svelte';
  import Button from '../kit/Button.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import { describeError } from '../shell/notices.svelte.ts';
  import type { Game } from './game.svelte.ts';
  import type { ChangeDraft, Draft } from './options.ts';

  interface Props {
    game: Game<P>;
    /** Options to start from, over those last used. */
    preset: Partial<P['options']>;
    options?: Snippet<[draft: Draft<P['options']>, change: ChangeDraft<P['options']>]>;
    onclose: () => void;
  }

  const { game, preset, options, onclose }: Props = $props();
  const draft = $state(untrack(() => ({ ...(structuredClone(game.lastOptions.value) as object), ...preset })));
  const isDealing = $derived(game.task === 'deal');
  const untouched = untrack(() => JSON.stringify(draft));
  let problem = $state('');

  // A refusal is of the options as they were, so any edit clears it.
  $effect(() => {
    $state.snapshot(draft);
    problem = '';
  });

  async function start(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    problem = '';
    try {
      if (await game.newGame($state.snapshot(draft))) onclose();
    } catch (error) {
      problem = describeError(error);
    }
  }

  function cancel(): void {
    if (isDealing) game.match.cancelTask();
    onclose();
  }
</script>

<Dialog title="New game" hasWork={JSON.stringify(draft) !== untouched} onclose={cancel}>
  <form class="stack" novalidate onsubmit={start}>
    {@render options?.(draft as Draft<P['options']>, (fields) => Object.assign(draft, fields))}
    <div class="end stack">
      {#if problem}<p class="bad" role="alert">{problem}</p>{/if}
      <Button type="submit" label={isDealing ? 'Dealing…' : 'Start'} primary disabled={isDealing} />
    </div>
  </form>
</Dialog>

<style>
  .end {
    position: sticky;
    bottom: -20px;
    gap: 6px;
    margin: 0 -20px -20px;
    padding: 8px 20px 16px;
    background: var(--surface);
    text-align: center;
  }
</style>
