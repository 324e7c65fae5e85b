<!-- A field whose text is a decision. A change from elsewhere never disturbs what is being typed. -->
<script lang="ts">
  import type { Change } from '@tortile/marking';
  import type { HTMLAttributes } from 'svelte/elements';
  import { useDesk } from '../desk.svelte.ts';

  interface Props extends HTMLAttributes<HTMLElement> {
    value: string;
    /** The decision that some text makes, or why it is refused. */
    changeOf(text: string): Change | string;
    /** Puts back what was decided before the typing began. */
    current?: Change;
    isNumber?: boolean;
    rows?: number;
    placeholder?: string;
    refusal?: string;
  }

  let { value, changeOf, current, isNumber = false, rows, refusal = $bindable(), ...rest }: Props = $props();
  const desk = useDesk();
  let draft: string | undefined = $state();
  let isRefused = $state(false);
  let before: { value: string; change: Change | undefined } | undefined;

  function oninput({ currentTarget }: { currentTarget: { value: string } }): void {
    // Some browsers send no blur from a field that is taken away, so its text may still be waiting.
    if (!before) desk.keepTyped();
    before ??= { value, change: current };
    draft = currentTarget.value;
    const change = changeOf(draft);
    isRefused = typeof change === 'string';
    refusal = typeof change === 'string' ? change : undefined;
    // "45" was "4" a moment ago, and that was not meant either.
    desk.type(typeof change !== 'string' ? change : value === before.value ? undefined : before.change);
  }

  function onblur(): void {
    desk.keepTyped();
    draft = before = undefined;
    isRefused = false;
  }
</script>

{#if rows}
  <textarea dir="auto" {rows} value={draft ?? value} {oninput} {onblur} {...rest}></textarea>
{:else}
  <input
    dir={isNumber ? undefined : 'auto'}
    inputmode={isNumber ? 'decimal' : undefined}
    autocomplete="off"
    aria-invalid={isRefused}
    value={draft ?? value}
    onfocus={({ currentTarget }) => isNumber && currentTarget.select()}
    {oninput}
    {onblur}
    {...rest}
  />
{/if}
