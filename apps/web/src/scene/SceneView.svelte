<!-- Shows any scene on the host's `Board`, and fills its parent, which must have a size. -->
<script lang="ts">
  import type { Scene } from '@tortile/core';
  import type { Surface } from '@tortile/engine';
  import { Board, type BoardOptions } from '@tortile/host';
  import { untrack } from 'svelte';
  import { currentLook } from './current-look.ts';

  interface Props extends Pick<BoardOptions, 'oninput' | 'onhover' | 'oncursor' | 'scrolls'> {
    view: (surface: Surface) => Scene;
    /** For a page's main board: it takes the focus, and keys pressed anywhere outside a field. */
    isMain?: boolean;
  }

  const { view, oninput, onhover, oncursor, isMain = false, scrolls }: Props = $props();
  let board: Board | undefined = $state.raw();
  let resizes = $state(0);

  /** Puts the keyboard cursor on a control. */
  export function moveCursor(id: string): void {
    board?.moveCursor(id);
  }

  function open(element: HTMLElement): () => void {
    const opened = new Board(element, {
      keysFrom: isMain ? window : undefined,
      scrolls,
      onresize: () => resizes++,
      oninput: untrack(() => oninput) && ((input) => oninput?.(input)),
      onhover: (point, id) => onhover?.(point, id),
      oncursor: (id) => oncursor?.(id),
    });
    board = opened;
    return () => opened.close();
  }

  $effect(() => {
    void resizes;
    if (!board?.hasRoom) return;
    const look = currentLook();
    const scene = view({ ...board.size, theme: look.theme });
    untrack(() => board?.show(scene, look));
  });
</script>

<div style="display: contents" {@attach open}></div>
