<!-- Adds, removes and saves the files of a program, and chooses the one to run. -->
<script lang="ts">
  import { fileNameSchema, isPython, type PythonDocument, withFiles } from '@tortile/python-studio';
  import { InputError } from '@tortile/core';
  import * as v from 'valibot';
  import { Button, chooseFiles, describeError, Dialog, type Editor, notify } from '../../kit/index.ts';
  import { readAll } from '../../parts/python/read-files.ts';

  interface Props {
    editor: Editor<PythonDocument>;
    onadd: (name: string) => void;
    onclose: () => void;
  }

  const { editor, onadd, onclose }: Props = $props();
  const { files, pictures } = $derived(editor.document);
  let typed = $state('');
  let fault = $state('');

  async function add(read: () => Promise<Record<string, string | Uint8Array>>): Promise<void> {
    try {
      const given = await read();
      const [first] = Object.keys(given);
      if (first === undefined) return;
      editor.document = withFiles(editor.document, given);
      onadd(first);
      onclose();
    } catch (error) {
      fault = describeError(error);
    }
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const name = typed.includes('.') ? typed.trim() : `${typed.trim()}.py`;
    void add(() => {
      if (name === '.py' || !v.is(fileNameSchema, name))
        throw new InputError('a file needs a name such as "shapes.py".');
      return Promise.resolve({ [name]: '' });
    });
  }

  /** The program as it was can be had back, as an entry of its own, whatever is done in between. */
  function remove(name: string): void {
    const before = editor.document;
    const isKept = (file: { name: string }): boolean => file.name !== name;
    editor.change({ files: files.filter(isKept), pictures: pictures.filter(isKept) });
    const after = editor.document;
    const run = (): void => (editor.document === after ? editor.change(before) : editor.open(before));
    notify(`Removed ${name}.`, { label: 'Undo', run });
    onclose();
  }
</script>

<Dialog title="Files" {onclose}>
  <ul>
    {#each [...files, ...pictures] as { name }, index (name)}
      <li>
        <code>{name}</code>
        {#if index === 0}
          <span class="muted small">is the one that runs</span>
        {:else}
          {#if isPython(name) && index < files.length}
            <Button
              label="Run this one"
              onclick={() => editor.change({ files: [files[index], ...files.toSpliced(index, 1)] })}
            />
          {/if}
          <Button icon="close" label="Remove {name}" iconOnly onclick={() => remove(name)} />
        {/if}
      </li>
    {/each}
  </ul>
  <form class="row" {onsubmit}>
    <input
      bind:value={typed}
      aria-label="Name of a new file"
      placeholder="shapes.py"
      autocapitalize="off"
      maxlength="80"
    />
    <Button type="submit" icon="plus" label="New file" />
  </form>
  <Button
    icon="folder"
    label="Add files from this device"
    onclick={() => add(async () => readAll(await chooseFiles()))}
  />
  <p class="muted small">A program can import its Python files, open its text files, and use its pictures as shapes.</p>
  {#if fault}<p class="bad" role="alert">{fault}</p>{/if}
</Dialog>

<style>
  ul {
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 46px;
  }

  code,
  input {
    flex: 1;
    overflow-wrap: anywhere;
  }
</style>
