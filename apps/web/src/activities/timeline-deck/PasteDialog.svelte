<script lang="ts">
  import { Button, describeError, Dialog } from '../../kit/index.ts';

  const { onread, onclose }: { onread: (text: string) => Promise<void>; onclose: () => void } = $props();
  const example = 'Moon landing, 1969\nCaesar is killed, 44 BC';
  let text = $state('');
  let problem = $state('');

  function read(): void {
    onread(text).catch((error: unknown) => (problem = describeError(error)));
  }
</script>

<Dialog title="Paste cards" hasWork={text !== ''} {onclose}>
  <div class="stack">
    <textarea
      rows="9"
      aria-label="Cards, one to a line"
      placeholder={example}
      bind:value={text}
      oninput={() => (problem = '')}
    ></textarea>
    {#if problem}<p class="bad small" role="alert">{problem}</p>{/if}
    <Button label="Read them" primary onclick={read} />
  </div>
</Dialog>
