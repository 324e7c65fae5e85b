<!-- The jigsaw's table. Its clock, and the buttons that change the view, float over it. -->
<script lang="ts">
  import { clockText } from '@tortile/engine';
  import { gallery, type JigsawParts } from '@tortile/jigsaw';
  import { Button, type Game, GameScene, look } from '../../kit/index.ts';
  import SortDialog from './SortDialog.svelte';
  import TableDialog from './TableDialog.svelte';

  const { game }: { game: Game<JigsawParts> } = $props();
  let dialog: 'sort' | 'table' | undefined = $state();

  /** SVG keeps an element for every shape on every piece, so a large puzzle could freeze the page. */
  const mostSvgPieces = 500;
  let insistsOnSvg = $state(false);
  const { artwork } = $derived(game.session.setup);
  const isDetailed = $derived('picture' in artwork && gallery.some(({ name }) => name === artwork.picture));
  const isHeavy = $derived(isDetailed || game.seen.firsts.length > mostSvgPieces);
  const isTooSlow = $derived(look.renderer.value === 'svg' && isHeavy && !insistsOnSvg);

  /** A click leaves the focus on the board, so that Enter and Space still lift pieces. */
  const onmousedown = (event: MouseEvent): void => event.preventDefault();
  const floating = { onmousedown, iconOnly: true };
  const sending = (name: string): object => ({ ...floating, onclick: () => game.command(name) });
</script>

<div class="table">
  {#if isTooSlow}
    <div class="slow stack">
      <p role="alert">
        SVG is slow with so many pieces or so detailed a picture. Canvas draws the same puzzle smoothly.
      </p>
      <Button label="Use Canvas" primary data-entry onclick={() => (look.renderer.value = 'canvas')} />
      <Button label="Stay with SVG" onclick={() => (insistsOnSvg = true)} />
    </div>
  {:else}
    <GameScene {game} />
  {/if}
  {#if !game.isOver && !game.isPaused}
    <strong role="timer" aria-label="Time">{clockText(game.time)}</strong>
    <div class={['view', { away: game.ui.hold?.pointer }]} role="group" aria-label="View">
      <Button icon="fit" label="Show everything" {...sending('fit')} />
      <span class="zoom">
        <Button icon="plus" label="Zoom in" {...sending('zoom-in')} />
        <Button icon="minus" label="Zoom out" {...sending('zoom-out')} />
      </span>
      <Button
        icon="M4 7V4h3M11 4h2M17 4h3v3M4 11v2M4 17v3h3M11 11l10 4-4.5 1.5L15 21z"
        label="Select"
        pressed={game.ui.selecting}
        {...sending('select')}
      />
      <Button icon="M4 6h16M4 12h11M4 18h6" label="Sort" {...floating} onclick={() => (dialog = 'sort')} />
      <Button icon="eye" label="Table" {...floating} onclick={() => (dialog = 'table')} />
    </div>
  {/if}
</div>

{#if dialog === 'sort'}<SortDialog {game} onclose={() => (dialog = undefined)} />{/if}
{#if dialog === 'table'}<TableDialog {game} onclose={() => (dialog = undefined)} />{/if}

<style>
  .table {
    position: relative;
    height: 100%;
  }

  strong {
    position: absolute;
    top: 11px;
    left: 6px;
    min-width: 54px;
    padding: 4px 6px;
    border-radius: 13px;
    background: color-mix(in srgb, var(--page) 92%, transparent);
    font-size: 0.8125rem;
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
    text-align: center;
    pointer-events: none;
  }

  .view {
    position: absolute;
    top: 11px;
    right: 6px;
    display: grid;
    gap: 5px;
    transition: opacity 0.15s;
  }

  .away {
    opacity: 0;
  }

  .zoom {
    display: contents;
  }

  .slow {
    align-items: center;
    justify-content: center;
    height: 100%;
    padding: 0 56px;
    text-align: center;
  }

  @media (max-width: 480px), (max-height: 480px) {
    .zoom {
      display: none;
    }
  }
</style>
