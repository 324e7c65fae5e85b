<!-- What all of the report's views share. The page around it gives the colours and the plain controls. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div class="report stack">{@render children()}</div>

<style>
  .report {
    container-type: inline-size;
    position: relative;
  }

  :where(.report) :global {
    small {
      color: var(--muted);
      font-size: 0.85rem;
      font-weight: 400;
    }

    :is(p, h2, h3, h4, label, li) {
      overflow-wrap: anywhere;
    }

    h2:focus {
      outline: none;
    }

    h3 {
      font-size: 1.15rem;
    }

    h4 {
      margin: 0;
    }

    .stack {
      min-width: 0;
    }

    ul.stack {
      margin: 0;
      padding: 0;
      list-style: none;
    }

    .panel {
      padding: 14px 16px;
      border: 1px solid var(--line);
      border-radius: 12px;
      background: var(--surface);
    }

    .note {
      padding: 8px 12px;
      border-left: 4px solid var(--highlight);
      border-radius: 8px;
      background: color-mix(in srgb, var(--highlight) 14%, var(--surface));
    }

    .words {
      white-space: pre-wrap;
    }

    button.link {
      display: inline;
      min-height: 24px;
      padding: 0 2px;
      border: 0;
      background: none;
      box-shadow: none;
      color: var(--accent);
      text-align: left;
      text-decoration: underline;
    }

    button.compact {
      min-height: 32px;
      padding: 0 10px;
      box-shadow: none;
      font-size: 0.85rem;
    }

    .chip {
      padding: 1px 8px;
      border: 1px solid;
      border-radius: 99px;
      font-size: 0.8rem;
      font-weight: 700;
      vertical-align: middle;
    }

    .chip.flag {
      border-color: var(--highlight);
      background: var(--highlight);
      color: #22303a;
    }

    .number {
      width: 4.4em;
      text-align: right;
    }

    select {
      max-width: 100%;
    }

    textarea {
      width: 100%;
      font-weight: 400;
      resize: vertical;
    }

    pre {
      margin: 0;
      font: 0.85rem / 1.5 var(--mono);
      white-space: pre-wrap;
      overflow-wrap: anywhere;
    }

    :is([role='status'], [role='alert']):empty {
      position: absolute;
      padding: 0;
      border: 0;
    }

    @media (hover: none), print {
      .keys {
        display: none;
      }
    }
  }
</style>
