<!-- Shows how a file that is not Unicode reads, and lets the person choose another encoding. -->
<script lang="ts">
  import { decodeAs } from '@tortile/read/decode';
  import { untrack } from 'svelte';
  import Button from '../kit/Button.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import EncodingChoice from '../kit/EncodingChoice.svelte';

  interface Props {
    name: string;
    bytes: Uint8Array;
    guess: string;
    /** With no encoding, the file is not to be opened. */
    onclose: (encoding?: string) => void;
  }

  const { name, bytes, guess, onclose }: Props = $props();
  let encoding = $state(untrack(() => guess));

  /** Only the lines that are not plain ASCII differ from one encoding to the next. */
  const sample = $derived.by(() => {
    const first = bytes.findIndex((byte) => byte > 0x7f);
    const start = Math.max(first - 40, bytes.lastIndexOf(0x0a, first) + 1);
    const lines = decodeAs(bytes.subarray(start, start + 20_000), encoding).split(/[\r\n]+/);
    return lines.filter((line) => /[^\t -~]/.test(line)).slice(0, 5);
  });
</script>

<svelte:window onhashchange={() => onclose()} />

<Dialog title="Does this read correctly?" onclose={() => onclose()}>
  <p>{name} is not saved as Unicode, so its encoding is a guess. If these lines look wrong, choose another.</p>
  <div class="sample" aria-live="polite">
    {#each sample as line, index (index)}<div dir="auto">{line.trim().slice(0, 200)}</div>{/each}
  </div>
  <EncodingChoice bind:value={encoding} />
  <div class="row"><Button label="Open" primary onclick={() => onclose(encoding)} /></div>
</Dialog>

<style>
  p {
    overflow-wrap: anywhere;
  }

  .sample {
    min-width: 0;
    padding: 4px 0 4px 12px;
    border-left: 4px solid var(--accent);
  }

  .sample div {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
