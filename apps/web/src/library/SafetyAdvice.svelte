<!-- Says when the library is not safe: storage has refused some work, or the browser may clear all of it. -->
<script lang="ts">
  import { countOf } from '@tortile/engine';
  import Button from '../kit/Button.svelte';
  import { unsaved } from '../storage/entries.ts';
  import { clearingWarning, isKeptForGood, remedies, wasWarned } from '../storage/persistence.ts';
  import type { Entry } from '../storage/types.ts';

  const { entries }: { entries: readonly Entry[] } = $props();
  const refused = $derived(entries.filter(({ key }) => unsaved.get(key)?.hasFailed).length);
  const [backUp] = remedies;
  let isDue = $state(false);

  $effect(() => {
    if (entries.length === 0 || refused > 0 || wasWarned.value) return;
    void isKeptForGood().then((isKept) => (isDue = wasWarned.value = !isKept));
  });
</script>

{#if refused > 0}
  <div class="card row small" role="alert">
    <p>
      <strong class="bad">Not saving.</strong>
      This browser’s storage is full or blocked. Changes to {countOf(refused, 'entry', 'entries')} will be lost when
      this tab closes.
    </p>
    <Button label={backUp.label} onclick={backUp.run} />
  </div>
{:else if isDue}
  <div class="card row small" role="note">
    <p>{clearingWarning} A backup or installing keeps it safe.</p>
    {#each remedies as { label, run } (label)}<Button {label} onclick={run} />{/each}
    <Button icon="close" label="Dismiss" quiet iconOnly onclick={() => (isDue = false)} />
  </div>
{/if}

<style>
  div {
    margin-top: 12px;
    padding: 6px 8px 8px 14px;
  }

  p {
    flex: 1 1 260px;
  }
</style>
