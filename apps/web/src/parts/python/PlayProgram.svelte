<!-- Runs a program for as long as it is mounted, for a person to play: its windows, keys, dialogs and printed text. -->
<script lang="ts">
  import { describeError, type Program } from '@tortile/python';
  import { untrack } from 'svelte';
  import { attempt, Button } from '../../kit/index.ts';
  import Console from './Console.svelte';
  import Desktop from './Desktop.svelte';
  import Keypad from './Keypad.svelte';
  import { freshSeed, LiveProgram } from './live-program.svelte.ts';
  import PythonProgress from './PythonProgress.svelte';
  import QuestionDialog from './QuestionDialog.svelte';
  import { awaiting } from './status.ts';

  interface Props {
    program: Program;
    /** Seeds `random`. Without it, each run has a seed of its own. */
    seed?: number;
    /** Its version, if that is known. */
    python?: 2 | 3;
    /** The room for its windows, as a CSS length. */
    height?: string;
  }

  const { program, seed, python, height = 'min(62dvh, 640px)' }: Props = $props();
  let runs = $state(0);
  const live = $derived.by(() => {
    void runs;
    return new LiveProgram(program, { seed: seed ?? freshSeed(), python });
  });
  const { question, phase, result, fault } = $derived(live);
  const output = $derived.by(() => {
    void live.shown;
    return live.recording.outputAt(Infinity);
  });
  const error = $derived(result?.errors.at(-1) ?? fault?.error);
  const phases = { starting: 'Starting Python…', alive: 'Running…', ended: 'Finished.', stopped: 'Stopped.' };

  $effect(() => {
    const running = live;
    let frame = requestAnimationFrame(function follow() {
      if (running.isActive) frame = requestAnimationFrame(follow);
      if (running.isDue()) running.show();
    });
    void untrack(() => attempt(() => running.run().finally(() => running.isActive && running.stop())));
    return () => {
      cancelAnimationFrame(frame);
      running.close();
    };
  });
</script>

{#key live}
  <div class="play" data-play>
    <div class="stage" style:height>
      <Desktop program={live} isPlayed={phase === 'alive'} />
      {#if phase === 'starting'}<PythonProgress />{/if}
      {#key question}
        {#if question && question.kind !== 'input'}
          <QuestionDialog {question} onanswer={(text) => live.answer(text)} />
        {/if}
      {/key}
    </div>
    <Keypad program={live} isPlayed={phase === 'alive'} />
    {#if output || question?.kind === 'input'}
      <Console {output} {question} onanswer={(text) => live.answer(text)} />
    {/if}
    {#if error}<p class="small bad" role="alert">{describeError(error)}</p>{/if}
    <div class="foot">
      <p role="status">{(phase === 'alive' && awaiting(live)) || phases[phase]}</p>
      <Button icon="again" label="Run again" onclick={() => runs++} />
    </div>
  </div>
{/key}

<style>
  .play {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }

  .stage {
    position: relative;
    display: grid;
    place-items: center;
  }

  .stage > :global([data-python-progress]) {
    position: relative;
  }

  .foot {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
  }

  .foot > :global(button) {
    flex: none;
  }

  .bad {
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
</style>
