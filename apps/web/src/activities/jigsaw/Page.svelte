<script lang="ts">
  import { jigsaw, type JigsawParts } from '@tortile/jigsaw';
  import { untrack } from 'svelte';
  import { attempt, Button, describeError, Game, GamePage, oneOf, onFileGiven } from '../../kit/index.ts';
  import { openSavedFile, Remembered } from '../../kit/index.ts';
  import { fitToScreen } from '../../parts/jigsaw/screen.ts';
  import Help from './Help.svelte';
  import Options from './Options.svelte';
  import { withOldOutlook } from './outlook.ts';
  import { readPhoto } from './photo.ts';
  import { playSound } from './sound.ts';
  import SortDialog from './SortDialog.svelte';
  import Table from './Table.svelte';
  import TableDialog from './TableDialog.svelte';
  import ViewButtons from './ViewButtons.svelte';

  const hasSound = new Remembered('jigsaw:sound', oneOf(true, false));

  const game: Game<JigsawParts> = new Game(
    { ...jigsaw, startUi: (state) => withOldOutlook(state, jigsaw.startUi(state)) },
    {
      complete: fitToScreen,
      remember: (options) => ({ ...options, photo: undefined, title: undefined, day: undefined }),
      onMove: ([event]) => hasSound.value && playSound(event),
    },
  );

  let page: { offerNewGame(preset: Partial<JigsawParts['options']>): void } | undefined = $state();
  let dialog: 'sort' | 'table' | undefined = $state();
  let given: Pick<JigsawParts['options'], 'photo' | 'title'> | undefined = $state.raw();
  let problem = $state('');
  let isReading = $state(false);
  const artwork = $derived(game.autosave.isReady ? game.session.setup.artwork : undefined);
  const ownPhoto = $derived(given ?? (artwork && 'photo' in artwork ? artwork : undefined));

  async function takeFile(file: File): Promise<void> {
    if (/\.json$/i.test(file.name)) return void attempt(() => openSavedFile(file));
    [problem, isReading] = ['', true];
    // A large photo takes seconds, so the form opens at once to say that it is being read.
    page?.offerNewGame({});
    try {
      given = { photo: await readPhoto(file), title: file.name.replace(/\.\w+$/, '').slice(0, 100) };
    } catch (error) {
      problem = describeError(error);
    }
    isReading = false;
    page?.offerNewGame(problem ? {} : { ...given });
  }

  const sending = (name: string): object => ({ onclick: () => game.command(name), disabled: game.isPaused });

  $effect(() => onFileGiven(takeFile));
  // A replay shows the whole table.
  $effect(() => {
    if (game.replay) untrack(() => game.match.setUi({ ...jigsaw.startUi(game.session.state), cloth: game.ui.cloth }));
  });
</script>

<GamePage {game} bind:this={page} onagain={() => page?.offerNewGame(artwork ?? {})}>
  {#snippet stage()}<Table {game} />{/snippet}
  {#snippet rail()}<ViewButtons {game} onopen={(name) => (dialog = name)} />{/snippet}
  {#snippet tools()}
    {#if !game.isOver}
      <Button
        icon="M3 14h5l2 3h4l2-3h5v6H3zM3 14l3-8h12l3 8"
        label="Tray"
        pressed={game.ui.tray !== undefined}
        {...sending('tray')}
      />
      <Button icon="M4 20V4h16v5H9v11z" label="Edges" pressed={game.ui.edgesOnly} {...sending('edges')} />
      <Button icon="M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z" label="Gather" {...sending('gather')} />
      <Button icon="picture" label="Picture" pressed={game.ui.preview !== 'off'} {...sending('preview')} />
    {/if}
  {/snippet}
  {#snippet menu()}
    <Button icon="eye" label="Change the table" quiet onclick={() => (dialog = 'table')} />
    <Button
      icon="M4 9v6h4l5 4V5L8 9zM17 9c2 2 2 4 0 6"
      label={hasSound.value ? 'Turn sound off' : 'Turn sound on'}
      quiet
      onclick={() => (hasSound.value = !hasSound.value)}
    />
  {/snippet}
  {#snippet options(draft, change)}
    <Options {draft} {change} {ownPhoto} {problem} {isReading} onfile={takeFile} onclose={() => (problem = '')} />
  {/snippet}
  {#snippet help()}<Help />{/snippet}
</GamePage>

{#if dialog === 'sort'}<SortDialog {game} onclose={() => (dialog = undefined)} />{/if}
{#if dialog === 'table'}<TableDialog {game} onclose={() => (dialog = undefined)} />{/if}
