<script lang="ts">
  import { countOf } from '@tortile/engine';
  import { type Deck, type TimelineOptions, type Topic, topics } from '@tortile/timeline';
  import { Button, type ChangeDraft, Choice } from '../../kit/index.ts';
  import { today } from './today.ts';

  interface Props {
    draft: TimelineOptions;
    change: ChangeDraft<TimelineOptions>;
    ownDeck: Deck | undefined;
  }

  const { draft, change, ownDeck }: Props = $props();
  const notes = {
    solo: 'Three lives. Five in a row wins one back.',
    daily: 'Twelve cards, the same for everyone today.',
    party: 'Take turns on one device. The most points wins.',
    classic: 'The course’s rules: a point for a right card, and one off for a wrong one.',
  };

  function toggle(topic: Topic): void {
    const others = draft.topics.filter((other) => other !== topic);
    change({ topics: draft.topics.includes(topic) ? others : [...others, topic] });
  }
</script>

<Choice
  label="Game"
  value={draft.mode}
  onchange={(mode) => change({ mode, day: today() })}
  choices={{ solo: 'Solo', daily: 'Daily', party: 'Party', classic: 'Classic' }}
/>
<p class="muted small">{notes[draft.mode]}</p>
{#if draft.mode === 'party'}
  <Choice
    label="Players"
    value={draft.players}
    onchange={(players) => change({ players })}
    choices={[2, 3, 4].map((count) => [count, `${count}`] as const)}
  />
{/if}
{#if ownDeck && draft.mode !== 'daily'}
  <Choice
    label="Deck"
    value={draft.deck !== undefined}
    onchange={(isOwn) => change({ deck: isOwn ? ownDeck : undefined })}
    choices={[
      [false, 'Built in'],
      [true, `Yours (${countOf(ownDeck.cards.length, 'card')})`],
    ]}
  />
{/if}
{#if draft.mode === 'solo' || draft.mode === 'party'}
  <Choice
    label="Difficulty"
    value={draft.difficulty}
    onchange={(difficulty) => change({ difficulty })}
    choices={{ easy: 'Easy', medium: 'Medium', hard: 'Hard' }}
  />
  <p class="muted small">Easy has famous events, far apart. The harder the game, the closer the years.</p>
  {#if !draft.deck}
    <fieldset>
      <legend>Topics</legend>
      <div class="row small">
        <Button label="All" pressed={draft.topics.length === 0} onclick={() => change({ topics: [] })} />
        {#each Object.keys(topics) as Topic[] as topic (topic)}
          <Button label={topics[topic].name} pressed={draft.topics.includes(topic)} onclick={() => toggle(topic)} />
        {/each}
      </div>
    </fieldset>
  {/if}
{/if}
<p class="small"><a href="#/timeline-deck">Make a deck of your own</a></p>

<style>
  .row {
    gap: 6px;
    margin-top: 4px;
  }

  .row :global(button) {
    min-height: 34px;
    padding: 0 10px;
  }
</style>
