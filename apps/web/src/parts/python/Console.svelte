<!-- What the program has printed by the step on show, and its open `input`. -->
<script lang="ts">
  import type { Question } from '@tortile/python';
  import { Button, takeFocus } from '../../kit/index.ts';

  interface Props {
    output: string;
    question: Question | undefined;
    onanswer: (text: string) => void;
  }

  const { output, question, onanswer }: Props = $props();
  const mostShown = 20_000;
  const shown = $derived(output.length > mostShown ? `…${output.slice(-mostShown)}` : output);
  let typed = $state('');

  function keepAtEnd(pane: HTMLElement): void {
    void [shown, question];
    pane.scrollTop = pane.scrollHeight;
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    onanswer(typed);
    typed = '';
  }
</script>

<div class="card">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <section aria-label="Output" tabindex="0" {@attach keepAtEnd}>
    {#if shown}
      <pre data-output>{shown}</pre>
    {:else}
      <span class="muted small">What the program prints shows here.</span>
    {/if}
  </section>
  {#key question}
    {#if question?.kind === 'input'}
      <form {onsubmit}>
        <input
          bind:value={typed}
          autocomplete="off"
          autocapitalize="off"
          enterkeyhint="send"
          aria-label={question.prompt.trim() || 'Your answer'}
          placeholder="Your answer"
          {@attach takeFocus}
        />
        <Button type="submit" label="OK" primary />
      </form>
    {/if}
  {/key}
</div>

<style>
  .card {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 4px;
    min-height: 108px;
    padding: 6px 10px;
  }

  section {
    flex: 1 1 36px;
    overflow: auto;
    contain: size;
  }

  pre {
    margin: 0;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  form {
    display: flex;
    align-items: end;
    gap: 6px;
  }

  input {
    flex: 1;
    width: 0;
  }

  @media (max-width: 760px) {
    .card {
      min-height: 72px;
    }
  }
</style>
