<!-- Covers a window's picture, and passes on all that is done to it. Its widgets are unseen controls, for Tab, a phone's keyboard and a screen reader. -->
<script lang="ts">
  import type { TurtleWindow } from '@tortile/python';
  import { canvasText, widgetsOf } from '@tortile/python-studio';
  import { untrack } from 'svelte';
  import { takeFocus } from '../../kit/index.ts';
  import { Hands, isInField } from './hands.ts';
  import type { LiveProgram } from './live-program.svelte.ts';
  import WidgetControl from './WidgetControl.svelte';

  interface Props {
    program: LiveProgram;
    window: TurtleWindow;
    zoom: number;
    /** Whether it is the window that keys go to. */
    isFront?: boolean;
  }

  const { program, window, zoom, isFront = true }: Props = $props();
  /** The window outlives the props, for the sake of the last releases. */
  let latest = untrack(() => window);
  const hands = new Hands(
    untrack(() => program),
    () => latest,
  );
  let layer: HTMLElement;
  let isFollowingFocus = false;

  const widgets = $derived(widgetsOf(window));
  const hasControls = $derived(widgets.some(({ control }) => control));
  const focused = $derived(widgets.find(({ control }) => control?.hasFocus)?.id);
  const isAsking = $derived(program.question !== undefined);
  const wantsKeys = $derived(isFront && !isAsking && (hasControls || program.listening.keys.length > 0));

  function followFocus(): void {
    isFollowingFocus = true;
    takeFocus(layer.querySelector<HTMLElement>(`[data-widget="${focused}"]`) ?? layer);
    isFollowingFocus = false;
  }

  function onfocusin({ target }: FocusEvent): void {
    const { widget } = (target as HTMLElement).dataset;
    if (widget && !isFollowingFocus) hands.send({ type: 'focus', widget: Number(widget) });
  }

  /** As in Tk, a click leaves the keys where they are, unless it is on a field. A phone's keyboard opens only now. */
  function onmousedown(event: MouseEvent): void {
    event.preventDefault();
    if (isInField(event)) (event.target as HTMLElement).focus({ preventScroll: true });
    else if (!layer.contains(document.activeElement)) followFocus();
  }

  function wordsOn(canvas: number): string {
    void program.shown;
    return canvasText(program.recording, Infinity, canvas);
  }

  $effect.pre(() => void (latest = window));
  $effect(() => {
    if (wantsKeys) untrack(followFocus);
  });
  $effect(() => {
    void focused;
    const active = document.activeElement;
    if (layer.contains(active) || (active === document.body && untrack(() => wantsKeys))) untrack(followFocus);
  });
  $effect(() => {
    void isAsking;
    return () => {
      hands.releaseKeys();
      hands.leave();
    };
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  bind:this={layer}
  role={hasControls ? 'group' : 'application'}
  aria-label={window.title || 'Window'}
  tabindex="0"
  inert={isAsking}
  data-window
  data-main-board={wantsKeys ? '' : undefined}
  style:--zoom="{zoom}px"
  onpointerdown={(event) => hands.pointer(event, layer)}
  onpointermove={(event) => hands.pointer(event, layer)}
  onpointerup={(event) => hands.pointer(event, layer)}
  onpointerleave={() => hands.leave()}
  onwheel={(event) => hands.wheel(event, layer)}
  oncontextmenu={(event) => isInField(event) || event.preventDefault()}
  onkeydown={(event) => hands.keyDown(event)}
  onkeyup={(event) => hands.keyUp(event)}
  onfocusout={({ relatedTarget }) => layer?.contains(relatedTarget as Node | null) || hands.releaseKeys()}
  {onmousedown}
  {onfocusin}
>
  {#each widgets as widget (widget.id)}
    {#if widget.control || widget.origin || widget.text}
      <WidgetControl {widget} {widgets} {hands} words={widget.origin ? wordsOn(widget.id) : ''} />
    {/if}
  {/each}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    overflow: clip;
    outline: none;
    cursor: default;
    touch-action: manipulation;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
    -webkit-tap-highlight-color: transparent;
  }
</style>
