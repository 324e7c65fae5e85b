<script lang="ts">
  import { InputError } from '@tortile/core';
  import {
    chooseExercise,
    type Exercise,
    exercises,
    lists,
    longestList,
    longestText,
    stepBy,
    traceOf,
  } from '@tortile/list-steps';
  import { formatList } from '@tortile/lists';
  import { Button, Choice, describeError, Editor, SceneView, Toolbar, ToolPage } from '../../kit/index.ts';

  const editor = new Editor(lists);
  const { exercise, text } = $derived(editor.document);
  const read = $derived(traceOf(exercise, text));
  const trace = $derived(read instanceof InputError ? undefined : read);
  const length = $derived(trace?.input.length ?? 0);
  const steps = $derived(Math.min(editor.document.steps, length));
  const result = $derived(trace?.after(length).output ?? []);
  const status = $derived(
    trace && (steps > 0 ? `Step ${steps} of ${length}: ${trace.after(steps).says}` : 'Nothing has been read yet.'),
  );
  const resultId = $props.id();
  let wantsToPlay = $state(false);
  const isPlaying = $derived(wantsToPlay && steps < length);

  function show(fields: { exercise?: Exercise; text?: string; steps?: number }): void {
    wantsToPlay = false;
    editor.change({ steps: longestList, ...fields });
  }

  function play(): void {
    if (steps === length) editor.change({ steps: 0 });
    wantsToPlay = true;
  }

  $effect(() => {
    if (!isPlaying) return;
    const timer = setInterval(() => editor.change({ steps: steps + 1 }), 900);
    return () => clearInterval(timer);
  });
</script>

<ToolPage {editor} {status} sideWidth="340px" phoneHeight="270px">
  <SceneView view={(surface) => lists.view(editor.document, surface)} />
  {#snippet below()}
    <input
      type="range"
      aria-label="Step"
      max={length}
      value={steps}
      oninput={({ currentTarget }) => show({ steps: currentTarget.valueAsNumber })}
    />
    <Toolbar label="Steps">
      <Button icon="back" label="Back" onclick={() => show(stepBy(editor.document, -1))} />
      <Button
        icon={isPlaying ? 'pause' : 'play'}
        label={isPlaying ? 'Pause' : 'Play'}
        primary
        onclick={isPlaying ? () => (wantsToPlay = false) : play}
      />
      <Button icon="next" label="Next" onclick={() => show(stepBy(editor.document, 1))} />
    </Toolbar>
  {/snippet}
  {#snippet side()}
    <Choice
      label="Function"
      value={exercise}
      choices={exercises.map((name) => [name, name] as const)}
      onchange={(next) => show(chooseExercise(editor.document, next))}
    />
    <label class="field">
      <span>{exercise === 'inverseLookAndSay' ? 'Pairs of a count and an item' : 'List'}</span>
      <textarea
        rows="3"
        spellcheck="false"
        autocapitalize="off"
        maxlength={longestText}
        aria-invalid={!trace}
        aria-describedby={resultId}
        value={text}
        oninput={({ currentTarget }) => show({ text: currentTarget.value })}
      ></textarea>
    </label>
    <div id={resultId} class="card field" aria-live="polite" data-result>
      {#if trace}
        <span>{exercise === 'destructiveRemoveRepeats' ? 'Returns nothing, and the list becomes' : 'Returns'}</span>
        <code>{formatList(result)}</code>
      {:else}
        <p class="bad">{describeError(read)}</p>
      {/if}
    </div>
    {#if exercise === 'lookAndSay'}
      <Button
        icon="again"
        label="Say the result"
        disabled={result.length === 0}
        onclick={() => show({ text: formatList(result.flat()).slice(0, longestText) })}
      />
    {/if}
  {/snippet}
  {#snippet help()}
    <p>
      <code>lookAndSay</code> describes a list by its runs: two 3s, one 8, and so on.
      <code>inverseLookAndSay</code> turns that back into the list. “Say the result” feeds the description back in;
      start from <code>[1]</code> for the look-and-say sequence.
    </p>
    <p>
      The other two keep the first of each item. One builds a new list. The other writes over the list that it was
      given, and cuts off what is left. Each reads its list once.
    </p>
    <p>Type numbers or words, with or without brackets and commas. Press Play, or move the slider, to see each step.</p>
  {/snippet}
</ToolPage>

<style>
  textarea {
    font-family: var(--mono);
    resize: vertical;
  }

  code {
    overflow-wrap: anywhere;
  }

  input {
    align-self: center;
    width: min(100%, 420px);
    height: 28px;
    margin: 0;
  }
</style>
