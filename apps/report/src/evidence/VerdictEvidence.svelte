<!-- Why a verdict is as it is: what was done, what was expected, what came, and where to look. -->
<script lang="ts">
  import { countOf } from '@tortile/engine';
  import type { Evidence, Verdict } from '@tortile/marking';
  import type { Drawn } from './address.ts';
  import Pictures from './Pictures.svelte';
  import { hasPictures, signOf, summaryOf, tellingCases, textsOf } from './shown.ts';

  interface Props {
    work: Drawn;
    verdict: Verdict;
    online(line: number): void;
    /** How many cases are shown at first. */
    most?: number;
  }

  const { work, verdict, online, most = 3 }: Props = $props();
  const cases = $derived(tellingCases(verdict).toSorted((a, b) => Number(hasPictures(b)) - Number(hasPictures(a))));
  const summary = $derived(summaryOf(verdict));
  let isWhole = $state(false);
</script>

{#snippet lineOf({ line }: Evidence)}
  {#if line !== undefined}
    <button type="button" class="link" onclick={() => online(line)}>Go to line {line}</button>
  {/if}
{/snippet}

{#snippet evidence(of: Evidence)}
  {const texts = $derived(textsOf(of))}
  {#if texts.length > 0}
    <dl>
      {#each texts as [name, text] (name)}
        <dt>{name}</dt>
        <dd><pre dir="auto">{text}</pre></dd>
      {/each}
    </dl>
  {/if}
  <Pictures {work} {of} />
{/snippet}

{#if summary}
  <p>
    {summary}
    {#if cases.length === 0}{@render lineOf(verdict)}{/if}
  </p>
{/if}
{@render evidence(verdict)}
{#each isWhole ? cases : cases.slice(0, most) as each, index (index)}
  {const { sign, word, tone } = $derived(signOf(each.passed))}
  <div class={['case', { ruled: index > 0 }]}>
    {#if each.detail !== summary}
      <p><b class={tone} role="img" aria-label={word}>{sign}</b> {each.detail} {@render lineOf(each)}</p>
    {/if}
    {@render evidence(each)}
  </div>
{/each}
{#if cases.length > most}
  <p class="small">
    <button type="button" class="link" aria-expanded={isWhole} onclick={() => (isWhole = !isWhole)}>
      {isWhole ? 'Fewer cases' : countOf(cases.length - most, 'more case')}
    </button>
  </p>
{/if}

<style>
  .case {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }

  .ruled {
    padding-top: 8px;
    border-top: 1px solid var(--line);
  }

  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: baseline;
    gap: 2px 12px;
    margin: 0;
    padding: 6px 10px;
    border-radius: 8px;
    background: var(--page);
  }

  dt {
    color: var(--muted);
    font-size: 0.85rem;
  }

  dd {
    margin: 0;
  }
</style>
