<!-- The modules that a student sent beside the main file. Each is read when it is unfolded. -->
<script lang="ts">
  import { InputError } from '@tortile/core';
  import { type ClassStudent, fromStoredFiles, settingOf } from '@tortile/marking';
  import { sourceOf } from '@tortile/python';
  import { SvelteSet } from 'svelte/reactivity';
  import { useDesk } from '../desk.svelte.ts';
  import Listing from '../evidence/Listing.svelte';

  const { student }: { student: ClassStudent } = $props();
  const desk = useDesk();
  const { program } = $derived(student.version);
  const teachers = $derived(settingOf(desk.record).given?.map(([name]) => name) ?? []);
  const files = $derived(
    typeof program === 'string'
      ? []
      : program.files.filter(([name]) => /\.pyw?$/i.test(name) && name !== program.main && !teachers.includes(name)),
  );
  const unfolded = new SvelteSet<string>();

  function textOf(digest: string): string {
    const [bytes] = Object.values(fromStoredFiles(desk.record.files.filter(([each]) => each === digest)));
    try {
      return sourceOf(bytes ?? '', typeof program === 'string' ? undefined : program.encoding);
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
