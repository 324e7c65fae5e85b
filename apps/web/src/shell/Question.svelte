<script lang="ts">
  import Button from '../kit/Button.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import type { Question } from './notices.svelte.ts';

  const { question }: { question: Question } = $props();
</script>

<Dialog title={question.title} onclose={() => question.resolve(undefined)}>
  <p>{question.text}</p>
  <div class="row">
    {#each question.answers as answer, index (answer)}
      <Button label={answer} primary={index === 0} onclick={() => question.resolve(answer)} />
    {/each}
  </div>
</Dialog>
