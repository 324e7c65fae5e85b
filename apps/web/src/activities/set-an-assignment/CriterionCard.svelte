<script lang="ts">
  import { type FormCriterion, withoutPart } from '@tortile/marking';
  import { Button, NumberField, Toggle } from '../../kit/index.ts';
  import CheckRow from './CheckRow.svelte';
  import type { Desk } from './desk.svelte.ts';

  interface Props {
    desk: Desk;
    criterion: FormCriterion;
    at: number;
    /** Called to make a check or, given a check's id, a case of it. Without a model there is none. */
    onmake?: (id?: string) => void;
  }

  const { desk, criterion, at, onmake }: Props = $props();
  const { id, title, marks, byEye, bonus, note, checks } = $derived(criterion);
  const set = (key: string, value: unknown): void => desk.set(['criteria', at, key], value);
  const remove = (): void =>
    desk.undoably(`Removed “${title ?? id}”.`, () => desk.edit((yaml) => withoutPart(yaml, ['criteria', at])));
</script>

<section class="card stack" data-criterion={id}>
  <div class="head">
    <label class="field">
      <span>Criterion</span>
      <input
        value={title}
        placeholder={id}
        oninput={({ currentTarget }) => set('title', currentTarget.value || undefined)}
      />
    </label>
    <NumberField
      label="Marks"
      min={0}
      step="any"
      bind:value={() => marks, (value) => set('marks', value ?? undefined)}
    />
    <Button icon="close" label="Remove this criterion" quiet iconOnly once onclick={remove} />
  </div>
  {#if checks.length > 0}
    <div>
      {#each checks as check, index (`${index} ${check.id}`)}
        <CheckRow {desk} {check} path={['criteria', at, 'checks', index]} oncase={onmake && (() => onmake(check.id))} />
      {/each}
    </div>
  {/if}
  {#if byEye}
    <input
      aria-label="What the marker should look for"
      placeholder="What the marker should look for"
      value={note}
      oninput={({ currentTarget }) => set('note', currentTarget.value || undefined)}
    />
  {/if}
  <div class="row foot">
    {#if onmake}<Button icon="plus" label="Make a check" onclick={() => onmake()} />{/if}
    <Toggle label="By eye" bind:checked={() => byEye ?? false, (isOn) => set('byEye', isOn || undefined)} />
    <Toggle label="Bonus" bind:checked={() => bonus ?? false, (isOn) => set('bonus', isOn || undefined)} />
  </div>
</section>

<style>
  .head {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 4.6em auto;
    align-items: end;
    gap: 8px;
    margin-right: -8px;
  }

  .head :global(input) {
    width: 100%;
    font-weight: 700;
  }

  .foot {
    column-gap: 16px;
  }
</style>
