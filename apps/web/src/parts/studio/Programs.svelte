<!-- The person's programs and the examples, each with its picture. -->
<script lang="ts" generics="Document extends { readonly name: string }">
  import type { Snippet } from 'svelte';
  import { Button, Dialog, type Editor, EntryList } from '../../kit/index.ts';

  interface Props {
    editor: Editor<Document>;
    /** What a new program starts as. */
    blank: Document;
    examples: readonly Document[];
    picture: Snippet<[Document]>;
    onclose: () => void;
  }

  const { editor, blank, examples, picture, onclose }: Props = $props();

  function open(program: Document): void {
    editor.open(program, { isExample: true });
    onclose();
  }
</script>

<Dialog title="Programs" wide {onclose}>
  <div class="row">
    <Button icon="plus" label="New program" primary onclick={() => open(blank)} />
    <span class="muted small">When you open another, the one you wrote is kept here.</span>
  </div>
  <h3>Yours</h3>
  <EntryList autosave={editor.autosave} onopen={onclose} />
  <h3>Examples</h3>
  <div class="tiles">
    {#each examples as program (program)}
      <button type="button" class="open" onclick={() => open(program)}>
        <span class="picture" aria-hidden="true">{@render picture(program)}</span>
        <span class="name">{program.name}</span>
      </button>
    {/each}
  </div>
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
