<script lang="ts">
  import Button from '../kit/Button.svelte';
  import type { Entry } from '../storage/types.ts';
  import { addressOf, detailOf, kindOf, nameOf, ownNameOf, whenText } from './names.ts';
  import Thumbnail from './Thumbnail.svelte';

  interface Props {
    entry: Entry;
    /** Tells it from older entries of the same name. */
    number?: number;
    /** Whether it is the one on the page. */
    isOpen: boolean;
    /** Whether the list mixes games, so that a title of the person's own needs its game's name beside it. */
    namesKind: boolean;
    onopen: (event: MouseEvent) => void;
    onmore: () => void;
    onmissing?: (key: string) => void;
  }

  const { entry, number, isOpen, namesKind, onopen, onmore, onmissing }: Props = $props();
  const suffix = $derived(number ? ` (${number})` : '');
  const name = $derived(nameOf(entry) + suffix);
  const title = $derived(ownNameOf(entry));
  const about = $derived([title && namesKind && kindOf(entry.activity), detailOf(entry)].filter(Boolean).join(', '));
  const badge = $derived(isOpen ? 'Open' : entry.isInUse ? 'In use' : '');
</script>

<li class={['card', { isOpen }]} data-entry-key={entry.key}>
  <a href={addressOf(entry)} onclick={onopen} aria-current={isOpen || undefined}>
    <Thumbnail {entry} {onmissing} />
    <strong>{title ?? kindOf(entry.activity)}{suffix}</strong>
    <span class="muted small">{about}</span>
    <span class="small progress">{entry.stage === 'new' ? 'Not started.' : entry.progress}</span>
    <span class="muted when">{whenText(entry.updated)}</span>
    {#if badge}<mark>{badge}</mark>{/if}
  </a>
  <Button
    icon="M5 12h.2M12 12h.2M19 12h.2"
    label="Rename, copy, export or delete {name}"
    quiet
    iconOnly
    onclick={onmore}
  />
</li>

<style>
  li {
    position: relative;
    padding: 0;
    overflow: hidden;
    content-visibility: auto;
    contain-intrinsic-height: auto 230px;
  }

  .isOpen,
  li:hover {
    border-color: var(--accent);
  }

  a {
    display: flex;
    flex-direction: column;
    height: 100%;
    border-radius: inherit;
    color: inherit;
    line-height: 1.25;
    text-decoration: none;
  }

  li :global(:focus-visible) {
    outline-offset: -3px;
  }

  strong,
  span {
    flex: none;
    padding: 0 10px;
    overflow-wrap: anywhere;
  }

  strong {
    padding-top: 8px;
    border-top: 1px solid var(--line);
  }

  .progress {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    overflow: hidden;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  .when {
    margin-top: auto;
    padding: 6px 38px 9px 10px;
    font-size: 0.8125rem;
  }

  mark {
    position: absolute;
    top: 6px;
    left: 6px;
    padding: 1px 8px;
    border-radius: 10px;
    background: var(--accent);
    color: var(--on-accent);
    font-size: var(--text-small);
    font-weight: 700;
  }

  li > :global(button) {
    position: absolute;
    right: 0;
    bottom: 0;
    min-height: 34px;
  }

  li > :global(button svg) {
    stroke-width: 3.4;
  }
</style>
