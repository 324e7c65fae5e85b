<!-- A tool's picture, which fills its parent and sends its inputs to the tool's `edit`. -->
<script lang="ts" generics="Document, Ui, Output">
  import HostedScene from '../scene/HostedScene.svelte';
  import type { Editor } from './editor.svelte.ts';

  interface Props {
    editor: Editor<Document, Ui, Output>;
    /** It takes the focus, and keys pressed anywhere outside a field. */
    isMain?: boolean;
    /** Lets a finger scroll the page from here, for a scene that has no use for drags. */
    scrolls?: boolean;
  }

  const { editor, isMain = false, scrolls }: Props = $props();
</script>

<HostedScene host={editor.host} {isMain} {scrolls} />
