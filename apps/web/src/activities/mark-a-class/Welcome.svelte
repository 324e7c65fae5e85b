<!-- The page before a class is chosen. -->
<script lang="ts">
  import { markAClassCover } from '@tortile/jigsaw/cover';
  import { readTemplate } from '@tortile/jigsaw/marking';
  import { mostSourceBytes } from '@tortile/python';
  import { decodeText } from '@tortile/read';
  import { renderSvg } from '@tortile/render-svg';
  import { attempt, Button, Choice, chooseFile, chooseFiles, look, readFile } from '../../kit/index.ts';
  import type { Settings } from './classroom.svelte.ts';

  let { settings = $bindable(), onchoose }: { settings: Settings; onchoose: (files: readonly File[]) => void } =
    $props();
  let folderInput: HTMLInputElement;
  let templateName = $state('');
  const kind = { what: 'this file', mostBytes: mostSourceBytes };
  const versions = [
    ['auto', 'As each file needs'],
    ['2', 'Python 2'],
    ['3', 'Python 3'],
  ] as const;
  const cover = $derived(`data:image/svg+xml,${encodeURIComponent(renderSvg(markAClassCover(look.theme)))}`);

  async function chooseTemplate(): Promise<void> {
    const file = await chooseFile('.py');
    if (!file) return;
    const template = await readFile(file, kind, (bytes) => (readTemplate(decodeText(bytes)), decodeText(bytes)));
    settings = { ...settings, template };
    templateName = file.name;
  }

  async function chooseGiven(): Promise<void> {
    for (const file of await chooseFiles())
      settings = {
        ...settings,
        given: { ...settings.given, [file.name]: await readFile(file, kind, (bytes) => bytes) },
      };
  }

  async function tryExample(): Promise<void> {
    const response = await fetch(new URL('../../../../../examples/class.zip', import.meta.url));
    onchoose([new File([await response.blob()], 'The example class.zip')]);
  }
</script>

<div class="card stack welcome">
  <img src={cover} width="320" height="200" alt="" />
  <h2>Drop the class’s zip here</h2>
  <p>
    Take it as Canvas, Moodle or Blackboard gives it. Each student’s program is run, and 19 of the 25 marks are
    suggested, with a picture of every fault. You decide.
  </p>
  <div class="row">
    <Button primary icon="folder" label="Choose a zip or files" onclick={async () => onchoose(await chooseFiles())} />
    <Button label="Choose a folder" onclick={() => folderInput.click()} />
    <Button label="Try the example class" onclick={() => attempt(tryExample)} />
  </div>
  <input
    bind:this={folderInput}
    type="file"
    webkitdirectory
    hidden
    onchange={({ currentTarget }) => onchoose([...(currentTarget.files ?? [])])}
  />
  <p class="good"><strong>No file leaves this machine.</strong> The programs run in your browser.</p>
  <details>
    <summary>Options</summary>
    <div class="stack">
      <Choice
        label="Run with"
        value={settings.python ? `${settings.python}` : 'auto'}
        choices={versions}
        onchange={(version) =>
          (settings = { ...settings, python: version === 'auto' ? undefined : version === '2' ? 2 : 3 })}
      />
      <div class="row">
        <Button label="Another year’s template" onclick={() => attempt(chooseTemplate)} />
        <span class="muted small">{templateName || 'The 2016 data sets are used.'}</span>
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
    width: min(100%, 280px);
    height: auto;
    border-radius: var(--radius);
  }

  details .stack {
    margin-top: 12px;
    text-align: left;
  }
</style>
