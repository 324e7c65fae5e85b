<!-- A modal dialog, open for as long as it is mounted. -->
<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import { focusGame } from '../shell/focus.ts';
  import NoticeList from '../shell/NoticeList.svelte';
  import Button from './Button.svelte';
  import { dialogs } from './dialogs.svelte.ts';

  interface Props {
    title: string;
    wide?: boolean;
    /** It holds something that the person made, so a stray click outside leaves it open. */
    hasWork?: boolean;
    onclose: () => void;
    children: Snippet;
  }

  const { title, wide = false, hasWork = false, onclose, children }: Props = $props();
  const id = $props.id();
  let beganOutside = false;
  const self = Symbol();

  /** The backdrop's events come to the dialog itself. */
  function isOutside({ target, currentTarget, clientX, clientY }: MouseEvent): boolean {
    const { left, right, top, bottom } = (currentTarget as Element).getBoundingClientRect();
    return target === currentTarget && (clientX < left || clientX > right || clientY < top || clientY > bottom);
  }

  function open(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement as HTMLElement | null;
    dialog.showModal();
    untrack(() => (dialogs.open = [...dialogs.open, self]));
    dialog.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
    return () => {
      dialog.close();
      // A teardown reads state as it was before the change that caused it.
      queueMicrotask(() => (dialogs.open = dialogs.open.filter((other) => other !== self)));
      if (!focusGame()) opener?.focus({ preventScroll: true });
    };
  }
</script>

<dialog
  class={['card', { wide }]}
  aria-labelledby={id}
  onpointerdown={(event) => (beganOutside = isOutside(event))}
  onclick={(event) => beganOutside && isOutside(event) && !hasWork && onclose()}
  oncancel={(event) => event.target === event.currentTarget && onclose()}
  {@attach open}
>
  <div class="top">
    <h2 {id}>{title}</h2>
    <Button icon="close" label="Close" quiet iconOnly onclick={onclose} />
    {#if dialogs.open.at(-1) === self}<NoticeList />{/if}
  </div>
  <div class="stack">{@render children()}</div>
</dialog>

<style>
  dialog {
    width: 480px;
    max-width: calc(100vw - 20px);
    max-height: calc(100dvh - 20px);
    padding: 0 20px 20px;
    border-radius: 18px;
    box-shadow: var(--floating);
    color: inherit;
    animation: rise 160ms ease-out;
    overflow-wrap: break-word;
    overscroll-behavior: contain;
  }

  .wide {
    width: 660px;
  }

  dialog::backdrop {
    background: #0b121899;
  }

  .top {
    position: sticky;
    top: 0;
    z-index: 2;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    margin: 0 -20px;
    padding: 12px 10px 8px 20px;
    background: var(--surface);
  }

  h2 {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }

  .top > :global(section) {
    grid-column: 1 / 3;
    margin-right: 10px;
  }

  dialog :global(:is(ul, ol)) {
    margin: 0;
    padding-left: 22px;
  }

  @keyframes rise {
    from {
      translate: 0 12px;
      opacity: 0;
    }
  }
</style>
