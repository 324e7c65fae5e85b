<!-- What an assignment asks of a student, and what its marks are for. -->
<script lang="ts">
  import { countOf } from '@tortile/engine';
  import type { Assignment } from '@tortile/marking';
  import Brief from './Brief.svelte';

  const { assignment, withheld, listsChecks }: { assignment: Assignment; withheld: number; listsChecks: boolean } =
    $props();
  const { rubric, brief } = $derived(assignment);
</script>

<h2>{rubric.title}</h2>
{#if brief}<Brief text={brief} />{/if}
<h3>What the marks are for</h3>
<ul>
  {#each rubric.criteria as { id, title, marks, bonus, checks } (id)}
    <li>
      <b>{title}</b>
      <span class="muted">{countOf(marks, bonus ? 'bonus mark' : 'mark')}</span>
      {#if listsChecks && checks.length > 0}
        <p class="muted small">{checks.map((check) => check.title).join(' · ')}</p>
      {/if}
    </li>
  {/each}
</ul>
{#if withheld > 0}
  <p class="muted small">Your teacher has {countOf(withheld, 'more check')}, which you will see in your feedback.</p>
{/if}

<style>
  ul {
    margin: -6px 0 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0 12px;
    padding: 6px 0;
    border-top: 1px solid var(--line);
  }

  li p {
    grid-column: 1 / 3;
  }
</style>
