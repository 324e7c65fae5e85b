<!-- An error of a run: Python's own words, what they mean, and the calls that led there. -->
<script lang="ts">
  import type { PythonError } from '@tortile/python';
  import { explain } from '@tortile/python-studio';

  interface Props {
    error: PythonError;
    /** The code on its line. */
    code: string | undefined;
    /** Goes to the step that raised it, for an error that the program went on from. */
    onrewind?: () => void;
    /** Whether the program has several files, so that a line needs its file's name. */
    namesFile: boolean;
    onshow: (file: string, line: number) => void;
  }

  const { error, code, onrewind, namesFile, onshow }: Props = $props();
  const explanation = $derived(explain(error, code));
  const callers = $derived(error.stack.slice(-4, -1).reverse());
  const placeOf = (file: string, line: number): string => `${namesFile ? `${file}, line` : 'Line'} ${line}`;
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section class="small" aria-label="Error" tabindex="0">
  <button type="button" class="quiet" onclick={() => onshow(error.file, error.line ?? 1)}>
    {error.line ? `${placeOf(error.file, error.line)}: ` : ''}{error.type === 'LimitError' ? '' : `${error.type}: `}{
      error.message
    }
  </button>
  {#if explanation}<p>{explanation}</p>{/if}
  {#if callers.length > 0}
    <p class="muted">
      Called from
      {#each callers as { file, line }, index (index)}
        <button type="button" class="quiet caller" onclick={() => onshow(file, line)}>{placeOf(file, line)}</button>
      {/each}
    </p>
  {/if}
  {#if onrewind}
    <p class="muted">
      This was in a handler, so the program went on.
      <button type="button" class="quiet caller" onclick={onrewind}>Go back to that step</button>
    </p>
  {/if}
</section>

<style>
  section {
    flex: none;
    max-height: 168px;
    padding: 6px 12px;
    overflow: auto;
    border: 1px solid var(--bad);
    border-radius: var(--radius);
    background: var(--surface);
  }

  button {
    min-height: 28px;
    padding: 0;
    color: var(--bad);
    text-align: left;
    overflow-wrap: anywhere;
  }

  .caller {
    margin-right: 8px;
    color: var(--accent);
    font-weight: 400;
    text-decoration: underline;
  }

  @media (max-width: 760px) {
    section {
      order: -2;
    }
  }
</style>
