<script lang="ts">
  import Button from '../kit/Button.svelte';
  import { chooseFile } from '../shell/files.ts';
  import LookChoices from '../shell/LookChoices.svelte';
  import { attempt } from '../shell/notices.svelte.ts';

  const { onfile }: { onfile: (file: File | undefined) => Promise<void> } = $props();
  const choose = async (): Promise<void> => onfile(await chooseFile(''));
  const backUp = (): Promise<void> => attempt(async () => (await import('../storage/backup.ts')).downloadBackup());
</script>

<Button icon="folder" label="Open a file" quiet onclick={choose} />
<Button icon="download" label="Back up everything" quiet onclick={backUp} />
<Button icon="again" label="Restore a backup" quiet onclick={choose} />
<LookChoices />
