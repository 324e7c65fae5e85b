<script lang="ts">
  import { countOf } from '@tortile/engine';
  import type { Change, LateRule } from '@tortile/marking';
  import { useDesk } from '../desk.svelte.ts';
  import Field from '../parts/Field.svelte';
  import { readNumber } from '../parts/numbers.ts';
  import { localTime, utcTime } from './due-time.ts';
  import { everyone } from './filters.ts';

  const desk = useDesk();
  const { lateRule: rule, students } = $derived(desk.state);
  const late = $derived(students.filter(({ daysLate }) => daysLate !== 0));
  const unknown = $derived(late.filter(({ daysLate }) => daysLate === null).length);
  const hasTimes = $derived(students.some(({ marked }) => marked.origin?.handedIn));
  /** Gradescope's times are in UTC, and nobody sets a deadline in that. */
  const areUtc = $derived(students.some(({ marked }) => marked.origin?.handedIn?.endsWith('Z')));
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  let refusal: string | undefined = $state();

  function edit(part: Partial<LateRule>): Change {
    const { percent = 10, per = 'once', most, due } = { ...rule, ...part };
    return { kind: 'lateRule', value: { percent, per, ...(most !== undefined && { most }), ...(due && { due }) } };
  }

  function percentOf(key: 'percent' | 'most', text: string): Change | string {
    const value = readNumber(text.replace('%', ''), 100);
    if (value === undefined) return 'Give a percentage from 0 to 100.';
    return edit({ [key]: value ?? (key === 'percent' ? 0 : undefined) });
  }
</script>

<section class="panel stack">
  <h3>Late work</h3>
  {#if rule}
    <div class="row fields">
      <label class="field">
        <span>% of full marks</span>
        <Field
          isNumber
          value={String(rule.percent)}
          current={edit({})}
          changeOf={(text) => percentOf('percent', text)}
          bind:refusal
        />
      </label>
      <label class="field">
        <span>Taken off</span>
        <select
          value={rule.per}
          onchange={({ currentTarget }) => desk.decide(edit({ per: currentTarget.value as LateRule['per'] }))}
        >
          <option value="once">once</option>
          <option value="day">for each day</option>
        </select>
      </label>
      {#if rule.per === 'day' || rule.most !== undefined}
        <label class="field">
          <span>At most, in %</span>
          <Field
            isNumber
            placeholder="100"
            value={String(rule.most ?? '')}
            current={edit({})}
            changeOf={(text) => percentOf('most', text)}
            bind:refusal
          />
        </label>
      {/if}
      {#if hasTimes}
        <label class="field">
          <span>Due, in {areUtc ? `your time (${timeZone.replaceAll('_', ' ')})` : 'the download’s time'}</span>
          <input
            type="datetime-local"
            value={localTime(rule.due ?? '')}
            onchange={({ currentTarget: { value } }) => desk.type(edit({ due: areUtc ? utcTime(value) : value }))}
            onblur={() => desk.keepTyped()}
          />
        </label>
      {/if}
      <button type="button" onclick={() => desk.decide({ kind: 'lateRule', value: null })}>Remove the rule</button>
    </div>
    <p class="bad small" role="alert">{refusal}</p>
  {:else}
    <p class="row">
      Late work costs nothing. <button type="button" onclick={() => desk.decide(edit({}))}>Set a rule</button>
    </p>
  {/if}
  <p class="muted small">
    {#if late.length > 0}
      <button type="button" class="link" onclick={() => desk.show('students', { ...everyone, filter: 'late' })}>
        {countOf(late.length, 'student')}
        {late.length === 1 ? 'is' : 'are'} late.
      </button>
    {:else}
      Nobody is known to be late.
    {/if}
    {#if unknown > 0}The download does not say by how many days for {unknown}, whose totals wait for you to say.{/if}
    On a student’s page you can give their days late, or excuse them.
  </p>
</section>

<style>
  .fields {
    align-items: end;
    gap: 12px;
  }

  .fields :global([inputmode]) {
    width: 7em;
  }
</style>
