<!-- The fields of a new game for two: who the opponent is, and who starts. -->
<script lang="ts">
  import type { Seating, Strength } from '@tortile/engine';
  import { Choice } from '../../kit/index.ts';

  interface Props {
    opponent: Seating['opponent'];
    /** Left out where the player always starts. */
    first?: Seating['first'];
    /** How the computer plays at each strength, in a sentence. */
    strengths: Readonly<Record<Strength, string>>;
  }

  let { opponent = $bindable(), first = $bindable(), strengths }: Props = $props();
</script>

<Choice
  label="Opponent"
  bind:value={opponent}
  choices={{ easy: 'Easy', medium: 'Medium', hard: 'Hard', person: 'A friend' }}
/>
{#if opponent === 'person'}
  <p class="muted small">Two players take turns at this screen.</p>
{:else}
  <p class="muted small">{strengths[opponent]}</p>
  {#if first}<Choice label="First move" bind:value={first} choices={{ player: 'You', computer: 'Computer' }} />{/if}
{/if}
