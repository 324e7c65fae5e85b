<!-- A program's dialog, over its windows. The rest of the page goes on working. -->
<script lang="ts">
  import type { Question } from '@tortile/python';
  import { Button, takeFocus } from '../../kit/index.ts';
  import TitleBar from './TitleBar.svelte';

  const { question, onanswer }: { question: Question; onanswer: (text: string | null) => void } = $props();
  const id = $props.id();
  const isMessage = $derived(question.kind === 'message');
  const title = $derived(question.title || (isMessage ? 'Message' : 'Question'));
  let typed = $derived(question.initial);

  const captionOf = (button: string): string => (button === 'ok' ? 'OK' : button[0].toUpperCase() + button.slice(1));

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    onanswer(isMessage ? question.buttons[0] : typed);
  }

  /** A key that was held in a game must not answer. */
  function onkeydown(event: KeyboardEvent): void {
    const isHeld = event.repeat && (event.key === 'Enter' || isMessage);
    if (isHeld || event.key === 'Escape') event.preventDefault();
    if (!isHeld && event.key === 'Escape') onanswer(null);
  }

  function open(form: HTMLElement): void {
    takeFocus(form.querySelector<HTMLElement>('input, [type=submit]'));
    form.querySelector('input')?.setSelectionRange(0, question.initial.length);
  }
</script>

<div class="shade" data-over>
  <div role="alertdialog" aria-label={title} aria-describedby={id} tabindex="-1" {onkeydown}>
    <TitleBar {title} onclose={() => onanswer(null)} />
    <form {onsubmit} {@attach open}>
      <p {id}>{question.prompt}</p>
      {#if !isMessage}
        <input
          bind:value={typed}
          aria-label={question.prompt.trim() || 'Your answer'}
          autocomplete="off"
          autocapitalize="off"
          enterkeyhint="send"
          placeholder={question.kind === 'number' ? 'A number' : undefined}
        />
      {/if}
      <div class="buttons">
        <Button type="submit" label={isMessage ? captionOf(question.buttons[0] || 'ok') : 'OK'} primary />
        {#each isMessage ? question.buttons.slice(1).filter(Boolean) : ['cancel'] as button, index (index)}
          <Button label={captionOf(button)} onclick={() => onanswer(isMessage ? button : null)} />
        {/each}
      </div>
    </form>
  </div>
</div>

<style>
  .shade {
    position: absolute;
    inset: 0;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 8px;
    border-radius: var(--radius);
    background: #0b121833;
  }

  [role='alertdialog'] {
    display: flex;
    flex-direction: column;
    min-width: min(100%, 260px);
    max-width: min(100%, 420px);
    max-height: 100%;
    border-radius: 8px;
    outline: none;
    background: var(--surface);
    box-shadow:
      0 0 0 1px var(--line),
      var(--floating);
  }

  form {
    display: grid;
    gap: 10px;
    padding: 12px 14px 14px;
    overflow: auto;
  }

  p {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  input {
    width: 100%;
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 6px;
  }

  .buttons > :global(button) {
    min-width: 68px;
  }
</style>
