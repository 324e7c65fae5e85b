<!-- What a student's program draws for the list on show, beside the reference, and then every check. -->
<script lang="ts">
  import { fit, group, type Scene, scene } from '@tortile/core';
  import type { Surface } from '@tortile/engine';
  import type { Attempt, JigsawAttemptsDocument } from '@tortile/jigsaw';
  import { argumentOf, drawSet, jigsawAssignment, sceneOfRun } from '@tortile/jigsaw/marking';
  import { Cancelled, fullMarks, Marker, type Marking, measuredMarks, type Rubric, scoreOf } from '@tortile/marking';
  import { describeError as describePythonError, type Program, type PythonError } from '@tortile/python';
  import { Checks } from '@tortile/report';
  import { type Snippet, untrack } from 'svelte';
  import { attempt, Button, SceneView } from '../../kit/index.ts';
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
  let marking: Marking | undefined = $state.raw();
  let rubric: Rubric | undefined = $state.raw();
  let drawn: { request: string; picture: Scene; error: PythonError | null } | undefined = $state.raw();
  let isDrawing = $state(false);
  let isGone = false;
  /** The Python matters only once the marking has found that it does. */
  const request = $derived(JSON.stringify([argument, marking?.python === 2]));

  /** Runs `work`, and goes back to the Run button if Python cannot be had. */
  function withPython(work: () => Promise<void>): Promise<unknown> {
    return attempt(() =>
      work().catch((error: unknown) => {
        isWanted = false;
        if (!(error instanceof Cancelled)) throw error;
      }),
    );
  }

  async function draw(): Promise<void> {
    const sandbox = await python.sandbox();
    const [asked, list, version] = [request, argument, marking?.python ?? undefined];
    const result = await sandbox.session(program, (session) => drawSet(session, list, { python: version }));
    drawn = { request: asked, picture: sceneOfRun(result), error: result.error };
  }

  async function mark(): Promise<void> {
    const marker = new Marker(await python.sandbox(), await jigsawAssignment(), { isCancelled: () => isGone });
    rubric = marker.assignment.rubric;
    marking = await marker.mark(program);
  }

  function view({ width, height, theme }: Surface): Scene {
    if (!drawn) return scene({ width, height, background: theme.sunken }, []);
    const { picture } = drawn;
    const transform = fit({ x: 0, y: 0, width: picture.width, height: picture.height }, { x: 0, y: 0, width, height });
    return scene({ width, height, background: picture.background, label: 'What your program draws' }, [
      group([picture.root], { transform }),
    ]);
  }

  const goTo = (line: number, inFile?: string): void => openInPythonStudio(program, { line, file: inFile });

  // One drawing at a time: when it ends, the list that is then on show is drawn.
  $effect(() => {
    if (!isWanted || isDrawing || drawn?.request === request) return;
    isDrawing = true;
    void withPython(draw).then(() => (isDrawing = false));
  });
  $effect(() => {
    if (isWanted) untrack(() => marking ?? void withPython(mark));
  });
  $effect(() => () => (isGone = true));
</script>

<div class="own stack" data-own={marking && drawn?.request === request ? 'done' : 'waiting'}>
  <div class="pair">
    <section>
      <h2>Your drawing</h2>
      <div class={['drawing', { stale: drawn && drawn.request !== request }]}>
        <SceneView {view} scrolls />
        {#if !isWanted || !drawn}
          <div class="cover">
            {#if !isWanted}
              <Button primary icon="play" label="Run and check" onclick={() => (isWanted = true)} />
            {:else if python.phase === 'ready'}Drawing…{:else}<PythonProgress />{/if}
          </div>
        {/if}
      </div>
      {#if drawn?.error}
        {const error = $derived(drawn.error)}
        <p class="bad small">{describePythonError(error).split('\n')[0]}</p>
        <Button label="Open in the studio" onclick={() => goTo(error.line ?? 1, error.file)} />
      {:else if marking && rubric}
        <p>
          <strong>{scoreOf(rubric, marking).total} of the {measuredMarks(rubric)} marks</strong> that can be measured. A
          marker gives {fullMarks(rubric) - measuredMarks(rubric)} more by eye, and has the last word.
        </p>
      {:else if isWanted && drawn}
        <p class="muted" role="status">Checking every piece at every place…</p>
      {/if}
    </section>
    <section>
      <h2>The reference</h2>
      <div class="reference">{@render children()}</div>
    </section>
  </div>
  {#if marking && rubric}<Checks {rubric} {marking} online={goTo} />{/if}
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
