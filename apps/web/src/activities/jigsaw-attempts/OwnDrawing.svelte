<!-- What a student's program draws for the list on show, beside the reference. -->
<script lang="ts">
  import { fit, group, type Scene, scene } from '@tortile/core';
  import type { Surface } from '@tortile/engine';
  import type { Attempt, JigsawAttemptsDocument } from '@tortile/jigsaw';
  import { argumentOf, drawSet, sceneOfRun } from '@tortile/jigsaw/marking';
  import { describeError as describePythonError, type Program, type PythonError } from '@tortile/python';
  import { documentOf } from '@tortile/python-studio';
  import { type Snippet, untrack } from 'svelte';
  import { attempt, Button, SceneView } from '../../kit/index.ts';
  import { openTask } from '../../parts/assignment/open-task.ts';
  import { python } from '../../parts/python/loader.svelte.ts';
  import { openInPythonStudio } from '../../parts/python/open-in-studio.ts';
  import PythonProgress from '../../parts/python/PythonProgress.svelte';

  interface Props {
    file: NonNullable<JigsawAttemptsDocument['file']>;
    placements: Attempt;
    /** Whether the person has just given the file. One from a link or the library waits for Run. */
    isAsked: boolean;
    /** The reference picture. */
    children: Snippet;
  }

  const { file, placements, isAsked, children }: Props = $props();
  const program: Program = $derived({
    main: file.name,
    files: Object.fromEntries([...(file.helpers ?? []), file].map(({ name, text }) => [name, text])),
  });
  const argument = $derived(argumentOf(placements));
  let isWanted = $state(untrack(() => isAsked));
  let drawn: { request: string; picture: Scene; error: PythonError | null } | undefined = $state.raw();
  let isDrawing = $state(false);

  async function draw(): Promise<void> {
    try {
      const sandbox = await python.sandbox();
      const request = argument;
      const result = await sandbox.session(program, (session) => drawSet(session, request));
      drawn = { request, picture: sceneOfRun(result), error: result.error };
    } catch (error) {
      isWanted = false;
      throw error;
    }
  }

  function view({ width, height, theme }: Surface): Scene {
    if (!drawn) return scene({ width, height, background: theme.sunken }, []);
    const { picture } = drawn;
    const transform = fit({ x: 0, y: 0, width: picture.width, height: picture.height }, { x: 0, y: 0, width, height });
    return scene({ width, height, background: picture.background, label: 'What your program draws' }, [
      group([picture.root], { transform }),
    ]);
  }

  const check = (): void =>
    openTask({ ...documentOf(program.files, program.main), assignment: 'jigsaw' }, { check: true });
  const goTo = (line: number, inFile?: string): void => openInPythonStudio(program, { line, file: inFile });

  // One drawing at a time: when it ends, the list that is then on show is drawn.
  $effect(() => {
    if (!isWanted || isDrawing || drawn?.request === argument) return;
    isDrawing = true;
    void attempt(draw).then(() => (isDrawing = false));
  });
</script>

<div class="own stack" data-own={drawn?.request === argument ? 'done' : 'waiting'}>
  <div class="pair">
    <section>
      <h2>Your drawing</h2>
      <div class={['drawing', { stale: drawn && drawn.request !== argument }]}>
        <SceneView {view} scrolls />
        {#if !isWanted || !drawn}
          <div class="cover">
            {#if !isWanted}
              <Button primary icon="play" label="Run it" onclick={() => (isWanted = true)} />
            {:else if python.phase === 'ready'}
              Drawing…
            {:else}
              <PythonProgress />
            {/if}
          </div>
        {/if}
      </div>
      {#if drawn?.error}
        {const error = $derived(drawn.error)}
        <p class="bad small">{describePythonError(error).split('\n')[0]}</p>
        <Button label="Open in the studio" onclick={() => goTo(error.line ?? 1, error.file)} />
      {/if}
      <div class="row">
        <Button primary={isWanted} icon="tick" label="Check my work" onclick={() => attempt(check)} />
        <span class="muted small">The marker’s own checks, in the studio, where you can mend each fault.</span>
      </div>
    </section>
    <section>
      <h2>The reference</h2>
      <div class="reference">{@render children()}</div>
    </section>
  </div>
</div>

<style>
  .own {
    height: 100%;
    padding: 0 4px 8px;
    overflow: hidden auto;
  }

  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(330px, 100%), 1fr));
    gap: 12px;
  }

  section {
    display: flex;
    flex-direction: column;
    gap: 6px;
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: 1rem;
  }

  .drawing,
  .reference {
    position: relative;
    aspect-ratio: 7 / 4;
  }

  .reference {
    aspect-ratio: 1.22;
  }

  .stale {
    opacity: 0.6;
  }

  .cover {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
  }
</style>
