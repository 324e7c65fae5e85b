<!-- The fields of the jigsaw's "New game" form. -->
<script lang="ts">
  import { countOf, withCommas } from '@tortile/engine';
  import { gallery, gridOfOptions, jigsawLimits, type JigsawOptions, pictures } from '@tortile/jigsaw';
  import { Button, type ChangeDraft, Choice, chooseFile, NumberField, Toggle } from '../../kit/index.ts';
  import { isPhone } from '../../parts/jigsaw/screen.ts';

  interface Props {
    draft: JigsawOptions;
    change: ChangeDraft<JigsawOptions>;
    /** The photo on offer, and why the last one given could not be used. */
    ownPhoto: Pick<JigsawOptions, 'photo' | 'title'> | undefined;
    problem: string;
    onclose: () => void;
    isReading: boolean;
    onfile: (file: File) => void;
  }

  const { draft, change, ownPhoto, problem, isReading, onfile, onclose }: Props = $props();
  const name = $props.id();
  const counts = [12, 24, 54, 150, 300, 1000].map((count) => [count, withCommas(count)] as const);
  const grid = $derived.by(() => {
    const { pieces, picture, photo } = draft;
    const isAllowed = Number.isInteger(pieces) && pieces >= jigsawLimits.fewestPieces && pieces <= jigsawLimits.pieces;
    return isAllowed ? gridOfOptions({ pieces, picture, photo }) : undefined;
  });

  const thumbnails = import.meta.glob<string>('./thumbnails/*.jpg', {
    eager: true,
    query: '?no-inline',
    import: 'default',
  });
  const canRepaint = $derived(!draft.photo && gallery.some(({ name }) => name === draft.picture));

  async function choosePhoto(): Promise<void> {
    const file = await chooseFile('image/*');
    if (file) onfile(file);
  }

  /** A photo that arrives while the form is open is the one that is wanted. */
  let wasReading = false;
  $effect(() => {
    if (!isReading && wasReading && !problem) change({ ...ownPhoto });
    wasReading = isReading;
  });

  function showChosen(list: HTMLElement): void {
    // The list has no size until its dialog is open.
    void ownPhoto;
    requestAnimationFrame(() => {
      const chosen = list.querySelector<HTMLElement>('label:has(:checked)');
      if (chosen) list.scrollTop = chosen.offsetTop - 0.6 * chosen.offsetHeight;
    });
  }

  $effect(() => () => onclose());
</script>

<fieldset>
  <legend>Picture: scroll for all {gallery.length + pictures.length}</legend>
  <div class="pictures" {@attach showChosen}>
    {#if ownPhoto}
      <label>
        <img src={ownPhoto.photo} alt="" />
        <input
          type="radio"
          {name}
          aria-label="Your photo"
          checked={!!draft.photo}
          onchange={() => change({ ...ownPhoto })}
        />
      </label>
    {/if}
    {#each [...gallery, ...pictures] as picture (picture.name)}
      <label title={picture.title}>
        <img src={thumbnails[`./thumbnails/${picture.name}.jpg`]} alt="" />
        <input
          type="radio"
          {name}
          aria-label={picture.title}
          checked={!draft.photo && draft.picture === picture.name}
          onchange={() => change({ picture: picture.name, photo: undefined })}
        />
      </label>
    {/each}
  </div>
  <div class="row">
    <Button icon="picture" label={isReading ? 'Reading…' : 'Use a photo'} aria-busy={isReading} onclick={choosePhoto} />
    {#if problem}
      <p class="bad small" role="alert">{problem}</p>
    {:else}
      <p class="muted small">Or drop or paste one. It never leaves this device.</p>
    {/if}
  </div>
</fieldset>
<Choice label="Pieces" bind:value={() => draft.pieces, (pieces) => change({ pieces })} choices={counts} />
<div class="count">
  <NumberField
    label="Or any number"
    min={jigsawLimits.fewestPieces}
    max={jigsawLimits.pieces}
    bind:value={() => draft.pieces, (pieces) => change({ pieces })}
  />
  <p class="muted small" aria-live="polite">
    {grid
      ? `${countOf(grid.rows * grid.cols, 'piece')}, in ${countOf(grid.rows, 'row')} of ${grid.cols}`
      : 'Choose from 4 to 5,000.'}
  </p>
</div>
<Choice
  label="Cut"
  bind:value={() => draft.style, (style) => change({ style })}
  choices={{ classic: 'Classic', clover: 'Clover', dovetail: 'Dovetail', ripple: 'Ripple' }}
/>
<Toggle
  label="Rotation"
  note="Pieces start turned. Click or tap one to turn it."
  bind:checked={() => draft.rotation, (rotation) => change({ rotation })}
/>
<Toggle
  label="Start in the tray"
  note="Pieces wait in a strip, large enough for a finger."
  bind:checked={() => draft.inTray ?? isPhone(), (inTray) => change({ inTray })}
/>
<Toggle
  label="Lock to the board"
  note="A piece at its true place clicks, and stays."
  bind:checked={() => draft.locks ?? true, (locks) => change({ locks })}
/>
{#if canRepaint}
  <Toggle
    label="Paint it afresh"
    note="The same subject, as nobody has seen it before."
    bind:checked={() => draft.repaint ?? false, (repaint) => change({ repaint })}
  />
{/if}

<style>
  /* It shows two rows and a half, as a sign that there are more. */
  .pictures {
    position: relative;
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    grid-auto-rows: max-content;
    gap: 8px;
    aspect-ratio: 3 / 1.72;
    margin: 2px -5px;
    padding: 5px;
    overflow-y: scroll;
    scrollbar-color: var(--muted) var(--sunken);
    scrollbar-width: thin;
  }

  label {
    position: relative;
    aspect-ratio: 3 / 2;
    overflow: hidden;
    border-radius: 10px;
  }

  .row {
    margin-top: 8px;
  }

  .row p {
    flex: 1 1 8em;
    line-height: 1.2;
  }

  label:has(:checked) {
    outline: 3px solid var(--accent);
    outline-offset: 2px;
  }

  label:has(:focus-visible) {
    outline-color: var(--ink);
  }

  img,
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    object-fit: cover;
    appearance: none;
    cursor: pointer;
  }

  .count {
    display: grid;
    grid-template-columns: 8em 1fr;
    align-items: end;
    gap: 12px;
  }

  .count p {
    padding-bottom: 10px;
  }

  @media (max-height: 480px) and (min-width: 540px) {
    .pictures {
      grid-template-columns: repeat(5, minmax(0, 1fr));
      aspect-ratio: 5 / 1.15;
    }
  }
</style>
