<!-- Messages float above the page. Nothing can be above a dialog, so while one is open it shows them itself. -->
<script lang="ts">
  import { dialogs } from '../kit/dialogs.svelte.ts';
  import NoticeList from './NoticeList.svelte';
  import { notices } from './notices.svelte.ts';
</script>

{#if dialogs.open.length === 0}
  <div><NoticeList /></div>
{/if}

{#if notices.question}
  {#await import('./Question.svelte') then { default: Question }}
    {#if notices.question}<Question question={notices.question} />{/if}
  {/await}
{/if}

<style>
  div {
    --notice-shadow: var(--floating);
    position: fixed;
    inset: 60px 12px auto;
    z-index: 20;
    pointer-events: none;
  }
</style>
