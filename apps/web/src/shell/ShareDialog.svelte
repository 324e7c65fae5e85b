<script lang="ts">
  import { packLink } from '@tortile/engine';
  import { escapeHtml } from '@tortile/read/escape';
  import type { Snippet } from 'svelte';
  import { cardOf } from '../catalogue.ts';
  import Button from '../kit/Button.svelte';
  import Choice from '../kit/Choice.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import CopyButton from './CopyButton.svelte';
  import { siteUrl } from './embedding.ts';
  import type { Shareable } from './host.ts';
  import { describeError } from './notices.svelte.ts';

  interface Props {
    title?: string;
    versions: readonly Shareable[];
    onclose: () => void;
    /** More to say, under the link. */
    children?: Snippet<[url: string]>;
  }

  const { title = 'Share a link', versions, onclose, children }: Props = $props();
  let chosen = $state(0);
  let form: 'link' | 'frame' = $state('link');

  const shared = $derived.by((): { url: string; frame: string; problem?: string } => {
    try {
      const { stored } = versions[chosen];
      const id = 'activity' in stored ? stored.activity : stored.tool;
      const address = `#/${id}/${packLink(stored)}`;
      const source = `src="${escapeHtml(`${siteUrl}?embed${address}`)}" title="${escapeHtml(cardOf(id)?.title ?? id)}"`;
      const frame = `<iframe ${source} width="100%" height="640" style="border: 0" allow="fullscreen; clipboard-write"></iframe>`;
      return { url: siteUrl + address, frame };
    } catch (error) {
      return { url: '', frame: '', problem: describeError(error) };
    }
  });
</script>

<Dialog {title} {onclose}>
  {#if versions.length > 1}
    <Choice
      label="What it opens"
      bind:value={chosen}
      choices={versions.map(({ name }, index) => [index, name] as const)}
    />
  {/if}
  {#if shared.problem}
    <p class="bad" role="alert">{shared.problem}</p>
  {:else}
    <Choice label="Where it goes" bind:value={form} choices={{ link: 'In a message', frame: 'Embedded in a site' }} />
    <label class="field">
      {#if form === 'link'}
        <span>Link</span>
        <input readonly value={shared.url} onfocus={({ currentTarget }) => currentTarget.select()} />
      {:else}
        <span>HTML to paste into your page</span>
        <textarea
          readonly
          rows="4"
          value={shared.frame}
          onfocus={({ currentTarget }) => currentTarget.select()}
        ></textarea>
      {/if}
    </label>
    <p class="muted small">
      {versions[chosen].note ?? 'Everything is in the link itself. Nothing is sent to a server.'}
    </p>
    <div class="row">
      <CopyButton text={form === 'link' ? shared.url : shared.frame} />
      {#if form === 'link' && 'share' in navigator}
        <Button label="Send…" onclick={() => navigator.share({ url: shared.url }).catch(() => undefined)} />
      {/if}
    </div>
  {/if}
  {@render children?.(shared.url)}
</Dialog>

<style>
  textarea {
    font: var(--text-small) var(--mono);
    resize: vertical;
    word-break: break-all;
  }
</style>
