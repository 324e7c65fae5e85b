<!-- The menu of the pages that are about the whole box. While it is there, a dropped file opens on its own page. -->
<script lang="ts">
  import Button from '../kit/Button.svelte';
  import Menu from '../kit/Menu.svelte';
  import { chooseFile, onFileGiven } from '../shell/files.ts';
  import { attempt } from '../shell/notices.svelte.ts';

  let wasOpened = $state(false);

  async function open(file: File | undefined): Promise<void> {
    if (file) await attempt(async () => (await import('../shell/open-file.ts')).openAnyFile(file));
  }

  const choose = async (): Promise<void> => open(await chooseFile(''));
  const backUp = (): Promise<void> => attempt(async () => (await import('../storage/backup.ts')).downloadBackup());

  $effect(() => onFileGiven((file) => void open(file)));
</script>

<Menu label="Menu" icon="menu" onopen={() => (wasOpened = true)}>
  <Button icon="folder" label="Open a file" quiet onclick={choose} />
  <Button icon="download" label="Back up everything" quiet onclick={backUp} />
  <Button icon="again" label="Restore a backup" quiet onclick={choose} />
  {#if wasOpened}
    {#await import('../shell/LookChoices.svelte') then { default: LookChoices }}<LookChoices />{/await}
  {/if}
</Menu>
