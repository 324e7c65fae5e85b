<!-- All that a marker decides about one student. -->
<script lang="ts">
  import { listOf } from '@tortile/engine';
  import { type ClassStudent, describeEntry, fullMarks } from '@tortile/marking';
  import { fileName } from '@tortile/read/escape';
  import { untrack } from 'svelte';
  import { useDesk } from '../desk.svelte.ts';
  import { feedbackPage } from '../pages/index.ts';
  import Field from '../parts/Field.svelte';
  import { signed } from '../parts/signature.ts';
  import BankChoice from './BankChoice.svelte';
  import Lateness from './Lateness.svelte';
  import MarkField from './MarkField.svelte';
  import Partners from './Partners.svelte';

  const { student }: { student: ClassStudent } = $props();
  const desk = useDesk();
  const { rubric, markers } = $derived(desk.state);
  const { key, score, members, isComplete } = $derived(student);
  /** It is settled on arrival, so that the field does not move while it is typed in. */
  const isLate = untrack(() => student.daysLate !== 0 || student.marked.late === true);

  async function downloadFeedback(): Promise<void> {
    const name = `${fileName(student.marked.folder)}${isComplete ? '' : '-incomplete'}.html`;
    desk.download(name, await feedbackPage(desk.state, student));
  }
</script>

<section class="marks panel" aria-label="Marks">
  {#each rubric.criteria as criterion (criterion.id)}
    <MarkField {student} {criterion} label={criterion.title} />
    {#if criterion.note}<p class="muted small advice">{criterion.note}</p>{/if}
  {/each}
  {#if isLate}<Lateness {student} />{/if}
  <p class="total">
    <small>
      {[score.deducted > 0 && `−${score.deducted} comments`, score.penalty > 0 && `−${score.penalty} late`]
        .filter(Boolean)
        .join(', ')}
    </small>
    <output class="sum">{isComplete ? 'Total' : 'So far'} {score.total} / {fullMarks(rubric)}</output>
  </p>
  <label class="field">
    <span>Comment</span>
    <Field
      rows={2}
      data-comment
      value={student.comment}
      changeOf={(value) => ({ kind: 'comment', student: key, value })}
    />
  </label>
  <BankChoice {student} />
  <details>
    <summary>
      {members.length > 0 ? `With ${listOf(members.map(({ name }) => name))}` : 'Partners, lateness, history'}
    </summary>
    <div class="stack">
      <Partners {student} />
      {#if !isLate}<Lateness {student} />{/if}
      {#if markers.length > 0}
        <label class="field">
          <span>To be marked by</span>
          <select
            value={student.marker ?? ''}
            onchange={({ currentTarget }) =>
              desk.decide({ kind: 'marker', student: key, value: currentTarget.value || null })
            }
          >
            <option value="">Anyone</option>
            {#each markers as marker (marker)}<option>{marker}</option>{/each}
          </select>
        </label>
      {/if}
      {#if student.entries.length > 0}
        <ul class="stack history small" aria-label="History">
          {#each student.entries.toReversed() as entry (entry.id)}
            {const { about, text } = $derived(describeEntry(desk.state, entry))}
            <li><b>{about}:</b> {text} <small>{signed(entry)}</small></li>
          {/each}
        </ul>
      {/if}
    </div>
  </details>
  <button type="button" class="compact" disabled={!student.isRun} onclick={downloadFeedback}>
    Download this feedback
  </button>
</section>

<style>
  .marks {
    position: sticky;
    top: 8px;
    grid-area: marks;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    max-height: calc(100dvh - 76px);
    overflow-y: auto;
  }

  .advice {
    margin-top: -4px;
    line-height: 1.25;
  }

  .total {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    padding-top: 6px;
    border-top: 1px solid var(--line);
  }

  .sum {
    margin-left: auto;
    font-size: 1.2rem;
    font-weight: 700;
  }

  summary {
    padding: 3px 0;
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }

  details > div {
    gap: 8px;
    padding: 6px 0;
  }

  .history {
    gap: 4px;
  }

  .history small {
    display: block;
  }

  @container (max-width: 760px) {
    .marks {
      position: relative;
      top: 0;
      max-height: none;
    }
  }
</style>
