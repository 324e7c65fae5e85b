<!-- A student's own checks and pictures, as their marker will see them. -->
<script lang="ts">
  import { type Marking, type Rubric, scoreOf } from '@tortile/marking';
  import CheckList from './evidence/CheckList.svelte';
  import Overview from './evidence/Overview.svelte';
  import Frame from './parts/Frame.svelte';

  const { rubric, marking, online }: { rubric: Rubric; marking: Marking; online(line: number): void } = $props();
  const { checks } = $derived(scoreOf(rubric, marking));
</script>

<Frame>
  <CheckList {rubric} {marking} {checks} {online} />
  <Overview {marking} />
</Frame>
