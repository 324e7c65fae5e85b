<!-- A tab for each of the program's files, and the editor of the chosen one. -->
<script lang="ts">
  import type { Extension } from '@codemirror/state';
  import type { SourceLine } from '@tortile/engine';
  import type { PythonError } from '@tortile/python';
  import {
    type Guide,
    isPython,
    pauseLineOf,
    type PythonDocument,
    studioLimits,
    type TextFile,
  } from '@tortile/python-studio';
  import { tick, untrack } from 'svelte';
  import type { Editor } from '../../kit/index.ts';
  import { pythonEditing } from '../../parts/python/language.ts';
  import { pointing } from '../../parts/studio/code/pointing.ts';
  import CodeEditor from '../../parts/studio/CodeEditor.svelte';
  import FileTabs from '../../parts/studio/FileTabs.svelte';
  import { keptBreakpoints } from '../../parts/studio/kept-breakpoints.ts';
  import type { Playback } from '../../parts/studio/playback.svelte.ts';
  import { libraryHelp } from './completion.ts';
  import FilesDialog from './FilesDialog.svelte';

  interface Props {
    editor: Editor<PythonDocument>;
    playback: Playback;
    error: PythonError | undefined;
    /** The line that the run is at, and the one whose stroke is pointed at. */
    current: SourceLine | undefined;
    pointed: SourceLine | undefined;
    onpoint: (line: SourceLine | undefined) => void;
  }

  const { editor, playback, error, current, pointed, onpoint }: Props = $props();
  const { files } = $derived(editor.document);
  const editors: Record<string, CodeEditor | undefined> = $state({});
  let chosen: string | undefined = $state();
  let guide: Guide | undefined = $state.raw();
  let showsDialog = $state(false);
  const open = $derived((files.find(({ name }) => name === chosen) ?? files[0]).name);

  const lineIn = (file: string, place: SourceLine | undefined): number | undefined =>
    place?.file === file ? place.line : undefined;

  function extensionsFor({ name: file, text }: TextFile): Extension {
    return [
      keptBreakpoints(editor, file, (lines, { doc }) =>
        playback.setBreakpoints(
          file,
          [...lines].map((line) => pauseLineOf(doc.toJSON(), line)),
        ),
      ),
      // The editor loses the focus as it is taken down, when state may not change.
      pointing((line) => untrack(() => onpoint(line === undefined ? undefined : { file, line }))),
      isPython(file) ? [pythonEditing(text), libraryHelp((found) => (guide = found))] : [],
    ];
  }

  /** From a syntax error's column, or from the start of the line's code, to the end of the line. */
  function stretchOf(text: string, line: number, from?: number): { line: number; column: number; length: number } {
    const written = (text.split('\n')[line - 1] ?? '').trimEnd();
    const column = Math.max(1, Math.min(written.length, from ?? written.search(/\S/) + 1));
    return { line, column, length: written.length - column + 1 };
  }

  function errorsIn({ name, text }: TextFile): (ReturnType<typeof stretchOf> & { message: string })[] {
    if (error?.file !== name || !error.line) return [];
    return [{ ...stretchOf(text, error.line, error.column), message: `${error.type}: ${error.message}` }];
  }

  function change(name: string, text: string): void {
    editor.change({ files: files.map((file) => (file.name === name ? { name, text } : file)) });
  }

  /** Opens a file, and puts the cursor on one of its lines. */
  export async function show(file: string, line: number): Promise<void> {
    chosen = file;
    await tick();
    const { text = '' } = files.find(({ name }) => name === file) ?? {};
    editors[file]?.goTo({ ...stretchOf(text, line), length: 0, message: '' });
  }

  const wanted = $derived((pointed ?? (playback.direction === 0 ? (current ?? error) : undefined))?.file);
  $effect(() => {
    if (wanted !== undefined) chosen = wanted;
  });
</script>

<div class="files">
  <FileTabs
    names={files.map(({ name }) => name)}
    {open}
    addLabel="Add or remove files"
    onchoose={(name) => (chosen = name)}
    onadd={() => (showsDialog = true)}
  />
  {#each files as file (file.name)}
    <div class="file" hidden={file.name !== open}>
      <CodeEditor
        bind:this={editors[file.name]}
        source={file.text}
        mostCharacters={studioLimits.characters}
        errors={errorsIn(file)}
        listsErrors={false}
        extensions={extensionsFor(file)}
        current={lineIn(file.name, current)}
        pointed={lineIn(file.name, pointed)}
        onchange={(text) => change(file.name, text)}
      />
    </div>
  {/each}
  <p class="small muted" data-guide>
    {#if guide}
      <code><b>{guide.name}</b>({guide.takes})</code> {guide.does}
    {/if}
  </p>
</div>

{#if showsDialog}
  <FilesDialog {editor} onadd={(name) => (chosen = name)} onclose={() => (showsDialog = false)} />
{/if}

<style>
  .files,
  .file:not([hidden]) {
    display: flex;
    flex: 1;
    flex-direction: column;
  }

  .files {
    margin: -6px 0 -8px;
  }

  p {
    height: calc(2.6em + 4px);
    padding: 4px 8px 0;
    overflow: hidden;
    line-height: 1.3;
  }

  code {
    color: var(--ink);
  }
</style>
