<script lang="ts">
  import { icons, type IconSource } from './icons.ts';
  import Outline from './Outline.svelte';

  const { icon }: { icon: IconSource } = $props();
</script>

<Outline path={icons[icon as keyof typeof icons] ?? icon} />
