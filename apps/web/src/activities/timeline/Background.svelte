<!-- A sentence about the card that was laid or pressed last, and a link to read more. -->
<script lang="ts">
  import { backgroundOf, type TimelineSeen, yearText } from '@tortile/timeline';

  const { seen, opened }: { seen: TimelineSeen; opened: number | undefined } = $props();
  const card = $derived(seen.line.find(({ id }) => id === (opened ?? seen.last?.id)) ?? seen.line[0]);
  const background = $derived(backgroundOf(card));
</script>

{#if background}
  <p class="small" data-background>
    <span>
      <strong>{yearText(card.year)}.</strong>
      {background.note}
      <a href={background.link} target="_blank" rel="noreferrer" aria-label="Wikipedia, on: {card.event}">Wikipedia</a>
    </span>
  </p>
{/if}

<style>
  p {
    display: grid;
    place-content: center;
    height: 2.5em;
    line-height: 1.2;
    text-align: center;
  }
</style>
