<!-- What holds for the whole class. -->
<script lang="ts">
  import { useDesk } from '../desk.svelte.ts';
  import NewComment from '../student/NewComment.svelte';
  import BankEntry from './BankEntry.svelte';
  import LateRule from './LateRule.svelte';

  const desk = useDesk();
</script>

<section class="panel stack">
  <div>
    <h3>The bank of comments</h3>
    <p class="muted small">Change a comment or its deduction here, and it changes for everyone who has it.</p>
  </div>
  {#if desk.state.bank.length > 0}
    <ul class="stack">
      {#each desk.state.bank as comment (comment.id)}<BankEntry {comment} />{/each}
    </ul>
  {/if}
  <NewComment />
</section>
<LateRule />
