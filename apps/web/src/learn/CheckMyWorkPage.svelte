<!-- The way to an assignment for a student who has no link to one. The checking itself is in the Python studio. -->
<script lang="ts">
  import { documentOf } from '@tortile/python-studio';
  import { attempt, Button, chooseFiles } from '../kit/index.ts';
  import BuiltIns from '../parts/assignment/BuiltIns.svelte';
  import { openTask } from '../parts/assignment/open-task.ts';
  import { starterDocument } from '../parts/assignment/starter.ts';
  import { readAll } from '../parts/python/read-files.ts';
  import PlainPage from '../shell/PlainPage.svelte';

  async function checkFile(assignment: string): Promise<void> {
    const files = await chooseFiles();
    if (files.length > 0) openTask({ ...documentOf(await readAll(files)), assignment }, { check: true });
  }
</script>

<PlainPage id="check-my-work" title="Check my work" isBusy={false}>
  <p>
    Run an assignment’s checks on your own Python program, see each fault with its line, mend it, and check again. Your
    program never leaves this device.
  </p>
  <h2>Your teacher’s assignment</h2>
  <p>
    Open the link that your teacher gave you. It has the task, the starter and the checks. Work that you have begun is
    in your <a href="#/library">library</a>.
  </p>
  <h2>The classic assignments</h2>
  <BuiltIns>
    {#snippet buttons(name, assignment)}
      <Button primary label="Start it" onclick={() => openTask(starterDocument(assignment, name))} />
      <Button label="Check my file" onclick={() => attempt(() => checkFile(name))} />
    {/snippet}
  </BuiltIns>
</PlainPage>
