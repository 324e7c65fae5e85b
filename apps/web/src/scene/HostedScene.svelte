<!-- The board of a game or a tool, which its host draws. It fills its parent. -->
<script lang="ts">
  import type { SceneHost } from '@tortile/host';
  import { untrack } from 'svelte';

  const { host, isMain, scrolls }: { host: SceneHost; isMain: boolean; scrolls?: boolean } = $props();
  let failure: { error: unknown } | undefined = $state.raw();

  function attach(element: HTMLElement): () => void {
    const placement = { keysFrom: isMain ? window : undefined, scrolls };
    return untrack(() => host.attach(element, placement));
  }

  $effect(() => host.on('error', (error) => (failure = { error })));
  // Thrown from here, it reaches the app's boundary, which offers a reload.
  $effect(() => {
    if (failure) throw failure.error;
  });
</script>

<div style="display: contents" {@attach attach}></div>
