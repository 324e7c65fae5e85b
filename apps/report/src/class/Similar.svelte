<script lang="ts">
  import { countOf } from '@tortile/engine';
  import { memberOf } from '@tortile/marking';
  import { similarOf, type SimilarPair } from '@tortile/marking/similar';
  import { untrack } from 'svelte';
  import { useDesk } from '../desk.svelte.ts';
  import Growing from '../parts/Growing.svelte';
  import SideBySide from './SideBySide.svelte';

  const desk = useDesk();
  const results = $derived(desk.record.results);
  const partnered = $derived(desk.state.students.filter(({ sharesWith }) => sharesWith !== undefined).length);
  let pairs: readonly SimilarPair[] | undefined = $state.raw();
  const keyOf = ({ students }: SimilarPair): string => JSON.stringify(students);
  const nameOf = (key: string): string => desk.state.student(key)?.marked.name ?? '';
  let opened: string | undefined = $state();

  // It waits for a pause, so that the view shows first, and a class that is being run is not compared for each student.
  $effect(() => {
    void [results, partnered];
    const timer = setTimeout(() => (pairs = similarOf(desk.state)), untrack(() => pairs) ? 500 : 30);
    return () => clearTimeout(timer);
  });

  function join([key, other]: SimilarPair['students']): void {
    const [sender, partner] = [key, other].map((each) => desk.state.student(each));
    if (sender && partner)
      desk.decide({ kind: 'members', student: key, value: [...sender.members, memberOf(partner)] });
  }
</script>

<p class="muted">
  <b role="status">{pairs ? `${pairs.length > 0 ? countOf(pairs.length, 'pair') : 'No pair'} alike.` : 'Comparing…'}</b>
  Names, comments and the template are set aside. This is only a pointer for you: it costs no marks, and is in no
  feedback.
</p>
<ul class="stack">
  <Growing items={pairs ?? []} {keyOf} batch={40}>
    {#snippet children(pair, index)}
      {const isOpen = $derived(opened === undefined ? index === 0 : opened === keyOf(pair))}
      <li class="panel stack">
        <button
          type="button"
          class="quiet pair"
          aria-expanded={isOpen}
          onclick={() => (opened = isOpen ? '' : keyOf(pair))}
        >
          <span class="names"><bdi>{nameOf(pair.students[0])}</bdi> and <bdi>{nameOf(pair.students[1])}</bdi></span>
          {#if pair.isSameDrawing}<span class="chip flag">Same drawing</span>{/if}
          <span class="chip">{Math.round(100 * pair.code)}% of the code</span>
          <span class="muted" aria-hidden="true">{isOpen ? '▴' : '▾'}</span>
        </button>
        {#if isOpen}
          <SideBySide {pair} />
          <p class="muted small">
            Did they work as a pair?
            <button type="button" class="link" onclick={() => join(pair.students)}>
              Give both the marks of {nameOf(pair.students[0])}
            </button>
          </p>
        {/if}
      </li>
    {/snippet}
  </Growing>
</ul>

<style>
  ul,
  li.panel {
    gap: 8px;
  }

  li.panel {
    padding-block: 6px;
  }

  .pair {
    flex-wrap: wrap;
    justify-content: start;
    padding: 2px 0;
  }

  .names {
    flex: 1 1 7em;
    text-align: left;
  }
</style>
