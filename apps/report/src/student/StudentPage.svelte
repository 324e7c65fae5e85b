<script lang="ts">
  import { type ClassStudent, programIn } from '@tortile/marking';
  import { useDesk } from '../desk.svelte.ts';
  import CheckList from '../evidence/CheckList.svelte';
  import Exhibits from '../evidence/Exhibits.svelte';
  import Overview from '../evidence/Overview.svelte';
  import { takeFocus } from '../parts/focus.ts';
  import Glance from './Glance.svelte';
  import { onStudentKey } from './keys.ts';
  import Marks from './Marks.svelte';
  import Notices from './Notices.svelte';
  import Source from './Source.svelte';
  import VerdictButtons from './VerdictButtons.svelte';

  const { student }: { student: ClassStudent } = $props();
  const desk = useDesk();
  const { play, debug } = desk.host;
  const { marked, version } = $derived(student);
  const files = $derived(desk.record.files);
  const program = $derived(play || debug ? programIn({ files }, version) : '');
  const at = $derived(desk.order.indexOf(student.key));
  const ondebug = $derived.by(() => {
    const wanted = program;
    return debug && typeof wanted !== 'string' ? (line?: number) => debug(wanted, line) : undefined;
  });
  /** It is the program as it was at the click, so that no change to the class starts it again. */
  let playing: Exclude<typeof program, string> | undefined = $state.raw();
  const python = $derived(marked.python ?? undefined);
  let page: HTMLElement;
  let source: Source;

  function showCheck(id: string): void {
    page.querySelector(`[data-check="${CSS.escape(id)}"]`)?.scrollIntoView({ block: 'start' });
  }
</script>

<svelte:document onkeydown={(event) => onStudentKey(event, desk, page)} />

<div class="stack" bind:this={page}>
  <div class="row bar">
    <button type="button" onclick={() => desk.open(undefined)}>← Class</button>
    <div class="who">
      <h2 tabindex="-1" dir="auto" {@attach (heading) => takeFocus(heading, 'start')}>
        {marked.name}
        {#if student.daysLate !== 0}<span class="chip flag">Late</span>{/if}
      </h2>
      <p class="muted small" title={marked.file}>
        {[marked.number, marked.file.split('/').at(-1)].filter(Boolean).join(' · ')}
      </p>
    </div>
    {#if typeof program !== 'string'}
      <span class="row">
        {#if play}
          <button
            type="button"
            aria-pressed={playing !== undefined}
            onclick={() => (playing = playing ? undefined : program)}
          >
            Play it
          </button>
        {/if}
        {#if ondebug}<button type="button" onclick={() => ondebug()}>Debug</button>{/if}
      </span>
    {/if}
    <span class="row steps">
      <button type="button" aria-label="Previous" disabled={at === 0} onclick={() => desk.step(-1)}>‹</button>
      <span class="muted small">{at + 1} of {desk.order.length}</span>
      <button type="button" aria-label="Next" disabled={at === desk.order.length - 1} onclick={() => desk.step(1)}>
        ›
      </button>
    </span>
  </div>
  <div class="student">
    <div class="first stack">
      <Notices {student} />
      {#if playing}
        <section class="panel" aria-label="Their program" data-playing>{@render play?.(playing, python)}</section>
      {/if}
      <div class="overview">
        <Overview marking={marked} />
        <Glance {student} onchoose={showCheck} />
      </div>
    </div>
    <Marks {student} />
    <div class="rest stack">
      <CheckList
        rubric={desk.state.rubric}
        marking={marked}
        checks={student.score.checks}
        judged={Object.keys(student.verdicts)}
        online={(line) => source.goTo(line)}
      >
        {#snippet actions(check)}<VerdictButtons {student} {check} />{/snippet}
      </CheckList>
      <Source bind:this={source} {student} {ondebug} />
      <Exhibits work={marked} exhibits={marked.exhibits.filter(({ place }) => place === 'appendix')} />
      <p class="muted small keys">
        <kbd>Enter</kbd> next mark to give · <kbd>Ctrl</kbd>+<kbd>Enter</kbd> next student · <kbd>1</kbd>–<kbd>9</kbd>
        the bank’s comments · <kbd>←</kbd> <kbd>→</kbd> browse · <kbd>Esc</kbd> leave a field, then the student
      </p>
    </div>
  </div>
</div>

<style>
  .bar {
    gap: 8px 14px;
  }

  .who {
    flex: 1 1 12em;
    min-width: 0;
  }

  h2 {
    scroll-margin-top: 300px;
    text-align: left;
  }

  .steps {
    margin-left: auto;
  }

  .steps button {
    width: 48px;
    font-size: 1.3rem;
  }

  .student {
    display: grid;
    grid-template: 'first marks' auto 'rest marks' 1fr / minmax(0, 1fr) 320px;
    gap: 0 20px;
    align-items: start;
  }

  .first {
    grid-area: first;
  }

  .overview {
    display: flex;
    flex-wrap: wrap;
    gap: 12px 20px;
    margin-bottom: 20px;
  }

  .overview > :global(*) {
    max-width: 100%;
  }

  .rest {
    grid-area: rest;
    gap: 24px;
  }

  .keys {
    line-height: 1.8;
  }

  @container (max-width: 760px) {
    .student {
      grid-template: 'first' 'marks' 'rest' / minmax(0, 1fr);
    }

    .rest {
      margin-top: 20px;
    }
  }
</style>
