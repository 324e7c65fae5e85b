<!-- The assignment of the program in the studio. It fills the stage: a bar, and under it the task or else the picture. -->
<script lang="ts">
  import type { PythonDocument } from '@tortile/python-studio';
  import { untrack } from 'svelte';
  import { attempt, Button, describeError } from '../../kit/index.ts';
  import PythonProgress from '../python/PythonProgress.svelte';
  import { takeWantedCheck } from './open-task.ts';
  import Results from './Results.svelte';
  import { Task } from './task.svelte.ts';
  import TaskBrief from './TaskBrief.svelte';

  interface Props {
    document: PythonDocument;
    /** Whether the task covers the picture. */
    isShown: boolean;
    online: (line: number) => void;
    /** Called to open the student's own file, and to save the program. */
    onopen: () => void;
    onsave: () => void;
  }

  let { document, isShown = $bindable(), online, onopen, onsave }: Props = $props();
  const stored = $derived(document.assignment);
  let task: Task | undefined = $state.raw();
  let problem = $state('');
  let sheet: HTMLElement | undefined = $state();

  export async function check(): Promise<void> {
    isShown = true;
    sheet?.scrollTo(0, 0);
    await attempt(async () => task?.check(document));
  }

  $effect(() => {
    if (stored === undefined) return undefined;
    let isGone = false;
    Task.of(stored).then(
      (read) => {
        if (isGone) return;
        task = read;
        if (takeWantedCheck()) void check();
      },
      (error: unknown) => (problem = describeError(error)),
    );
    return () => {
      isGone = true;
      untrack(() => task)?.cancel();
    };
  });
</script>

<div class="bar" data-task={task?.isChecking ? 'checking' : task?.checked ? 'checked' : task && 'ready'}>
  <div role="group" aria-label="What is shown">
    <button type="button" class="quiet" aria-current={isShown} onclick={() => (isShown = true)}>Task</button>
    <button type="button" class="quiet" aria-current={!isShown} onclick={() => (isShown = false)}>Picture</button>
  </div>
  {#if task?.isChecking}
    <Button label="Stop checking" onclick={() => task?.cancel()} />
  {:else}
    <Button primary icon="tick" label="Check my work" disabled={!task} onclick={check} />
  {/if}
</div>
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section class="card" aria-label="Task" tabindex="0" hidden={!isShown} bind:this={sheet}>
  <div class="stack">
    {#if task}
      {#if task.isChecking}
        <PythonProgress />
        <p class="row" role="status"><progress aria-label="Checking"></progress> Checking your work…</p>
      {/if}
      {#if task.checked}
        <div class="stack" hidden={task.isChecking}>
          <Results {task} checked={task.checked} {document} {online} />
        </div>
      {/if}
      <TaskBrief assignment={task.assignment} withheld={task.withheld} listsChecks={!task.checked} />
      <div class="row">
        <Button icon="download" label="Save it to hand in" onclick={onsave} />
        <Button icon="folder" label="Open my own file" onclick={onopen} />
      </div>
    {:else if problem}
      <p class="bad" role="alert">{problem}</p>
    {/if}
  </div>
</section>

<style>
  .bar {
    position: absolute;
    inset: 0 0 auto;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
  }

  .quiet {
    padding: 0 12px;
    border-width: 0 0 3px;
    border-radius: 0;
    color: var(--muted);
  }

  .quiet[aria-current='true'] {
    border-color: var(--accent);
    color: var(--ink);
  }

  section {
    position: absolute;
    inset: 48px 0 0;
    overflow: hidden auto;
    overflow-wrap: anywhere;
  }

  [hidden] {
    display: none;
  }
</style>
