<!-- A real field over the scene's own, since only that brings up a touch screen's keyboard. The scene draws the letters. -->
<script lang="ts">
  import type { Size } from '@tortile/core';
  import { type BoggleParts, typingBox } from '@tortile/words';
  import type { Game } from '../../kit/index.ts';

  const { game, board }: { game: Game<BoggleParts>; board: Size } = $props();
  const box = $derived(typingBox(board, game.seen.setup.board.length));

  function oninput({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
    game.command('type', field.value);
    if (/\s$/.test(field.value)) game.command('enter');
    if (field.value !== game.ui.typed) field.value = game.ui.typed;
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    game.command('enter');
  }
</script>

<form {onsubmit} style:left="{box.x}px" style:top="{box.y}px" style:width="{box.width}px" style:height="{box.height}px">
  <input
    aria-label="Type a word"
    autocomplete="off"
    autocapitalize="none"
    autocorrect="off"
    spellcheck="false"
    enterkeyhint="send"
    value={game.ui.typed}
    {oninput}
  />
</form>

<style>
  form {
    position: absolute;
    display: none;
  }

  input {
    width: 100%;
    height: 100%;
    min-height: 0;
    border: 0;
    outline-offset: -4px;
    background: none;
    color: transparent;
    caret-color: transparent;
  }

  @media (any-pointer: coarse) {
    form {
      display: flex;
    }
  }
</style>
