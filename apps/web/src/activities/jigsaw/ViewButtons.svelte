<!-- The buttons beside the table. A phone has no room for them all: it pinches to zoom, and has Table in its menu. -->
<script lang="ts">
  import type { JigsawParts } from '@tortile/jigsaw';
  import { Button, type Game } from '../../kit/index.ts';

  const { game, onopen }: { game: Game<JigsawParts>; onopen: (dialog: 'sort' | 'table') => void } = $props();

  /** A click leaves the focus on the board, so that Enter and Space still lift pieces. */
  const onmousedown = (event: MouseEvent): void => event.preventDefault();
  const small = $derived({ onmousedown, iconOnly: true, disabled: game.isPaused });
  const sending = (name: string): object => ({ ...small, onclick: () => game.command(name) });
</script>

<Button icon="fit" label="Show everything" {...sending('fit')} />
<span>
  <Button icon="plus" label="Zoom in" {...sending('zoom-in')} />
  <Button icon="minus" label="Zoom out" {...sending('zoom-out')} />
</span>
<Button
  icon="M4 7V4h3M11 4h2M17 4h3v3M4 11v2M4 17v3h3M11 11l10 4-4.5 1.5L15 21z"
  label="Select"
  pressed={game.ui.selecting}
  {...sending('select')}
/>
<Button icon="M4 6h16M4 12h11M4 18h6" label="Sort" {...small} onclick={() => onopen('sort')} />
<span><Button icon="eye" label="Table" {...small} onclick={() => onopen('table')} /></span>

<style>
  span {
    display: contents;
  }

  @media (max-width: 480px), (max-height: 480px) {
    span {
      display: none;
    }
  }
</style>
