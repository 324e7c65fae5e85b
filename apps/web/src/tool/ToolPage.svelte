<!-- The page of a tool: its picture, with a side for fields. On a phone the side follows the picture. -->
<script lang="ts" generics="Document, Ui, Output">
  import type { Scene } from '@tortile/core';
  import type { Snippet } from 'svelte';
  import { currentLook } from '../scene/current-look.ts';
  import PageFrame from '../shell/PageFrame.svelte';
  import type { Editor } from './editor.svelte.ts';

  interface Props {
    editor: Editor<Document, Ui, Output>;
    /** The spoken status line, under the picture. */
    status?: string;
    /** Whether work is under way. */
    isBusy?: boolean;
    /** What "Export" draws; the tool's own view unless given. */
    picture?: () => Scene;
    /** The side's width on a laptop, and the picture's height on a phone, as CSS lengths. */
    sideWidth?: string;
    phoneHeight?: string;
    help: Snippet;
    /** Buttons in the header, and in the menu. */
    actions?: Snippet;
    menu?: Snippet;
    side?: Snippet;
    /** Controls under the picture. */
    below?: Snippet;
    /** The picture: a `ToolScene`, or a `SceneView`. */
    children: Snippet;
  }

  const {
    editor,
    status,
    sideWidth = '380px',
    phoneHeight = '48dvh',
    side,
    below,
    children,
    ...frame
  }: Props = $props();

  $effect(() => editor.host.setLook(currentLook()));
  $effect(() => () => editor.host.close());
</script>

<PageFrame host={editor} {...frame}>
  <div class="tool" style:--side={sideWidth} style:--phone={phoneHeight}>
    <div class="work">
      <div class="stage">{@render children()}</div>
      {@render below?.()}
      <p role="status" data-status>{status}</p>
    </div>
    {#if side}<div class="side stack">{@render side()}</div>{/if}
  </div>
</PageFrame>

<style>
  .tool {
    display: flex;
    flex: 1;
    gap: 8px;
    min-height: 0;
    padding: 0 16px 10px 10px;
  }

  .work {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 8px;
    min-width: 0;
    padding: 4px 0 0 6px;
  }

  .stage {
    position: relative;
    flex: 1;
    min-height: 0;
  }

  p {
    min-height: 1.4em;
    text-align: center;
  }

  .side {
    position: relative;
    flex: none;
    order: -1;
    width: min(var(--side), 48%);
    padding: 4px 6px 6px;
    overflow: auto;
  }

  @media (max-width: 760px) {
    .tool {
      flex: none;
      flex-direction: column;
      padding: 0 10px 16px;
    }

    .work {
      padding-left: 0;
    }

    .stage {
      flex: none;
      height: var(--phone);
      min-height: 150px;
    }

    p {
      font-size: var(--text-small);
    }

    .side {
      order: 0;
      width: auto;
      padding: 0;
      overflow: visible;
    }
  }
</style>
