<!-- The page before there is an assignment. -->
<script lang="ts">
  import type { Draft } from '@tortile/marking';
  import { attempt, Button, chooseFiles } from '../../kit/index.ts';
  import BuiltIns from '../../parts/assignment/BuiltIns.svelte';
  import { loadAssignment } from '../../parts/marking/assignments.ts';
  import { draftOfAssignment, draftOfModel } from './disk.ts';

  const { onfiles, ondraft }: { onfiles: (files: readonly File[]) => void; ondraft: (draft: Draft) => void } = $props();
  const example = import.meta.glob<string>('../../../../../examples/bunting/*.{py,yaml}', {
    query: '?raw',
    import: 'default',
    eager: true,
  });
  const choose = async (): Promise<void> => onfiles(await chooseFiles());

  async function openExample(): Promise<void> {
    const files = Object.entries(example).map(([path, text]) => [path.replace(/.*\//, ''), text] as const);
    ondraft(draftOfAssignment(await loadAssignment(Object.fromEntries(files))));
  }
</script>

<div class="stack start">
  <div class="ways">
    <section class="card stack">
      <h2>From your own answer</h2>
      <p role="status" data-status>
        Give your Python program, with turtle, tkinter or plain text. Play it, press “Expect this”, and you have a
        check.
      </p>
      <div class="row">
        <Button primary icon="folder" label="Choose a model answer" onclick={choose} />
        <Button label="Write one here" onclick={() => ondraft(draftOfModel({ 'solution.py': '' }))} />
      </div>
    </section>
    <section class="card stack">
      <h2>From an assignment file</h2>
      <p>Open <code>assignment.yaml</code> with its files, or their zip. Its comments are kept.</p>
      <div class="row">
        <Button icon="folder" label="Open an assignment" onclick={choose} />
        <Button label="See an example" onclick={() => attempt(openExample)} />
      </div>
    </section>
  </div>
  <h2>From a classic assignment</h2>
  <BuiltIns>
    {#snippet buttons(_, assignment)}
      <Button label="Start from this" onclick={() => ondraft(draftOfAssignment(assignment))} />
    {/snippet}
  </BuiltIns>
</div>

<style>
  .start {
    width: 100%;
    max-width: 1180px;
    margin: 0 auto;
    padding: 12px clamp(12px, 3vw, 28px) 32px;
  }

  .ways {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr));
    gap: 14px;
    margin-bottom: 12px;
  }

  section {
    padding: 20px;
  }

  section p {
    flex: 1;
  }
</style>
