<!-- The assignment file, as a form. -->
<script lang="ts">
  import { functionsCalled, type Keys, withCase, withCheck, withCriterion } from '@tortile/marking';
  import { Button } from '../../kit/index.ts';
  import CheckDialog from './CheckDialog.svelte';
  import CheckRow from './CheckRow.svelte';
  import CriterionCard from './CriterionCard.svelte';
  import type { Desk } from './desk.svelte.ts';
  import WordsField from './WordsField.svelte';

  const { desk, onfile }: { desk: Desk; onfile: (name: string) => void } = $props();
  const { form, model } = $derived(desk);
  /** Where the check that is being made will go: a criterion's index, or the id of a check that gains a case. */
  let target: number | string | undefined = $state();
  const flags = $derived([
    { label: 'Runs with no error', keys: { use: 'runs' } },
    { label: 'Banned features', keys: { use: 'avoids', what: ['recursion'] } },
    ...(form?.template ? [{ label: 'Keeps the starter’s code', keys: { use: 'keepsTemplate' } }] : []),
  ]);

  function add(keys: Keys): void {
    const place = target;
    desk.edit((yaml) => (typeof place === 'string' ? withCase(yaml, place, keys) : withCheck(yaml, place, keys)));
    const known = [form?.defines ?? []].flat();
    const called = functionsCalled(desk.textOf(model?.main ?? '') ?? '', String(keys.call ?? ''));
    if (called.some((name) => !known.includes(name))) desk.set(['defines'], [...new Set([...known, ...called])]);
    target = undefined;
  }

  function addFile(key: 'model' | 'template', stem: string): void {
    let name = `${stem}.py`;
    for (let count = 2; name in desk.files; count++) name = `${stem}${count}.py`;
    desk.write({ [name]: '' });
    desk.set([key], name);
    onfile(name);
  }
</script>

{#if form}
  <section class="card stack">
    <label class="field">
      <span>Title</span>
      <input value={form.title} oninput={({ currentTarget }) => desk.set(['title'], currentTarget.value)} />
    </label>
    <label class="field">
      <span>Brief</span>
      <textarea
        rows="4"
        placeholder="What students are asked to do"
        value={form.brief}
        oninput={({ currentTarget }) => desk.set(['brief'], currentTarget.value)}
      ></textarea>
    </label>
    <WordsField
      label="Functions that students must write"
      words={form.defines}
      onchange={(names) => desk.set(['defines'], names.length > 0 ? names : undefined)}
    />
    {#if form.model === undefined || form.template === undefined}
      <div class="row">
        {#if form.model === undefined}
          <Button icon="plus" label="Add a model answer" onclick={() => addFile('model', 'solution')} />
          <span class="muted small">With one, you can make checks by playing it.</span>
        {/if}
        {#if form.template === undefined}
          <Button icon="plus" label="Add a starter" onclick={() => addFile('template', 'starter')} />
        {/if}
      </div>
    {/if}
  </section>
  <h2>Rubric</h2>
  {#each form.criteria as criterion, at (at)}
    <CriterionCard {desk} {criterion} {at} onmake={model && ((id) => (target = id ?? at))} />
  {/each}
  <div class="row"><Button icon="plus" label="Add a criterion" onclick={() => desk.edit(withCriterion)} /></div>
  <h2>Flags</h2>
  <section class="card stack">
    <p class="muted small">A flag costs no marks. It tells the student, and the marker.</p>
    {#if form.flags.length > 0}
      <div>
        {#each form.flags as check, index (`${index} ${check.id}`)}
          <CheckRow {desk} {check} path={['flags', index]} />
        {/each}
      </div>
    {/if}
    <div class="row">
      {#each flags.filter(({ keys }) => form.flags.every(({ use }) => use !== keys.use)) as { label, keys } (label)}
        <Button icon="plus" {label} onclick={() => desk.edit((yaml) => withCheck(yaml, undefined, keys))} />
      {/each}
    </div>
  </section>
  {#if target !== undefined && model}
    <CheckDialog {model} version={form.python} onexpect={add} onclose={() => (target = undefined)} />
  {/if}
{:else}
  <p class="card">The form comes back once the mistake in <code>{desk.main}</code> is mended.</p>
{/if}

<style>
  h2 {
    margin: 6px 0 -4px;
  }

  textarea {
    min-height: 5.5lh;
    field-sizing: content;
    resize: vertical;
  }
</style>
