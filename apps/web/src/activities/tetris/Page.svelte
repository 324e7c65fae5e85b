<script lang="ts">
  import { type Handling, readHandling, tetris } from '@tortile/tetris';
  import { attempt, Button, Game, GamePage, oneOf, Remembered } from '../../kit/index.ts';
  import Help from './Help.svelte';
  import KeysDialog from './KeysDialog.svelte';
  import { Music } from './music.ts';
  import Options from './Options.svelte';
  import { playSounds } from './sounds.ts';
  import { Synth } from './synth.ts';

  const handling = new Remembered('tetris:handling', readHandling);
  const hasSound = new Remembered('tetris:sound', oneOf<boolean>(false, true));
  const hasMusic = new Remembered('tetris:music', oneOf<boolean>(false, true));
  const synth = new Synth();
  const music = new Music(synth);
  const game = new Game(tetris, {
    startUi: (ui) => ({ ...ui, handling: handling.value }),
    onMove: (events) => hasSound.value && playSounds(synth, events),
    computerDelay: () => 550,
  });
  let showsKeys = $state(false);

  const speaker = 'M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9a4.5 4.5 0 010 6M18 6.5a8 8 0 010 11';
  const quavers = 'M9 17V6l10-2v11M9 17a2.5 2.5 0 11-5 0 2.5 2.5 0 015 0zM19 15a2.5 2.5 0 11-5 0 2.5 2.5 0 015 0z';

  function changeHandling(changed: Handling): void {
    handling.value = changed;
    game.command('handling', changed);
  }

  function switchSound(): void {
    hasSound.value = !hasSound.value;
    if (hasSound.value) playSounds(synth, ['start']);
  }

  /** The same kind of game again, at once. The old one stays in the library. */
  async function restart(): Promise<void> {
    if (!(await attempt(() => game.playAgain()))) return;
    if (game.seen.options.watch) game.match.setPaused(false);
    else game.play({ time: 0, type: 'start' });
  }

  $effect(() => {
    if (game.isClockRunning && hasMusic.value) return music.start(() => 116 + Math.min(44, game.seen.lines / 3));
  });

  $effect(() => () => synth.close());
</script>

<GamePage {game} onagain={restart}>
  {#snippet options(draft, change)}
    <Options {draft} {change} />
  {/snippet}
  {#snippet tools()}
    <Button icon={speaker} label="Sound" pressed={hasSound.value} onclick={switchSound} />
    {#if !game.isOver}
      <Button
        icon={quavers}
        label="Music"
        pressed={hasMusic.value}
        onclick={() => (hasMusic.value = !hasMusic.value)}
      />
    {/if}
  {/snippet}
  {#snippet menu()}
    <Button icon="sliders" label="Keys and repeat" quiet onclick={() => (showsKeys = true)} />
  {/snippet}
  {#snippet help()}
    <Help handling={handling.value} />
  {/snippet}
</GamePage>

{#if showsKeys}
  <KeysDialog handling={handling.value} onchange={changeHandling} onclose={() => (showsKeys = false)} />
{/if}
