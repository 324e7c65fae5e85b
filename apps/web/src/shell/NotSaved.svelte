<!-- Tells the visitor of a frame with no storage that their work will be lost, and gives them ways to keep it. -->
<script lang="ts">
  import { ownerOf, packLink } from '@tortile/engine';
  import Button from '../kit/Button.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import CopyButton from './CopyButton.svelte';
  import { siteUrl } from './embedding.ts';
  import type { Host } from './host.ts';

  const { host }: { host: Host } = $props();
  let isOpen = $state(false);

  /** Nothing if the work is too large for a link. */
  function linkToWork(): string | undefined {
    try {
      const stored = host.stored();
      return `${siteUrl}#/${ownerOf(stored)}/${packLink(stored)}`;
    } catch {
      return undefined;
    }
  }
</script>

<div class="row small" role="alert">
  <strong class="bad">Not saved here.</strong>
  <Button label="Keep it" onclick={() => (isOpen = true)} />
</div>

{#if isOpen}
  {const link = linkToWork()}
  <Dialog title="Keep your work" onclose={() => (isOpen = false)}>
    <p>This browser gives an embedded page no storage, so your work can be lost when you reload or leave.</p>
    <div class="row">
      <Button icon="download" label="Save to a file" primary onclick={() => host.autosave.saveToFile()} />
      {#if link}<a class="button" href={link} target="_blank" rel="noopener">Go on in a new tab</a>{/if}
    </div>
    {#if link}
      <label class="field"><span>Or keep this link, which holds all of it</span><input readonly value={link} /></label>
      <div class="row"><CopyButton text={link} /></div>
    {/if}
  </Dialog>
{/if}

<style>
  [role='alert'] {
    gap: 0 8px;
  }

  [role='alert'] :global(button) {
    min-height: 32px;
    padding: 0 9px;
  }
</style>
