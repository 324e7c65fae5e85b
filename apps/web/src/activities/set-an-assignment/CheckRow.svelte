<!-- One check: a line that opens on its keys. -->
<script lang="ts">
  import { countOf } from '@tortile/engine';
  import { checksOf, type FormCheck, type Keys, type Path, withoutPart } from '@tortile/marking';
  import { Button, NumberField, Toggle } from '../../kit/index.ts';
  import type { Desk } from './desk.svelte.ts';
  import WordsField from './WordsField.svelte';

  const { desk, check, path, oncase }: { desk: Desk; check: FormCheck; path: Path; oncase?: () => void } = $props();
  const { id, hidden, cases = [] } = $derived(check);
  const read = $derived(desk.rubric && checksOf(desk.rubric).find((each) => each.id === id));
  const title = $derived(check.title ?? read?.title ?? id);
  const gist = $derived(cases.length > 0 ? '' : String(check.call ?? check.do ?? ''));
  const weakness = $derived(desk.freshTrial?.weaknesses.find((each) => each.check === id && !each.cases)?.kind);
  const set = (key: string, value: unknown): void => desk.set([...path, key], value);
  const remove = (): void => desk.undoably(`Removed “${title}”.`, () => desk.edit((yaml) => withoutPart(yaml, path)));
  const removeCase = (index: number): void =>
    desk.undoably('Removed a case.', () => desk.set([...path, 'cases', index], undefined));

  const captions: Readonly<Record<string, string>> = {
    call: 'Call',
    do: 'Play',
    input: 'Answer',
    seed: 'Seed',
    returns: 'returns',
    prints: 'prints',
    shows: 'shows',
    likeModel: 'has the model’s',
    use: 'Built in:',
    python: 'In checks.py:',
    args: 'with',
  };
  const partsOf = (keys: Keys): { caption: string; text: string }[] =>
    Object.entries(captions).flatMap(([key, caption]) =>
      keys[key] === undefined ? [] : { caption, text: [keys[key]].flat().join(', ') },
    );
  const weaknesses = { modelFails: 'The model fails', modelIsOpen: 'Left open', templatePasses: 'The starter passes' };
</script>

<details data-check={id}>
  <summary>
    <span>{title}</span>
    {#if cases.length > 1}<small>{countOf(cases.length, 'case')}</small>{/if}
    {#if gist.length <= 40}<code class="muted">{gist}</code>{/if}
    {#if hidden}<small>Hidden</small>{/if}
    {#if weakness}<small class="bad">{weaknesses[weakness]}</small>{/if}
  </summary>
  <div class="stack">
    <ul>
      {#each cases.length > 0 ? cases : [{}] as each, index (index)}
        <li>
          <p class="small">
            {#each partsOf({ ...check, ...each }) as { caption, text } (caption)}
              <span class="muted">{caption}</span> <code>{text}</code>
            {/each}
          </p>
          {#if cases.length > 1}
            <Button icon="close" label="Remove this case" quiet iconOnly once onclick={() => removeCase(index)} />
          {/if}
        </li>
      {/each}
    </ul>
    {#if check.use === 'avoids'}
      <WordsField label="Banned: sets, loops, a module…" words={check.what} onchange={(words) => set('what', words)} />
    {/if}
    <div class="fields">
      <label class="field">
        <span>What is true of work that passes</span>
        <input
          value={check.title}
          placeholder={read?.title}
          oninput={({ currentTarget }) => set('title', currentTarget.value || undefined)}
        />
      </label>
      {#if path[0] !== 'flags' && check.partOf === undefined}
        <NumberField
          label="Weight"
          min={0}
          step="any"
          required={false}
          placeholder="1"
          bind:value={() => check.weight, (value) => set('weight', value ?? undefined)}
        />
      {/if}
    </div>
    <Toggle
      label="Hidden"
      note="It is not in the students’ link. They see it in their feedback."
      bind:checked={() => hidden ?? false, (isOn) => set('hidden', isOn || undefined)}
    />
    <div class="row">
      {#if oncase && check.use === undefined && check.python === undefined}
        <Button icon="plus" label="Add a case" onclick={oncase} />
      {/if}
      <Button label="Remove this check" quiet once onclick={remove} />
    </div>
  </div>
</details>

<style>
  details {
    border-block: 1px solid var(--line);
    overflow-wrap: anywhere;
  }

  details:not(:first-child) {
    border-top: 0;
  }

  summary {
    padding: 8px 2px;
    font-weight: 400;
  }

  [open] summary span {
    font-weight: 700;
  }

  summary code {
    margin-left: 4px;
    font-size: 0.8125rem;
  }

  [open] summary code {
    display: none;
  }

  small {
    margin-left: 4px;
    padding: 1px 8px;
    border-radius: 10px;
    background: var(--sunken);
    font-weight: 700;
    white-space: nowrap;
  }

  .stack {
    padding: 0 0 12px 16px;
  }

  ul {
    display: grid;
    gap: 4px;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: flex;
    align-items: center;
    border-radius: 8px;
    background: var(--page);
  }

  li p {
    flex: 1;
    padding: 8px 10px;
  }

  li code {
    margin-right: 0.4em;
    white-space: pre-wrap;
  }

  .fields {
    display: flex;
    align-items: end;
    gap: 8px;
  }

  .fields > .field {
    flex: 100 1 0;
    min-width: 0;
  }
</style>
