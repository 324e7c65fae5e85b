<!-- What the marker should know before marking someone. -->
<script lang="ts">
  import { type ClassStudent, describeFlag } from '@tortile/marking';
  import Disagreement from '../class/Disagreement.svelte';
  import { useDesk } from '../desk.svelte.ts';

  const { student }: { student: ClassStudent } = $props();
  const desk = useDesk();
  const { key, sharesWith, version } = $derived(student);
  // The list of checks has the others.
  const flags = $derived(student.flags.filter(({ kind }) => kind === 'overtime' || kind === 'identity'));
</script>

{#if !student.isRun}<p class="note">This work has not been run yet.</p>{/if}
{#if sharesWith !== undefined}
  <p class="note">This is the work of <b>{desk.state.student(sharesWith)?.marked.name}</b>, whose marks they share.</p>
{/if}
{#if student.isChanged}
  <p class="note">
    <b>A new version has come since this was marked.</b> Look at it again.
    <button
      type="button"
      class="link"
      onclick={() => desk.decide({ kind: 'confirm', student: key, value: version.digest })}
    >
      The marks stand
    </button>
  </p>
{/if}
{#each flags as flag, index (index)}
  <p class="note"><b>Flag:</b> {describeFlag(flag)}</p>
{/each}
{#each student.conflicts as conflict (conflict.entries[0].id)}<Disagreement {conflict} />{/each}
