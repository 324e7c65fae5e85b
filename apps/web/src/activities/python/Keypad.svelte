<!-- The keys that a program listens for, as buttons, since a phone has no keys. -->
<script lang="ts">
  import { keyCaption } from '@tortile/python-studio';
  import type { Runner } from './runner.svelte.ts';

  const { runner }: { runner: Runner } = $props();
  const arrows = ['Left', 'Up', 'Down', 'Right'];
  const keys = $derived(
    runner.listening.keys.filter((key) => key !== '').sort((a, b) => arrows.indexOf(a) - arrows.indexOf(b)),
  );

  /** A held button repeats, as a key does. */
  const repeating = { after: 300, every: 50 };
  const timers = new Map<string, number>();

  function sendDown(key: string, wait: number): void {
    clearTimeout(timers.get(key));
    runner.send({ type: 'keydown', key });
    timers.set(
      key,
      window.setTimeout(() => sendDown(key, repeating.every), wait),
    );
  }

  function letGo(key: string): void {
    clearTimeout(timers.get(key));
    if (timers.delete(key)) runner.send({ type: 'keyup', key });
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

  $effect(() => {
    void runner.isFollowing;
    return () => [...timers.keys()].forEach(letGo);
  });
</script>

<div role="group" aria-label="The program's keys">
  {#each keys as key (key)}
    <button
      type="button"
      aria-label="{key} key"
      disabled={!runner.isFollowing}
      onpointerdown={(event) => hold(event, key)}
      onlostpointercapture={() => letGo(key)}
      onclick={(event) => press(event, key)}
      oncontextmenu={(event) => event.preventDefault()}
    >
      {keyCaption(key)}
    </button>
  {/each}
</div>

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

  @media (pointer: coarse) {
    button {
      flex: 1;
      max-width: 96px;
      min-height: 56px;
      font-size: var(--text-large);
    }
  }
</style>
