<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import Icon from './Icon.svelte';
  import type { IconSource } from './icons.ts';

  interface Props extends HTMLButtonAttributes {
    label: string;
    icon?: IconSource;
    iconOnly?: boolean;
    primary?: boolean;
    quiet?: boolean;
    /** Makes it a switch. */
    pressed?: boolean;
    /** A double tap presses it once, even if it is still there and says the same, as in a list that closes up. */
    once?: boolean;
  }

  const { label, icon, iconOnly = false, primary = false, quiet = false, pressed, once, ...rest }: Props = $props();
</script>

<button
  type="button"
  class={{ primary, quiet, square: iconOnly }}
  aria-pressed={pressed}
  data-once={once || undefined}
  title={iconOnly ? label : undefined}
  {...rest}
>
  {#if icon}<Icon {icon} />{/if}<span class={{ spoken: iconOnly }}>{label}</span>
</button>

<style>
  button {
    position: relative;
  }

  .square {
    flex: none;
    width: 40px;
    padding: 0;
  }
</style>
