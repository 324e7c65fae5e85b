<!-- The person's programs and the examples, each with its picture. -->
<script lang="ts">
  import { type Scene, scene } from '@tortile/core';
  import type { Surface } from '@tortile/engine';
  import { parseProgram, Recording, type TortoiseDocument, tortoise } from '@tortile/tortoise';
  import { cameraOn, drawStage, extentOf, isHeavy, momentAt } from '@tortile/tortoise/editor';
  import { attempt, Button, Dialog, type Editor, EntryList, SceneView } from '../../kit/index.ts';
  import { examples, switchTo } from './programs.ts';

  const { editor, onclose }: { editor: Editor<TortoiseDocument>; onclose: () => void } = $props();
  const mostSteps = 30_000;

  /** A program that is wrong, long or heavy gets blank paper, so that the dialog opens at once. */
  function thumbnail({ source, seed }: TortoiseDocument, surface: Surface): Scene {
    const program = parseProgram(source);
    const blank = scene({ ...surface, background: 'white' }, []);
    if (program.errors.length > 0) return blank;
    const recording = new Recording(program, seed);
    if (!recording.record(mostSteps)) return blank;
    const camera = cameraOn(extentOf(recording.trail), surface, 1);
    if (isHeavy(recording, camera.zoom)) return blank;
    return drawStage(recording, { ...momentAt(recording, recording.steps), hidden: true }, { ...surface, camera });
  }

  function open(program: TortoiseDocument): void {
    void attempt(() => switchTo(editor, program));
    onclose();
  }
</script>

{#snippet tiles(programs: readonly TortoiseDocument[])}
  <div class="tiles">
    {#each programs as program (program)}
      <div>
        <button type="button" class="open" onclick={() => open(program)}>
          <span class="picture" aria-hidden="true"><SceneView view={(surface) => thumbnail(program, surface)} /></span>
          <span class="name">{program.name || 'Untitled'}</span>
        </button>
      </div>
    {/each}
  </div>
{/snippet}

<Dialog title="Programs" wide {onclose}>
  <div class="row">
    <Button
      icon="plus"
      label="New program"
      primary
      onclick={() => open({ ...tortoise.initial, name: 'Untitled', source: '' })}
    />
    <span class="muted small">When you open another, the one you wrote is kept here.</span>
  </div>
  <h3>Yours</h3>
  <EntryList autosave={editor.autosave} onopen={onclose} />
  <h3>Examples</h3>
  {@render tiles(examples)}
</Dialog>

<style>
  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(136px, 1fr));
    gap: 10px;
  }

  .open {
    flex-direction: column;
    gap: 0;
    width: 100%;
    padding: 0;
    overflow: hidden;
  }

  .picture {
    width: 100%;
    height: 112px;
    border-bottom: 1px solid var(--line);
  }

  .name {
    max-width: 100%;
    padding: 5px 6px;
    overflow: hidden;
    font-size: var(--text-small);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
