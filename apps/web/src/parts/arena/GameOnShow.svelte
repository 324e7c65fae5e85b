<!-- One game on its real board, with a way to any move and into the debugger. -->
<script lang="ts">
  import type { Parts, Plain, SourceLine } from '@tortile/engine';
  import type { GameHost } from '@tortile/host';
  import { errorText } from '@tortile/python';
  import { Button, currentLook, HostedScene } from '../../kit/index.ts';
  import type { PlayerArena } from './arena.svelte.ts';

  interface Props {
    arena: PlayerArena;
    host: GameHost<Parts>;
    ondebug: (view: Plain) => void;
    online: (place: SourceLine) => void;
  }

  const { arena, host, ondebug, online }: Props = $props();
  const { game, move, length, shownFault, remarks } = $derived(arena);
  const remark = $derived(remarks.find((each) => each.move === move));
  const mistakes = $derived(remarks.filter(({ verdict }) => verdict === 'mistake'));
  const nextMistake = $derived(mistakes.find((each) => each.move > move) ?? mistakes.find((each) => each !== remark));
  const endings = { won: 'Your player won', lost: 'Your player lost', drawn: 'It is a draw' };

  $effect(() => host.setLook(currentLook()));

  function debug(): void {
    arena.pause();
    const view = arena.viewOnShow();
    if (view !== undefined) ondebug(view);
  }
</script>

<div class="board">
  {#key host}<HostedScene {host} isMain={false} />{/key}
</div>
<p class="small" aria-live={arena.isPlaying ? 'off' : 'polite'} data-arena-says>
  {#if shownFault}
    {const { file, line } = $derived(shownFault.error)}
    {#if line}<button type="button" class="quiet line" onclick={() => online({ file, line })}>Line {line}</button>{/if}
    <span class="bad">{errorText(shownFault.error)}</span>
  {:else if !game}
    {arena.message.replaceAll('The computer', 'Your player').replaceAll('the computer', 'your player')}
  {:else if remark && !arena.isPlaying}
    {#if remark.verdict === 'mistake'}<b class="bad">A mistake.</b>{/if}
    {remark.text}
  {:else if move === length && game.ending}
    <b>{endings[game.ending]}.</b>
    {#if game.value !== undefined}
      {arena.contest.measure?.unit.replace(/^./, (first) => first.toUpperCase())}: {game.value}.
    {/if}
  {:else}
    Move {move} of {length}
  {/if}
</p>
{#if game}
  <div class="bar" role="group" aria-label="Replay">
    <Button
      icon={arena.isPlaying ? 'pause' : 'play'}
      label={arena.isPlaying ? 'Pause the game' : 'Play the game'}
      iconOnly
      onclick={() => (arena.isPlaying ? arena.pause() : arena.play())}
    />
    <Button icon="back" label="Previous move" iconOnly onclick={() => arena.goTo(move - 1)} />
    <input
      type="range"
      aria-label="Move"
      max={length}
      value={move}
      oninput={({ currentTarget }) => arena.goTo(currentTarget.valueAsNumber)}
    />
    <Button icon="next" label="Next move" iconOnly onclick={() => arena.goTo(move + 1)} />
  </div>
{/if}
{#if game || shownFault || arena.results}
  <div class="bar">
    {#if arena.results}<Button label="Results" onclick={() => arena.closeBoard()} />{/if}
    {#if nextMistake}<Button label="Next mistake" onclick={() => arena.goTo(nextMistake.move)} />{/if}
    {#if game || shownFault}<Button label="Debug this move" onclick={debug} />{/if}
  </div>
{/if}

<style>
  .board {
    position: relative;
    flex: 1;
    min-height: 140px;
  }

  p {
    min-height: 2.8em;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .line {
    min-height: 0;
    padding: 0 4px;
    font-size: inherit;
    text-decoration: underline;
  }

  .bar {
    display: flex;
    flex: none;
    justify-content: center;
    align-items: center;
    gap: 6px;
    width: min(100%, 480px);
    margin-inline: auto;
  }

  .bar > :global(button:not(.square)) {
    padding-inline: 10px;
  }

  input {
    flex: 1;
    min-width: 0;
  }
</style>
