<!-- The entries that can still be brought back. -->
<script lang="ts">
  import { countOf } from '@tortile/engine';
  import Button from '../kit/Button.svelte';
  import { ask, attempt } from '../shell/notices.svelte.ts';
  import { daysDeleted, eraseDeleted, setDeleted } from '../storage/library.ts';
  import type { Entry } from '../storage/types.ts';
  import { nameOf, whenText } from './names.ts';

  const { entries }: { entries: readonly Entry[] } = $props();

  async function empty(): Promise<void> {
    const title = `Remove ${countOf(entries.length, 'entry', 'entries')} for good?`;
    const answer = await ask(title, 'This cannot be undone. Your results stay.', ['Keep them', 'Remove']);
    if (answer === 'Remove') await eraseDeleted(() => true);
  }
</script>

<details>
  <summary>Recently deleted ({entries.length})</summary>
  <p class="muted small">Each is kept for {daysDeleted} days.</p>
  <ul>
    {#each entries as entry (entry.key)}
      <li>
        <p><strong>{nameOf(entry)}</strong> <span class="muted small">{whenText(entry.updated)}</span></p>
        <Button
          label="Bring back"
          aria-label="Bring back {nameOf(entry)}"
          onclick={() => attempt(() => setDeleted(entry.key, false))}
        />
      </li>
    {/each}
  </ul>
  <Button label="Remove them for good" onclick={() => attempt(empty)} />
</details>

<style>
  details {
    max-width: 560px;
    margin-top: 12px;
  }

  ul {
    padding: 0;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 8px;
    padding: 4px 0;
    overflow-wrap: anywhere;
  }
</style>
