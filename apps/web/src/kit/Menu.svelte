<!-- A button in the header that opens a list of buttons and choices. Pressing one of the buttons closes it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { focusGame } from '../shell/focus.ts';
  import Outline from './Outline.svelte';

  interface Props {
    onopen?: () => void;
    children: Snippet;
  }

  const { onopen, children }: Props = $props();
  const id = $props.id();

  function closeAfterButtons(menu: HTMLElement): void {
    menu.addEventListener('click', ({ target, detail }) => {
      if (!(target as Element).closest('button')) return;
      menu.hidePopover();
      // Someone who came by keyboard expects to be left on the menu's button.
      if (detail > 0) focusGame();
    });
  }
</script>

<button type="button" class="quiet" title="Menu" aria-label="Menu" popovertarget={id} onclick={onopen}>
  <Outline path="M4 7h16M4 12h16M4 17h16" />
</button>
<div {id} class="card" popover="auto" {@attach closeAfterButtons}>{@render children()}</div>

<style>
  button {
    flex: none;
    width: 40px;
    padding: 0;
  }

  div {
    inset: 54px 10px auto auto;
    width: 256px;
    max-height: calc(100dvh - 64px);
    margin: 0;
    padding: 8px 8px 14px;
    box-shadow: var(--floating);
    color: inherit;
  }

  div > :global(button) {
    justify-content: start;
    gap: 10px;
    width: 100%;
    padding: 0 8px;
  }

  div > :global(fieldset) {
    margin: 8px 8px 0;
  }
</style>
