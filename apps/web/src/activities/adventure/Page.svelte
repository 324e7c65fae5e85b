<script lang="ts">
  import { adventure, understand } from '@tortile/adventure';
  import { listOf } from '@tortile/engine';
  import { Button, Game, GamePage, GameScene } from '../../kit/index.ts';
  import Prompt from './Prompt.svelte';
  import Transcript from './Transcript.svelte';

  const game = new Game(adventure);
  const say = (line: string): boolean => game.play(understand(game.session.state, line));
</script>

<GamePage {game}>
  {#snippet stage()}
    <div class="desk">
      <div class="story">
        <Transcript transcript={game.seen.transcript} />
        {#if !game.isOver}
          <div><Prompt seen={game.seen} onsay={say} /></div>
        {/if}
      </div>
      <div class="notes">
        <div class="map"><GameScene {game} isMain={false} /></div>
        <p class="small"><b>Carrying:</b> {listOf(game.seen.carrying) || 'nothing'}</p>
      </div>
    </div>
  {/snippet}
  {#snippet tools()}
    {#if !game.isOver}
      <Button icon="eye" label="Look" onclick={() => say('look')} />
      <Button icon="list" label="Items" onclick={() => say('inventory')} />
      <Button icon="hint" label="Hint" onclick={() => say('hint')} />
    {/if}
  {/snippet}
  {#snippet help()}
    <p>
      Type what you want to do: <code>examine notice</code>, <code>go north</code>, <code>put key in teapot</code>,
      <code>ask tortoise about the sea</code>. Or tap a word under the field. The up arrow brings back what you typed
      before.
    </p>
    <p>
      The map grows as you explore. Press a place to walk there, or a question mark to see what lies that way. Drag or
      pinch it to look around. Dotted lines are stairs, and a bar is a shut door.
    </p>
    <p>
      You can say <code>take all except bottle</code>, join commands with <code>and</code> or <code>then</code>, and use
      <code>it</code>, <code>again</code>, <code>oops</code> and <code>undo</code>.
    </p>
    <p>
      Hint gives a nudge, then a push, then the answer. You cannot die, and nothing that you do can stop you winning.
    </p>
  {/snippet}
</GamePage>

<style>
  .desk {
    position: absolute;
    inset: 0 16px;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 720px) minmax(min(280px, 30%), 1fr);
    gap: 14px;
  }

  .story,
  .notes {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 8px;
  }

  .map {
    overflow: hidden;
    border-radius: 14px;
  }

  p {
    min-height: 2.8em;
    padding: 0 6px;
  }

  @media (max-height: 480px) {
    .notes {
      gap: 0;
    }

    .notes p {
      display: none;
    }
  }

  @media (max-width: 760px) {
    .desk {
      inset: 0 6px;
      grid-template: minmax(0, 25%) minmax(0, 1fr) / minmax(0, 1fr);
      gap: 6px;
    }

    .notes {
      order: -1;
      gap: 0;
    }

    .notes p {
      display: none;
    }
  }

  /* A phone on its side has the map beside the story. */
  @media (min-width: 540px) and (max-width: 760px) and (max-height: 480px) {
    .desk {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) 27%;
    }

    .notes {
      order: 0;
    }
  }

  /* A phone's keyboard leaves little height, and the story gets all of it. */
  @media (max-width: 760px) and (max-height: 600px) and (pointer: coarse) {
    .desk:has(:global(input:focus)) {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    }

    .desk:has(:global(input:focus)) .notes,
    :global(.play:has(.desk input:focus) > .bar) {
      display: none;
    }

    :global(.play:has(.desk input:focus) > .stage) {
      grid-column: 1 / -1;
    }
  }
</style>
