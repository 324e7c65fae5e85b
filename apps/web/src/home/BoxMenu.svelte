<!-- The menu of the pages that are about the whole box. While it is there, a dropped file opens on its own page. -->
<script lang="ts">
  import Menu from '../kit/Menu.svelte';
  import { onFileGiven } from '../shell/given-files.ts';
  import { attempt } from '../shell/notices.svelte.ts';

  let wasOpened = $state(false);

  async function open(file: File | undefined): Promise<void> {
    if (file) await attempt(async () => (await import('../shell/open-file.ts')).openAnyFile(file));
  }

  $effect(() => onFileGiven((file) => void open(file)));
</script>

<Menu onopen={() => (wasOpened = true)}>
  {#if wasOpened}
    {#await import('./BoxMenuItems.svelte') then { default: Items }}<Items onfile={open} />{/await}
  {/if}
</Menu>
