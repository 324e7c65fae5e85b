<!-- Which checks the class failed most. -->
<script lang="ts">
  import { failuresOf } from '@tortile/marking';
  import { useDesk } from '../desk.svelte.ts';
  import { everyone } from './filters.ts';

  const desk = useDesk();
  /** Someone who sent no program says nothing about a check. */
  const students = $derived(
    desk.state.students.filter(({ marked, sharesWith }) => marked.python && sharesWith === undefined),
  );
  const failures = $derived(failuresOf({ ...desk.state, students }));
  const all = $derived(students.length);
  const widthOf = (keys: readonly string[]): string => `${(100 * keys.length) / (all || 1)}%`;

  function show(title: string, keys: readonly string[], criterion: string | undefined): void {
    if (criterion !== undefined) desk.showCriterion(criterion);
    desk.show(criterion === undefined ? 'students' : 'criterion', {
      ...everyone,
      picked: { title, keys: new Set(keys) },
    });
  }
</script>

<p class="muted">
  {#if failures.length > 0}
    The most failed come first. Waive one that is unfair, and everyone who sent a program passes it.
  {:else}
    This assignment has no checks.
  {/if}
</p>
<ul class="panel" hidden={failures.length === 0}>
  {#each failures as { check, failed, open, isWaived } (check.id)}
    {const { id, title, criterion } = $derived(check)}
    <li class={{ waived: isWaived }} data-failure={id}>
      <span class="title"><b>{title}</b> <small>{criterion?.title ?? 'Costs no marks'}</small></span>
      <span class="bar" aria-hidden="true">
        <span class="failed" style:width={widthOf(failed)}></span><span class="open" style:width={widthOf(open)}></span>
      </span>
      <span class="counts small">
        {#if failed.length > 0}
          <button
            type="button"
            class="link"
            onclick={() => show(`Those who failed “${title}”.`, failed, criterion?.id)}
          >
            {failed.length} of {all} failed
          </button>
        {:else}
          <span class="muted">None failed</span>
        {/if}
        {#if open.length > 0}
          <button
            type="button"
            class="link"
            onclick={() => show(`Those for whom “${title}” is open.`, open, criterion?.id)}
          >
            {open.length} open
          </button>
        {/if}
      </span>
      <button
        type="button"
        class="compact"
        aria-pressed={isWaived}
        onclick={() => desk.decide({ kind: 'waive', of: id, value: !isWaived })}
      >
        {isWaived ? 'Waived' : 'Waive'}<span class="spoken">: {title}</span>
      </button>
    </li>
  {/each}
</ul>

<style>
  ul.panel {
    margin: 0;
    padding-block: 2px;
    list-style: none;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr) 11.5em 5em;
    align-items: center;
    gap: 4px 16px;
    padding: 7px 0;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  small {
    margin-left: 4px;
  }

  .bar {
    display: flex;
    height: 12px;
    overflow: hidden;
    border-radius: 6px;
    background: var(--sunken);
  }

  .failed {
    background: var(--bad);
  }

  .open {
    background: var(--highlight);
  }

  .waived .bar {
    opacity: 0.3;
  }

  .counts {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 8px;
  }

  @container (max-width: 760px) {
    li {
      grid-template-columns: minmax(0, 1fr) auto;
    }

    .title,
    .bar {
      grid-column: 1 / -1;
    }
  }
</style>
