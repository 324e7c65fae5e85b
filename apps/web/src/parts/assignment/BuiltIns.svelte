<!-- A card for each built-in assignment, with the page's own buttons. -->
<script lang="ts">
  import { countOf } from '@tortile/engine';
  import { type Assignment, checksOf, fullMarks } from '@tortile/marking';
  import type { Snippet } from 'svelte';
  import { describeError } from '../../kit/index.ts';
  import { builtInNames, loadAssignment } from '../marking/assignments.ts';

  const { buttons }: { buttons: Snippet<[name: string, assignment: Assignment]> } = $props();
  const loading = Promise.all(builtInNames.map(async (name) => [name, await loadAssignment(name)] as const));
</script>

{#await loading then all}
  <ul>
    {#each all as [name, assignment] (name)}
      {const { rubric, brief } = $derived(assignment)}
      <li class="card" data-assignment={name}>
        <h3>{rubric.title}</h3>
        <p class="muted small">{countOf(fullMarks(rubric), 'mark')}, {countOf(checksOf(rubric).length, 'check')}</p>
        <p class="small brief">{brief}</p>
        <div class="row">{@render buttons(name, assignment)}</div>
      </li>
    {/each}
  </ul>
{:catch error}
  <p class="bad" role="alert">{describeError(error)}</p>
{/await}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 250px), 1fr));
    gap: 14px;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: flex;
    flex-direction: column;
    gap: 4px;
  }

  h3 {
    font-size: 1.125rem;
  }

  .brief {
    flex: 1;
    margin-bottom: 8px;
  }
</style>
