<!-- The unseen element over one painted widget. -->
<script lang="ts">
  import { type Box, centreOf } from '@tortile/core';
  import type { Widget } from '@tortile/python';
  import { controlName } from '@tortile/python-studio';
  import { mirrorField } from './field.svelte.ts';
  import type { Hands } from './hands.ts';

  interface Props {
    widget: Widget;
    /** All of its window's. */
    widgets: readonly Widget[];
    hands: Hands;
    /** What a canvas says. */
    words: string;
  }

  const { widget, widgets, hands, words }: Props = $props();
  const { id, control, text = '' } = $derived(widget);
  const box = $derived(widget.clip ?? widget);
  const name = $derived(control && controlName(widget, widgets));
  const common = $derived({
    style: styleOf(box),
    'aria-label': name,
    'aria-disabled': control?.isDisabled,
    'data-widget': id,
    tabindex: control?.isDisabled ? -1 : 0,
  });
  const ofField = $derived({
    ...common,
    'data-field': '',
    readonly: control?.isReadOnly || control?.isDisabled,
    autocomplete: 'off',
    autocapitalize: 'off',
    autocorrect: 'off',
    spellcheck: false,
  } as const);
  const mirror = mirrorField(
    () => widget,
    (input) => hands.send(input),
  );

  function styleOf({ x, y, width, height }: Box): string {
    const sides = Object.entries({ left: x, top: y, width, height });
    return sides.map(([side, pixels]) => `${side}: calc(${pixels} * var(--zoom))`).join(';');
  }

  /** A click with no pointer comes from a screen reader. */
  function activate({ detail }: MouseEvent, part: Box): void {
    if (detail === 0) hands.click(centreOf(part));
  }

  function slide(
    slider: HTMLInputElement,
    { value, least, most }: { value: number; least: number; most: number },
  ): void {
    hands.press(id, slider.valueAsNumber > value === most > least ? 'Right' : 'Left');
    slider.valueAsNumber = value;
  }
</script>

{#if widget.origin}
  <div class="unseen dragged" role="img" aria-label={words ? `Canvas: ${words}` : 'Canvas'} style={styleOf(box)}></div>
{:else if !control}
  <span class="unseen" style={styleOf(box)}>{text}</span>
{:else if control.role === 'textbox' && control.isMultiline}
  <textarea class="unseen" {...ofField} {@attach mirror}></textarea>
{:else if control.role === 'textbox'}
  <input class="unseen" type={control.isSecret ? 'password' : 'text'} {...ofField} {@attach mirror} />
{:else if control.role === 'slider' && control.range}
  {const { least, most, value } = $derived(control.range)}
  <div class="unseen dragged" style={styleOf(box)}></div>
  <input
    class="unseen slider"
    type="range"
    {...common}
    min={Math.min(least, most)}
    max={Math.max(least, most)}
    step="any"
    {value}
    oninput={({ currentTarget }) => slide(currentTarget, { least, most, value })}
  />
{:else if control.role === 'progressbar'}
  <div
    class="unseen"
    role="progressbar"
    aria-label={name}
    aria-valuenow={control.range?.value}
    aria-valuemin={control.range?.least}
    aria-valuemax={control.range?.most}
    style={styleOf(box)}
  ></div>
{:else if control.role === 'listbox' || control.role === 'menu'}
  <div class={['unseen', { dragged: control.role === 'listbox' }]} role={control.role} {...common}>
    {#each control.choices ?? [] as choice, index (index)}
      <div
        class="unseen"
        role={control.role === 'menu' ? 'menuitem' : 'option'}
        aria-selected={control.role === 'menu' ? undefined : choice.isSelected}
        style={styleOf({ ...choice, x: choice.x + widget.x - box.x, y: choice.y + widget.y - box.y })}
        onclick={(event) => activate(event, { ...choice, x: widget.x + choice.x, y: widget.y + choice.y })}
      >
        {choice.text}
      </div>
    {/each}
  </div>
{:else if control.role === 'scrollbar' || control.role === 'slider'}
  <div class="unseen dragged" style={styleOf(box)}></div>
{:else}
  <div
    class="unseen"
    role={control.role}
    aria-checked={control.role === 'button' ? undefined : Boolean(control.isChecked)}
    {...common}
    onclick={(event) => activate(event, box)}
  ></div>
{/if}

<style>
  .unseen {
    position: absolute;
    min-height: 0;
    margin: 0;
    padding: 0;
    overflow: hidden;
    border: 0;
    border-radius: 0;
    outline: none;
    background: none;
    color: transparent;
    caret-color: transparent;
    /* A phone zooms in on any smaller text that is typed in. */
    font-size: 16px;
    forced-color-adjust: none;
    resize: none;
  }

  .unseen::selection {
    background: transparent;
  }

  .unseen[data-field] {
    -webkit-user-select: text;
    user-select: text;
  }

  .dragged {
    touch-action: none;
  }

  .slider {
    opacity: 0;
    pointer-events: none;
  }
</style>
