<!-- The studio's program as a player of a game: watched, played against and measured. It fills its parent. -->
<script lang="ts">
  import { capitalised, type MakeContest, type SourceLine } from '@tortile/engine';
  import { pythonText } from '@tortile/marking/arena';
  import { programOf, type PythonDocument } from '@tortile/python-studio';
  import { untrack } from 'svelte';
  import { attempt, Button } from '../../kit/index.ts';
  import { openInPythonStudio } from '../python/open-in-studio.ts';
  import PythonProgress from '../python/PythonProgress.svelte';
  import { PlayerArena } from './arena.svelte.ts';
  import { contests } from './contests.ts';
  import GameOnShow from './GameOnShow.svelte';
  import Results from './Results.svelte';

  interface Props {
    document: PythonDocument;
    /** Runs the program and then this line, and pauses in the call that it makes. */
    ondebug: (line: string) => void;
    /** Another game, or none, is on the board. */
    onboard: () => void;
    online: (place: SourceLine) => void;
    onclose: () => void;
  }

  const { document, ondebug, onboard, online, onclose }: Props = $props();
  const titles: Record<string, string> = {
    qubic: '4×4×4',
    tetris: 'Falling Blocks',
    'dots-and-boxes': 'Dots and boxes',
  };
  const titleOf = (name: string): string => titles[name] ?? capitalised(name);
  const fileOf = (name: string): string => `${name.replaceAll('-', '_')}.py`;
  const hundred = 100;

  const { files, pictures } = $derived(document);
  const program = $derived((void files, void pictures, programOf(untrack(() => document))));
  const main = $derived(files[0].name);
  const canPlay = $derived(/\bmove\b/.test(files[0].text));
  /** A file that is named for a game opens with that game. */
  let name = $derived(Object.keys(contests).find((each) => main.endsWith(fileOf(each))) ?? 'tic-tac-toe');
  let loaded: { name: string; make: MakeContest } | undefined = $state.raw();
  let level: string | undefined = $derived((void loaded, undefined));
  const arena = $derived(loaded && new PlayerArena(loaded.make({ level })));

  $effect(() => {
    const wanted = name;
    void attempt(async () => {
      const make = await contests[wanted]();
      if (wanted === name) loaded = { name, make };
    });
  });

  $effect(() => {
    const shown = arena;
    return () => {
      shown?.closeBoard();
      shown?.stop();
    };
  });

  $effect(() => {
    void arena?.host;
    untrack(() => onboard());
  });

  function startAfresh(): void {
    const file = fileOf(name);
    if (arena) openInPythonStudio({ main: file, files: { [file]: arena.contest.starter } });
  }
</script>

<section aria-label="Arena">
  <div class="top">
    <select aria-label="Game" bind:value={name}>
      {#each Object.keys(contests) as each (each)}<option value={each}>{titleOf(each)}</option>{/each}
    </select>
    {#if arena?.contest.level}
      <select
        aria-label="Level"
        value={arena.contest.level}
        onchange={({ currentTarget }) => (level = currentTarget.value)}
      >
        {#each arena.contest.levels as each (each)}<option value={each}>{capitalised(each)}</option>{/each}
      </select>
    {/if}
    <span class="end"><Button icon="close" label="Close the arena" iconOnly quiet onclick={onclose} /></span>
  </div>
  {#if arena && loaded?.name === name}
    {#if canPlay}
      <div class="actions">
        <Button label="Watch" onclick={() => attempt(() => arena.watch(program))} />
        {#if arena.contest.versus}
          <Button label="Play against it" onclick={() => attempt(() => arena.challenge(program))} />
        {/if}
        {#if arena.work}
          <Button label="Stop playing" onclick={() => arena.stop()} />
        {:else}
          <Button label="{hundred} games" primary onclick={() => attempt(() => arena.measure(program, hundred))} />
        {/if}
      </div>
    {/if}
    {#if arena.host}
      <GameOnShow
        {arena}
        host={arena.host}
        {online}
        ondebug={(view) => ondebug(`print("move returned " + repr(move(${pythonText(view)})))`)}
      />
    {:else}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <div class="rest card stack" role="group" aria-label="Results" tabindex="0">
        <PythonProgress />
        {#if arena.work}<p class="muted" data-arena-work>{arena.work}</p>{/if}
        {#if arena.results}
          <Results
            contest={arena.contest}
            results={arena.results}
            isMeasuring={arena.work !== undefined}
            onopen={(game) => arena.inspect(game)}
          />
        {:else if !arena.work}
          <h2>A player for {titleOf(name)}</h2>
          <p>{arena.contest.description}</p>
          <p>Write <code>def move(view)</code>, and return {arena.contest.moveIs}.</p>
          <pre class="small">{arena.contest.starter}</pre>
          <div><Button icon="plus" label="Start a new player" primary={!canPlay} onclick={startAfresh} /></div>
        {/if}
      </div>
    {/if}
    {#if arena.printed}
      <details class="small">
        <summary>What it printed</summary>
        <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
        <pre class="printed" tabindex="0">{arena.printed}</pre>
      </details>
    {/if}
  {/if}
</section>

<style>
  section {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    gap: 8px;
    background: var(--page);
  }

  .top,
  .actions {
    display: flex;
    flex: none;
    gap: 6px;
  }

  select {
    width: auto;
    min-width: 0;
  }

  .end {
    margin-left: auto;
  }

  .actions > :global(button) {
    flex: 1 1 auto;
    padding-inline: 8px;
  }

  @media (min-width: 1200px) {
    .actions {
      position: absolute;
      top: 0;
      right: 52px;
    }

    .actions > :global(button) {
      padding-inline: 14px;
    }
  }

  .rest {
    flex: 1;
    min-height: 0;
    padding: 14px;
    overflow: auto;
  }

  pre {
    margin: 0;
    font-family: var(--mono);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  .printed {
    max-height: 7em;
    overflow: auto;
  }
</style>
