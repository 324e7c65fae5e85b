<!-- What every game and tool has around it: the way home, its title and goal, help, and the menu. -->
<script lang="ts">
  import type { Scene } from '@tortile/core';
  import { type Snippet, untrack } from 'svelte';
  import { cardOf } from '../catalogue.ts';
  import Button from '../kit/Button.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import Menu from '../kit/Menu.svelte';
  import LibraryDialog from '../library/LibraryDialog.svelte';
  import { dayText } from '../storage/days.ts';
  import { isEmbedded } from './embedding.ts';
  import { downloadPicture } from './export.ts';
  import { chooseFile } from './files.ts';
  import type { Host } from './host.ts';
  import HomeLink from './HomeLink.svelte';
  import { look } from './look.svelte.ts';
  import LookChoices from './LookChoices.svelte';
  import { attempt } from './notices.svelte.ts';
  import NotSaved from './NotSaved.svelte';
  import { openAnyFile } from './open-file.ts';
  import { route } from './route.svelte.ts';
  import SavingWarning from './SavingWarning.svelte';
  import ShareDialog from './ShareDialog.svelte';

  interface Props {
    host: Host;
    isBusy?: boolean;
    /** Keeps the header to one low line. */
    isSlim?: boolean;
    /** What the menu exports, where that is not the host's own picture. */
    picture?: () => Scene;
    /** Called when help or the menu covers the page. */
    oncover?: () => void;
    /** Takes the place of the menu's own link, where the work holds something that is not for sharing. */
    onshare?: () => void;
    help: Snippet;
    actions?: Snippet;
    menu?: Snippet;
    children: Snippet;
  }

  const {
    host,
    isBusy = false,
    isSlim = false,
    picture,
    oncover,
    onshare,
    help,
    actions,
    menu,
    children,
  }: Props = $props();
  const card = $derived(cardOf(host.id));
  const { autosave } = $derived(host);
  const day = $derived(autosave.key && autosave.entry?.day);
  const books = 'M4 4h4v16H4zM8 7h4v13H8zM13.5 6.5l3.5-1 4 13.5-3.5 1z';
  let dialog: 'help' | 'share' | 'library' | undefined = $state();

  $effect(() => untrack(() => autosave.start()));
  $effect(() => {
    void route.arrival;
    untrack(() => {
      if (route.id !== host.id) return;
      dialog = undefined;
      void autosave.receive(route.takeArrival());
    });
  });

  function show(name: typeof dialog): void {
    oncover?.();
    dialog = name;
  }

  function exportAs(format: 'png' | 'svg'): void {
    void attempt(() => {
      const scene = picture?.() ?? host.picture();
      return downloadPicture({ ...scene, background: scene.background ?? look.theme.page }, autosave.fileName, format);
    });
  }

  async function openFile(): Promise<void> {
    const file = await chooseFile('');
    if (file) await attempt(() => openAnyFile(file));
  }
</script>

{#snippet buttons()}
  <div class="actions">
    {#if autosave.isReady}
      {@render actions?.()}
      <span class="library">
        <Button icon={books} label="Library" quiet iconOnly onclick={() => show('library')} />
      </span>
    {/if}
    <Button icon="help" label="Help" quiet iconOnly onclick={() => show('help')} />
    <Menu onopen={oncover}>
      {#if autosave.isReady}
        {@render menu?.()}
        <Button icon={books} label="Open from the library" quiet onclick={() => show('library')} />
        <Button icon="link" label="Share a link" quiet onclick={onshare ?? (() => show('share'))} />
        <Button icon="download" label="Save to a file" quiet onclick={() => autosave.saveToFile()} />
        <Button icon="folder" label="Open a file" quiet onclick={openFile} />
        <Button icon="picture" label="Export as PNG" quiet onclick={() => exportAs('png')} />
        <Button icon="curve" label="Export as SVG" quiet onclick={() => exportAs('svg')} />
      {/if}
      <LookChoices />
    </Menu>
  </div>
{/snippet}

<div
  class={['page', { slim: isSlim }]}
  data-page={host.id}
  data-busy={isBusy || !autosave.isReady || autosave.isBusy || undefined}
>
  {#if !isEmbedded}
    <header>
      <HomeLink />
      <h1>{card?.title}</h1>
      <p class="muted">
        {#if day}<strong>Daily of {dayText(day)}.</strong>{/if}
        {card?.goal}
      </p>
      {@render buttons()}
    </header>
  {/if}
  <main>
    {#if isEmbedded}<h1 class="spoken">{card?.title}</h1>{/if}
    <SavingWarning {autosave} />
    {#if autosave.isReady}{@render children()}{/if}
  </main>
  {#if isEmbedded}
    <footer>
      {#if autosave.trouble?.kind === 'storage' && autosave.hasWork}
        <NotSaved {host} />
      {:else}
        <span class="muted small">{card?.goal}</span>
      {/if}
      {@render buttons()}
    </footer>
  {/if}
</div>

{#if dialog === 'help'}
  <Dialog title={card?.title ?? 'Help'} wide onclose={() => (dialog = undefined)}>{@render help()}</Dialog>
{:else if dialog === 'share'}
  <ShareDialog versions={host.shareable()} onclose={() => (dialog = undefined)} />
{:else if dialog === 'library'}
  <LibraryDialog {autosave} onclose={() => (dialog = undefined)} />
{/if}

<style>
  .page {
    --header: 60px;
    display: flex;
    flex-direction: column;
    height: 100dvh;
  }

  header {
    display: grid;
    flex: none;
    grid-template-columns: auto auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0 14px;
    min-height: var(--header);
    padding: 0 12px 0 8px;
  }

  footer {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 8px;
    padding: 0 8px 4px 16px;
    line-height: 1.1;
  }

  footer :global([popover]) {
    inset: auto 10px 48px auto;
  }

  main:first-child {
    padding-top: 6px;
  }

  h1 {
    font-size: var(--text-title);
    white-space: nowrap;
  }

  p {
    padding-top: 4px;
    line-height: 1.15;
  }

  .actions {
    display: flex;
    align-items: center;
    gap: 4px;
  }

  main {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    overflow: hidden auto;
  }

  @media (max-width: 760px) {
    header {
      grid-template-columns: auto minmax(0, 1fr) auto;
      gap: 0 8px;
      padding: 6px 6px 4px 2px;
    }

    h1 {
      overflow: hidden;
      font-size: var(--text-large);
      text-overflow: ellipsis;
    }

    p {
      grid-area: 2 / 1 / 3 / 4;
      padding-left: 4px;
      font-size: 0.8125rem;
      text-align: center;
    }

    .actions {
      gap: 0;
    }

    .library {
      display: none;
    }
  }

  @media (max-width: 420px) {
    /* Room for the warning that nothing is saved, so that the board stays still when it comes. */
    footer {
      min-height: 3.5rem;
    }

    header {
      column-gap: 5px;
    }

    h1 {
      overflow: visible;
      font-size: clamp(16px, 4.7vw, 1.125rem);
      line-height: 1;
      white-space: normal;
    }
  }

  @media (max-height: 480px) {
    .page {
      --header: 46px;
    }

    p {
      font-size: 0.8125rem;
    }
  }

  @media (max-height: 480px) and (min-width: 540px) {
    header {
      grid-template-columns: auto auto minmax(0, 1fr) auto;
      padding-block: 0;
    }

    p {
      grid-area: auto;
      text-align: left;
    }
  }

  .slim header {
    min-height: 44px;
    padding-block: 0;
  }

  @media (max-width: 760px) {
    .slim header {
      grid-template-columns: auto minmax(0, 1fr) auto;
    }

    .slim header p {
      display: none;
    }
  }
</style>
