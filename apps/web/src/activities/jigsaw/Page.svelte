<script lang="ts">
  import { clamp } from '@tortile/engine';
  import { jigsaw, type JigsawParts } from '@tortile/jigsaw';
  import { attempt, Button, describeError, Game, GamePage, oneOf, onFileGiven } from '../../kit/index.ts';
  import { openSavedFile, Remembered } from '../../kit/index.ts';
  import Help from './Help.svelte';
  import Options from './Options.svelte';
  import { Outlook } from './outlook.ts';
  import { readPhoto } from './photo.ts';
  import { playSound } from './sound.ts';
  import Table from './Table.svelte';

  const outlook = new Outlook();
  const hasSound = new Remembered('jigsaw:sound', oneOf(true, false));

  /** About the shape of the table on this screen, which a first game needs before there is a table to measure. */
  const aspect = (): number => clamp(innerWidth / Math.max(200, innerHeight - (innerWidth > 760 ? 190 : 240)), 0.25, 4);

  const game: Game<JigsawParts> = new Game(
    {
      ...jigsaw,
      deal: (options, seed) => jigsaw.deal({ ...options, aspect: aspect() }, seed),
      startUi: (state) => outlook.restore(state, jigsaw.startUi(state)),
    },
    {
      remember: (options) => ({ ...options, photo: undefined }),
      onMove: ([event]) => hasSound.value && playSound(event),
    },
  );

  let page: { offerNewGame(preset: Partial<JigsawParts['options']>): void } | undefined = $state();
  let givenPhoto: string | undefined = $state();
  let problem = $state('');
  let isReading = $state(false);
  const artwork = $derived(game.autosave.isReady ? game.session.setup.artwork : undefined);
  const photo = $derived(givenPhoto ?? (artwork && 'photo' in artwork ? artwork.photo : undefined));

  async function takeFile(file: File): Promise<void> {
    if (/\.json$/i.test(file.name)) return void attempt(() => openSavedFile(file));
    [problem, isReading] = ['', true];
    // A large photo takes seconds, so the form opens at once to say that it is being read.
    page?.offerNewGame({});
    try {
      givenPhoto = await readPhoto(file);
    } catch (error) {
      problem = describeError(error);
    }
    isReading = false;
    page?.offerNewGame(problem ? {} : { photo: givenPhoto });
  }

  const keepOutlook = (): unknown => game.ui && outlook.keep(game.seen, game.ui);

  $effect(() => onFileGiven(takeFile));
  // A replay shows the whole table.
  $effect(() => {
    if (game.replay) game.match.setUi(jigsaw.startUi(game.session.state));
  });
  $effect(() => {
    const timer = game.ui && setTimeout(keepOutlook, 300);
    return () => clearTimeout(timer);
  });
</script>

<svelte:window onpagehide={keepOutlook} />

<GamePage {game} bind:this={page} onagain={() => page?.offerNewGame(artwork ?? {})}>
  {#snippet stage()}<Table {game} />{/snippet}
  {#snippet tools()}
    {#if !game.isOver}
      <Button
        icon="M4 20V4h16v5H9v11z"
        label="Edges"
        pressed={game.ui.edgesOnly}
        onclick={() => game.command('edges')}
      />
      <Button
        icon="M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z"
        label="Gather"
        onclick={() => game.command('gather')}
      />
      <Button
        icon="M4 7V4h3M11 4h2M17 4h3v3M4 11v2M4 17v3h3M11 11l10 4-4.5 1.5L15 21z"
        label="Select"
        pressed={game.ui.selecting}
        onclick={() => game.command('select')}
      />
    {/if}
  {/snippet}
  {#snippet menu()}
    <Button
      icon="M4 9v6h4l5 4V5L8 9zM17 9c2 2 2 4 0 6"
      label={hasSound.value ? 'Turn sound off' : 'Turn sound on'}
      quiet
      onclick={() => (hasSound.value = !hasSound.value)}
    />
  {/snippet}
  {#snippet options(draft, change)}
    <Options {draft} {change} {photo} {problem} {isReading} onfile={takeFile} />
  {/snippet}
  {#snippet help()}<Help />{/snippet}
</GamePage>
