<!-- The picture of a day's jigsaw. It has thousands of shapes, so it is painted after the page is on show, and the latest is kept. -->
<script lang="ts">
  const { day }: { day: string } = $props();
  /** Without the prefix of a preference, so that no backup holds it. */
  const key = 'tortile-day-picture';
  let source: string | undefined = $state();

  function kept(): string | undefined {
    try {
      const [keptDay, url] = localStorage.getItem(key)?.split(' ') ?? [];
      return keptDay === day ? url : undefined;
    } catch {
      return undefined;
    }
  }

  async function paint(wanted: string): Promise<void> {
    const url = await (await import('./day-picture.ts')).paintDay(wanted);
    if (wanted !== day) return;
    source = url;
    localStorage.setItem(key, `${wanted} ${source}`);
  }

  $effect(() => {
    const [wanted, url] = [day, kept()];
    source = url;
    // The tile leads to its game without a picture too.
    const timer = url ? undefined : setTimeout(() => paint(wanted).catch(() => undefined), 300);
    return () => clearTimeout(timer);
  });
</script>

<div>
  {#if source}<img src={source} alt="" />{/if}
</div>

<style>
  div {
    aspect-ratio: 320 / 200;
    background: var(--sunken);
  }

  img {
    display: block;
    width: 100%;
  }
</style>
