<!-- The menu's buttons for a program as a plain text file. One that is dropped on the page opens too. -->
<script lang="ts">
  import { InputError } from '@tortile/core';
  import { withCommas } from '@tortile/engine';
  import { decodeText } from '@tortile/read';
  import { tortoiseLimits } from '@tortile/tortoise';
  import { attempt, Button, chooseFile, download, onFileGiven, openSavedFile, readFile } from '../../kit/index.ts';

  interface Props {
    name: string;
    source: string;
    onopen: (source: string, name: string) => unknown;
  }

  const { name, source, onopen }: Props = $props();
  const most = tortoiseLimits.document;

  function textOf(bytes: Uint8Array): string {
    const text = decodeText(bytes);
    if (text.length <= most) return text;
    throw new InputError(`a program here may have ${withCommas(most)} characters. Run it with "tortile tortoise".`);
  }

  function open(file: File | undefined): void {
    if (!file) return;
    void attempt(async () => {
      if (/\.json$/i.test(file.name)) return openSavedFile(file);
      const text = await readFile(file, { what: 'a program for this page', mostBytes: most * 5 }, textOf);
      await onopen(text, file.name.replace(/\.\w+$/, '').slice(0, 80));
    });
  }

  $effect(() => onFileGiven(open));
</script>

<Button
  icon="folder"
  label="Open a .tortoise file"
  quiet
  onclick={async () => open(await chooseFile('.tortoise,.txt'))}
/>
<Button
  icon="download"
  label="Save as .tortoise"
  quiet
  onclick={() => download(`${name.trim() || 'program'}.tortoise`, source, 'application/octet-stream')}
/>
