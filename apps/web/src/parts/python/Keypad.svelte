<!-- The keys that a program listens for, as buttons, since a phone has no keys. -->
<script lang="ts">
  import { sourceOf } from '@tortile/python';
  import { isPython, keyCaption, keypadKeys } from '@tortile/python-studio';
  import type { LiveProgram } from './live-program.svelte.ts';

  const { program, isPlayed }: { program: LiveProgram; isPlayed: boolean } = $props();
  const source = $derived(
    Object.entries(program.source.files)
      .filter(([name]) => name === program.source.main || (isPython(name) && !name.endsWith('graphics.py')))
      .map(([, content]) => (content.length > 0 ? sourceOf(content, program.source.encoding) : ''))
      .join('\n'),
  );
  const hasField = $derived.by(() => {
    void program.shown;
    const { windows } = program.recording.desktop;
    return windows.some(({ widgets }) => widgets?.some(({ control }) => control?.role === 'textbox'));
  });
  const { listening } = $derived(program);
  // A field brings a phone's own keyboard, and buttons that came and went with the focus would move the window.
  const keys = $derived(hasField ? [] : keypadKeys(listening.keys, listening.keys.includes('') ? source : ''));
  const takesAnyKey = $derived(!hasField && listening.keys.includes(''));

  /** A held button repeats, as a key does. */
  const repeating = { after: 300, every: 50 };
  const timers = new Map<string, number>();

  function sendDown(key: string, wait: number): void {
    clearTimeout(timers.get(key));
    program.send({ type: 'keydown', key, isRepeat: timers.has(key), modifiers: [] });
    timers.set(
      key,
      window.setTimeout(() => sendDown(key, repeating.every), wait),
    );
  }

  function letGo(key: string): void {
    clearTimeout(timers.get(key));
    if (timers.delete(key)) program.send({ type: 'keyup', key });
  }

  function hold(event: PointerEvent & { currentTarget: HTMLElement }, key: string): void {
    event.preventDefault();
    event.currentTarget.setPointerCapture(event.pointerId);
    sendDown(key, repeating.after);
  }

  /** A click with no pointer comes from a keyboard or a screen reader. */
  function press({ detail }: MouseEvent, key: string): void {
    if (detail > 0) return;
    sendDown(key, repeating.after);
    letGo(key);
  }

  function type(field: HTMLInputElement): void {
    program.send({ type: 'text', text: field.value });
    field.value = '';
  }

  $effect(() => {
    void [isPlayed, keys.join()];
    return () => [...timers.keys()].forEach(letGo);
  });
</script>

{#if keys.length > 0 || takesAnyKey || listening.hasRightClick}
  <div role="group" aria-label="The program's keys" class={{ 'for-fingers': keys.length === 0 }}>
    {#each keys as key (key)}
      <button
        type="button"
        class={{ word: keyCaption(key).length > 1 }}
        aria-label="{key} key"
        disabled={!isPlayed}
        onpointerdown={(event) => hold(event, key)}
        onlostpointercapture={() => letGo(key)}
        onclick={(event) => press(event, key)}
        oncontextmenu={(event) => event.preventDefault()}
      >
        {keyCaption(key)}
      </button>
    {/each}
    {#if takesAnyKey}
      <input
        class="for-fingers"
        aria-label="Any other key"
        placeholder="abc"
        autocapitalize="off"
        autocomplete="off"
        disabled={!isPlayed}
        oninput={({ currentTarget }) => type(currentTarget)}
      />
    {/if}
    {#if listening.hasRightClick}
      <button
        type="button"
        class="for-fingers switch"
        aria-pressed={program.tapsRight}
        onclick={() => (program.tapsRight = !program.tapsRight)}
      >
        Right click
      </button>
    {/if}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 6px;
  }

  button {
    min-width: 48px;
    min-height: 32px;
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
  }

  input {
    width: 44px;
    padding: 0;
    text-align: center;
  }

  @media not (any-pointer: coarse) {
    .for-fingers {
      display: none;
    }
  }

  @media (pointer: coarse) {
    div {
      gap: 4px;
    }

    button.word {
      font-size: var(--text-small);
    }

    button.switch {
      flex: none;
      max-width: none;
      padding: 0 14px;
      font-size: inherit;
    }

    button {
      flex: 1 0 auto;
      min-width: 38px;
      max-width: 96px;
      padding: 0 6px;
      min-height: 56px;
      font-size: var(--text-large);
    }
  }
</style>
