<!-- A tab for each of the assignment's files, and the editor of the chosen one. -->
<script lang="ts">
  import { lineNumbers } from '@codemirror/view';
  import { starterOf, teachersChecks } from '@tortile/marking';
  import { isPython, studioLimits } from '@tortile/python-studio';
  import { tick } from 'svelte';
  import { attempt, Button, chooseFiles, Toggle } from '../../kit/index.ts';
  import { pythonEditing } from '../../parts/python/language.ts';
  import { readAll } from '../../parts/python/read-files.ts';
  import CodeEditor from '../../parts/studio/CodeEditor.svelte';
  import FileTabs from '../../parts/studio/FileTabs.svelte';
  import type { Desk } from './desk.svelte.ts';

  const { desk }: { desk: Desk } = $props();
  const { main, form } = $derived(desk);
  let chosen: string | undefined = $state();
  let editor: CodeEditor | undefined = $state();
  const names = $derived([...desk.stored.slice(1).map(([name]) => name), main]);
  const open = $derived([chosen, form?.model].find((name) => name && names.includes(name)) ?? names[0]);
  const text = $derived(/\.(?:ipynb|gif|png|jpe?g)$/i.test(open) ? undefined : desk.textOf(open));
  const shared = $derived([form?.with ?? []].flat());
  const role = $derived(
    new Map([
      [teachersChecks, 'Your own checks. The link holds only the functions that its checks use.'],
      [form?.template, 'The starter: what students begin with.'],
      [form?.model, 'Your model answer. Students never get its source.'],
      [main, 'The assignment file, which the form changes too.'],
    ]).get(open),
  );
  const errors = $derived(
    desk.problems.flatMap(({ file, line, column = 1, message }) =>
      file === open && line !== undefined ? { line, column, length: 200, message } : [],
    ),
  );

  /** Opens a file, and puts the cursor on one of its lines. */
  export async function show(file: string, line: number): Promise<void> {
    chosen = file;
    await tick();
    editor?.goTo({ line, column: 1, length: 0, message: '' });
  }

  function share(isShared: boolean): void {
    const all = [...shared.filter((name) => name !== open), ...(isShared ? [open] : [])];
    desk.set(['with'], all.length > 0 ? all : undefined);
  }

  async function add(): Promise<void> {
    const contents = await readAll(await chooseFiles());
    const added = Object.keys(contents);
    const replaced = added.filter((name) => names.includes(name));
    if (replaced.length > 0) desk.undoably(`Replaced ${replaced.join(', ')}.`, () => desk.write(contents));
    else if (added.length > 0) desk.write(contents);
    chosen = added.at(0) ?? chosen;
  }

  function useAs(key: 'model' | 'template'): void {
    share(false);
    desk.set([key], open);
  }

  function makeStarter(): void {
    const starter = starterOf(
      desk.textOf(form?.model ?? '') ?? '',
      names.filter((name) => !shared.includes(name)),
    );
    desk.undoably(`Replaced ${open}.`, () => desk.write({ [open]: starter }));
  }

  function remove(): void {
    const name = open;
    desk.undoably(`Removed ${name}.`, () => {
      share(false);
      desk.editor.change({ files: desk.stored.filter(([other]) => other !== name) });
    });
  }
</script>

<div class="names">
  <FileTabs {names} {open} addLabel="Add files" onchoose={(name) => (chosen = name)} onadd={() => attempt(add)} />
</div>
{#key open}
  {#if text === undefined}
    <p class="card muted">This file cannot be changed here.</p>
  {:else}
    <CodeEditor
      bind:this={editor}
      source={text}
      mostCharacters={studioLimits.characters}
      {errors}
      listsErrors={false}
      extensions={[lineNumbers(), isPython(open) ? pythonEditing(text) : []]}
      onchange={(changed) => desk.write({ [open]: changed })}
    />
  {/if}
{/key}
{#if role}
  <div class="row">
    <p class="muted small">{role}</p>
    {#if open === form?.template && desk.model}<Button label="Make it from the model" onclick={makeStarter} />{/if}
  </div>
{:else if form}
  <div class="row">
    <Toggle label="Students get it too" bind:checked={() => shared.includes(open), share} />
    {#if isPython(open)}
      <Button label="Use as the starter" onclick={() => useAs('template')} />
      <Button label="Use as the model" onclick={() => useAs('model')} />
    {/if}
    <Button label="Remove" quiet once onclick={remove} />
  </div>
{/if}

<style>
  .names {
    flex: none;
    margin-bottom: -8px;
  }

  .small {
    flex: 1 1 12em;
    padding: 0 8px;
  }
</style>
