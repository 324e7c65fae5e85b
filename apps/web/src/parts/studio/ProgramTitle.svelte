<!-- A program's name, and the way to the others. -->
<script lang="ts" generics="Document extends { readonly name: string }">
  import type { Snippet } from 'svelte';
  import { Button, type Editor } from '../../kit/index.ts';
  import Programs from './Programs.svelte';

  interface Props {
    editor: Editor<Document>;
    blank: Document;
    examples: readonly Document[];
    picture: Snippet<[Document]>;
    /** Buttons beside the name. */
    children?: Snippet;
  }

  const { editor, children, ...programs }: Props = $props();
  let showsPrograms = $state(false);
</script>

<div>
  <input
    aria-label="Name"
    maxlength="80"
    value={editor.document.name}
    oninput={({ currentTarget }) => (editor.document = { ...editor.document, name: currentTarget.value })}
  />
  {@render children?.()}
  <Button icon="list" label="Programs" onclick={() => (showsPrograms = true)} />
</div>

{#if showsPrograms}<Programs {editor} {...programs} onclose={() => (showsPrograms = false)} />{/if}

<style>
  div {
    display: flex;
    gap: 6px;
    white-space: nowrap;
  }

  input {
    flex: 1;
    width: 0;
    font-weight: 700;
  }
</style>
