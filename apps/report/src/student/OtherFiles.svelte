<!-- The modules that a student sent beside the main file. Each is read when it is unfolded. -->
<script lang="ts">
  import { InputError } from '@tortile/core';
  import { type ClassStudent, fromStoredFiles, modulesIn, settingOf } from '@tortile/marking';
  import { sourceOf } from '@tortile/python';
  import { SvelteSet } from 'svelte/reactivity';
  import { useDesk } from '../desk.svelte.ts';
  import Listing from '../evidence/Listing.svelte';

  const { student }: { student: ClassStudent } = $props();
  const desk = useDesk();
  const { program } = $derived(student.version);
  const files = $derived(modulesIn(student.version, settingOf(desk.record)));
  const unfolded = new SvelteSet<string>();

  function textOf(digest: string): string {
    const [bytes] = Object.values(fromStoredFiles(desk.record.files.filter(([each]) => each === digest)));
    try {
      return sourceOf(
        bytes ?? '# This copy of the class lacks it.',
        typeof program === 'string' ? undefined : program.encoding,
      );
    } catch (error) {
      if (error instanceof InputError) return `# It cannot be shown: ${error.problems[0].message}`;
      throw error;
    }
  }
</script>

{#each files as [name, digest] (name)}
  <details ontoggle={() => unfolded.add(digest)}>
    <summary>Also sent: <b>{name}</b></summary>
    {#if unfolded.has(digest)}<Listing source={textOf(digest)} label="The source of {name}" />{/if}
  </details>
{/each}

<style>
  summary {
    padding-block: 6px;
    overflow-wrap: anywhere;
    cursor: pointer;
  }
</style>
