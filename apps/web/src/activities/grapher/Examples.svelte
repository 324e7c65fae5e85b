<script lang="ts">
  import { type GrapherDocument, graphExamples } from '@tortile/grapher';
  import { type Editor, notify } from '../../kit/index.ts';

  const { editor }: { editor: Editor<GrapherDocument> } = $props();
  const example = $derived(
    graphExamples.findIndex(({ document }) =>
      (['expression', 'x', 'y', 'points', 'method'] as const).every(
        (key) => `${document[key]}` === `${editor.document[key]}`,
      ),
    ),
  );

  function show(index: number): void {
    const { key, hasWork } = editor.autosave;
    editor.open(graphExamples[index].document, { isExample: true });
    if (!key || !hasWork) return;
    notify('Your own graph is in your library.', {
      label: 'Back to it',
      run: () => editor.autosave.receive({ entry: key }),
    });
  }
</script>

<label class="field">
  <span>Examples</span>
  <select value={example} onchange={({ currentTarget }) => show(Number(currentTarget.value))}>
    <option value={-1} disabled>Choose one…</option>
    {#each graphExamples as { name }, index (name)}<option value={index}>{name}</option>{/each}
  </select>
</label>
