<!-- The jigsaw's table, or else an offer to draw it faster. -->
<script lang="ts">
  import { gallery, type JigsawParts } from '@tortile/jigsaw';
  import { Button, type Game, GameScene, look } from '../../kit/index.ts';

  const { game }: { game: Game<JigsawParts> } = $props();

  /** SVG keeps an element for every shape on every piece, so a large puzzle could freeze the page. */
  const mostSvgPieces = 500;
  let insistsOnSvg = $state(false);
  const { artwork } = $derived(game.session.setup);
  const isDetailed = $derived('picture' in artwork && gallery.some(({ name }) => name === artwork.picture));
  const isHeavy = $derived(isDetailed || game.seen.firsts.length > mostSvgPieces);
  const isTooSlow = $derived(look.renderer.value === 'svg' && isHeavy && !insistsOnSvg);
</script>

{#if isTooSlow}
  <div class="stack">
    <p role="alert">SVG is slow with so many pieces or so detailed a picture. Canvas draws the same puzzle smoothly.</p>
    <Button label="Use Canvas" primary data-entry onclick={() => (look.renderer.value = 'canvas')} />
    <Button label="Stay with SVG" onclick={() => (insistsOnSvg = true)} />
  </div>
{:else}
  <GameScene {game} />
{/if}

<style>
  div {
    align-items: center;
    justify-content: center;
    height: 100%;
    padding: 0 20px;
    text-align: center;
  }
</style>
