<script lang="ts" generics="P extends Parts">
  import type { Parts, Replay } from '@tortile/engine';
  import Button from '../kit/Button.svelte';
  import type { Game } from './game.svelte.ts';

  const { game, replay }: { game: Game<P>; replay: Replay<P> } = $props();
</script>

<div role="group" aria-label="Replay">
  <Button
    icon={game.isReplayPlaying ? 'pause' : 'play'}
    label={game.isReplayPlaying ? 'Pause' : 'Play'}
    iconOnly
    onclick={() => (replay.isPlaying ? replay.pause() : replay.play())}
  />
  <Button icon="back" label="Previous move" iconOnly onclick={() => replay.seek(replay.move - 1)} />
  <input
    type="range"
    aria-label="Move"
    max={replay.length}
    value={game.replayMove}
    oninput={({ currentTarget }) => replay.seek(currentTarget.valueAsNumber)}
  />
  <Button icon="next" label="Next move" iconOnly onclick={() => replay.seek(replay.move + 1)} />
  <Button label="Done" primary onclick={() => game.match.closeReplay()} />
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    align-items: center;
    gap: 6px;
    width: 480px;
    max-width: 100%;
    min-height: 48px;
    margin: auto;
  }

  input {
    flex: 1 1 80px;
    min-width: 0;
  }
</style>
