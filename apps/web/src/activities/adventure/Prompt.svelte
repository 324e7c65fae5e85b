<!-- The command line, with words to tap for those who would sooner not type. -->
<script lang="ts">
  import { adventureLimits, type AdventureSeen } from '@tortile/adventure';
  import { Button, isForThePage, takeFocus } from '../../kit/index.ts';

  const { seen, onsay }: { seen: AdventureSeen; onsay: (line: string) => void } = $props();
  const verbs = ['examine', 'take', 'open', 'use', 'talk to'];
  // On a touch screen the focus brings up a keyboard that hides the story, so there the field waits to be tapped.
  const hasKeyboard = !matchMedia('(pointer: coarse)').matches;
  let field: HTMLInputElement | undefined = $state();
  let typed = $state('');
  let stepsBack = 0;
  const earlier = $derived(seen.transcript.flatMap(([{ kind, text }]) => (kind === 'command' ? [text] : [])));
  const awaitsThing = $derived(verbs.includes(typed.trim()));
  const words = $derived(
    awaitsThing ? [...seen.inSight, ...seen.carrying] : [...seen.here.exits.map(({ way }) => way), ...verbs],
  );

  function say(line: string): void {
    if (line.trim() !== '') onsay(line.trim());
    // A phone's keyboard hides the map, so asking for the map puts the keyboard away.
    if (!hasKeyboard && /\bmap\b/i.test(line)) field?.blur();
    typed = '';
    stepsBack = 0;
  }

  function choose(word: string): void {
    if (verbs.includes(word)) typed = `${word} `;
    else say(awaitsThing ? `${typed.trim()} ${word}` : word);
  }

  function recall(event: KeyboardEvent): void {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    stepsBack = Math.max(0, Math.min(earlier.length, stepsBack + (event.key === 'ArrowUp' ? 1 : -1)));
    typed = earlier[earlier.length - stepsBack] ?? '';
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    say(typed);
  }

  /** A letter typed after a click on the map or the story still reaches the field. */
  function catchTyping(event: KeyboardEvent): void {
    if (/^\p{L}$/u.test(event.key) && !event.ctrlKey && !event.metaKey && !isForThePage(event)) field?.focus();
  }

  $effect(() => {
    if (hasKeyboard) takeFocus(field);
  });
</script>

<svelte:window onkeydown={catchTyping} />

<form {onsubmit}>
  <input
    bind:this={field}
    data-entry={hasKeyboard || undefined}
    aria-label="What do you do?"
    placeholder="What do you do?"
    autocomplete="off"
    autocapitalize="none"
    spellcheck="false"
    enterkeyhint="send"
    maxlength={adventureLimits.letters}
    bind:value={typed}
    onkeydown={recall}
  />
  <Button type="submit" label="Enter" primary onmousedown={(event) => event.preventDefault()} />
</form>
<div class="words small" role="group" aria-label="Words to use">
  {#if awaitsThing}<Button icon="back" label="Back to the verbs" iconOnly onclick={() => (typed = '')} />{/if}
  <!-- The field keeps the focus if it has it, and a phone's keyboard stays as it was. -->
  {#each words as word, index (index)}
    <Button label={word} onmousedown={(event) => event.preventDefault()} onclick={() => choose(word)} />
  {/each}
</div>

<style>
  form,
  .words {
    display: flex;
    gap: 6px;
  }

  input {
    flex: 1;
  }

  .words {
    padding: 6px 0 3px;
    overflow-x: auto;
    scrollbar-width: thin;
  }

  .words :global(button) {
    flex: none;
    min-height: 34px;
    padding: 0 10px;
  }
</style>
