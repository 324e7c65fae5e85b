<!-- The page before a class is chosen. -->
<script lang="ts">
  import { capitalised, countOf } from '@tortile/engine';
  import { checksOf, fullMarks, measuredMarks, type Rubric } from '@tortile/marking';
  import { markAClassCover } from '@tortile/marking/cover';
  import { mostSourceBytes, sourceOf } from '@tortile/python';
  import { renderSvg } from '@tortile/render-svg';
  import { attempt, Button, Choice, chooseFile, chooseFiles, EncodingChoice, look, readFile } from '../../kit/index.ts';
  import { builtInNames } from '../../parts/marking/assignments.ts';
  import { assignmentOf, readOwnAssignment, type Settings } from './settings.ts';

  interface Props {
    settings: Settings;
    /** "Your own" is chosen, though its files may not have come yet. */
    isOwnWanted: boolean;
    onchoose: (files: readonly File[]) => void;
  }

  let { settings = $bindable(), isOwnWanted = $bindable(), onchoose }: Props = $props();
  let folderInput: HTMLInputElement;
  let templateName = $state('');
  let rubric: Rubric | undefined = $state.raw();
  const source = $derived(settings.assignment);
  const chosen = $derived(typeof source === 'string' && !isOwnWanted ? source : '');
  const lacksAssignment = $derived(isOwnWanted && typeof source === 'string');
  const assignments = [
    ...builtInNames.map((name) => [name, capitalised(name.replaceAll('-', ' '))] as const),
    ['', 'Your own'] as const,
  ];
  const kind = { what: 'this file', mostBytes: mostSourceBytes };
  const versions = [
    ['auto', 'As each file needs'],
    ['2', 'Python 2'],
    ['3', 'Python 3'],
  ] as const;
  const cover = $derived(`data:image/svg+xml,${encodeURIComponent(renderSvg(markAClassCover(look.theme)))}`);

  function chooseBuiltIn(name: string): void {
    isOwnWanted = name === '';
    if (name !== '') settings = { ...settings, assignment: name, template: undefined };
  }

  async function chooseOwn(files: readonly File[]): Promise<void> {
    if (files.length > 0) settings = { ...settings, assignment: await readOwnAssignment(files), template: undefined };
  }

  function chooseFolder(then: (files: readonly File[]) => void): void {
    folderInput.value = '';
    folderInput.onchange = () => then([...(folderInput.files ?? [])]);
    folderInput.click();
  }

  function summaryOf(shown: Rubric): string {
    const [measured, full] = [measuredMarks(shown), fullMarks(shown)];
    const checks = checksOf(shown).length;
    if (measured === 0) return `Each program is run and shown, and its ${full} marks are yours to give.`;
    return `${countOf(checks, 'check')} ${checks === 1 ? 'suggests' : 'suggest'} ${measured} of its ${full} marks, with the evidence. You decide.`;
  }

  async function chooseTemplate(): Promise<void> {
    const file = await chooseFile('.py');
    if (!file) return;
    const template = await readFile(file, kind, (bytes) => sourceOf(bytes));
    settings = { ...settings, template };
    templateName = file.name;
  }

  async function chooseGiven(): Promise<void> {
    for (const file of await chooseFiles())
      settings = {
        ...settings,
        given: { ...settings.given, [file.name]: await readFile(file, { ...kind, isRaw: true }, (bytes) => bytes) },
      };
  }

  async function tryExample(): Promise<void> {
    const response = await fetch(new URL('../../../../../examples/class.zip', import.meta.url));
    chooseBuiltIn('jigsaw');
    onchoose([new File([await response.blob()], 'The example class.zip')]);
  }

  $effect(() => {
    const asked = source;
    void attempt(async () => {
      const assignment = await assignmentOf({ assignment: asked });
      if (asked === source) rubric = assignment.rubric;
    });
  });
</script>

<div class="card stack welcome">
  <img src={cover} width="320" height="200" alt="" />
  <div class="stack assignment">
    <Choice label="Assignment" value={chosen} choices={assignments} onchange={chooseBuiltIn} />
    {#if chosen === ''}
      <div class="row">
        <Button
          primary={lacksAssignment}
          label="Choose its files or zip"
          onclick={() => attempt(async () => chooseOwn(await chooseFiles()))}
        />
        <Button
          label="Choose its folder"
          onclick={() => chooseFolder((files) => void attempt(() => chooseOwn(files)))}
        />
      </div>
    {/if}
    <p class="muted" role="status" data-assignment>
      {#if lacksAssignment}
        Give <code>assignment.yaml</code>, and any files that it names.
      {:else if rubric}
        <strong>{rubric.title}.</strong> {summaryOf(rubric)}
      {/if}
    </p>
  </div>
  {#if !lacksAssignment}
    <h2>Drop the class’s zip here</h2>
    <p>Take it as Canvas, Moodle, Blackboard, Brightspace or Gradescope gives it.</p>
    <div class="row">
      <Button primary icon="folder" label="Choose a zip or files" onclick={async () => onchoose(await chooseFiles())} />
      <Button label="Choose a folder" onclick={() => chooseFolder(onchoose)} />
      <Button label="Try the example class" onclick={() => attempt(tryExample)} />
    </div>
  {/if}
  <input bind:this={folderInput} type="file" webkitdirectory hidden />
  <p class="good"><strong>No file leaves this machine.</strong> The programs run in your browser.</p>
  <details>
    <summary>Options</summary>
    <div class="stack">
      <Choice
        label="Run with"
        value={settings.python ? `${settings.python}` : 'auto'}
        choices={versions}
        onchange={(version) =>
          (settings = { ...settings, python: version === 'auto' ? undefined : version === '2' ? 2 : 3 })
        }
      />
      <EncodingChoice
        bind:value={() => settings.encoding, (encoding) => (settings = { ...settings, encoding })}
        canGuess
      />
      <div class="row">
        <Button label="Another template" onclick={() => attempt(chooseTemplate)} />
        <span class="muted small">
          {settings.template === undefined ? 'The assignment’s own is used.' : templateName}
        </span>
      </div>
      <div class="row">
        <Button label="Files for every program" onclick={() => attempt(chooseGiven)} />
        <span class="muted small">{Object.keys(settings.given).join(', ') || 'Such as a module of the course’s.'}</span>
      </div>
    </div>
  </details>
</div>

<style>
  .welcome {
    align-items: center;
    max-width: 640px;
    margin: 2vh auto 0;
    padding: 24px;
    border: 2px dashed var(--line);
    text-align: center;
  }

  .welcome > .row {
    justify-content: center;
  }

  img {
    width: min(100%, 220px);
    height: auto;
    border-radius: var(--radius);
  }

  .assignment {
    width: 100%;
    text-align: left;
  }

  details .stack {
    margin-top: 12px;
    text-align: left;
  }
</style>
