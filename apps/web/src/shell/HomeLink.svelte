<script lang="ts">
  import Icon from '../kit/Icon.svelte';
  import Logo from './Logo.svelte';
</script>

<a href="#/" aria-label="All the games" title="All the games"><Icon icon="back" /><Logo size={36} /></a>

<style>
  a {
    display: flex;
    align-items: center;
    min-height: 40px;
    border-radius: 10px;
    color: var(--muted);
  }

  @media (max-width: 420px) {
    a :global(svg) {
      margin-right: -4px;
    }

    a :global(img) {
      width: 30px;
    }
  }

  @media (max-width: 359px) {
    a :global(svg) {
      margin: 0 2px;
    }

    a :global(img) {
      display: none;
    }
  }
</style>
