<!-- Makes a check from what the model does. Each key or click is one more step, and the model is played from its start. -->
<script lang="ts">
  import { InputError } from '@tortile/core';
  import { Cancelled, type Expectable, functionsOf, type Keys, Rehearsal, type Steps } from '@tortile/marking';
  import { type Program, readScript, sourceOf } from '@tortile/python';
  import { untrack } from 'svelte';
  import { Button, Choice, describeError, Dialog, Toggle } from '../../kit/index.ts';
  import { python } from '../../parts/python/loader.svelte.ts';
  import PythonProgress from '../../parts/python/PythonProgress.svelte';
  import ModelWindow from './ModelWindow.svelte';

  interface Props {
    model: Program;
    version: 2 | 3 | undefined;
    onexpect: (keys: Keys) => void;
    onclose: () => void;
  }

  const { model, version, onexpect, onclose }: Props = $props();
  const typingPause = 350;
  const mostTexts = 8;
  const source = untrack(() => model.files[model.main]);
  const functions = source.length > 0 ? functionsOf(sourceOf(source)) : [];
  let way: 'call' | 'play' = $state(functions.length > 0 ? 'call' : 'play');
  let call = $state('');
  let script = $state('');
  let answers = $state('');
  let callField: HTMLInputElement | undefined = $state();
  let seen: (Expectable & { request: string }) | undefined = $state.raw();
  let isPlaying = $state(false);
  /** What the teacher has ticked or unticked, by each offer's id. */
  const ticks: Record<string, boolean | undefined> = $state({});
  let rehearsal: Promise<Rehearsal> | undefined;
  let isTyping = false;

  const steps: Steps | undefined = $derived.by(() => {
    const input = answers === '' ? undefined : answers.replace(/\n$/, '').split('\n');
    if (way === 'play') return { do: script.trim() || undefined, input };
    return call.trim() === '' ? undefined : { call: call.trim(), input };
  });
  const request = $derived(JSON.stringify(steps));
  const shown = $derived(steps && seen);
  const asksQuestions = $derived(/input\s*\(|\bask[a-z]+\s*\(/.test(source.length > 0 ? sourceOf(source) : ''));
  const offers = $derived.by(() => {
    if (!shown || shown.fault) return [];
    const { returns, prints, hasPicture, shows } = shown;
    const texts = shows.slice(0, mostTexts);
    return [
      ...(returns === undefined ? [] : [{ id: 'returns', label: 'It returns', text: returns, isUsual: true }]),
      ...(prints === undefined ? [] : [{ id: 'prints', label: 'It prints', text: prints, isUsual: !returns }]),
      ...texts.map((text) => ({ id: `shows ${text}`, label: 'The window shows', text, isUsual: way === 'play' })),
      ...(hasPicture
        ? [{ id: 'picture', label: 'It draws this picture', text: '', isUsual: way === 'call' || texts.length === 0 }]
        : []),
    ].map((offer) => ({ ...offer, isTicked: ticks[offer.id] ?? offer.isUsual }));
  });
  const ticked = $derived(offers.filter(({ isTicked }) => isTicked));

  async function play(asked: Steps): Promise<Expectable> {
    try {
      readScript(asked.do ?? '');
      rehearsal ??= python.sandbox().then((sandbox) => new Rehearsal(sandbox, model, version));
      return await (await rehearsal).play(asked);
    } catch (error) {
      if (!(error instanceof InputError || error instanceof Cancelled)) close();
      return { shows: [], drawing: seen?.drawing, fault: describeError(error) };
    }
  }

  function close(): void {
    rehearsal?.then((open) => open.close()).catch(() => undefined);
    rehearsal = undefined;
  }

  /** The same key or tick again is counted, not written out. */
  function addStep(step: string): void {
    const before = script.split(/; */).filter((each) => each.trim() !== '');
    const [, last, count = '1'] = /^(key \S+|tick)(?: (\d+))?$/.exec(before.at(-1) ?? '') ?? [];
    script = (last === step ? [...before.slice(0, -1), `${step} ${Number(count) + 1}`] : [...before, step]).join('; ');
  }

  function suggest(name: string): void {
    call = `${name}()`;
    if (!callField) return;
    callField.value = call;
    callField.focus();
    callField.setSelectionRange(call.length - 1, call.length - 1);
  }

  function expectThis(): void {
    const textOf = (id: string): string | undefined => ticked.find((offer) => offer.id === id)?.text;
    const shows = ticked.filter(({ id }) => id.startsWith('shows')).map(({ text }) => text);
    const keys = {
      ...steps,
      returns: textOf('returns'),
      prints: textOf('prints'),
      shows: shows.length > 1 ? shows : shows.at(0),
      likeModel: textOf('picture') === undefined ? undefined : 'picture',
    };
    onexpect(JSON.parse(JSON.stringify(keys)) as Keys);
  }

  // One run at a time: when it ends, the steps as they then stand are played.
  $effect(() => {
    if (!steps || isPlaying || seen?.request === request) return undefined;
    const [asked, key] = [steps, request];
    const timer = setTimeout(
      async () => {
        isPlaying = true;
        seen = { ...(await play(asked)), request: key };
        isPlaying = false;
      },
      isTyping ? typingPause : 0,
    );
    isTyping = false;
    return () => clearTimeout(timer);
  });
  $effect(() => {
    python.prepare();
    return close;
  });
</script>

<Dialog title="Make a check" wide hasWork={steps !== undefined} {onclose}>
  <div class="stack" oninputcapture={() => (isTyping = true)}>
    <Choice label="What to do" bind:value={way} choices={{ call: 'Call a function', play: 'Play the program' }} />
    {#if way === 'call'}
      <label class="field">
        <span>Call</span>
        <input
          bind:this={callField}
          bind:value={call}
          placeholder={functions.at(-1)?.head.replace(/\s*->.*/s, '')}
          autocapitalize="off"
          spellcheck="false"
        />
      </label>
      <div class="row names">
        {#each functions.slice(0, 12) as { name, head }, index (index)}
          <button type="button" title={head} onclick={() => suggest(name)}>{name}</button>
        {/each}
      </div>
    {:else}
      <label class="field">
        <span>Steps: press keys and click in the window, or type them</span>
        <input bind:value={script} placeholder="key space; tick 3" autocapitalize="off" spellcheck="false" />
      </label>
    {/if}
    {#if asksQuestions}
      <label class="field">
        <span>Answers to its questions, one on each line</span>
        <textarea rows="2" bind:value={answers}></textarea>
      </label>
    {/if}
  </div>
  {#if steps}<PythonProgress />{/if}
  {#if shown?.drawing}<ModelWindow drawing={shown.drawing} onstep={way === 'play' ? addStep : undefined} />{/if}
  <div class={['offers', { stale: shown?.request !== request }]} role="status" data-offers>
    {#if shown?.fault}
      <p class="bad">{shown.fault}</p>
    {:else if shown && offers.length === 0}
      <p class="muted">So far it returns, prints and draws nothing.</p>
    {:else if !shown}
      <p class="muted">{steps ? 'Running your model…' : 'Type a call, and see what your model does.'}</p>
    {/if}
    {#each offers as { id, label, text, isTicked } (id)}
      <div class="offer">
        <Toggle {label} bind:checked={() => isTicked, (isOn) => (ticks[id] = isOn)} />
        {#if text}<code>{text.length > 600 ? `${text.slice(0, 600)}…` : text}</code>{/if}
      </div>
    {/each}
  </div>
  <div class="row foot">
    <Button
      primary
      icon="tick"
      label="Expect this"
      disabled={ticked.length === 0 || shown?.request !== request}
      onclick={expectThis}
    />
    <span class="muted small">A student’s program must do all that is ticked.</span>
  </div>
</Dialog>

<style>
  input,
  textarea,
  .names button {
    font-family: var(--mono);
  }

  .names {
    gap: 6px;
  }

  .names button {
    min-height: 30px;
    padding: 0 8px;
    font-size: 0.8125rem;
    font-weight: 400;
  }

  .offers {
    min-height: 30px;
  }

  .stale code {
    color: var(--muted);
  }

  .offer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 10px;
  }

  code {
    padding: 2px 8px;
    border-radius: 6px;
    background: var(--sunken);
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }

  .foot {
    position: sticky;
    bottom: -20px;
    margin: -8px 0 -20px;
    padding: 8px 0 16px;
    background: var(--surface);
  }
</style>
