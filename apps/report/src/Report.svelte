<!-- A class that is being marked. The web app and the command's index.html both show it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { on } from 'svelte/events';
  import ByCriterion from './class/ByCriterion.svelte';
  import Failures from './class/Failures.svelte';
  import Markers from './class/Markers.svelte';
  import Rules from './class/Rules.svelte';
  import SendBack from './class/SendBack.svelte';
  import Similar from './class/Similar.svelte';
  import Tabs from './class/Tabs.svelte';
  import Wall from './class/Wall.svelte';
  import { Desk, provideDesk, type ReportHost, tabs } from './desk.svelte.ts';
  import Frame from './parts/Frame.svelte';
  import StudentPage from './student/StudentPage.svelte';

  const host: ReportHost = $props();
  const desk = provideDesk(untrack(() => new Desk(host)));
  const views = {
    students: Wall,
    criterion: ByCriterion,
    checks: Failures,
    similar: Similar,
    rules: Rules,
    markers: Markers,
    send: SendBack,
  };
  const View = $derived(views[desk.tab]);

  $effect(() => {
    const { store } = host;
    return untrack(() => store.subscribe((record) => (desk.record = record)));
  });
  // What is being typed is kept before the page around looks for work to save.
  $effect(() => {
    const leavings = ['beforeunload', 'pagehide', 'visibilitychange'];
    const stops = leavings.map((type) => on(window, type, () => desk.keepTyped(), { capture: true }));
    return () => {
      for (const stop of stops) stop();
      desk.keepTyped();
    };
  });
</script>

<Frame>
  {#if desk.student}
    {#key desk.student.key}<StudentPage student={desk.student} />{/key}
  {:else}
    <Tabs />
    <h2 class="spoken">{tabs[desk.tab]}</h2>
    <View />
  {/if}
</Frame>
