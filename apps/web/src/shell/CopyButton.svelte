<script lang="ts">
  import Button from '../kit/Button.svelte';
  import { copyText } from './clipboard.ts';

  const { text }: { text: string } = $props();
  let last: { text: string; isCopied: boolean } | undefined = $state();
  const isCopied = $derived(last?.text === text ? last.isCopied : undefined);
</script>

<Button
  icon={isCopied ? 'tick' : 'link'}
  label={isCopied ? 'Copied' : 'Copy'}
  primary
  onclick={async () => (last = { text, isCopied: await copyText(text) })}
/>
