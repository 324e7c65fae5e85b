<script lang="ts">
  import { describeProblem, InputError, type Problem } from '@tortile/core';
  import { countOf } from '@tortile/engine';
  import {
    checkCards,
    deckSheet,
    type DeckTable,
    type DraftCard,
    draftOf,
    loadDeckTable,
    type Reading,
    sheetCount,
    sheetPreview,
    timeline,
    timelineDeck,
    timelineLimits,
    yearText,
  } from '@tortile/timeline';
  import {
    attempt,
    Button,
    chooseFile,
    notify,
    onFileGiven,
    readFile,
    route,
    SceneView,
    ToolPage,
  } from '../../kit/index.ts';
  import { DeckEditor, gameOf } from './deck-editor.ts';
  import ImportDialog from './ImportDialog.svelte';
  import Pager from './Pager.svelte';
  import PasteDialog from './PasteDialog.svelte';
  import { cardIn } from './pasted-card.ts';
  import { prepareToPrint, printDeck, removeSheets } from './print.ts';
  import { RemovedRows } from './removed-rows.ts';
  import Rows from './Rows.svelte';

  const editor = new DeckEditor();
  const printer = 'M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z';
  const { title, rows } = $derived(editor.document);
  const checked = $derived(checkCards(rows));
  const deck = $derived({ title, cards: checked.cards });
  const isReady = $derived(checked.problems.length === 0);
  let wantedSheet = $state(0);
  const sheet = $derived(Math.min(wantedSheet, sheetCount(deck) - 1));
  let isPasting = $state(false);
  const removed = $derived.by(() => (void editor.opened, new RemovedRows<DraftCard>()));
  /** Cards that wait for a choice, and the name of their file. */
  let arriving: { readonly table: DeckTable; readonly name: string } | undefined = $state.raw();
  /** What had to be judged in the latest cards, and the rows that it was said of. */
  let noted: { readonly notes: readonly Problem[]; readonly rows: unknown } | undefined = $state.raw();
  const notes = $derived(noted?.rows === rows ? noted.notes : []);
  const ownCards = $derived(
    JSON.stringify(rows) === JSON.stringify(timelineDeck.initial.rows)
      ? 0
      : rows.filter(({ event, year }) => event || year).length,
  );

  const status = $derived.by(() => {
    const { cards, problems, warnings } = checked;
    if (cards.length < 2 && !problems[0]?.line)
      return 'Type or paste at least two cards, each with an event and a year.';
    if (problems.length > 0) return `Mend ${countOf(problems.length, 'problem')} before you play or print.`;
    const years = cards.map(({ year }) => year);
    const span = `${yearText(Math.min(...years))} to ${yearText(Math.max(...years))}`;
    return `${countOf(cards.length, 'card')}, from ${span}.${warnings.length > 0 ? ` ${countOf(warnings.length, 'warning')}.` : ''}`;
  });

  function take(reading: Reading, name: string, keepsOwn: boolean): void {
    // A first row that may be headings or a card comes too, flagged, for the person to mend or remove.
    const room = timelineLimits.mostCards - reading.rows.length;
    const doubtful = reading.doubtful.slice(0, room);
    const cards = [...doubtful, ...reading.rows].map(({ event, year }) => ({ event, year }));
    const isTitled = title !== '' && title !== timelineDeck.initial.title;
    if (keepsOwn)
      editor.change({
        title: title || reading.title,
        rows: [...rows.filter(({ event, year }) => event || year), ...cards],
      });
    else if (ownCards > 0) editor.open({ title: reading.title || name, rows: cards });
    else editor.change({ title: isTitled ? title : reading.title || name, rows: cards });
    const isSettled = ({ line }: Problem): boolean => line === undefined || doubtful.some((row) => row.line === line);
    noted = { notes: reading.notes.filter((note) => !isSettled(note)), rows: editor.document.rows };
    arriving = undefined;
  }

  /** Takes plain cards at once, and asks about any that leave a choice. */
  function offer(table: DeckTable, name: string = ''): void {
    const reading = draftOf(table);
    if (reading.rows.length === 0)
      throw new InputError('there are no cards here. Give one to a row, with an event and a year.');
    const isPlain = reading.columns.length === 2 && !reading.unclear && reading.notes.every(({ line }) => line);
    isPasting = false;
    if (isPlain && ownCards === 0) take(reading, name, false);
    else arriving = { table, name };
  }

  const readText = async (text: string): Promise<void> => offer(await loadDeckTable(text));

  function open(file: File | undefined): void {
    if (!file) return;
    const name = file.name.replace(/\.\w+$/, '').slice(0, timelineLimits.letters);
    const kind = { what: 'a deck', mostBytes: timelineLimits.bytes };
    void attempt(() => readFile(file, kind, async (bytes) => offer(await loadDeckTable(bytes), name)));
  }

  /** A pasted card fills the blank row that it is pasted in. Otherwise only a spreadsheet's cells add a row. */
  function pasteCard(event: ClipboardEvent, line: string): void {
    const target = event.target as HTMLElement;
    const card = cardIn(line);
    const index = Number(target.closest<HTMLElement>('[data-row]')?.dataset.row ?? rows.length - 1);
    const isBlank = target.matches('[data-row]') && rows[index].event === '' && rows[index].year === '';
    const adds = line.includes('\t') || !target.matches('input, textarea');
    if (!card || !(isBlank || (adds && rows.length < timelineLimits.mostCards))) return;
    event.preventDefault();
    editor.change({ rows: isBlank ? rows.with(index, card) : rows.toSpliced(index + 1, 0, card) });
    if (!isBlank) notify(`Added “${card.event.slice(0, 40)}” as card ${index + 2}.`);
  }

  /** Several lines pasted anywhere on the page are a deck. */
  function onpaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (isPasting || arriving) return;
    if (!/\n|^\[\s*[[{]/.test(text.trim())) return pasteCard(event, text);
    event.preventDefault();
    void attempt(() => readText(text));
  }

  function remove(index: number): void {
    const { opened } = editor;
    const row = rows[index];
    const putBack = removed.add(row, index);
    editor.change({ rows: rows.toSpliced(index, 1) });
    if (row.event === '' && row.year === '') return;
    const run = (): void => {
      if (editor.opened === opened && rows.length < timelineLimits.mostCards) editor.change({ rows: putBack(rows) });
    };
    notify(`Removed “${(row.event || row.year).slice(0, 40)}”.`, { label: 'Undo', run });
  }

  function startBlank(): void {
    if (ownCards > 0) notify('Your last deck is in your library.');
    editor.open({ title: '', rows: Array.from({ length: 3 }, () => ({ event: '', year: '' })) }, { isExample: true });
  }

  const play = (): void => route.open(timeline.id, gameOf(deck));

  $effect(() => onFileGiven(open));
  // Sheets that were printed before an edit must not be printed again after it.
  $effect(() => deck && removeSheets);
</script>

<svelte:window {onpaste} onbeforeprint={() => isReady && prepareToPrint(deck)} />

<ToolPage {editor} {status} sideWidth="560px" phoneHeight="28dvh" picture={() => deckSheet(deck, sheet)}>
  <SceneView view={(surface) => sheetPreview(deck, sheet, surface)} />
  {#snippet below()}
    <div class="row centred">
      <Pager what="sheet" index={sheet} count={sheetCount(deck)} onchange={(index) => (wantedSheet = index)} />
      <Button icon={printer} label="Print" disabled={!isReady} onclick={() => attempt(() => printDeck(deck))} />
      <Button icon="play" label="Play" primary disabled={!isReady} onclick={() => attempt(play)} />
    </div>
  {/snippet}
  {#snippet side()}
    <div class="row sources">
      <Button icon="list" label="Paste cards" onclick={() => (isPasting = true)} />
      <Button
        icon="folder"
        label="Open a file"
        onclick={async () => open(await chooseFile('.csv,.tsv,.txt,.json,.jsonl,.md,.xlsx'))}
      />
      <Button icon="plus" label="New deck" once onclick={startBlank} />
    </div>
    {#each notes.slice(0, 5) as note (note)}<p class="muted small">In what was read, {describeProblem(note)}</p>{/each}
    <label class="field">
      <span>Title</span>
      <input
        value={title}
        maxlength={timelineLimits.letters}
        oninput={({ currentTarget }) => editor.change({ title: currentTarget.value })}
      />
    </label>
    <Rows {rows} {checked} onchange={(rows) => editor.change({ rows })} onremove={remove} />
  {/snippet}
  {#snippet help()}
    <p>
      Type your cards, paste two columns from a spreadsheet, or drop a file on the page: CSV, Excel, JSON, a Markdown
      table, a TimelineJS or Anki export, or lines such as <code>1969 - Moon landing</code>. If it has more than two
      columns, you choose which hold the events and the years.
    </p>
    <p>
      A year can be <code>1969</code>, <code>548 BC</code>, <code>-548</code>, <code>AD 570</code>,
      <code>c. 1450</code> or a full date. One that cannot be understood is flagged, and never guessed.
    </p>
    <p>
      Play deals a game from your deck, and New game there offers it for a party or with the classic rules. Share a
      link, in the menu, gives pupils a game that hides the years, or a colleague the deck to edit. Print lays out ten
      cards to a sheet: cut out each pair, and fold it so that the year is on the back.
    </p>
  {/snippet}
</ToolPage>

{#if isPasting}<PasteDialog onread={readText} onclose={() => (isPasting = false)} />{/if}
{#if arriving}
  {const { table, name } = $derived(arriving)}
  {#key table}
    <ImportDialog
      {table}
      {ownCards}
      ontake={(reading, keepsOwn) => take(reading, name, keepsOwn)}
      onclose={() => (arriving = undefined)}
    />
  {/key}
{/if}

<style>
  .centred {
    justify-content: center;
  }

  @media (max-width: 480px) {
    .sources :global(svg) {
      display: none;
    }
  }
</style>
