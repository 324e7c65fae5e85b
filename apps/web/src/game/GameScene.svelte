<!-- A game's board, which fills its parent. The main one takes the focus, and keys pressed anywhere outside a field. -->
<script lang="ts" generics="P extends Parts">
  import type { Parts } from '@tortile/engine';
  import HostedScene from '../scene/HostedScene.svelte';
  import type { Game } from './game.svelte.ts';

  const { game, isMain = true }: { game: Game<P>; isMain?: boolean } = $props();
</script>

<HostedScene host={game.host} {isMain} />
