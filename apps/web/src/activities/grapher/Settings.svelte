<!-- The rectangle and the points. -->
<script lang="ts">
  import { InputError } from '@tortile/core';
  import { withCommas } from '@tortile/engine';
  import { type GrapherDocument, grapherLimits, readNumber, type Rectangle } from '@tortile/grapher';
  import { Choice, type Editor } from '../../kit/index.ts';

  interface Props {
    editor: Editor<GrapherDocument>;
    /** The rectangle in use, whose y bounds show in fields that are left blank. */
    rectangle: Rectangle | undefined;
    fault: string;
  }

  const { editor, rectangle, fault }: Props = $props();
  const { document } = $derived(editor);
  const sides = [
    ['x', 0, 'x from'],
    ['x', 1, 'x to'],
    ['y', 0, 'y from'],
    ['y', 1, 'y to'],
  ] as const;

  /** What is in the field while it is being typed in, or holds no count. */
  let typedPoints: string | undefined = $state();

  function countIn(typed: string): number | undefined {
    try {
      const count = readNumber(typed.replace(/[,\s](?=\d{3}(?!\d))/g, ''), 'points');
      return Number.isInteger(count) && count >= 1 && count <= grapherLimits.points ? count : undefined;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }

  const isCountBad = $derived(typedPoints !== undefined && countIn(typedPoints) === undefined);

  function setPoints(typed: string): void {
    typedPoints = typed;
    const points = countIn(typed);
    if (points) editor.change({ points });
  }

  function setBound(axis: 'x' | 'y', side: number, typed: string): void {
    const [low, high] = document[axis];
    editor.change({ [axis]: side === 0 ? [typed, high] : [low, typed], window: undefined });
  }
</script>

<div class="bounds" role="group" aria-label="The rectangle">
  {#each sides as [axis, side, label] (label)}
    <label class="field">
      <span>{label}</span>
      <input
        value={document[axis][side]}
        placeholder={axis === 'y' && rectangle ? `auto: ${side ? rectangle.yMax : rectangle.yMin}` : undefined}
        maxlength={grapherLimits.characters}
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        oninput={({ currentTarget }) => setBound(axis, side, currentTarget.value)}
      />
    </label>
  {/each}
</div>
{#if fault}<p class="bad small" role="alert">{fault}</p>{/if}

<div class="bounds">
  <label class="field">
    <span>Points</span>
    <input
      value={typedPoints ?? withCommas(document.points)}
      autocomplete="off"
      aria-invalid={isCountBad}
      oninput={({ currentTarget }) => setPoints(currentTarget.value)}
      onblur={() => !isCountBad && (typedPoints = undefined)}
    />
  </label>
  <label class="field">
    <span>Seed</span>
    <input
      value={document.seed}
      maxlength={grapherLimits.characters}
      autocomplete="off"
      oninput={({ currentTarget }) => editor.change({ seed: currentTarget.value })}
    />
  </label>
</div>
{#if isCountBad}<p class="bad small" role="alert">Give a whole number of points, from 1 to 1,000,000,000.</p>{/if}

<Choice
  label="Placing of points"
  value={document.method}
  choices={{ random: 'Random', sobol: 'Sobol', both: 'Both' }}
  onchange={(method) => editor.change({ method })}
/>

<style>
  .bounds {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 8px;
  }
</style>
